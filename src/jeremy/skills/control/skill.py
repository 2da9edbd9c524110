"""The skill that changes the home."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.intent import Reading
from jeremy.core.plan import Apply, Authority, Plan, Question
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Command
from jeremy.home.changes.wording import BOOK, ChangeWording
from jeremy.home.names import Names
from jeremy.skills.control.answers import DeviceAnswers
from jeremy.skills.control.apply import Applier, breathe_if_many
from jeremy.skills.control.intents import ChangeDevices, Undo, Wish
from jeremy.skills.control.planner import ChangePlanner
from jeremy.skills.control.wishes import offer_for


class Control(Skill):
    intents = (ChangeDevices, Wish, Undo)

    def __init__(self, names: Names, answers: DeviceAnswers) -> None:
        self._names, self._answers = names, answers

    def tools(self) -> Sequence[Tool[Any]]:
        return (Applier(self._names).tool(),)

    async def plan(self, intent: ChangeDevices | Wish | Undo, turn: Turn) -> Plan | None:
        if isinstance(intent, Wish):
            return offer_for(intent, turn, self._names)
        plan = _undo(turn) if isinstance(intent, Undo) else self._plan_changes(intent, turn)
        await breathe_if_many(plan.entity_ids if plan else ())
        return plan

    def describe(self, intent: ChangeDevices | Wish | Undo, plan: Plan, turn: Turn) -> str:
        changes = [change for call in plan.calls for change in call.home_changes()]
        if isinstance(intent, Undo) or not changes:
            return ""
        return ChangeWording(self._names, turn.language).deed(changes)

    def _plan_changes(self, intent: ChangeDevices, turn: Turn) -> Plan | None:
        if not intent.commands[0].order.has_deed():
            return self._ask_for_a_value(intent, turn)
        if room := self._names.area(intent.room):
            turn = replace(turn, area_id=room.id)
        plan = ChangePlanner(self._names, self._answers, turn, intent).plan()
        if plan and intent.withdrawn:
            return Plan(reply=BOOK.say(turn.language, "left"))
        return _in_place_of_the_last(plan, turn) if plan and plan.calls and intent.amends else plan

    def _ask_for_a_value(self, intent: ChangeDevices, asking: Turn) -> Plan:
        order = intent.commands[0].order

        async def answer(turn: Turn) -> Plan | None:
            if (whole := self._answers.value(turn, order)) is None:
                return None
            answered = replace(intent, commands=(Command((whole,)),), implied=False)
            plan = self._plan_changes(answered, turn)
            return replace(plan, reading=Reading(answered)) if plan else None

        values = BOOK.data(asking.language)["which_value"]
        return Plan(question=Question(values.get(order.property, values["level"]), answer))


def _in_place_of_the_last(plan: Plan, turn: Turn) -> Plan:
    changes = plan.calls[0].home_changes()
    ids = {change.entity_id for change in changes}
    undo = tuple(change for change in turn.conversation.undo if change.entity_id not in ids)
    return replace(plan, calls=(Apply(changes=undo + changes),)) if changes else plan


def _undo(turn: Turn) -> Plan:
    changes, take_back = turn.conversation.undo, turn.conversation.take_back
    calls = (*(take_back or ()), *([Apply(changes=changes)] if changes else ()))
    if not calls:
        why = "nothing_to_undo" if take_back is None else "cannot_undo"
        return Plan(reply=BOOK.say(turn.language, why), declined=True)
    return Plan(calls, intent="undo", authority=Authority.UNDO)
