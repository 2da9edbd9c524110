"""Reads reminders that wait for a condition, and conditions to look at later."""

from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language.times import Grain, cut
from jeremy.skills.conditions import read_condition
from jeremy.skills.later.clauses import BOOK
from jeremy.skills.later.timing import When, settle, times_in, together
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.entries import Entry, Kind


async def read_check(turn: Turn, names: Names) -> Plan | None:
    """As "at 10 pm, tell me if the garage door is open"."""
    parts = times_in(turn.text, turn) if BOOK.find("tell", turn.text, turn.language) else []
    when = together(parts, turn) if parts else None
    if when is None or when.mention.edge:
        return None
    # The "tomorrow" of "tell me if it rains tomorrow" is the question's own.
    leads = parts[0].mention.phrase[0] == 0 and when.mention.start > turn.now
    if when.mention.grain is not Grain.MOMENT and not leads:
        return None
    rest = cut(turn.text, [part.mention.phrase for part in parts])
    found = BOOK.first(rest, turn.language, "Check")
    condition = read_condition(found.slots["condition"], turn, names) if found else None

    async def finish(when: When, turn: Turn) -> Plan:
        return Plan((Add(entry=Entry.of(Kind.REMINDER, turn, condition=condition, **when.fields)),))

    return await settle(when, turn, finish) if condition else None


def remind_on_condition(turn: Turn, names: Names) -> Plan | None:
    for _, slots in BOOK.read(turn.text, turn.language, "RemindOn"):
        if condition := read_condition(slots["condition"], turn, names):
            standing = "standing" in slots
            fields = {"label": slots["task"], "condition": condition, "standing": standing}
            return Plan((Add(entry=Entry.of(Kind.WATCH, turn, **fields)),))
    return None
