"""The skill that answers questions about the home, and changes nothing."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.plan import Plan, Result
from jeremy.core.skill import Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Period
from jeremy.home.names import Names
from jeremy.home.wording import Wording, called
from jeremy.language.mood import is_command
from jeremy.language.text import join_items
from jeremy.language.times import Prefer
from jeremy.language.tokens import Tokens, is_question, scan, vocabulary
from jeremy.skills.questions.asking import Thread, take_time
from jeremy.skills.questions.clauses import SUBJECT, complete, read_tokens
from jeremy.skills.questions.history import History
from jeremy.skills.questions.parse import Parser
from jeremy.skills.questions.places import AMBIENT
from jeremy.skills.questions.query import BOOK, Ask, Query
from jeremy.skills.questions.readings import Readings
from jeremy.skills.questions.states import answer_states

_PAUSE = re.compile(r"[,.;!] |[，。；！]|(?<=\?) |(?<=？)(?=.)")
_MOST_HISTORIES = 3
_MOST_NAME_WORDS = 4
_LOOKS_BACK = (
    *("past", "perfect", "superlative", "comparative", "average", "quantity:energy"),
    *("ask:times", "ask:how_long", "ask:when"),
)
_THREAD = Thread[Query]("questions")


class Questions(Skill):
    rank = Rank.QUESTIONS

    def __init__(self, names: Names) -> None:
        self._names = names

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool("ask_home", Query, self.answer)]

    async def match(self, turn: Turn) -> Plan | None:
        return self._plan(turn, fuzzy=False) or self._rooms(turn)

    async def guess(self, turn: Turn) -> Plan | None:
        if plan := self._check_statement(turn):
            return plan
        turn = replace(turn, text=_without_remarks(turn))
        return self._plan(turn, fuzzy=True) or self._decline(turn)

    def _check_statement(self, turn: Turn) -> Plan | None:
        """ "Front door locked?" and "the door is locked, right?" ask without asking's words."""
        data = BOOK.data(turn.language)
        statement, tags = re.subn(data["tag"], "", turn.text.strip())
        tokens = read_tokens(statement, turn.language, self._names)
        if not (tags and tokens and tokens.row[0].has(*SUBJECT) and tokens.has("state")):
            return None
        asked = data["asked_by"].format(statement=statement)
        return self._plan(replace(turn, text=asked), fuzzy=False)

    def _plan(self, turn: Turn, *, fuzzy: bool) -> Plan | None:
        queries = self._read(turn.text, turn, None, fuzzy)
        if not queries and (dated := _take_period(turn)):
            queries = self._read(dated[0], turn, dated[1], fuzzy)
        if not queries:
            return None
        ids = [entity_id for query in queries for entity_id in query.entity_ids]
        return Plan(tuple(queries), intent="HassGetState", slots={"entity_ids": ids})

    def _tokens(self, text: str, turn: Turn, *, dated: bool = False) -> Tokens:
        """Empty unless it is a question. A follow-up is completed from the question before."""
        tokens, before = read_tokens(text, turn.language, self._names), _THREAD.last(turn)
        if before and tokens.has("follow") and not tokens.has("ask", "verb"):
            adds = dated or tokens.without("follow", "polite", "filler")
            return (
                complete(tokens.without("follow"), before.said, self._names) if adds else Tokens()
            )
        asked = is_question(tokens, text) or _is_bare_reading(tokens, turn.language)
        conditional = tokens.only("if").without("ask")
        return tokens if asked and not conditional else Tokens()

    def _read(self, text: str, turn: Turn, period: Period | None, fuzzy: bool) -> list[Query]:
        tokens, before = self._tokens(text, turn, dated=period is not None), _THREAD.last(turn)
        if before and not is_question(read_tokens(text, turn.language, self._names), text):
            period = period or before.period
        if period and tokens.has("than"):
            tokens = tokens.without("than").tagged("comparative", "against")
        if period and period[1] == turn.now and not tokens.has(*_LOOKS_BACK):
            period = None  # "Is it cold today?" is about now.
        return Parser(turn, self._names, fuzzy, period).queries(tokens) if tokens else []

    def _rooms(self, turn: Turn) -> Plan | None:
        """ "What rooms are there?" needs no entity."""
        tokens, areas = self._tokens(turn.text, turn), self._names.home.layout.areas.values()
        rest = tokens.without(
            "room", "ask", "verb", "filler", "polite", "me", "any", "place:inside"
        )
        if rest or not (areas and tokens.has("rooms") and tokens.has("ask")):
            return None
        names = join_items((called(area, turn.language) for area in areas), turn.language)
        return Plan(reply=BOOK.say(turn.language, "count", count=len(areas), names=names))

    def _decline(self, turn: Turn) -> Plan | None:
        """The question is plainly about the home, which lacks what it names."""
        tokens = self._tokens(turn.text, turn)
        if tokens.has("past", "indefinite", "ask:who", "ask:when", "idiom", "advice"):
            return None
        words = Wording(self._names.home, turn.language)
        subject, quantity = tokens.only(*SUBJECT), tokens.first("quantity")
        found = self._names.resolve(subject.text, fuzzy=False)
        a_place = not subject or self._names.place(subject.text) is not None
        a_room = found.unknown_room and len(subject.words) <= 2
        if quantity in AMBIENT and (a_place or a_room) and not tokens.has("kind"):
            key = "no_sensor" if subject or tokens.has("place") else "no_sensor_at_all"
            reply = words.say(key, quantity=words.word("quantities", quantity))
        elif (
            tokens.has("state")
            and found.kind
            and not found.entities
            and len(subject.words) <= _MOST_NAME_WORDS
        ):
            reply = words.say("no_such", name=subject.text)
        else:
            return None
        problem = self._names.home.problem()
        return Plan(reply=words.say(problem) if problem else reply, declined=True)

    async def answer(self, query: Query, turn: Turn) -> Result:
        home = self._names.home
        scale = next((each for each in query.said.values("unit") if each.startswith("°")), "")
        words = Wording(home, turn.language, turn, scale)
        _THREAD.keep(turn, query)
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


def _without_remarks(turn: Turn) -> str:
    """Of "I'm off to bed, are the doors locked?", the question. A command is never dropped."""
    table, pieces = vocabulary("questions", turn.language), _PAUSE.split(turn.text)
    if len(pieces) == 1:
        return turn.text
    kept = [
        piece
        for piece in pieces
        if is_question(tokens := scan(piece, table), piece)
        or (is_command(piece, turn.language) and not Tokens(tokens.row[:1]).has("aside"))
    ]
    return kept[0] if len(kept) == 1 else turn.text


def _is_bare_reading(tokens: Tokens, language: str) -> bool:
    """ "Kitchen temperature" is a question without the words of one."""
    if tokens.without("name", "place", "quantity", "status", "polite", "filler", "soft"):
        return False
    inner = scan(tokens.text, vocabulary("questions", language))
    return inner.has("quantity", "status") and not inner.has("direction", "setting", "state")


def _take_period(turn: Turn) -> tuple[str, Period] | None:
    """The sentence without the past time that it names, and that time up to now."""
    text, time = take_time(turn, Prefer.PAST)
    if time is None or time.start > turn.now:
        return None
    end = turn.now if time.edge in ("since", "after") else min(time.end, turn.now)
    return text, (time.start, end)
