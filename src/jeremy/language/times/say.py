"""Dates, times and lengths of time in the written form of a reply, with digits."""

from datetime import date, datetime, time, timedelta
from typing import Any

from jeremy.core.locale import Locale
from jeremy.language.regions import says_day_first
from jeremy.language.text import join_items
from jeremy.language.times.lunar import write_lunar
from jeremy.language.times.model import MonthDay, Repeat
from jeremy.language.times.pieces import BOOK

_UNITS_S = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def say_time(moment: datetime | time, language: str, *, with_half: bool = True) -> str:
    """As "7:05 PM", "7 AM" or 晚上7点05分."""
    halves = _names(language, "halves")
    half = halves[max(hour for hour in halves if hour <= moment.hour)] if with_half else ""
    key = "time" if moment.minute else "time_sharp"
    hour = moment.hour % 12 or 12
    return BOOK.say(language, key, hour=hour, minute=moment.minute, half=half).strip()


def say_date(day: date, now: datetime, locale: Locale) -> str:
    """As "March 5" or "5 March", with the year unless it is this one."""
    return _date(day, locale, with_year=day.year != now.year)


def say_full_date(day: date, locale: Locale) -> str:
    """As "Friday, March 5, 2027"."""
    language = locale.language
    weekday = _names(language, "weekdays")[day.weekday()]
    return BOOK.say(language, "full_date", weekday=weekday, date=_date(day, locale, True))


def say_day(day: date, now: datetime, locale: Locale) -> str:
    """When, ready to follow a verb: "yesterday", "on Friday" within a week, "on March 5"."""
    language = locale.language
    away = day.toordinal() - now.toordinal()
    if word := _names(language, "days").get(away):
        return str(word)
    # 星期五 alone is heard as this week's.
    same_week = day.isocalendar()[:2] == now.isocalendar()[:2]
    if same_week or (abs(away) < 7 and language != "zh"):
        return BOOK.say(language, "on_day", day=_names(language, "weekdays")[day.weekday()])
    return BOOK.say(language, "on_day", day=say_date(day, now, locale))


def say_moment(moment: datetime, now: datetime, locale: Locale) -> str:
    """When, ready to follow a verb: "at 11 PM" today, else "tomorrow at 7 AM"."""
    language, moment = locale.language, moment.astimezone(now.tzinfo)
    clock = say_time(moment, language)
    if moment.time() == time() and (moment.date() - now.date()).days == 1:
        return BOOK.say(language, "midnight")
    if moment.date() == now.date():
        return BOOK.say(language, "at_time", time=clock)
    return BOOK.say(language, "moment", day=say_day(moment, now, locale), time=clock)


def say_duration(duration: timedelta, language: str, units: int = 3) -> str:
    """As "1 hour and 5 minutes", in at most this many units, counted from the largest."""
    left = round(abs(duration.total_seconds()))
    parts = []
    for unit, size in [each for each in _UNITS_S if each[1] <= left][:units]:
        count, left = divmod(left, size)
        if count:
            parts.append(_amount(count, unit, language))
    parts = parts or [_amount(0, "second", language)]
    return "".join(parts) if language == "zh" else join_items(parts, language)


def say_repeat(repeat: Repeat, locale: Locale) -> str:
    """As "every weekday at 7 AM" or "every 20 minutes"."""
    language = locale.language
    if repeat.unit == "second":
        if unit := next((name for name, size in _UNITS_S if size == repeat.step), None):
            return _every(1, unit, language)
        length = say_duration(timedelta(seconds=repeat.step), language)
        return BOOK.say(language, "every_few", length=length)
    days = _every(repeat.step, repeat.unit, language)
    if repeat.unit == "week":
        days = _weekly(repeat, days, language)
    elif repeat.month_day:
        days = _monthly(repeat.month_day, language)
    elif repeat.unit == "month":
        days = BOOK.say(language, "every_month", every=days, day=repeat.day or repeat.origin.day)
    elif repeat.unit == "year":
        day = _date(repeat.origin, locale, with_year=False)
        if repeat.lunar:
            (month, nth), written = repeat.lunar, write_lunar(*repeat.lunar)
            day = BOOK.say(language, "lunar_date", month=month, day=nth, written=written)
        days = BOOK.say(language, "every_year", every=days, date=day)
    return BOOK.say(language, "moment", day=days, time=say_time(repeat.origin, language))


def _names(language: str, kind: str) -> Any:
    return BOOK.data(language)["names"][kind]


def _date(day: date, locale: Locale, with_year: bool) -> str:
    language = locale.language
    month = _names(language, "months")[day.month - 1]
    key = "date_year" if with_year else "date"
    if f"{key}_day_first" in BOOK.data(language)["replies"] and says_day_first(locale):
        key = f"{key}_day_first"
    return BOOK.say(language, key, year=day.year, month=month, day=day.day)


def _amount(count: int, unit: str, language: str) -> str:
    word = _names(language, "units")[unit][0 if count == 1 else -1]
    return BOOK.say(language, "amount", count=count, unit=word)


def _every(step: int, unit: str, language: str) -> str:
    if step == 1:
        return BOOK.say(language, "every_one", unit=_names(language, "units")[unit][0])
    return BOOK.say(language, "every_few", length=_amount(step, unit, language))


def _monthly(day: MonthDay, language: str) -> str:
    nth, weekday = _names(language, "nth")[day.nth], _names(language, "weekdays")[day.weekday]
    words = BOOK.say(language, "every_month_on", nth=nth, weekday=weekday)
    if not day.days_later:
        return BOOK.say(language, "on_day", day=words)
    key = "days_after" if day.days_later > 0 else "days_before"
    return BOOK.say(language, key, length=_amount(abs(day.days_later), "day", language), day=words)


def _weekly(repeat: Repeat, every: str, language: str) -> str:
    weekdays = sorted(repeat.weekdays) or [repeat.origin.weekday()]
    days = join_items((_names(language, "weekdays")[day] for day in weekdays), language)
    if repeat.step > 1:
        return BOOK.say(language, "every_few_weeks", every=every, days=days)
    special = {(0, 1, 2, 3, 4): "every_weekday", (5, 6): "every_weekend"}
    return BOOK.say(language, special.get(tuple(weekdays), "every_days"), days=days)
