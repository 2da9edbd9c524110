"""The few calls on devices, of however many the home has, that a request could mean."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from jeremy.agent.model.case import Case
from jeremy.agent.model.history import clip
from jeremy.agent.model.moves import Move, exactly
from jeremy.core.plan import Plan, Qualifier
from jeremy.core.ports import Runner
from jeremy.home.changes.order import Command, Order
from jeremy.home.changes.scale import OutOfRangeError
from jeremy.home.changes.services import changes_for
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.language.lexicon import words_of
from jeremy.skills.control.intents import ChangeDevices
from jeremy.skills.questions.intents import AskHome
from jeremy.understanding.exact.devices.grammar import glean
from jeremy.understanding.exact.devices.parser import MOST_WORDS
from jeremy.understanding.trained.grounding import Grounding
from jeremy.understanding.trained.parser import read_as
from jeremy.understanding.trained.sketch import DeviceSketch
from jeremy.understanding.utterance import Mark

# By the name that the model calls it. Where two come to the same, the first is shown.
ORDERS: Mapping[str, Order] = {
    "lock": Order("lock"),
    "unlock": Order("unlock"),
    "open": Order("open"),
    "close": Order("close"),
    "turn_on": Order("on"),
    "turn_off": Order("off"),
    "pause": Order("pause"),
    "start": Order("start"),
    "stop": Order("stop"),
    "resume": Order("play"),
    "next_track": Order("next"),
    "previous_track": Order("previous"),
    "return_to_base": Order("dock"),
    "mute": Order("mute"),
    "unmute": Order("unmute"),
    "increase": Order(step="up"),
    "decrease": Order(step="down"),
}
_EITHER = {"open_or_on": "turn_on", "close_or_off": "turn_off"}
_MOST_DEVICES = 4
_MAX_LABEL_CHARS = 40


@dataclass(frozen=True)
class Devices:
    names: Names
    runner: Runner
    case: Case

    async def moves(self) -> list[Move]:
        case = self.case
        if case.forbids or len(case.utterance.tokens) > MOST_WORDS:
            return []
        changes = case.may_be(DeviceSketch) or (case.commands and case.names_a_device)
        return [
            *(await self._changes() if changes and not case.turn.request.overheard else ()),
            *(await self._readings() if case.may_be(AskHome) else ()),
        ]

    async def _changes(self) -> list[Move]:
        """What the user's own words bear out is the only call. Any other is an offer."""
        case, turn = self.case, self.case.turn
        sketch = read_as(DeviceSketch, case.utterance).intent
        unnamed = [token.text for token in case.utterance.tokens if token.mark is not Mark.NAME]
        heard: list[ChangeDevices] = []
        if isinstance(sketch, DeviceSketch) and glean(unnamed)[0].has_deed():
            belief = case.belief(DeviceSketch)
            heard += Grounding(self.names).intents(sketch, belief, case.utterance, turn)
        for intent in heard:
            if plan := await self.runner.plan_intent(intent, turn):
                return [] if plan.declined else [self._as_said(intent.commands[0].order, plan)]
        if not case.commands or mood.qualifiers(turn.text, turn.language):
            return []
        said = [replace(each.commands[0].order, kind="", pronoun=False) for each in heard[:1]]
        return [
            move
            for entity in self._likeliest()
            for order in self._open_to(entity, said or [*ORDERS.values()])
            if (move := await self._offer(order, entity))
        ]

    def _as_said(self, order: Order, plan: Plan) -> Move:
        changed = [self.names.home.entities[each] for each in plan.entity_ids]
        device = self._label(changed) or " ".join(order.target)
        return exactly(_tool(order), plan, device=device, value=_value(order))

    def _open_to(self, entity: Entity, orders: Sequence[Order]) -> Iterator[Order]:
        seen: list[object] = []
        for order in orders:
            with suppress(OutOfRangeError):
                changes = changes_for(order, entity, self.names.home.layout.temperature_unit)
                if changes and changes not in seen:
                    seen.append(changes)
                    yield order

    async def _offer(self, order: Order, entity: Entity) -> Move | None:
        turn = self.case.turn
        target = words_of(self.names.called(entity, turn.language))
        command = Command((replace(order, target=target, everywhere=False),))
        plan = await self.runner.plan_intent(ChangeDevices((command,), implied=True), turn)
        if plan is None or not plan.offer:
            return None
        return exactly(_tool(order), plan, device=self._label([entity]), value=_value(order))

    async def _readings(self) -> list[Move]:
        turn, asked = self.case.turn, read_as(AskHome, self.case.utterance).intent
        if not isinstance(asked, AskHome):
            return []
        plan = await self.runner.plan_intent(asked, turn)
        if plan:
            device = clip(", ".join(asked.about), _MAX_LABEL_CHARS)
            return [] if plan.declined else [exactly("read", plan, device=device or None)]
        if not self.case.asks or Qualifier.CONDITION in mood.qualifiers(turn.text, turn.language):
            return []
        moves = []
        for entity in self._likeliest():
            about = (self.names.called(entity, turn.language),)
            plan = await self.runner.plan_intent(asked.followed_by(AskHome(about)), turn)
            if plan and not plan.declined:
                moves.append(exactly("read", plan, device=self._label([entity])))
        return moves

    def _likeliest(self) -> list[Entity]:
        return self.names.shortlist(self.case.turn.text, _MOST_DEVICES)

    def _label(self, entities: Sequence[Entity]) -> str:
        called = (self.names.called(each, self.case.turn.language) for each in entities)
        return clip(", ".join(called), _MAX_LABEL_CHARS)


def _tool(order: Order) -> str:
    plain = Order(step=order.step) if order.step else Order(order.act)
    tools = (tool for tool, each in ORDERS.items() if each == plain)
    return next(tools, _EITHER.get(order.act, order.act or "set"))


def _value(order: Order) -> float | str | None:
    if order.number is None:
        return order.level or order.option or None
    return int(order.number) if order.number == int(order.number) else order.number
