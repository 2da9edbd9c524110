"""Plans watches, and conditions to look at later."""

from jeremy.core.intent import AskFor
from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.intents import SetWatch
from jeremy.skills.schedule.moments import fields_of
from jeremy.skills.schedule.setting import adding, unsettled
from jeremy.skills.schedule.wording import decline


def plan_watch(intent: SetWatch, condition: Condition | None, turn: Turn) -> Plan | AskFor:
    if condition is None:
        return decline(turn.language, "cant_watch")
    if not intent.when:
        watch = Entry.of(Kind.WATCH, turn, condition=condition, standing=intent.standing)
        return Plan((Add(entry=watch),))
    timing = intent.when.timing(turn)
    if intent.standing or any(each.edge for each in timing.mentions):
        return decline(turn.language, "cant_watch")  # A watch can't be kept to certain hours.
    if obstacle := unsettled(intent, intent.when, timing, turn):
        return obstacle
    checks = [
        Entry.of(Kind.REMINDER, turn, condition=condition, **fields_of(each))
        for each in timing.mentions
    ]
    return adding(checks, timing, turn)
