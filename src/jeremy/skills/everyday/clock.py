"""The time, here and elsewhere."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from babel.dates import get_timezone_name

from jeremy.core.intent import AskFor, Intent
from jeremy.core.plan import Plan
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.slots import When
from jeremy.language.times import Grain, Prefer, say_duration, say_time
from jeremy.language.zones import zones_of

_BOOK = Phrasebook("clock")
_OTHER_DAY = {-1: "_behind", 1: "_ahead"}
_ABBREVIATION_CHARS = 3


@dataclass(frozen=True)
class AskTime(Intent):
    topic = "clock"
    place: str = ""
    when: When = When()
    origin: str = ""  # Where it is `when`.


@dataclass(frozen=True)
class AskTimeDifference(Intent):
    topic = "clock"
    place: str = ""
    origin: str = ""


class Clocks(Skill):
    intents = (AskTime, AskTimeDifference)

    async def plan(self, intent: AskTime | AskTimeDifference, turn: Turn) -> Plan | AskFor | None:
        language, clocks = turn.language, []
        for slot, place in (("place", intent.place), ("origin", intent.origin)):
            times = [turn.now]
            if place:
                times = await asyncio.to_thread(zones_of, place, language, turn.now)
            if not times:
                return Plan(reply=_BOOK.say(language, "no_zone", place=_name(place)), declined=True)
            if len(times) > 1:
                return AskFor(_BOOK.say(language, "which_city", place=_name(place)), intent, slot)
            clocks += times
        if isinstance(intent, AskTimeDifference):
            return Plan(reply=_difference(intent, clocks[0], clocks[1], language))
        reply = _time(intent, clocks[0], clocks[1], turn)
        return Plan(reply=reply) if reply else None


def _name(place: str) -> str:
    if not place.islower():
        return place
    return place.upper() if len(place) <= _ABBREVIATION_CHARS else place.title()


def _time(intent: AskTime, there: datetime, origin: datetime, turn: Turn) -> str:
    language, place = turn.language, _name(intent.place)
    mentions = intent.when.all(replace(turn, now=origin), Prefer.FUTURE)
    if intent.when and not mentions:  # As "what time is the match".
        return ""
    then = next((each for each in mentions if each.grain is Grain.MOMENT and not each.is_now), None)
    if then and (place or intent.origin):
        moment = then.start.astimezone(there.tzinfo)
        key = "time_there" + _OTHER_DAY.get((moment.date() - then.start.date()).days, "")
        place = place if there is not turn.now else _BOOK.say(language, "here")
        return _BOOK.say(language, key, time=say_time(moment, language), place=place)
    if then and then.delay:
        return _BOOK.say(language, "time_then", time=say_time(then.start, language))
    if not place and origin is not turn.now:
        there, place = origin, _name(intent.origin)
    if there is turn.now:
        return _BOOK.say(language, "time", time=say_time(turn.now, language))
    key = "time" + _OTHER_DAY.get((there.date() - turn.now.date()).days, "_in")
    return _BOOK.say(language, key, time=say_time(there, language), place=place)


def _difference(intent: AskTimeDifference, there: datetime, other: datetime, language: str) -> str:
    names = [_name(intent.place), _name(intent.origin)]
    if not intent.place:
        there, other, names = other, there, names[::-1]
    time = say_time(there, language)
    if not names[0]:
        zone = get_timezone_name(there, locale=language)
        return _BOOK.say(language, "own_zone", time=time, zone=zone)
    ahead = there.replace(tzinfo=None) - other.replace(tzinfo=None)
    return _BOOK.say(
        language,
        "level" if not ahead else "ahead" if ahead > timedelta() else "behind",
        place=names[0],
        other=names[1] or _BOOK.say(language, "here"),
        length=say_duration(ahead, language),
        time=time,
    )
