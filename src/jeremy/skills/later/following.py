"""The time of a second command, which leans on that of the first."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from jeremy.core.plan import Call, Plan
from jeremy.core.turn import Turn
from jeremy.language.times import elapse
from jeremy.skills.later.clauses import touched
from jeremy.skills.later.timing import When, time_of
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.repeats import shifted


def following(first: Plan, second: Plan, times: Sequence[When], turn: Turn) -> list[Call]:
    """In "on at 7 every day, and off at 9" or "…an hour later", the second follows the first."""
    start = next((c.entry for c in first.calls if isinstance(c, Add) and not c.entry.ending), None)
    same = bool(set(touched(first)) & set(touched(second)))
    calls = list(second.calls)
    for place, call in enumerate(calls):
        if not isinstance(call, Add) or call.entry.ending or call.entry.due is None:
            continue
        entry = call.entry.but(ending=same and not (call.entry.condition or call.entry.afterwards))
        begins = start.due if start and start.length_s is None and not entry.repeat else None
        if start and begins and (due := _after(begins, entry, times, turn, same=same)):
            repeat = start.repeat and shifted(start.repeat, begins, due)
            entry = entry.but(due=due, length_s=None, repeat=repeat)
        calls[place] = Add(entry=entry)
    return calls


def _after(
    start: datetime, entry: Entry, times: Sequence[When], turn: Turn, *, same: bool
) -> datetime | None:
    """None if it has a day of its own. Another device's hour may be earlier on the same day."""
    if entry.length_s:
        return elapse(start, timedelta(seconds=entry.length_s))
    if len(times) != 1 or times[0].mention.dated:
        return None
    later = time_of(times[0].words, replace(turn, now=start))
    if later and not same and later.mention.start.date() != start.date():
        that_day = max(turn.now, start.replace(hour=0, minute=0))
        later = time_of(times[0].words, replace(turn, now=that_day))
    return later.mention.start if later else None
