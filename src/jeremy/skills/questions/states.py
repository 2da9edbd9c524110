"""Answers about the present states of things."""

from collections.abc import Sequence

from jeremy.home.model import Entity
from jeremy.home.states import possible_states
from jeremy.home.wording import MOST_NAMED, Wording
from jeremy.language.text import join_items
from jeremy.skills.questions.intents import Ask, Quantifier
from jeremy.skills.questions.query import Query

_FEW = 3  # Up to this many are named even when the answer is the same for all.


def answer_states(query: Query, entities: Sequence[Entity], words: Wording) -> str:
    if query.detail:
        return words.sentences(words.detail(e, query.detail) for e in entities[:MOST_NAMED])
    if query.states or query.limit:
        return _Test(query, entities, words).answer()
    if query.ask is Ask.WHERE:
        return words.sentences(_where(entity, words) for entity in entities[:MOST_NAMED])
    if query.ask in (Ask.COUNT, Ask.WHICH, Ask.WHETHER):
        listed = words.say("count", count=len(entities), names=words.names(entities))
        return words.sentences([words.verdict(True) if query.ask is Ask.WHETHER else "", listed])
    return words.states(entities, full=len(entities) <= _FEW)


def _where(entity: Entity, words: Wording) -> str:
    if entity.domain in ("person", "device_tracker", "vacuum", "lawn_mower"):
        return words.states([entity])
    return words.sentence(words.clause([entity], words.say("located", room=words.room(entity))))


class _Test:
    """Which of some entities meet a condition."""

    def __init__(self, query: Query, entities: Sequence[Entity], words: Wording) -> None:
        self._query, self._entities, self._words = query, entities, words
        condition, unit = query.condition, words.home.layout.temperature_unit
        verdicts = [(entity, condition.holds_for(entity, unit)) for entity in entities]
        self._met, self._unmet, self._untold = (
            [entity for entity, verdict in verdicts if verdict is wanted]
            for wanted in (True, False, None)
        )
        fitting = [state for state in query.states if state in possible_states(entities[0])]
        self._state = words.tested(condition.model_copy(update={"states": fitting or query.states}))

    def answer(self) -> str:
        said = []
        if self._met or self._unmet:
            said = self._whether() if self._query.ask is Ask.WHETHER else self._which()
        return self._words.sentences([*said, self._words.states(self._untold)])

    def _whether(self) -> list[str]:
        query, words, met, unmet = self._query, self._words, self._met, self._unmet
        some = query.quantifier is Quantifier.ANY
        if met and (some or not unmet):
            # "Are they all locked?" has no yes while one can't be reached.
            verdict = words.verdict(True) if some or not self._untold else ""
            if len(met) > _FEW and not unmet and not self._untold:
                return [verdict, words.say("all_are", count=len(met), state=self._state)]
            return [verdict, words.states(met)]
        if met and query.quantifier is not Quantifier.EVERY:
            return [words.states(met), words.states(unmet)]
        verdict = (
            ""
            if self._untold and query.quantifier is not Quantifier.EVERY
            else words.verdict(False)
        )
        return [verdict, self._none() if len(unmet) > _FEW and not met else words.states(unmet)]

    def _which(self) -> list[str]:
        query, words, met = self._query, self._words, self._met
        if query.ask is Ask.COUNT:
            if not met:
                return [words.say("count_none", state=self._state)]
            return [words.say("count", count=len(met), names=words.names(met))]
        if not met:
            return [self._none()]
        rooms = [words.room(entity) for entity in met]
        if (query.by_place or query.ask is Ask.WHERE) and all(rooms):
            return [words.say("rooms", names=join_items(dict.fromkeys(rooms), words.language))]
        if query.limit or "playing" in query.states or len(met) == 1:
            return [words.states(met)]
        return [words.sentence(words.clause(met, self._state))]

    def _none(self) -> str:
        domains = {entity.domain for entity in self._entities}
        key = "nobody" if domains == {"person"} else "none"
        if len(domains) > 2 or "playing" in self._query.states:
            key = "nothing"
        return self._words.say(key, state=self._state)
