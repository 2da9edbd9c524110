"""Which days a time's fields can mean."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from jeremy.language.times.lunar import solar_days, solar_term
from jeremy.language.times.model import Grain, MonthDay
from jeremy.language.times.pieces import Fields

DATE_FIELDS = frozenset(
    {"year", "month", "day", "weekday", "holiday", "weekend", "years", "months", "weeks", "days"}
)
_YEARS_AROUND = 4  # Reaches a February 29.
_MONTHS_AROUND = 14  # Reaches any weekday on any day of the month up to the 28th.
_LENGTHS: dict[Grain, timedelta | relativedelta] = {
    Grain.DAY: timedelta(days=1),
    Grain.PERIOD: timedelta(days=2),  # A weekend.
    Grain.WEEK: timedelta(weeks=1),
    Grain.MONTH: relativedelta(months=1),
    Grain.YEAR: relativedelta(years=1),
}


@dataclass(frozen=True)
class Days:
    first: date
    grain: Grain = Grain.DAY

    @property
    def end(self) -> date:
        return self.first + _LENGTHS[self.grain]


def possible_days(fields: Fields, today: date) -> list[Days]:
    """Every reading near today, in order. None at all if the fields contradict each other."""
    if "nth" in fields:
        rule = MonthDay(nth=fields["nth"], weekday=fields["weekday"])
        months = (datetime.combine(first, time()) for first in _months(fields, today))
        return [Days(rule.of(month).date()) for month in months]
    if fields.keys() & {"holiday", "day"}:
        found = [Days(day) for day in _dates(fields, today)]
        if "days" in fields:
            found = [days for days in found if (days.first - today).days == fields["days"]]
        if "weekday" in fields and "month" not in fields:
            found = [days for days in found if days.first.weekday() == fields["weekday"]]
        return found
    if "days" in fields:
        day = today + timedelta(days=fields["days"])
        return [Days(day)] if fields.get("weekday", day.weekday()) == day.weekday() else []
    if fields.keys() & {"weekday", "weekend", "weeks"}:
        vague = fields.keys() & {"month", "months", "year", "years"}
        return [] if vague else _in_weeks(fields, today)
    if fields.keys() & {"month", "months"}:
        return [Days(first, Grain.MONTH) for first in _months(fields, today)]
    if fields.keys() & {"year", "years"}:
        return [Days(date(year, 1, 1), Grain.YEAR) for year in _years(fields, today)]
    return [Days(today + timedelta(days=shift)) for shift in (-1, 0, 1)]


def _years(fields: Fields, today: date) -> range:
    if fields.keys() & {"year", "years"}:
        year = fields.get("year", today.year + fields.get("years", 0))
        return range(year, year + 1)
    return range(today.year - _YEARS_AROUND, today.year + _YEARS_AROUND + 1)


def _months(fields: Fields, today: date) -> list[date]:
    if "month" in fields:
        real = 1 <= fields["month"] <= 12
        return [date(year, fields["month"], 1) for year in _years(fields, today) if real]
    if fields.keys() & {"year", "years"}:
        return []
    shifts = [fields["months"]] if "months" in fields else range(-_MONTHS_AROUND, _MONTHS_AROUND)
    months = (divmod(today.year * 12 + today.month - 1 + shift, 12) for shift in shifts)
    return [date(year, month + 1, 1) for year, month in months]


def _dates(fields: Fields, today: date) -> Iterator[date]:
    if "holiday" in fields:
        rule, years = fields["holiday"], _years(fields, today)
        if "leap" in rule and "year" in fields:  # A whole lunar date, whose year is lunar too.
            yield from solar_days(rule["lunar"], years, leap=rule["leap"])
        elif "lunar" in rule:
            around = range(years.start - 1, years.stop)
            days = solar_days(rule["lunar"], around, leap=rule.get("leap", False))
            yield from (day for day in days if day.year in years)
        else:
            yield from (_holiday(rule, year) for year in years)
        return
    for first in _months(fields, today):
        with suppress(ValueError):  # That month has no such day.
            yield first.replace(day=fields["day"])


def _holiday(rule: Fields, year: int) -> date:
    if "term" in rule:
        return solar_term(year, rule["term"])
    if "easter" in rule:
        return easter(year) + timedelta(days=rule["easter"])
    if "day" in rule:
        return date(year, rule["month"], rule["day"])
    earliest = date(year, rule["month"], rule["from"])
    return earliest + timedelta(days=(rule["on"] - earliest.weekday()) % 7)


def _in_weeks(fields: Fields, today: date) -> list[Days]:
    shifts = [fields["weeks"]] if "weeks" in fields else [-1, 0, 1]
    mondays = [today + timedelta(weeks=shift, days=-today.weekday()) for shift in shifts]
    if "weekday" in fields:
        return [Days(monday + timedelta(days=fields["weekday"])) for monday in mondays]
    if "weekend" in fields:
        return [Days(monday + timedelta(days=5), Grain.PERIOD) for monday in mondays]
    return [Days(monday, Grain.WEEK) for monday in mondays]
