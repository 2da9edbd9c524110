"""The skill that answers questions about the home, and changes nothing."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jeremy.core.plan import Plan, Result
from jeremy.core.skill import Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language.times import Prefer, cut, find_times
from jeremy.language.tokens import Token, Tokens, is_question
from jeremy.skills.questions.clauses import PREDICATE, SUBJECT, complete, read_tokens
from jeremy.skills.questions.history import History
from jeremy.skills.questions.parse import Parser, Period
from jeremy.skills.questions.places import AMBIENT
from jeremy.skills.questions.query import Ask, Query
from jeremy.skills.questions.readings import Readings
from jeremy.skills.questions.states import answer_states
from jeremy.skills.questions.wording import Wording

_MOST_HISTORIES = 3
_FOCUS = "questions"


@dataclass(frozen=True)
class _Asked:
    text: str
    query: Query


class Questions(Skill):
    rank = Rank.QUESTIONS

    def __init__(self, names: Names) -> None:
        self._names = names

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool("ask_home", Query, self.answer)]

    async def match(self, turn: Turn) -> Plan | None:
        return self._plan(turn, fuzzy=False)

    async def guess(self, turn: Turn) -> Plan | None:
        return self._plan(turn, fuzzy=True) or self._decline(turn)

    def _plan(self, turn: Turn, *, fuzzy: bool) -> Plan | None:
        queries = self._read(turn.text, turn, None, fuzzy)
        if not queries and (dated := _take_period(turn)):
            queries = self._read(dated[0], turn, dated[1], fuzzy)
        if not queries:
            return None
        ids = [entity_id for query in queries for entity_id in query.entity_ids]
        return Plan(tuple(queries), intent="HassGetState", slots={"entity_ids": ids})

    def _read(self, text: str, turn: Turn, period: Period | None, fuzzy: bool) -> list[Query]:
        tokens = read_tokens(text, turn.language, self._names)
        before = _last_query(turn)
        if before and tokens.has("follow") and not tokens.has("ask", "verb"):
            tokens = complete(tokens.without("follow"), before.said, self._names)
            period = period or before.period
        elif not is_question(tokens, text) and not _is_bare_reading(tokens):
            return []
        if tokens.has("if") and not tokens.has("ask:when") and not period:
            return []
        if period and tokens.has("than"):
            tokens = tokens.without("than") + [Token((), ("comparative", "against"))]
        return Parser(turn, self._names, fuzzy, period).queries(tokens)

    def _decline(self, turn: Turn) -> Plan | None:
        """The question is plainly about the home, which lacks what it names."""
        tokens = read_tokens(turn.text, turn.language, self._names)
        if not is_question(tokens, turn.text) or tokens.has("past", "indefinite", "if", "ask:who"):
            return None
        words = Wording(self._names.home, turn.language)
        subject, quantity = tokens.only(*SUBJECT), tokens.first("quantity")
        found = self._names.resolve(subject.text, fuzzy=False)
        a_place = not subject or self._names.place(subject.text) is not None
        a_room = found.unknown_room and not tokens.has("unknown")
        if quantity in AMBIENT and (a_place or a_room) and not tokens.has("superlative"):
            key = "no_sensor" if subject or tokens.has("place") else "no_sensor_at_all"
            reply = words.say(key, quantity=words.word("quantities", quantity))
        elif tokens.has("state") and found.kind and not found.entities and len(subject.words) <= 4:
            reply = words.say("no_such", name=subject.text)
        else:
            return None
        problem = self._names.home.problem()
        return Plan(reply=words.say(problem) if problem else reply, declined=True)

    async def answer(self, query: Query, turn: Turn) -> Result:
        home = self._names.home
        words = Wording(home, turn.language, turn.now)
        turn.conversation.focus[_FOCUS] = _Asked(turn.text, query)
        problems = [problem for each in query.entity_ids if (problem := home.problem(each))]
        entities = [
            home.entities[each]
            for each in query.entity_ids
            if each in home.entities and not home.problem(each)
        ]
        if not entities or (problems and not query.by_place):
            return Result(words.say(problems[0] if problems else "down"), ok=False)
        trend = query.degree == "comparative" and len(query.entity_ids) == 1
        if query.period or trend or query.ask in (Ask.WHEN, Ask.TIMES, Ask.HOW_LONG):
            history = History(query, words, turn.now)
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


def _last_query(turn: Turn) -> Query | None:
    """The query of the turn just before, if it was one."""
    asked: _Asked | None = turn.conversation.focus.get(_FOCUS)
    exchanges = turn.conversation.exchanges
    return asked.query if asked and exchanges and exchanges[-1].heard == asked.text else None


def _is_bare_reading(tokens: Tokens) -> bool:
    """ "Kitchen temperature" is a question without the words of one."""
    asks_more = [tag for tag in PREDICATE if tag not in ("quantity", "status")]
    return tokens.has("quantity", "status") and not tokens.has(
        *asks_more, "verb", "setting", "unknown"
    )


def _take_period(turn: Turn) -> tuple[str, Period] | None:
    """The sentence without the past time that it names, and that time up to now."""
    found = [m for m in find_times(turn.text, turn.language, turn.now, Prefer.PAST) if not m.is_now]
    if len(found) != 1 or found[0].repeat or found[0].start > turn.now:
        return None
    [mention] = found
    end = turn.now if mention.edge in ("since", "after") else min(mention.end, turn.now)
    return cut(turn.text, [mention.phrase]), (mention.start, end)
