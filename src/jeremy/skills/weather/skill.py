"""The skill that tells the weather."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Rank, Skill, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Entity, Home
from jeremy.home.states import NO_STATE
from jeremy.language.times import Prefer, read_time
from jeremy.language.tokens import Tokens, is_question, scan, vocabulary
from jeremy.skills.questions.asking import Period, Thread, name_table, of_domain, take_time
from jeremy.skills.questions.wording import Wording
from jeremy.skills.weather.forecast import fetch_spells
from jeremy.skills.weather.report import BOOK, Report, WeatherQuery

_THREAD = Thread[WeatherQuery]("weather")
_FORECAST_REACH = timedelta(days=7)
_PLACE_WORDS = 3


class GetWeather(Call):
    """The local weather, now or for a day such as "tomorrow"."""

    when: str = ""


class Weather(Skill):
    rank = Rank.READINGS

    def __init__(self, home: Home) -> None:
        self._home = home

    def tools(self) -> Sequence[Tool[Any]]:
        return [
            Tool("tell_weather", WeatherQuery, self._tell),
            Tool("get_weather", GetWeather, self._get, specialist=Specialist.HOME),
        ]

    async def match(self, turn: Turn) -> Plan | None:
        tokens, period = self._read(turn)
        service = self._service(tokens.first("entity"))
        if tokens.has("unknown") or service is None or (period and period[1] < turn.now):
            return None
        before = _THREAD.last(turn)
        if before and period and tokens.has("follow") and not tokens.has("sky", "measure", "topic"):
            query = before.model_copy(update={"period": period})
        elif _is_about_weather(tokens, turn.text, ahead=period is not None):
            skies = tokens.values("sky")
            query = WeatherQuery(
                entity_id=service.id,
                period=period or _implied_period(tokens, turn),
                sky=skies[0] if len(skies) == 1 and not tokens.has("or") else "",
                measure=tokens.first("measure"),
                wants_verdict=tokens.has("verb") and not tokens.only("ask").without("verb"),
            )
        else:
            return None
        return Plan((query,), intent="HassGetWeather", slots={"entity_id": service.id})

    async def guess(self, turn: Turn) -> Plan | None:
        """Say that it isn't known, since a language model would make a forecast up."""
        tokens, period = self._read(turn)
        if not tokens.has("topic", "sky") or not is_question(tokens, turn.text):
            return None
        place = tokens.only("unknown")
        if problem := self._home.problem():
            reply = Wording(self._home, turn.language).say(problem)
        elif self._service() is None:
            reply = BOOK.say(turn.language, "no_service")
        else:
            reply = BOOK.say(turn.language, "elsewhere", place=place.text.title())
        if period and period[1] < turn.now:
            return None
        if place and not (len(place) == 1 and _names_a_place(tokens, turn.language)):
            return None
        return Plan(reply=reply, declined=True) if place or self._service() is None else None

    def _read(self, turn: Turn) -> tuple[Tokens, Period | None]:
        text, time = take_time(turn, Prefer.FUTURE)
        names = name_table(of_domain(self._home, "weather"))
        tokens = scan(text, vocabulary("weather", turn.language), names)
        if time and time.end >= turn.now:
            return tokens, (max(time.start, turn.now), time.end)
        return tokens, (time.start, time.end) if time else None

    def _service(self, entity_id: str = "") -> Entity | None:
        services = sorted(of_domain(self._home, "weather"), key=lambda each: not each.available)
        return next((each for each in services if entity_id in ("", each.id)), None)

    async def _get(self, call: GetWeather, turn: Turn) -> Result:
        service = self._service()
        if service is None:
            return Result(BOOK.say(turn.language, "no_service"), ok=False)
        time = read_time(call.when, turn.locale, turn.now, Prefer.FUTURE)
        if call.when.strip() and time is None:
            return Result(BOOK.say(turn.language, "no_forecast"), ok=False)
        period = (time.start, time.end) if time and not time.is_now else None
        return await self._tell(WeatherQuery(entity_id=service.id, period=period), turn)

    async def _tell(self, query: WeatherQuery, turn: Turn) -> Result:
        words, entity = Wording(self._home, turn.language), self._home.entities.get(query.entity_id)
        if problem := self._home.problem(query.entity_id):
            return Result(words.say(problem), ok=False)
        if entity is None or entity.state in NO_STATE:
            return Result(BOOK.say(turn.language, "unavailable"), ok=False)
        _THREAD.keep(turn, query)
        report = Report(query, entity, words, turn.now, turn.locale)
        if query.period is None:
            return Result(words.sentences(report.present()))
        spells = await fetch_spells(self._home, entity, query.period, turn.now.tzinfo)
        return Result(words.sentences(report.ahead(spells)))


def _is_about_weather(tokens: Tokens, text: str, *, ahead: bool) -> bool:
    """A present temperature or humidity is left to the sensors, which are nearer."""
    bare = tokens.has("topic") and not tokens.has("verb", "sky", "measure")
    if not (is_question(tokens, text) or tokens.has("follow") or bare):
        return False
    return tokens.has("topic", "sky") or (tokens.has("measure") and (ahead or tokens.has("future")))


def _implied_period(tokens: Tokens, turn: Turn) -> Period | None:
    if tokens.has("when"):
        return turn.now, turn.now + _FORECAST_REACH
    midnight = turn.now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    return (turn.now, midnight) if tokens.has("future") else None


def _names_a_place(tokens: Tokens, language: str) -> bool:
    """Whether the unknown words stand where a town would: "in Paris", 北京的天气."""
    at = next(place for place, token in enumerate(tokens) if token.has("unknown"))
    if len(tokens.row[at].words) > _PLACE_WORDS:
        return False
    if language == "zh":
        return at == 0 and len(tokens.row[at].words) > 1
    return at > 0 and tokens.row[at - 1].words[-1] in BOOK.data(language)["before_places"]
