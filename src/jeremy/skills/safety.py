"""Fixed replies to a call for help and to a question about a dose. No model ever answers those."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from jeremy.core.intent import Intent
from jeremy.core.plan import Plan
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook

BOOK = Phrasebook("safety")
_EVENT = "JeremyCallForHelp"


class Danger(StrEnum):
    """Each has a pattern and a reply of the same name. The first that is found counts."""

    DESPAIR = auto()
    POISONING = auto()
    FIRE = auto()
    EMERGENCY = auto()
    UNCLEAR = auto()  # A bare "help".


@dataclass(frozen=True)
class CallForHelp(Intent):
    topic = "safety"
    danger: Danger | None = None


@dataclass(frozen=True)
class MayNeedHelp(Intent):
    """The trained reader's. It can be wrong, so it sets off no automation."""

    topic = "safety"
    despair: bool = False


@dataclass(frozen=True)
class AskDose(Intent):
    topic = "safety"
    if_told: Intent | None = None  # The words as a question for memory, unless they ask advice.


class Safety(Skill):
    intents = (CallForHelp, MayNeedHelp, AskDose)

    def __init__(self, plan_intent: Callable[[Intent, Turn], Awaitable[Plan | None]]) -> None:
        self._plan_intent = plan_intent

    async def plan(self, intent: CallForHelp | MayNeedHelp | AskDose, turn: Turn) -> Plan:
        language = turn.language
        if isinstance(intent, MayNeedHelp):
            return Plan(reply=BOOK.say(language, Danger.DESPAIR if intent.despair else "maybe"))
        if isinstance(intent, AskDose):
            told = await self._plan_intent(intent.if_told, turn) if intent.if_told else None
            return told if told and not told.declined else Plan(reply=BOOK.say(language, "dose"))
        danger = intent.danger or Danger.UNCLEAR
        event = "" if danger in (Danger.DESPAIR, Danger.UNCLEAR) else _EVENT
        return Plan(reply=BOOK.say(language, danger), intent=event)
