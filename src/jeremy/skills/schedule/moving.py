"""Giving another time to something that is already set."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from jeremy.core.intent import AskFor
from jeremy.core.plan import Authority, Call, Plan, Qualifier
from jeremy.core.turn import Turn
from jeremy.language.slots import When
from jeremy.language.times import Grain, Mention, Timing, elapse, say_moment
from jeremy.skills.schedule.calls import MAX_TIMER_S, AddPrivately, Retime, Skip
from jeremy.skills.schedule.choosing import days_meant
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.intents import MoveScheduled, Shift
from jeremy.skills.schedule.moments import at_hour, fields_of, length_of, timing_of_alarm
from jeremy.skills.schedule.repeats import bounded, shifted
from jeremy.skills.schedule.setting import unsettled
from jeremy.skills.schedule.wording import BOOK, decline


def move(
    entries: Sequence[Entry], intent: MoveScheduled, turn: Turn, *, wholly: bool = False
) -> Plan | AskFor:
    """With a day named, a repeat moves on that day alone, unless it is to move `wholly`."""
    when = _without_lead(intent.when, turn.language)
    counted = all(entry.length_s for entry in entries)
    length = length_of(when, turn, entries[0].length_s or 0) if counted else when.only_length(turn)
    if length and intent.shift:
        return _move_by(entries, length * (1 if intent.shift is Shift.LATER else -1), intent, turn)
    if length is not None and counted:
        return retime(entries, length, turn)
    if entries[0].kind is Kind.TIMER:
        return AskFor(BOOK.say(turn.language, "ask_length"), replace(intent, when=When()), "when")
    calls: list[Call] = []
    for entry in entries:
        timing = _new_timing(entry, when, turn)
        if obstacle := unsettled(replace(intent, when=when), when, timing, turn):
            return obstacle
        days = days_meant(entry, intent.at, turn) or days_meant(entry, when, turn)
        if len(days) == 1 and not wholly:
            calls.append(Skip(id=entry.id, days=days))
            entry = _once(entry, days[0], turn)
        moved = _moved(entry, timing, when, turn) if len(timing.mentions) == 1 else None
        if moved is None:
            return decline(turn.language, "unclear_time")
        calls.append(AddPrivately(entry=moved))
    return _plan(calls)


def retime(entries: Sequence[Entry], length: timedelta, turn: Turn) -> Plan:
    """Count the new length from now."""
    if not 0 < length.total_seconds() <= MAX_TIMER_S:
        return decline(turn.language, "bad_length")
    anew = {"due": elapse(turn.now, length), "length_s": length.total_seconds(), "left_s": None}
    return _plan(
        [(Retime if e.kind is Kind.TIMER else AddPrivately)(entry=e.but(**anew)) for e in entries]
    )


def _move_by(
    entries: Sequence[Entry], length: timedelta, intent: MoveScheduled, turn: Turn
) -> Plan:
    calls: list[Call] = []
    for entry in entries:
        if len(days := days_meant(entry, intent.at, turn)) == 1:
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


def _without_lead(when: When, language: str) -> When:
    """The "to" of "move it to eight" isn't that of "from seven to eight"."""
    data = BOOK.data(language)
    for lead in (each + data["between_words"] for each in data["leads"]):
        if when.words.lower().startswith(lead):
            return When(when.words[len(lead) :], earlier=when.earlier)
    return when


def _new_timing(entry: Entry, when: When, turn: Turn) -> Timing:
    """A new day alone keeps the hour."""
    due = (entry.due or turn.now).astimezone(turn.now.tzinfo)
    is_early_alarm = entry.kind is Kind.ALARM and due.hour < 12
    timing = timing_of_alarm(when, turn, waking=True) if is_early_alarm else when.timing(turn)

    def with_hour(found: Mention) -> Mention:
        return at_hour(found, due.time(), turn) if found.grain is Grain.DAY else found

    return replace(timing, mentions=tuple(map(with_hour, timing.mentions)))


def _plan(calls: Sequence[Call]) -> Plan:
    return Plan(tuple(calls), authority=Authority.TEMPLATE, honours=frozenset({Qualifier.TIME}))


def _once(entry: Entry, day: date, turn: Turn) -> Entry:
    eve = datetime.combine(day, datetime.min.time(), turn.now.tzinfo) - timedelta(seconds=1)
    due = entry.next_after(max(turn.now, eve))
    return entry.anew(due=due, repeat=None, skipped=(), until=None)


def _moved(entry: Entry, timing: Timing, when: When, turn: Turn) -> Entry | None:
    """A new hour alone keeps the day, the repeat and the nearer half of the day."""
    found = timing.mentions[0]
    if found.repeat:
        return bounded(entry.but(**fields_of(found)), timing.bounds, turn.now)
    if found.delay or found.dated or entry.due is None:
        return entry.but(**fields_of(found), skipped=(), since=None, until=None)
    due = entry.due.astimezone(turn.now.tzinfo)
    before = replace(turn, now=max(turn.now, due - timedelta(hours=6)))
    hour = next(iter(when.timing(before).mentions), found).start
    same_day = due.replace(hour=hour.hour, minute=hour.minute, second=0, microsecond=0)
    if entry.repeat and entry.repeat.unit != "second":
        until = entry.until and entry.until + (same_day - due)
        entry = entry.but(repeat=shifted(entry.repeat, due, same_day), until=until)
        return entry.but(due=entry.next_after(turn.now) or hour)
    return entry.but(due=same_day if same_day > turn.now else hour, repeat=None, length_s=None)
