"""The protocols through which a lower layer calls a higher one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Any, Protocol

from jeremy.core.intent import Intent
from jeremy.core.plan import Outcome, Plan
from jeremy.core.request import Request, Response
from jeremy.core.skill import Tool
from jeremy.core.turn import Turn

SentenceSink = Callable[[str], None]


class Readiness(Enum):
    """What the words heard so far allow."""

    EARLY = auto()  # A whole question, or a small change that can be undone.
    WHOLE = auto()  # Understood, but it has to wait for the full pause.
    UNKNOWN = auto()


class Assistant(Protocol):
    """The agent, as a door sees it."""

    async def ask(self, request: Request, on_sentence: SentenceSink | None = None) -> Response:
        """Run one turn. `on_sentence` gets the whole reply, in pieces, as they are ready.

        Cancelling stops the language model. A tool that has started still finishes.
        """

    async def readiness(self, request: Request, *, skimmed: bool = False) -> Readiness:
        """Understand without acting and without the language model.

        Words that were only `skimmed` are `EARLY` only if little can have been misheard in them.
        """


class Runner(Protocol):
    """The agent, as a routine, a delayed command or the model's loop sees it."""

    def open_turn(self, request: Request) -> Turn:
        """Resolve the language, room, time and conversation of a request."""

    async def plan(self, turn: Turn) -> Plan | None:
        """Understand `turn.text` with the first two tiers."""

    async def plan_intent(self, intent: Intent, turn: Turn) -> Plan | None:
        """What its skill would do about an intent."""

    async def carry_out(self, plan: Plan, turn: Turn) -> Outcome:
        """Put a plan through the gate, and run what passes."""

    def tools(self) -> Sequence[Tool[Any]]:
        """Every skill's tools."""


class Thinker(Protocol):
    """The third tier: the language model and its loop."""

    async def respond(self, turn: Turn, say: SentenceSink) -> Outcome | None:
        """Settle the turn, passing every piece of the reply to `say`. None if it can't."""


@dataclass(frozen=True)
class Announcement:
    """Something to say unasked."""

    text: str
    language: str
    device_id: str | None = None  # An Assist satellite; None is the room speaker.
    alarm: bool = False  # It rings until stopped, in quiet hours too.


class Announcer(Protocol):
    async def announce(self, announcement: Announcement) -> bool:
        """Start to say it, and tell whether anything could."""


@dataclass(frozen=True)
class Forgotten:
    """What the user had erased, so that whoever holds a copy erases that too."""

    memory_ids: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    period: tuple[datetime, datetime] | None = None  # Everything said then.
