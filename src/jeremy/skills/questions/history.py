"""Answers about the past, from the home's history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise

from jeremy.core.locale import Locale
from jeremy.home.measures import Measure, is_in_state, measure
from jeremy.home.model import Entity, Sample
from jeremy.home.states import possible_states
from jeremy.home.wording import Wording, amount
from jeremy.language.times import say_duration, say_moment
from jeremy.skills.questions.catalogue import subjects_in
from jeremy.skills.questions.intents import Ask, Degree
from jeremy.skills.questions.query import COMPARATIVES, Query

LOOK_BACK = timedelta(days=10)  # What Home Assistant keeps unless told otherwise.
_COUNTED = ("energy", "monetary", "water", "gas")
_TREND = timedelta(hours=1)  # "Is it getting warmer?" compares with this long ago.


@dataclass(frozen=True)
class History:
    query: Query
    words: Wording
    now: datetime
    locale: Locale

    async def answer(self, entity: Entity) -> str:
        query, now = self.query, self.now
        usual = (now - _TREND, now - _TREND) if query.quantity else (now - LOOK_BACK, now)
        start, end = query.period or usual
        if query.degree in COMPARATIVES and start < end:
            # "Warmer than yesterday" is against this time yesterday.
            then = now - timedelta(days=(now - start).days)
            start = end = then if start <= then < end else start + (end - start) / 2
        if query.quantity and not is_in_state(entity, query.quantity):
            return self._say("no_history", entity)
        if self._is_todays_total(entity):
            return self.words.states([entity])
        samples = await self.words.home.history(
            entity.id, start, max(end, start + timedelta(seconds=1))
        )
        if query.quantity:
            return self._values(entity, samples, start, end)
        return self._changes(entity, samples, end)

    def _is_todays_total(self, entity: Entity) -> bool:
        midnight = self.now.replace(hour=0, minute=0, second=0, microsecond=0)
        of_today = self.query.period == (midnight, self.now) and self.query.quantity in _COUNTED
        return of_today and _is_daily(entity, midnight)

    def _say(self, key: str, entity: Entity, **values: object) -> str:
        return self.words.say(key, name=self.words.name(entity), **values)

    def _when(self, moment: datetime) -> str:
        return say_moment(moment, self.now, self.locale)

    def _values(
        self, entity: Entity, samples: Sequence[Sample], start: datetime, end: datetime
    ) -> str:
        query, unit = self.query, self.words.unit
        ends = [*(sample.at for sample in samples[1:]), end]
        known = [
            (sample.at, until, found)
            for sample, until in zip(samples, ends, strict=False)
            if (found := measure(replace(entity, state=sample.state), query.quantity, unit))
        ]
        if not known:
            return self._say("no_history", entity)
        values = [found.value for _, _, found in known]
        unit = known[0][2].unit
        if start == end:
            return self._at_moment(entity, known[0][2], start)
        if min(values) == max(values) and query.ask is Ask.TELL and not _is_total(entity):
            return self._say("stayed", entity, value=amount(known[0][2]))
        if _is_total(entity):
            # A meter that falls has been reset, and counts from zero again.
            grown = sum(b - a if b >= a else b for a, b in pairwise(values))
            return self._say("grew", entity, value=amount(Measure(grown, unit)))
        if query.degree is Degree.AVERAGE:
            weights = [max((until - at).total_seconds(), 1) for at, until, _ in known]
            mean = sum(v * w for v, w in zip(values, weights, strict=True)) / sum(weights)
            return self._say("averaged", entity, value=amount(Measure(mean, unit)))
        return self._extremes(entity, [(at, found) for at, _, found in known])

    def _extremes(self, entity: Entity, known: list[tuple[datetime, Measure]]) -> str:
        query, limit = self.query, self.query.limit
        low, high = (pick(known, key=lambda pair: pair[1].value) for pick in (min, max))
        rising = query.rising
        verdict = ""
        if limit:
            verdict = self.words.verdict(any(limit.admits(found) for _, found in known))
            rising = {"above": True, "at_least": True, "equal": None}.get(limit.comparison, False)
        if rising is None:
            said = self._say("ranged", entity, low=amount(low[1]), high=amount(high[1]))
        else:
            at, found = high if rising else low
            word = self.words.extreme("value", rising)
            said = self._say("peak", entity, word=word, value=amount(found), when=self._when(at))
        return self.words.sentences([verdict, said])

    def _at_moment(self, entity: Entity, then: Measure, moment: datetime) -> str:
        query, when = self.query, self._when(moment)
        was = self._say("was", entity, value=amount(then), when=when)
        if query.degree not in COMPARATIVES:
            return was
        present = self.words.reading(entity, query.quantity)
        if present is None:
            return self.words.sentences([self._say("no_reading", entity), was])
        verdict = ""
        if query.ask is Ask.WHETHER and query.rising is not None:
            moved = amount(present) != amount(then)
            of_then = query.degree is Degree.COMPARATIVE_THEN
            verdict = self.words.verdict(
                moved and ((present.value > then.value) == query.rising) != of_then
            )
        both = self._say("since_then", entity, value=amount(present), other=amount(then), when=when)
        return self.words.sentences([verdict, both])

    def _changes(self, entity: Entity, samples: Sequence[Sample], end: datetime) -> str:
        query, words = self.query, self.words
        fitting = tuple(state for state in query.states if state in possible_states(entity))
        condition = query.condition.model_copy(update={"states": fitting or query.states})
        state, change = words.tested(condition), words.change(condition)
        verdicts = [
            (
                sample.at,
                condition.holds_for(
                    replace(entity, state=sample.state, attributes=_fixed(entity)), ""
                ),
            )
            for sample in samples
        ]
        # A spell of "unavailable" is no change: the door didn't open again when it came back.
        known = [(at, holds) for at, holds in verdicts if holds is not None]
        if not known:
            return self._say("no_history", entity)
        began = [at for (_, before), (at, holds) in pairwise(known) if holds and not before]
        if query.ask is Ask.HOW_LONG:
            return self._how_long(entity, state, verdicts, began, end)
        if query.ask is Ask.TIMES:
            key = "times_one" if len(began) == 1 else "times"
            return self._say(key, entity, change=change, count=len(began))
        ever = any(holds for _, holds in known)
        verdict = words.verdict(ever) if query.ask is Ask.WHETHER else ""
        if began:
            said = self._say("last_became", entity, change=change, when=self._when(began[-1]))
        elif not query.period:
            said = self._say("never_became", entity, change=change, days=LOOK_BACK.days)
        else:
            said = self._say("already" if ever else "not_then", entity, state=state)
        return words.sentences([verdict, said])

    def _how_long(
        self,
        entity: Entity,
        state: str,
        verdicts: list[tuple[datetime, bool | None]],
        began: list[datetime],
        end: datetime,
    ) -> str:
        if self.query.period:
            spells = pairwise([*verdicts, (end, None)])
            length = sum((until - at for (at, holds), (until, _) in spells if holds), timedelta())
            key = "total"
        elif verdicts[-1][1]:
            length = self.now - (
                began[-1] if began else next(at for at, holds in verdicts if holds)
            )
            key = "has_been" if began else "has_been_at_least"
        else:
            return self.words.states([entity])
        duration = say_duration(length, self.words.language, units=2 if length > _TREND else 1)
        return self._say(key, entity, state=state, duration=duration)


def _is_total(meter: Entity) -> bool:
    return str(meter.attributes.get("state_class")).startswith("total")


def _is_daily(meter: Entity, midnight: datetime) -> bool:
    """Whether it counts from midnight, as its name or its last reset says."""
    named = "today" in subjects_in(meter.name)
    return named or str(meter.attributes.get("last_reset")) == midnight.isoformat()


def _fixed(entity: Entity) -> dict[str, object]:
    """The attributes that were as true then as they are now."""
    return {"device_class": entity.device_class}
