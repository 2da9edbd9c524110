"""The date, and how far off a day is."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto

from jeremy.core.intent import Intent
from jeremy.core.plan import Plan
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.slots import When
from jeremy.language.times import (
    Grain,
    Mention,
    Prefer,
    cut,
    say_date,
    say_duration,
    say_full_date,
    speaks_of_time,
)
from jeremy.language.times.lunar import lunar_day

_BOOK = Phrasebook("clock")


class DatePart(StrEnum):
    YEAR = auto()
    WEEK = auto()
    LUNAR = auto()
    ANIMAL = auto()
    LENGTH = auto()  # Of a month or a year.
    TODAY = auto()  # "Is it Friday?" is answered by what day it is.


@dataclass(frozen=True)
class AskDate(Intent):
    topic = "clock"
    when: When = When()
    part: DatePart | None = None
    past: bool = False


@dataclass(frozen=True)
class CountDays(Intent):
    topic = "clock"
    when: When = When()
    past: bool = False
    in_weeks: bool = False


class Dates(Skill):
    """A day that only the household knows, as "my birthday", is passed on."""

    intents = (AskDate, CountDays)

    async def plan(self, intent: AskDate | CountDays, turn: Turn) -> Plan | None:
        checks_today = isinstance(intent, AskDate) and intent.part is DatePart.TODAY
        if checks_today and speaks_of_time(intent.when.words, turn.language):
            return Plan(reply=_date(None, None, turn))
        mentions = intent.when.all(turn, Prefer.PAST if intent.past else Prefer.FUTURE)
        # "From today" and "now" only say where the counting starts.
        found = min(mentions, key=lambda each: _is_today(each, turn), default=None)
        if _names_more(intent.when, mentions, turn.language) or (found and found.repeat):
            return None
        if isinstance(intent, CountDays):
            reply = _count(found, turn, in_weeks=intent.in_weeks) if found else ""
        else:
            reply = _date(intent.part, found, turn)
        return Plan(reply=reply) if reply else None


def _names_more(when: When, mentions: list[Mention], language: str) -> bool:
    """As "my birthday next month" does."""
    rest = words_of(cut(when.words, [each.phrase for each in mentions]))
    unread = set(rest) - PUNCTUATION - set(_BOOK.data(language)["idle"])
    return bool(unread or (when and not mentions))


def _is_today(found: Mention, turn: Turn) -> bool:
    return found.is_now or (found.grain is Grain.DAY and found.start.date() == turn.now.date())


def _date(part: DatePart | None, found: Mention | None, turn: Turn) -> str:
    language, now = turn.language, turn.now
    is_current = found is None or found.start <= now <= found.end
    day = now if found is None or is_current else found.start
    if part is DatePart.YEAR:
        return _BOOK.say(language, "year" if day.year == now.year else "other_year", year=day.year)
    if part is DatePart.WEEK:
        year, week, _ = day.isocalendar()
        return _BOOK.say(
            language, "week", week=week, year=year, date=say_date(day, now, turn.locale)
        )
    if part is DatePart.LENGTH:
        count = (found.end.date() - found.start.date()).days if found else 0
        return _BOOK.say(language, "days_in", count=count) if count > 1 else ""
    if part in (DatePart.LUNAR, DatePart.ANIMAL):
        # A year's animal is that of most of it.
        is_a_year = found and found.grain is Grain.YEAR and not is_current
        return _lunar(day.replace(month=7) if is_a_year else day, part, turn)
    date = say_full_date(day, turn.locale)
    if day.date() == now.date():
        return _BOOK.say(language, "date", date=date)
    if found and found.grain in (Grain.MONTH, Grain.YEAR):
        return ""
    return _BOOK.say(language, "day_was" if day < now else "day_is", date=date)


def _lunar(day: datetime, part: DatePart, turn: Turn) -> str:
    language = turn.language
    try:
        lunar = lunar_day(day)
    except ValueError:
        return _BOOK.say(language, "lunar_unknown")
    return _BOOK.say(
        language,
        part,
        **lunar._asdict(),
        date=say_date(day, turn.now, turn.locale),
        leap=_BOOK.say(language, "leap") if lunar.is_leap else "",
        animal=_BOOK.data(language)["animals"][lunar.animal],
    )


def _count(found: Mention, turn: Turn, *, in_weeks: bool) -> str:
    """Of a period that has begun, as "this year", it counts what is left."""
    language, now = turn.language, turn.now
    if found.grain is Grain.MOMENT:
        away = timedelta(seconds=found.start.timestamp() - now.timestamp())
    elif found.grain is not Grain.DAY and found.start <= now < found.end:
        away = found.end.date() - now.date() - timedelta(days=1)
    else:
        away = found.start.date() - now.date()
    if not away:
        return "" if found.is_now else _BOOK.say(language, "is_today")
    key = "ago" if away < timedelta() else "to_go"
    length = say_duration(away, language, units=2)
    weeks, days = divmod(abs(away).days, 7)
    if in_weeks and weeks > 1:
        rest = say_duration(timedelta(days=days), language)
        length = _BOOK.say(language, "weeks_and" if days else "weeks", weeks=weeks, days=rest)
    return _BOOK.say(language, key, length=length)
