"""Puts the weather into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import mode

from jeremy.core.locale import Locale
from jeremy.core.plan import Call
from jeremy.home.measures import Measure, measure
from jeremy.home.model import Entity, Period
from jeremy.home.wording import Wording, amount
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.times import say_day
from jeremy.skills.weather.forecast import SKIES, Spell

BOOK = Phrasebook("weather")
_MOST_DAYS = 5


class WeatherQuery(Call):
    """Read the weather."""

    entity_id: str
    period: Period | None = None  # None is now.
    sky: str = ""  # The one key of `SKIES` that was asked about.
    measure: str = ""
    wants_verdict: bool = False


@dataclass(frozen=True)
class Report:
    query: WeatherQuery
    entity: Entity
    words: Wording
    now: datetime
    locale: Locale

    def present(self) -> list[str]:
        query, entity = self.query, self.entity
        unit = self.words.home.layout.temperature_unit
        if query.measure and query.measure != "temperature":
            name = self._word("measures", query.measure)
            if found := measure(entity, query.measure, unit):
                return [self._say("measure", measure=name, value=amount(found))]
            return [self._say("no_measure", measure=name)]
        condition = self._word("conditions", entity.state)
        if found := measure(entity, "temperature", unit):
            said = self._say("now", condition=condition, temperature=amount(found))
        else:
            said = self._say("now_plain", condition=condition)
        return [self._verdict(entity.state in SKIES.get(query.sky, ())), said]

    def ahead(self, spells: Sequence[Spell]) -> list[str]:
        query = self.query
        assert query.period
        under_way = query.period[0] <= self.now < query.period[1]
        if not spells:
            # What it is like now is something to go on for the rest of today, and no further.
            today = under_way and (query.period[1] - self.now).days == 0
            return self.present() if today else [self._say("no_forecast")]
        if not query.sky:
            lead = self.present() if under_way and not query.measure else []
            return [*lead, *map(self._spell, spells[:_MOST_DAYS])]
        if fitting := [spell for spell in spells if spell.has(query.sky)]:
            return [self._verdict(True), *map(self._spell, fitting[:_MOST_DAYS])]
        if under_way and self.entity.state in SKIES[query.sky]:
            return [*self.present(), self._spell(spells[0])]
        if len(spells) > 1:
            return [
                self._verdict(False),
                self._say("not_ahead", sky=self._word("skies", query.sky)),
            ]
        return [self._verdict(False), self._spell(spells[0])]

    def _spell(self, spell: Spell) -> str:
        query, parts = self.query, []
        asked = [each for each in spell.conditions if each in SKIES.get(query.sky, ())]
        if spell.conditions:
            parts.append(self._word("conditions", mode(asked or spell.conditions)))
        if temperatures := spell.numbers("temperature", "templow"):
            low, high = (self._temperature(pick(temperatures)) for pick in (min, max))
            parts.append(high if low == high else self._say("range", low=low, high=high))
        chance = max(spell.numbers("precipitation_probability"), default=0)
        if chance >= 30 or (chance and query.sky == "rain"):
            parts.append(self._say("chance", chance=amount(Measure(chance, "%"))))
        if query.measure != "temperature" and (values := spell.numbers(query.measure)):
            units = {"humidity": "%", "wind_speed": self.entity.attributes.get("wind_speed_unit")}
            value = amount(Measure(max(values), units.get(query.measure) or ""))
            parts.append(
                self._say("amount", measure=self._word("measures", query.measure), value=value)
            )
        when = say_day(spell.start, self.now, self.locale)
        return self._say("forecast", when=when, parts=self._say("comma").join(parts))

    def _temperature(self, value: float) -> str:
        wanted = self.words.home.layout.temperature_unit
        given = self.entity.attributes.get("temperature_unit", wanted)
        return amount(Measure(round(Measure(value, given).in_unit(wanted).value), wanted))

    def _verdict(self, holds: bool) -> str:
        return self.words.verdict(holds) if self.query.wants_verdict and self.query.sky else ""

    def _word(self, table: str, key: str) -> str:
        return str(BOOK.data(self.words.language)[table].get(key, key))

    def _say(self, key: str, /, **values: object) -> str:
        return BOOK.say(self.words.language, key, **values)
