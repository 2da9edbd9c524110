"""The Chinese calendar. It is known from 1900 to 2100, and other years raise a `ValueError`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from borax.calendars.lunardate import LunarDate, TermUtils, TextUtils

_YEAR_OF_A_RAT = 1900


class LunarDay(NamedTuple):
    year: int
    month: int
    day: int
    is_leap: bool
    written: str  # As 闰六月初一.

    @property
    def animal(self) -> int:
        """Counted from the Rat."""
        return (self.year - _YEAR_OF_A_RAT) % 12


def lunar_day(day: date) -> LunarDay:
    found = LunarDate.from_solar_date(day.year, day.month, day.day)
    written = found.cn_leap + write_lunar(found.month, found.day)
    return LunarDay(found.year, found.month, found.day, bool(found.leap), written)


def write_lunar(month: int, day: int) -> str:
    return f"{TextUtils.month_cn(month)}月{TextUtils.day_cn(day)}"


def solar_days(lunar: Sequence[int], years: Iterable[int], *, leap: bool = False) -> list[date]:
    """That month and day in each of these lunar years that has it.

    The 30th of a month of 29 days is its last day, as it is for New Year's Eve and birthdays.
    """
    (month, day), days = lunar, []
    for year in years if 1 <= month <= 12 and 1 <= day <= 30 else ():
        with suppress(ValueError):
            last = LunarDate.last_day(year, month, int(leap))
            days.append(last.replace(day=min(day, last.day)).to_solar_date())
    return days


def solar_term(year: int, name: str) -> date:
    """The day of one of the 24, as 清明."""
    day: date = TermUtils.nth_term_day(year, term_name=name)
    return day
