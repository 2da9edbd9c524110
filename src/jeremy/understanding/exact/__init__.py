"""The parsers that account for every word, and so win when they match."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Protocol

from jeremy.core.intent import Reading
from jeremy.core.turn import Turn
from jeremy.understanding.utterance import Utterance


class Precedence(IntEnum):
    HELP = auto()  # A call for help is heard before anything else, whichever tiers are on.
    USERS = auto()  # The household's own sentences and routines.
    TEMPLATES = auto()
    DEVICES = auto()
    LEFT_OVER = auto()  # Too slow to try on what the others can read.


class ExactParser(Protocol):
    @property
    def precedence(self) -> Precedence: ...

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        """Its readings, best first. It sees every language, and changes nothing."""
