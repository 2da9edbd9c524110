"""What no skill does. It is named and declined, so that no language model can pretend to do it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from jeremy.core.intent import Intent
from jeremy.core.plan import Plan
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook

_BOOK = Phrasebook("unsupported")


class Subject(StrEnum):
    EMAIL = auto()
    CONTACTS = auto()
    CALLS = auto()
    SOCIAL = auto()
    ORDERS = auto()
    TRAVEL = auto()
    NEWS = auto()
    MARKETS = auto()
    PLACES = auto()
    GAMES = auto()
    WEB = auto()
    BANKING = auto()
    CAR = auto()
    WORK = auto()
    PHONE = auto()
    SETTINGS = auto()


@dataclass(frozen=True)
class Unsupported(Intent):
    topic = "unsupported"
    subject: Subject | None = None


class Decline(Skill):
    intents = (Unsupported,)

    async def plan(self, intent: Unsupported, turn: Turn) -> Plan:
        return Plan(reply=_BOOK.say(turn.language, intent.subject or "other"), declined=True)
