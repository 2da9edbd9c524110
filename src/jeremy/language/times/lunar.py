"""The Chinese calendar. Outside 1900 to 2100, each of these raises a `ValueError`."""

from datetime import date
from typing import NamedTuple

from borax.calendars.lunardate import LunarDate, TermUtils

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
    written = f"{found.cn_leap}{found.cn_month}月{found.cn_day}"
    return LunarDay(found.year, found.month, found.day, bool(found.leap), written)


def solar_day(year: int, month: int, day: int, *, leap: bool = False) -> date:
    """The 30th of a month of 29 days is its last day, as it is for New Year's Eve and birthdays."""
    if not 1 <= day <= 30:
        raise ValueError("no such day")
    LunarDate(year, month, 1, leap)  # Raises if there is no such month.
    last = LunarDate.last_day(year, month, int(leap)).day
    solar: date = LunarDate(year, month, min(day, last), int(leap)).to_solar_date()
    return solar


def solar_term(year: int, name: str) -> date:
    """The day of one of the 24, as 清明."""
    day: date = TermUtils.nth_term_day(year, term_name=name)
    return day
