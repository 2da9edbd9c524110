"""Answers about present readings: telling them, judging them and comparing them."""

from collections.abc import Sequence
from statistics import fmean

from jeremy.home.measures import Measure, is_in_state, is_local, quantities
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.wording import MOST_NAMED, Wording, amount
from jeremy.skills.questions.intents import Ask, Degree
from jeremy.skills.questions.places import is_outdoors
from jeremy.skills.questions.query import COMPARATIVES, Query
from jeremy.skills.questions.states import answer_states


class Readings:
    def __init__(self, query: Query, words: Wording, names: Names) -> None:
        self._query, self._words, self._names = query, words, names

    def answer(self, entities: Sequence[Entity]) -> str:
        query, words = self._query, self._words
        several = len(entities) > 1 and (query.quantifier or not query.by_place)
        flag = query.states and not quantities(entities[0])  # As a battery's "low".
        if query.limit and (query.ask is not Ask.WHETHER or several or flag):
            return answer_states(query, entities, words)
        values = [(e, found) for e in entities if (found := words.reading(e, query.quantity))]
        missing = [self._tell(e) for e in entities if not e.available][:2]
        if query.degree and len(values) > 1:
            return words.sentences([*self._compare(values), *missing])
        if query.degree is Degree.SUPERLATIVE and values:
            return self._tell(values[0][0])
        verdict = ""
        if limit := query.limit:
            verdicts = {limit.admits(found) != query.negated for _, found in values}
            verdict = words.verdict(verdicts.pop()) if len(verdicts) == 1 else ""
        return words.sentences([verdict, *map(self._tell, entities[:MOST_NAMED])])

    def _tell(self, entity: Entity) -> str:
        words, quantity = self._words, self._query.quantity
        found, name = words.reading(entity, quantity), words.name(entity)
        measured = words.word("quantities", quantity)
        if found is None:
            if quantity == "target" and (span := words.target_range(entity)):
                return words.say("reading_of", name=name, quantity=measured, value=span)
            if not entity.available:
                return words.say("sensor_failed", name=name)
            if entity.state == "off" or entity.domain == "binary_sensor":
                return words.states([entity])
            return words.say("no_reading", name=name)
        values = {"quantity": measured, "value": amount(found)}
        if place := self._place(entity):
            return words.say(
                "it_is" if quantity == "temperature" else "reading_at", place=place, **values
            )
        if is_in_state(entity, quantity) and self._named_for(entity):
            return words.states([entity])
        return words.say("reading_of", name=name, **values)

    def _named_for(self, entity: Entity) -> bool:
        """Whether its name says what it measures, as "Phone Battery" does and "Phone" doesn't."""
        word = self._words.word("quantities", self._query.quantity).lower().partition(" ")[0]
        return word in self._words.name(entity).lower() or not entity.device_class

    def _place(self, entity: Entity) -> str:
        """Where its reading holds, if places were asked about."""
        words = self._words
        if not self._query.by_place:
            return ""
        named = self._query.named_rooms
        if is_outdoors(entity, self._names) and entity.area_id not in named:
            return words.say("outside")
        if room := words.room(entity):
            return words.say("place", room=room)
        return words.say("here") if is_local(entity) and not named else ""

    def _compare(self, values: list[tuple[Entity, Measure]]) -> list[str]:
        query, words = self._query, self._words
        if query.degree is Degree.AVERAGE:
            mean = Measure(fmean(found.value for _, found in values), values[0][1].unit)
            return [
                words.say(
                    "average", quantity=words.word("quantities", query.quantity), value=amount(mean)
                )
            ]
        rising = query.rising is not False
        ranked = sorted(values, key=lambda pair: pair[1].value, reverse=rising)
        (entity, best), (_, second) = ranked[:2]
        tied = amount(best) == amount(second)
        verdict = ""
        if query.ask is Ask.WHETHER and query.degree in COMPARATIVES:
            verdict = words.verdict(entity is values[0][0] and not tied)
        if tied and len(values) == 2:
            return [verdict, words.say("same", value=amount(best))]
        of_two = query.degree in COMPARATIVES and len(values) == 2
        place = self._place(entity)
        key = ("compared" if of_two else "extreme") + ("_place" if place else "")
        word = words.extreme(query.quantity, rising, of_two=of_two)
        names = {"name": words.name(entity), "place": place}
        return [
            verdict,
            words.say(key, word=word, value=amount(best), other=amount(second), **names),
        ]
