"""The skill that answers questions from the calendar."""

import asyncio
from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Rank, Skill, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home, of_domain
from jeremy.home.wording import Wording, called
from jeremy.language.times import Prefer, read_time
from jeremy.language.tokens import is_question
from jeremy.skills.calendar.events import BOOK, CalendarQuery, fetch_events, select
from jeremy.skills.calendar.parse import (
    WEEK,
    follow_up,
    is_answer,
    is_plainly_calendar,
    named_period,
    read_query,
    read_words,
)
from jeremy.skills.calendar.report import Report
from jeremy.skills.questions.asking import Thread

_THREAD = Thread[CalendarQuery]("calendar")
_PEEK_S = 1.0  # A slow calendar mustn't hold up a question that may not be about it.


class GetEvents(Call):
    """The events in the calendar for a day or period such as "tomorrow"."""

    when: str


class Calendar(Skill):
    rank = Rank.QUESTIONS

    def __init__(self, home: Home) -> None:
        self._home = home

    def tools(self) -> Sequence[Tool[Any]]:
        return [
            Tool("tell_events", CalendarQuery, self._tell, private=True),
            Tool("get_events", GetEvents, self._get, private=True, specialist=Specialist.SCHEDULE),
        ]

    async def match(self, turn: Turn) -> Plan | None:
        tokens, time = read_words(self._home, turn)
        before = _THREAD.last(turn)
        if before and (query := follow_up(before, tokens, time, turn.now)):
            return Plan((query,))
        if not is_question(tokens, turn.text) or not is_plainly_calendar(tokens, time):
            return None
        query = read_query(self._home, tokens, time, turn.now)
        if query.entity_ids:
            return Plan((query,), intent="JeremyGetEvents")
        if tokens.has("unknown", "keyword", "soft") or not tokens.has("topic"):
            return None  # Memory may know of it.
        problem = self._home.problem()
        words = Wording(self._home, turn.language)
        reply = words.say(problem) if problem else BOOK.say(turn.language, "no_calendar")
        return Plan(reply=reply, declined=True) if tokens.has("book") else None

    async def guess(self, turn: Turn) -> Plan | None:
        """ "Who am I meeting for dinner?" is about the calendar only if an event answers it."""
        tokens, time = read_words(self._home, turn)
        query = read_query(self._home, tokens, time, turn.now)
        searches = query.keywords or query.soft_keywords
        if turn.guest or not (query.entity_ids and searches and is_question(tokens, turn.text)):
            return None
        if tokens.has("past") and not time:
            return None
        try:
            async with asyncio.timeout(_PEEK_S):
                events, _ = await fetch_events(self._home, query, turn.now.tzinfo)
        except TimeoutError:
            return None
        answers = (is_answer(e, query, tokens) for e in select(events, query, turn.now))
        return Plan((query,), intent="JeremyGetEvents") if any(answers) else None

    def find_none(self, turn: Turn) -> Plan | None:
        """ "Do I have yoga today?" is answered even if no event fits."""
        tokens, time = read_words(self._home, turn)
        query = read_query(self._home, tokens, time, turn.now)
        has = tokens.has("having") or (tokens.has("topic") and tokens.has("own"))
        plain = has and time and query.ask in ("whether", "count") and len(query.keywords) <= 2
        asked = plain and query.entity_ids and is_question(tokens, turn.text) and not turn.guest
        return Plan((query,), intent="JeremyGetEvents") if asked else None

    async def _get(self, call: GetEvents, turn: Turn) -> Result:
        ids = tuple(each.id for each in of_domain(self._home, "calendar"))
        if not ids:
            return Result(BOOK.say(turn.language, "no_calendar"), ok=False)
        time = read_time(call.when, turn.locale, turn.now, Prefer.FUTURE)
        period = named_period(time, turn.now) if time else (turn.now, turn.now + WEEK)
        return await self._tell(
            CalendarQuery(entity_ids=ids, period=period, dated=bool(time)), turn
        )

    async def _tell(self, query: CalendarQuery, turn: Turn) -> Result:
        home, words = self._home, Wording(self._home, turn.language)
        if problem := home.problem(query.entity_ids[0]):
            return Result(words.say(problem), ok=False)
        events, unread = await fetch_events(home, query, turn.now.tzinfo)
        names = (called(home.entities[each], turn.language) for each in unread)
        failures = [BOOK.say(turn.language, "unread", name=name) for name in names]
        events = select(events, query, turn.now)
        if failures and not events:
            return Result(words.sentences(failures), ok=False)
        _THREAD.keep(turn, query)
        return Result(
            words.sentences([*Report(query, words, turn.now, turn.locale).on(events), *failures])
        )


class NoSuchEvent(Skill):
    """Says that the calendar has nothing, once memory has had its chance to know better."""

    rank = Rank.LAST

    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar

    async def guess(self, turn: Turn) -> Plan | None:
        return self._calendar.find_none(turn)
