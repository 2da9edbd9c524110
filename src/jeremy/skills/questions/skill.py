"""The skill that answers questions about the home, and changes nothing."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.plan import Plan, Result
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.measures import quantities
from jeremy.home.model import Entity, of_domain
from jeremy.home.names import Names
from jeremy.home.wording import Wording
from jeremy.language.text import join_items
from jeremy.skills.questions.history import History
from jeremy.skills.questions.intents import Ask, AskHome, AskRooms
from jeremy.skills.questions.likeness import Likeness
from jeremy.skills.questions.meanings import quantities_of
from jeremy.skills.questions.places import AMBIENT
from jeremy.skills.questions.query import ABOUT_CHANGES, COMPARATIVES, Query
from jeremy.skills.questions.readings import Readings
from jeremy.skills.questions.resolving import resolve
from jeremy.skills.questions.states import answer_states
from jeremy.skills.questions.targets import targets_of

_MOST_HISTORIES = 3
_MOST_SUBJECTS = 6


class Questions(Skill):
    intents = (AskHome, AskRooms)

    def __init__(self, names: Names, likeness: Likeness) -> None:
        self._names, self._likeness = names, likeness

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool("ask_home", Query, self.answer)]

    async def plan(self, intent: AskHome | AskRooms, turn: Turn) -> Plan | None:
        if isinstance(intent, AskRooms):
            return self._rooms(turn)
        if intent.ask is Ask.NOTHING or len(intent.about) > _MOST_SUBJECTS:
            return None
        queries = resolve(intent, turn, self._names)
        if not queries and (sensor := await self._alike(intent, turn)):
            queries = resolve(replace(intent, about=(sensor.name,)), turn, self._names)
        if not queries:
            return self._decline(intent, turn)
        ids = [entity_id for query in queries for entity_id in query.entity_ids]
        return Plan(tuple(queries), intent="HassGetState", slots={"entity_ids": ids})

    async def _alike(self, intent: AskHome, turn: Turn) -> Entity | None:
        """A room or a kind of device that the home lacks is never taken for one like it."""
        words = " ".join(intent.about)
        found = self._names.resolve(words, fuzzy=False)
        if intent.state or found.place or found.kind or found.unknown_room:
            return None
        if not (found.unknown_words and targets_of(intent, turn, self._names)[0].is_thing):
            return None
        wanted = {*quantities_of(intent.quantity)} if intent.quantity else set()
        sensors = [
            each
            for each in of_domain(self._names.home, "sensor")
            if not wanted or wanted.intersection(quantities(each))
        ]
        return await self._likeness.nearest(words, sensors)

    def _words(self, turn: Turn, unit: str = "") -> Wording:
        return Wording(self._names.home, turn.language, turn, unit, self._names.called)

    def _rooms(self, turn: Turn) -> Plan | None:
        areas = self._names.home.layout.areas.values()
        if not areas:
            return None
        names = join_items((self._names.called(a, turn.language) for a in areas), turn.language)
        return Plan(reply=self._words(turn).say("count", count=len(areas), names=names))

    def _decline(self, intent: AskHome, turn: Turn) -> Plan | None:
        """Only if it is plainly about the home. Anything else may be for memory to answer."""
        target, *others = targets_of(intent, turn, self._names)
        if others or intent.past or intent.ask in ABOUT_CHANGES:
            return None
        words, found = self._words(turn), self._names.resolve(target.words, fuzzy=False)
        quantity = quantities_of(intent.quantity)[0] if intent.quantity else ""
        a_place = not target.is_thing or (found.unknown_room and not found.kind)
        if quantity in AMBIENT and a_place and not intent.when:
            key = "no_sensor" if intent.about else "no_sensor_at_all"
            reply = words.say(key, quantity=words.word("quantities", quantity))
        elif intent.state and found.kind and not found.entities:
            reply = words.say("no_such", name=target.words)
        else:
            return None
        problem = self._names.home.problem()
        return Plan(reply=words.say(problem) if problem else reply, declined=True)

    async def answer(self, query: Query, turn: Turn) -> Result:
        home, words = self._names.home, self._words(turn, query.unit)
        problems = [problem for each in query.entity_ids if (problem := home.problem(each))]
        entities = [
            home.entities[each]
            for each in query.entity_ids
            if each in home.entities and not home.problem(each)
        ]
        if not entities or (problems and not query.by_place):
            return Result(words.say(problems[0] if problems else "down"), ok=False)
        trend = query.degree in COMPARATIVES and len(query.entity_ids) == 1
        if query.period or trend or query.ask in ABOUT_CHANGES:
            history = History(query, words, turn.now, turn.locale)
            said = await asyncio.gather(*map(history.answer, entities[:_MOST_HISTORIES]))
        elif query.quantity:
            said = [Readings(query, words, self._names).answer(entities)]
        else:
            said = [answer_states(query, entities, words)]
        # After "which lights are on?", "them" is those that are.
        tests = (query.states or query.limit) and len(entities) > 1
        unit = home.layout.temperature_unit
        met = [each for each in entities if tests and query.condition.holds_for(each, unit)]
        turn.conversation.entities = tuple(each.id for each in met or entities)
        return Result(words.sentences([*said, *map(words.say, problems)]))
