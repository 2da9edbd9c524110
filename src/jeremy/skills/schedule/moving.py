"""Giving another time to something that is already set."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from uuid import uuid4

from jeremy.core.plan import Authority, Call, Plan, Qualifier
from jeremy.core.turn import Turn
from jeremy.language.numbers import parse_number
from jeremy.language.times import elapse, read_length, say_moment
from jeremy.skills.schedule.calls import MAX_TIMER_S, AddPrivately, Retime, Skip
from jeremy.skills.schedule.choosing import days_meant
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.repeats import shifted
from jeremy.skills.schedule.timing import When, settle, time_of
from jeremy.skills.schedule.wording import decline

_MOST_HOURS = 12  # After "for an hour", "make it 2" is in hours and "make it 45" in minutes.


def move_to(entries: Sequence[Entry], when: When, which: str, turn: Turn) -> Plan:
    """With a day in `when` or in `which`, a repeat moves on that day alone."""
    calls: list[Call] = []
    for entry in entries:
        days = days_meant(entry, which, turn) or days_meant(entry, when.words, turn)
        if entry.repeat and len(days) == 1:
            calls += [Skip(id=entry.id, days=days)]
            entry = _once(entry, days[0], turn)
        calls.append(AddPrivately(entry=_moved(entry, when, turn)))
    return _plan(calls)


def move_by(entries: Sequence[Entry], length: timedelta, which: str, turn: Turn) -> Plan:
    calls: list[Call] = []
    for entry in entries:
        if len(days := days_meant(entry, which, turn)) == 1:
            calls += [Skip(id=entry.id, days=days)]
            entry = _once(entry, days[0], turn)
        if entry.due is None or abs(length.total_seconds()) > MAX_TIMER_S:
            return decline(turn.language, "cant_adjust")
        old = entry.due.astimezone(turn.now.tzinfo)
        if (due := elapse(old, length)) <= turn.now:
            return decline(turn.language, "passed", when=say_moment(due, turn.now, turn.locale))
        repeat = entry.repeat and shifted(entry.repeat, old, due)
        calls.append(AddPrivately(entry=entry.but(due=due, repeat=repeat, length_s=None)))
    return _plan(calls)


def retime(entries: Sequence[Entry], length: timedelta, turn: Turn) -> Plan:
    """Count the new length from now."""
    if not 0 < length.total_seconds() <= MAX_TIMER_S:
        return decline(turn.language, "bad_length")
    anew = {"due": elapse(turn.now, length), "length_s": length.total_seconds(), "left_s": None}
    return _plan(
        [(Retime if e.kind is Kind.TIMER else AddPrivately)(entry=e.but(**anew)) for e in entries]
    )


async def correct(entry: Entry, words: str, turn: Turn) -> Plan | None:
    """As "make it fifteen", just after `entry` was set."""
    is_number = parse_number(words, turn.language) is not None
    if entry.due is None or (is_number and any(change.data for change in entry.changes)):
        return None  # The number may be another level.
    if entry.length_s and (length := _length(words, entry.length_s, turn.language)):
        return retime([entry], length, turn)
    when = time_of(words, turn)
    if when is None or entry.kind is Kind.TIMER:
        return None

    async def finish(when: When, turn: Turn) -> Plan:
        # What was only just said is put right as a whole, and not for one day.
        return _plan([AddPrivately(entry=_moved(entry, when, turn))])

    return await settle(when, turn, finish)


def _length(words: str, before_s: float, language: str) -> timedelta | None:
    number = parse_number(words, language)
    if number is None:
        return read_length(words, language)
    in_hours = before_s % 3600 == 0 and number <= _MOST_HOURS
    unit_s = 1 if before_s < 60 else 3600 if in_hours else 60
    return timedelta(seconds=min(abs(number), MAX_TIMER_S) * unit_s)


def _plan(calls: Sequence[Call]) -> Plan:
    return Plan(tuple(calls), authority=Authority.TEMPLATE, honours=frozenset({Qualifier.TIME}))


def _once(entry: Entry, day: date, turn: Turn) -> Entry:
    eve = datetime.combine(day, datetime.min.time(), turn.now.tzinfo) - timedelta(seconds=1)
    due = entry.next_after(max(turn.now, eve))
    return entry.but(id=uuid4().hex[:12], due=due, repeat=None, skipped=(), until=None)


def _moved(entry: Entry, when: When, turn: Turn) -> Entry:
    """A new hour alone keeps the day, the repeat and the nearer half of the day."""
    found = when.mention
    if found.repeat or found.delay or entry.due is None:
        return entry.but(**when.fields, since=None, until=None)
    due = entry.due.astimezone(turn.now.tzinfo)
    if found.dated:
        early = time_of(when.words, turn, mornings=True) if entry.kind is Kind.ALARM else None
        if (
            early
            and due.hour < 12
            and early.mention.start > turn.now
            and early.mention.start.hour > 3
        ):
            when = early
        return entry.but(**when.fields, skipped=(), until=None)
    before = max(turn.now, due - timedelta(hours=6))
    hour = (time_of(when.words, replace(turn, now=before)) or when).mention.start
    same_day = due.replace(hour=hour.hour, minute=hour.minute, second=0, microsecond=0)
    if entry.repeat and entry.repeat.unit != "second":
        until = entry.until and entry.until + (same_day - due)
        entry = entry.but(repeat=shifted(entry.repeat, due, same_day), until=until)
        return entry.but(due=entry.next_after(turn.now) or hour)
    return entry.but(due=same_day if same_day > turn.now else hour, repeat=None, length_s=None)
