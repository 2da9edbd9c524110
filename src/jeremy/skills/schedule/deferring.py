"""Plans what is to be done at a time, for a while, or when something happens."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from jeremy.core.intent import AskFor
from jeremy.core.plan import Apply, Authority, Call, Change, Plan
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.times import Grain, Mention, Timing, elapse
from jeremy.skills.schedule.calls import MAX_TIMER_S, Add, AddPrivately
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.intents import Defer
from jeremy.skills.schedule.moments import fields_of
from jeremy.skills.schedule.opposites import opposites, worth_ending
from jeremy.skills.schedule.repeats import bounded, shifted
from jeremy.skills.schedule.setting import at_usual_hours, unsettled
from jeremy.skills.schedule.wording import decline


def plan_deferred(intent: Defer, turn: Turn, home: Home) -> Plan | AskFor:
    timing = intent.when.timing(turn)
    if intent.when and timing.times_a_day > sum(m.grain is Grain.MOMENT for m in timing.mentions):
        return decline(turn.language, "untimed")
    until = _end_alone(timing)
    hold = _between(turn.now, until) if until else intent.hold or timing.hold or _length(timing)
    back = opposites(intent.changes, home) if hold is not None else ()
    if hold is not None and not back:
        return decline(turn.language, "no_way_back" if intent.changes else "unclear_time")
    if hold is not None and not 0 < hold.total_seconds() <= MAX_TIMER_S:
        return decline(turn.language, "bad_length")
    if hold and not intent.trigger and (until or not intent.when):
        return _for_a_while(intent.changes, back, hold, turn, home, by_clock=bool(until))
    entry = _entry(intent, turn).but(afterwards=back, hold_s=hold.total_seconds() if hold else 0)
    if not intent.when and intent.trigger:
        return _plan([Add(entry=entry.but(kind=Kind.WATCH, standing=intent.trigger.standing))])
    timing = at_usual_hours(timing, turn) if intent.question else replace(timing, hold=None)
    if obstacle := unsettled(intent, intent.when, timing, turn):
        return obstacle
    entries = [
        _placed(entry, each, timing, intent, turn, first)
        for each in timing.mentions
        for first in intent.follows or (None,)
    ]
    if until or not all(entries):
        return decline(turn.language, "unclear_time")
    add = Add if intent.changes else AddPrivately
    return _plan([add(entry=each) for each in entries if each])


def _entry(intent: Defer, turn: Turn) -> Entry:
    return Entry.of(
        Kind.ROUTINE if intent.routine else Kind.COMMAND,
        turn,
        label=intent.routine or intent.question,
        asks=bool(intent.question),
        changes=intent.changes,
        condition=intent.trigger.condition if intent.trigger else None,
    )


def _placed(
    entry: Entry, found: Mention, timing: Timing, intent: Defer, turn: Turn, first: Entry | None
) -> Entry | None:
    """The entry at one of its times. `first` is that of the clause before."""
    ending = intent.ending and not (entry.condition or entry.afterwards)
    entry = entry.anew(**fields_of(found), ending=ending)
    if found.repeat:
        is_lopsided = first and intent.ending and not first.repeat
        return None if is_lopsided else bounded(entry, timing.bounds, turn.now)
    if not (first and first.due) or first.length_s is not None or (found.dated and not found.delay):
        return entry
    begins = first.due.astimezone(turn.now.tzinfo)
    due = elapse(begins, found.delay) if found.delay else _after(begins, intent, turn)
    if due is None:
        return None
    return entry.but(
        due=due,
        length_s=None,
        repeat=first.repeat and shifted(first.repeat, begins, due),
        since=first.since and first.since + (due - begins),
        until=first.until and first.until + (due - begins),
    )


def _after(begins: datetime, intent: Defer, turn: Turn) -> datetime | None:
    """The next such hour. Another device's may be earlier on the same day."""

    def seen_from(moment: datetime) -> datetime | None:
        mentions = intent.when.timing(replace(turn, now=moment)).mentions
        return mentions[0].start if len(mentions) == 1 else None

    due = seen_from(begins)
    if due and not intent.ending and due.date() != begins.date():
        return seen_from(max(turn.now, begins.replace(hour=0, minute=0)))
    return due


def _end_alone(timing: Timing) -> datetime | None:
    """As "until three"."""
    found = timing.mentions[0] if timing.is_whole and len(timing.mentions) == 1 else None
    is_end = found and found.edge == "until" and found.grain is Grain.MOMENT and not timing.hold
    return found.start if found and is_end else None


def _length(timing: Timing) -> timedelta | None:
    """Of "from 7 to 9 pm"."""
    periods = (each for each in timing.mentions if each.grain is Grain.PERIOD)
    return next((_between(each.start, each.end) for each in periods), None)


def _between(start: datetime, end: datetime) -> timedelta:
    return timedelta(seconds=end.timestamp() - start.timestamp())


def _for_a_while(
    changes: tuple[Change, ...],
    back: tuple[Change, ...],
    hold: timedelta,
    turn: Turn,
    home: Home,
    *,
    by_clock: bool,
) -> Plan:
    back = worth_ending(changes, back, home)
    due, length_s = elapse(turn.now, hold), None if by_clock else hold.total_seconds()
    entry = Entry.of(Kind.COMMAND, turn, changes=back, due=due, length_s=length_s, ending=True)
    return _plan([Apply(changes=changes), *([Add(entry=entry)] if back else [])])


def _plan(calls: Sequence[Call]) -> Plan:
    """The agent has put the words of the changes to the gate's test."""
    return Plan(tuple(calls), authority=Authority.TEMPLATE)
