"""Fixed replies to a call for help and to a question about a dose. No model ever answers those."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from jeremy.core.intent import Intent
from jeremy.core.plan import Authority, Call, Plan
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

    def __init__(
        self,
        plan_intent: Callable[[Intent, Turn], Awaitable[Plan | None]],
        alert: Callable[[Danger, Turn], Call | None],
        *,
        at_once: bool,
    ) -> None:
        """`alert` gives the call that tells every room and phone, if there is any to tell."""
        self._plan_intent, self._alert, self._at_once = plan_intent, alert, at_once

    async def plan(self, intent: CallForHelp | MayNeedHelp | AskDose, turn: Turn) -> Plan:
        language = turn.language
        if isinstance(intent, MayNeedHelp):
            return Plan(reply=BOOK.say(language, Danger.DESPAIR if intent.despair else "maybe"))
        if isinstance(intent, AskDose):
            told = await self._plan_intent(intent.if_told, turn) if intent.if_told else None
            return told if told and not told.declined else Plan(reply=BOOK.say(language, "dose"))
        danger = intent.danger or Danger.UNCLEAR
        reply = BOOK.say(language, danger)
        if danger in (Danger.DESPAIR, Danger.UNCLEAR):
            return Plan(reply=reply)
        if (alert := self._alert(danger, turn)) is None:
            return Plan(reply=reply, intent=_EVENT)
        return Plan(
            (alert,),
            reply,
            offer="" if self._at_once else BOOK.say(language, "alert"),
            intent=_EVENT,
            fires_at_once=True,
            authority=Authority.TEMPLATE,
            confirmed=True,
        )
