"""Two requests in one sentence: "turn on the lamp and add eggs to the list"."""

import asyncio
from dataclasses import fields, replace

from jeremy.agent.clauses.parts import PartPlanner, intent_of
from jeremy.core.intent import Intent, Reading
from jeremy.core.plan import Authority, Plan, Qualifier
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.text import join_sentences
from jeremy.skills.control.intents import ChangeDevices
from jeremy.skills.memory.intents import Tell
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.intents import Defer, SetReminder, SetTimer, Setting
from jeremy.skills.schedule.wording import decline
from jeremy.understanding.clauses import Divider, Halves

_SURE_ALONE = 0.6  # Half a sentence is more easily misread than a whole one.


async def plan_joined(planner: PartPlanner, divider: Divider, turn: Turn) -> Plan | None:
    for halves in divider.halves():
        one = await _part(planner, turn.about(halves.first))
        if one is None or one.declined or one.question:
            continue
        if not (halves.has_verb or _is_command(one) or _names_a_timer(one)):
            continue
        rest = turn.about(halves.second, one.entity_ids if _is_command(one) else ())
        two = await _part(planner, rest)
        if two and _is_left_behind(one, two, halves):
            return decline(turn.language, "one_at_a_time")
        if two is None or not _are_apart(one, two, halves):
            continue
        if two.declined:
            return two
        two = await _following(planner, one, two, rest)
        if two is None:
            return decline(turn.language, "one_at_a_time")
        return replace(
            two,
            calls=one.calls + two.calls,
            reply=join_sentences([one.reply, two.reply], turn.language),
            intent=one.intent or two.intent,
            slots=one.slots if one.intent else two.slots,
            authority=Authority.TEMPLATE,  # Each part's words have passed the gate's test.
            origin=one.origin | two.origin,
            heard=one.heard | two.heard,
        )
    return None


async def _part(planner: PartPlanner, turn: Turn) -> Plan | None:
    """A remark is no request: it gives the reason for the other half."""
    await asyncio.sleep(0)  # A long sentence has many divisions, and mustn't hold the event loop.
    understood = await planner.understand(turn)
    plan = understood[0] if understood else None
    if plan is None or plan.offer or mood.objection(plan, turn):
        return None
    if plan.reading is None:
        return plan if plan.declined else None
    is_request = plan.calls or not mood.is_denied(turn.text)
    is_sure = plan.reading.confidence >= _SURE_ALONE and not isinstance(plan.reading.intent, Tell)
    return plan if is_request and is_sure else None


def _is_command(plan: Plan) -> bool:
    intent = intent_of(plan)
    return isinstance(intent, ChangeDevices) or (isinstance(intent, Defer) and bool(intent.changes))


def _names_a_timer(plan: Plan) -> bool:
    intent = intent_of(plan)
    return isinstance(intent, SetTimer) and bool(intent.name and plan.calls)


def _is_left_behind(one: Plan, two: Plan, halves: Halves) -> bool:
    """In "at 7 turn on the lamp and tell me the weather", only the first could wait."""
    waits = halves.time_leads and isinstance(intent_of(one), Defer) and halves.has_verb
    return (
        waits
        and bool(two.reading)
        and not (_is_command(two) or isinstance(intent_of(two), Setting))
    )


def _are_apart(one: Plan, two: Plan, halves: Halves) -> bool:
    """False if the words of one half may bear on the other."""
    first, second = intent_of(one), intent_of(two)
    if _names_a_timer(one) and _names_a_timer(two):  # The second needs no verb of its own.
        return True
    if first is None or first.verbatim or not (halves.has_verb or isinstance(second, Defer)):
        return False
    if two.declined or two.question:
        return _is_command(one) and halves.has_verb and not halves.time_leads and _may_ask(two)
    if isinstance(first, SetReminder):  # All that follows "remind me to" is the reminder.
        return isinstance(second, Setting) and not isinstance(second, Defer)
    if isinstance(second, SetReminder) and first.topic == "calendar":
        return False
    if isinstance(first, Defer) and first.when and not isinstance(second, Setting):
        return not _is_command(two)
    waits = isinstance(second, Defer) or Qualifier.CONDITION in two.honours
    if isinstance(first, ChangeDevices) and waits and _is_command(two):
        return halves.in_turn or bool(set(one.entity_ids) & set(two.entity_ids))
    if type(first) is type(second) and not isinstance(first, Setting | ChangeDevices):
        return second is not None and _said(first) <= _said(second)
    return True


def _may_ask(plan: Plan) -> bool:
    """A device that isn't found may be one that the first half names."""
    return plan.reading is not None and not _is_command(plan)


def _said(intent: Intent) -> set[str]:
    return {each.name for each in fields(intent) if getattr(intent, each.name) != each.default}


async def _following(planner: PartPlanner, one: Plan, two: Plan, turn: Turn) -> Plan | None:
    """In "on at 7 every day, and off at 9", the second time leans on the first."""
    second = intent_of(two)
    if not (isinstance(second, Defer) and second.when and _is_command(one)):
        return two
    entries = (call.entry for call in one.calls if isinstance(call, Add))
    follows = tuple(entry for entry in entries if entry.due and not entry.ending)
    ending = bool(set(one.entity_ids) & set(two.entity_ids))
    plan = await planner.plan(Reading(replace(second, follows=follows, ending=ending)), turn)
    return plan if plan and plan.calls else None
