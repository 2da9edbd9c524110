"""Dates, times, periods and lengths of time: finding them in a sentence, and saying them back."""

from jeremy.language.patterns import cut
from jeremy.language.times.find import find_lengths, find_times, read_length, read_time
from jeremy.language.times.model import Grain, Length, Mention, Prefer, Repeat, elapse
from jeremy.language.times.say import (
    say_date,
    say_day,
    say_duration,
    say_full_date,
    say_moment,
    say_repeat,
    say_time,
)

__all__ = [
    "Grain",
    "Length",
    "Mention",
    "Prefer",
    "Repeat",
    "cut",
    "elapse",
    "find_lengths",
    "find_times",
    "read_length",
    "read_time",
    "say_date",
    "say_day",
    "say_duration",
    "say_full_date",
    "say_moment",
    "say_repeat",
    "say_time",
]
