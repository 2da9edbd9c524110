"""Which entries some words mean."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from rapidfuzz import fuzz

from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.language.slots import Pick, When
from jeremy.language.times import Grain, Mention
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.intents import Selection
from jeremy.skills.schedule.wording import BOOK, Wording

_SAME_WORD = 80  # Of rapidfuzz's 100.
_SECOND = timedelta(seconds=1)


def matching(entries: Sequence[Entry], intent: Selection, turn: Turn, home: Home) -> list[Entry]:
    """Those that fit all that was said. With nothing said, that is all of them."""
    for words in (intent.name, intent.at.words):
        entries = described(entries, words, turn, home)
    return _picked(entries, intent.pick, turn, home)


def described(entries: Sequence[Entry], words: str, turn: Turn, home: Home) -> list[Entry]:
    """By length, time or name."""
    wanted, when = _telling_words(words, turn.language), When(words)
    if not wanted:
        return list(entries)
    wording = Wording(home, turn.now, turn.locale)
    if length := when.only_length(turn):
        return [entry for entry in entries if entry.length_s == length.total_seconds()]
    on_time = [entry for entry in entries if _is_at(entry, when, turn)]
    return on_time or [entry for entry in entries if _is_called(wanted, wording.name(entry))]


def days_meant(entry: Entry, when: When, turn: Turn) -> tuple[date, ...]:
    """The days of a repeat that the words single out. Empty if they mean the whole entry."""
    if entry.repeat is None:
        return ()
    said = "".join(_telling_words(when.words, turn.language))
    if len(entry.repeat.weekdays) == 1 and said in BOOK.data(turn.language)["weekdays"]:
        return ()  # "The Friday alarm", of one that rings every Friday.
    days: list[date] = []
    for found in when.timing(turn).mentions:
        if not found.dated or found.repeat:
            continue
        start = found.start
        days += [start.date()] if found.grain is Grain.MOMENT else []
        while start < found.end and (due := _first_from(entry, start, turn)) and due < found.end:
            days.append(due.date())
            start = due.replace(hour=0, minute=0, second=0) + timedelta(days=1)
    return tuple(days)


def _picked(entries: Sequence[Entry], pick: Pick, turn: Turn, home: Home) -> list[Entry]:
    """As the answer to "Which one?", a pick may also be a name or a time."""
    data, words = BOOK.data(turn.language), set(words_of(pick.words))
    if length := When(pick.words).length(turn):  # The "second" of "the 30 second one" is no place.
        return [entry for entry in entries if entry.length_s == length.total_seconds()]
    if words & set(data["soonest"]):
        return sorted(entries, key=lambda e: (e.due is None, e.seconds_left(turn.now)))[:1]
    if pick.ordinal == -1 or words & set(data["newest"]):
        return list(entries[-1:])
    if pick.every:
        return list(entries)
    if pick.ordinal and len(_telling_words(pick.words, turn.language)) <= 2:
        return list(entries[pick.ordinal - 1 : pick.ordinal])
    said = str(data["between_words"]).join(_telling_words(pick.words, turn.language, keep=":"))
    return described(entries, said.replace(" : ", ":"), turn, home)


def _telling_words(words: str, language: str, keep: str = "") -> list[str]:
    idle = {*BOOK.data(language)["fillers"], *PUNCTUATION} - {keep}
    return [word for word in words_of(words) if word not in idle]


def _is_called(wanted: Sequence[str], name: str) -> bool:
    known = words_of(name)
    return all(any(fuzz.ratio(word, other) >= _SAME_WORD for other in known) for word in wanted)


def _first_from(entry: Entry, start: datetime, turn: Turn) -> datetime | None:
    return entry.next_after(max(turn.now, start - _SECOND))


def _is_at(entry: Entry, when: When, turn: Turn) -> bool:
    timing = when.timing(turn)
    if entry.due is None or not timing.is_whole:
        return False
    due = entry.due.astimezone(turn.now.tzinfo)
    # An hour may be in either half of the day, unless the words name the half.
    readings = [*timing.mentions, *when.timing(turn, mornings=True).mentions]
    just_before = when.timing(replace(turn, now=due - timedelta(minutes=1))).mentions
    readings += [each for each in just_before if not each.dated]
    return any(_comes_then(entry, due, each, turn) for each in readings if not each.edge)


def _comes_then(entry: Entry, due: datetime, found: Mention, turn: Turn) -> bool:
    exact = found.grain is Grain.MOMENT
    if found.repeat:
        same_days = entry.repeat is not None and entry.repeat.weekdays == found.repeat.weekdays
        return same_days and (not exact or due.time() == found.start.time())
    if not found.dated:
        hours = (found.end - found.start).seconds / 3600
        within = found.start.hour <= due.hour < found.start.hour + hours
        return due.time() == found.start.time() if exact else within
    if entry.repeat:
        day = found.start.replace(hour=0, minute=0) if exact else found.start
        due = _first_from(entry, day, turn) or due
    return due == found.start if exact else found.start <= due < found.end
