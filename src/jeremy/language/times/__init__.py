"""Dates, times, periods and lengths of time: finding them in a sentence, and saying them back."""

from jeremy.language.patterns import cut
from jeremy.language.times.extent import find_timing, read_span, speaks_of_time, with_links
from jeremy.language.times.find import find_lengths, find_times, read_length, read_time
from jeremy.language.times.model import (
    Bounds,
    Grain,
    Length,
    Mention,
    Prefer,
    Repeat,
    Timing,
    elapse,
)
from jeremy.language.times.say import (
    say_date,
    say_day,
    say_duration,
    say_full_date,
    say_moment,
    say_repeat,
    say_time,
)
from jeremy.language.times.timing import APART, INSTEAD, read_timing

__all__ = [
    "APART",
    "INSTEAD",
    "Bounds",
    "Grain",
    "Length",
    "Mention",
    "Prefer",
    "Repeat",
    "Timing",
    "cut",
    "elapse",
    "find_lengths",
    "find_times",
    "find_timing",
    "read_length",
    "read_span",
    "read_time",
    "read_timing",
    "say_date",
    "say_day",
    "say_duration",
    "say_full_date",
    "say_moment",
    "say_repeat",
    "say_time",
    "speaks_of_time",
    "with_links",
]
