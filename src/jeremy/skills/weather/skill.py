"""The skill that tells the weather."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum, auto
from typing import Any

from jeremy.core.intent import Intent
from jeremy.core.plan import Plan, Result
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Entity, Period, of_domain
from jeremy.home.names import Names
from jeremy.home.states import NO_STATE
from jeremy.home.wording import Wording
from jeremy.language.lexicon import words_of
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.slots import When
from jeremy.language.times import Prefer, say_moment
from jeremy.skills.weather.forecast import fetch_spells
from jeremy.skills.weather.report import BOOK, Report, WeatherQuery
from jeremy.skills.weather.sun import AskSun, SunEvent, next_time

_FORECAST_REACH = timedelta(days=7)


class Sky(StrEnum):
    RAIN = auto()
    SNOW = auto()
    SUN = auto()
    CLOUD = auto()
    FOG = auto()
    STORM = auto()


class WeatherMeasure(StrEnum):
    TEMPERATURE = auto()
    HUMIDITY = auto()
    WIND_SPEED = auto()
    UV_INDEX = auto()
    FEELS_LIKE = auto()


class Outlook(StrEnum):
    """What a question with no time in it is about, if not the present."""

    TODAY = auto()  # "Will it rain?"
    WEEK = auto()  # "When will it rain?"


@dataclass(frozen=True)
class AskWeather(Intent):
    topic = "weather"
    otherwise = ("AskHome",)
    when: When = When()
    place: str = ""
    sky: Sky | None = None
    measure: WeatherMeasure | None = None
    outlook: Outlook | None = None
    verdict: bool = False  # It is a question of yes or no.


class Weather(Skill):
    intents = (AskWeather, AskSun)

    def __init__(self, names: Names) -> None:
        self._names, self._home = names, names.home

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool("tell_weather", WeatherQuery, self._tell)]

    async def plan(self, intent: AskWeather | AskSun, turn: Turn) -> Plan:
        if isinstance(intent, AskSun):
            return self._sun(intent, turn)

        def decline(key: str) -> Plan:
            return Plan(reply=BOOK.say(turn.language, key, place=intent.place), declined=True)

        service, period = self._service(intent.place), _period(intent, turn)
        if service is None and (problem := self._home.problem()):
            return Plan(reply=Wording(self._home, turn.language).say(problem), declined=True)
        if service is None:
            return decline("elsewhere" if of_domain(self._home, "weather") else "no_service")
        if period and period[1] < turn.now:
            return decline("past")
        query = WeatherQuery(
            entity_id=service.id,
            period=period,
            sky=intent.sky or "",
            measure=intent.measure or "",
            wants_verdict=intent.verdict,
        )
        return Plan((query,), intent="HassGetWeather", slots={"entity_id": service.id})

    def _sun(self, intent: AskSun, turn: Turn) -> Plan:
        event = intent.event or SunEvent.SUNSET
        moment = next_time(event, self._home, turn.now.tzinfo)
        if problem := self._home.problem():
            return Plan(reply=Wording(self._home, turn.language).say(problem), declined=True)
        if not self._is_here(intent.place):
            reply = BOOK.say(turn.language, "sun_elsewhere", place=intent.place)
            return Plan(reply=reply, declined=True)
        if moment is None:
            return Plan(reply=BOOK.say(turn.language, "no_sun"), declined=True)
        when = say_moment(moment, turn.now, turn.locale)
        return Plan(reply=BOOK.say(turn.language, event, when=when))

    def _is_here(self, place: str) -> bool:
        here = set(words_of(place)) <= set(words_of(" ".join(_here_words())))
        return here or self._names.place(place) is not None

    def _service(self, place: str = "") -> Entity | None:
        """The one named, or any if the place is this home or a part of it."""
        services = sorted(of_domain(self._home, "weather"), key=lambda each: not each.available)
        said = set(words_of(place))
        for service in services if said else ():
            if any(said <= set(words_of(name)) for name in (service.name, *service.aliases)):
                return service
        return next(iter(services), None) if self._is_here(place) else None

    async def _tell(self, query: WeatherQuery, turn: Turn) -> Result:
        words = Wording(self._home, turn.language, turn)
        entity = self._home.entities.get(query.entity_id)
        if problem := self._home.problem(query.entity_id):
            return Result(words.say(problem), ok=False)
        if entity is None or entity.state in NO_STATE:
            return Result(BOOK.say(turn.language, "unavailable"), ok=False)
        report = Report(query, entity, words, turn.now, turn.locale)
        if query.period is None:
            return Result(words.sentences(report.present()))
        spells = await fetch_spells(self._home, entity, query.period, turn.now.tzinfo)
        return Result(words.sentences(report.ahead(spells)))


def _here_words() -> list[str]:
    return [word for language in LANGUAGES for word in BOOK.data(language)["here"]]


def _period(intent: AskWeather, turn: Turn) -> Period | None:
    """None is the present. Of several days, it is from the first to the last."""
    times = [time for time in intent.when.all(turn, Prefer.FUTURE) if not time.repeat]
    if any(time.is_now for time in times):
        return None
    if times:
        start, end = min(time.start for time in times), max(time.end for time in times)
        return (max(start, turn.now) if end >= turn.now else start), end
    if intent.outlook is Outlook.WEEK:
        return turn.now, turn.now + _FORECAST_REACH
    midnight = turn.now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    return (turn.now, midnight) if intent.outlook else None
