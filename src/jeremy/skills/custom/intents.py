"""The intents of intents.yaml. Each fires an event, for an automation to act on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.intent import Intent, Stakes
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.home.published import IntentEvent, IntentEvents
from jeremy.language.phrasebook import Phrasebook

_WORDS = Phrasebook("custom")


@dataclass(frozen=True)
class OwnIntent(Intent):
    topic = "custom"
    stakes = Stakes.CHANGES
    name: str = ""
    slots: tuple[tuple[str, object], ...] = ()
    reply: str = ""
    confirm: bool = False
    guests: bool = False


class FireIntent(Call):
    """Tell Home Assistant about one of the user's own intents."""

    name: str
    slots: dict[str, Any]
    reply: str


class FireSensitiveIntent(FireIntent):
    """The same, for an intent that needs confirming."""


class UserIntents(Skill):
    intents = (OwnIntent,)

    def __init__(self, events: IntentEvents, home: Home) -> None:
        self._events = events
        self._home = home

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("custom_intent", FireIntent, self._fire, Effect.WRITE),
            Tool("that_intent", FireSensitiveIntent, self._fire, Effect.WRITE, confirm=True),
        )

    async def plan(self, intent: OwnIntent, turn: Turn) -> Plan:
        if turn.guest and not intent.guests:
            return Plan(reply=_WORDS.say(turn.language, "guest"), declined=True)
        slots, reply = dict(intent.slots), intent.reply or _WORDS.say(turn.language, "done")
        call = FireSensitiveIntent if intent.confirm else FireIntent
        calls = (call(name=intent.name, slots=slots, reply=reply),)
        return Plan(calls, intent=intent.name, slots=slots)

    async def _fire(self, call: FireIntent, turn: Turn) -> Result:
        area = self._home.layout.areas.get(turn.area_id or "")
        room = area.name if area else turn.request.area
        try:
            await self._events.fire(IntentEvent(call.name, call.slots, room, turn.language))
        except UnavailableError:
            return Result(_WORDS.say(turn.language, self._home.problem() or "unsure"), ok=False)
        return Result(call.reply)
