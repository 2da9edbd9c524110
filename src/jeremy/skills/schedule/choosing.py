"""Which entries some words mean."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from rapidfuzz import fuzz

from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.lexicon import words_of
from jeremy.language.numbers import parse_ordinal
from jeremy.language.times import Grain, read_length
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.timing import When, time_of
from jeremy.skills.schedule.wording import BOOK, Wording

_SAME_WORD = 80  # Of rapidfuzz's 100.
_SECOND = timedelta(seconds=1)


def matching(entries: Sequence[Entry], which: str, turn: Turn, home: Home) -> list[Entry]:
    """By place ("second", "next"), length, time or name. No words mean all of them."""
    language = turn.language
    if not which:
        return list(entries)
    if (place := parse_ordinal(which, language)) is not None:
        return list(entries[place - 1 : place]) if place else []
    if pick := BOOK.value("pick", which, language):
        soonest = sorted(entries, key=lambda e: (e.due is None, e.seconds_left(turn.now)))
        return list(entries[-1:]) if pick == "newest" else soonest[:1]
    if length := read_length(which, language):
        return [entry for entry in entries if entry.length_s == length.total_seconds()]
    words = Wording(home, turn.now, turn.locale)
    when = time_of(which, turn)
    on_time = [entry for entry in entries if when and _is_at(entry, when, turn)]
    return on_time or [e for e in entries if _is_called(which, words.name(e), language)]


def days_meant(entry: Entry, which: str, turn: Turn) -> tuple[date, ...]:
    """The days of a repeat that the words single out. Empty if they mean the whole entry."""
    when = time_of(which, turn) if which else None
    if entry.repeat is None or when is None or when.mention.repeat or not when.mention.dated:
        return ()
    if tuple(BOOK.value("weekday", which, turn.language) or ()) == entry.repeat.weekdays != ():
        return ()  # "The Friday alarm", of one that rings every Friday.
    start, end = when.mention.start, when.mention.end
    if when.mention.grain is Grain.MOMENT:
        return (start.date(),)
    days: list[date] = []
    while (due := entry.next_after(max(turn.now, start - _SECOND))) and due < end:
        days.append(due.date())
        start = due.replace(hour=0, minute=0, second=0) + timedelta(days=1)
    return tuple(days)


def _is_called(which: str, name: str, language: str) -> bool:
    fillers = set(BOOK.data(language)["fillers"])
    wanted = [word for word in words_of(which) if word not in fillers]
    known = words_of(name)
    return bool(wanted) and all(
        any(fuzz.ratio(word, other) >= _SAME_WORD for other in known) for word in wanted
    )


def _is_at(entry: Entry, when: When, turn: Turn) -> bool:
    found = when.mention
    if entry.due is None or found.edge:
        return False
    due = entry.due.astimezone(turn.now.tzinfo)
    if found.dated and entry.repeat and not found.repeat:
        day = found.start.replace(hour=0, minute=0) if found.grain is Grain.MOMENT else found.start
        due = entry.next_after(max(turn.now, day - _SECOND)) or due
    if found.repeat:
        return entry.repeat is not None and entry.repeat.weekdays == found.repeat.weekdays
    if found.grain is Grain.MOMENT:
        early = time_of(when.words, turn, mornings=True)
        # Words that name the half of the day read the same at any hour.
        later = time_of(when.words, replace(turn, now=due - timedelta(minutes=1)))
        options = [each.mention.start for each in (when, early, later) if each]
        if found.dated:
            return due in options[:2]
        return due.time() in [option.time() for option in options]
    if not found.dated:
        return (
            found.start.hour
            <= due.hour
            < found.start.hour + (found.end - found.start).seconds / 3600
        )
    return found.start <= due < found.end
