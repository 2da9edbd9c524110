"""From the times that were said to when an entry is due."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.language.lexicon import words_of
from jeremy.language.numbers import parse_number
from jeremy.language.slots import When
from jeremy.language.times import Grain, Mention, Timing, say_moment
from jeremy.language.times.model import localise
from jeremy.skills.schedule.calls import MAX_TIMER_S
from jeremy.skills.schedule.repeats import shifted
from jeremy.skills.schedule.wording import BOOK, decline

_SHORTEST_REPEAT_S = 60
_EARLIEST_WAKING_HOUR = 4
_MOST_HOURS = 12  # After "for an hour", "make it 2" is in hours and "make it 45" in minutes.


def fields_of(found: Mention) -> dict[str, Any]:
    """Its part of an `Entry`."""
    length_s = found.delay.total_seconds() if found.delay is not None else None
    return {"due": found.start, "repeat": found.repeat, "length_s": length_s}


def refusal(found: Mention, turn: Turn) -> Plan | None:
    """Why nothing can be due at this moment, if that is so."""
    if found.start.timestamp() <= turn.now.timestamp():
        return decline(turn.language, "passed", when=say_moment(found.start, turn.now, turn.locale))
    if found.repeat and found.repeat.unit == "second" and found.repeat.step < _SHORTEST_REPEAT_S:
        return decline(turn.language, "too_often")
    return None


def starts_at_an_hour(found: Mention) -> bool:
    """As "at seven" and "from 7 to 8" do, and "at the weekend" doesn't."""
    return found.grain is Grain.MOMENT or (
        found.grain is Grain.PERIOD
        and found.start.time() != time()
        and found.end - found.start < timedelta(days=1)
    )


def at_hour(day: Mention, hour: time, turn: Turn) -> Mention:
    start = localise(datetime.combine(day.start.date(), hour), turn.now.tzinfo)
    repeat = day.repeat and shifted(day.repeat, day.start, start)
    start = repeat.after(turn.now) if repeat else start
    return replace(day, start=start, end=start, grain=Grain.MOMENT, repeat=repeat)


def timing_of_alarm(when: When, turn: Turn, *, waking: bool, about: str = "") -> Timing:
    """An alarm for "six" is at 6 AM if it names a day, repeats, or is for waking up."""
    plain = when.timing(turn, about=about)
    if not (waking or any(each.dated or each.repeat for each in plain.mentions)):
        return plain
    early = when.timing(turn, mornings=True, about=about)
    fits = (
        each.start > turn.now and each.start.hour >= _EARLIEST_WAKING_HOUR
        for each in early.mentions
    )
    by_night = waking and turn.now.hour not in range(_EARLIEST_WAKING_HOUR, 18)
    return early if by_night or all(fits) else plain


def number_in(when: When, turn: Turn) -> float | None:
    """The value of words that are only a number, as "for five"."""
    data = BOOK.data(turn.language)
    words = [word for word in words_of(when.words) if word not in data["leads"]]
    return parse_number(" ".join(words), turn.language) if len(words) <= 3 else None


def length_of(when: When, turn: Turn, before_s: float = 60) -> timedelta | None:
    """A bare number is in the unit of the length that it replaces."""
    if (length := when.only_length(turn)) is not None:
        return length
    if (number := number_in(when, turn)) is not None:
        in_hours = before_s % 3600 == 0 and number <= _MOST_HOURS
        unit_s = 1 if before_s < 60 else 3600 if in_hours else 60
        return timedelta(seconds=min(abs(number), MAX_TIMER_S) * unit_s)
    timing = replace(when, earlier=()).timing(turn)  # As "five minutes, no, ten minutes".
    is_one = timing.is_whole and len(timing.mentions) == 1 and not timing.hold
    return timing.mentions[0].delay if is_one else None
