"""The time here and elsewhere, the date, and how far off a day is."""

from datetime import timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.language.text import fold
from jeremy.language.times import (
    Grain,
    Prefer,
    read_time,
    say_duration,
    say_full_date,
    say_time,
)
from jeremy.skills.everyday.words import BOOK

_INTENTS = ("Time", "TimeThen", "Date", "IsItDay", "Year", "Until", "Day")


def tell_the_time(turn: Turn) -> Plan | None:
    language, now = turn.language, turn.now
    for intent, slots in BOOK.read(turn.text, language, *_INTENTS):
        if intent == "Time":
            reply = _time(slots.get("place"), turn)
        elif intent == "TimeThen":
            then = read_time(slots["when"], turn.locale, now)
            time = say_time(then.start, language) if then and then.delay else ""
            reply = time and BOOK.say(language, "time_then", time=time)
        elif intent in ("Date", "IsItDay"):
            day = read_time(slots.get("when", ""), turn.locale, now)
            about_a_day = intent == "Date" or (day and day.grain is Grain.DAY)
            date = say_full_date(now, turn.locale)
            reply = BOOK.say(language, "date", date=date) if about_a_day else ""
        elif intent == "Year":
            reply = BOOK.say(language, "year", year=now.year)
        else:
            prefer = Prefer.PAST if "past" in slots else Prefer.FUTURE
            reply = _another_day(slots["when"], turn, prefer, counting=intent == "Until")
        if reply:
            return Plan(reply=reply)
    return None


@cache
def _cities() -> dict[str, str]:
    zones = (zone for zone in sorted(available_timezones()) if not zone.startswith(("Etc", "US")))
    return {zone.rpartition("/")[2].replace("_", " ").lower(): zone for zone in zones}


def _time(place: str | None, turn: Turn) -> str:
    language = turn.language
    if place is None:
        return BOOK.say(language, "time", time=say_time(turn.now, language))
    zone = BOOK.value("zone", place, language) or _cities().get(fold(place))
    if zone is None:
        return ""
    there = turn.now.astimezone(ZoneInfo(zone))
    key = {-1: "time_behind", 1: "time_ahead"}.get((there.date() - turn.now.date()).days, "time_in")
    return BOOK.say(language, key, time=say_time(there, language), place=place.title())


def _another_day(words: str, turn: Turn, prefer: Prefer, *, counting: bool) -> str:
    language = turn.language
    found = read_time(words, turn.locale, turn.now, prefer)
    if found is None or found.repeat:
        return ""
    if counting and found.grain is Grain.MOMENT:
        away = timedelta(seconds=found.start.timestamp() - turn.now.timestamp())
    else:
        away = found.start.date() - turn.now.date()
    date = say_full_date(found.start, turn.locale)
    if not counting:
        key = "day_was" if away.days < 0 else "day_is"
        return (
            BOOK.say(language, key, date=date) if found.grain in (Grain.DAY, Grain.MOMENT) else ""
        )
    if not away:
        return BOOK.say(language, "is_today")
    key = "ago" if away < timedelta() else "to_go"
    return BOOK.say(language, key, length=say_duration(away, language, units=2))
