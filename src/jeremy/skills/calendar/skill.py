"""The skill that answers questions from the calendar."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import Any

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home, Period, of_domain
from jeremy.home.wording import Wording, called
from jeremy.language.search import holds, keywords
from jeremy.language.times import Prefer
from jeremy.skills.calendar.events import (
    BOOK,
    DAY,
    MONTH,
    WEEK,
    YEAR,
    CalendarQuery,
    fetch_events,
    find_calendars,
    listed_words,
    midnight,
    named_period,
    select,
)
from jeremy.skills.calendar.intents import AskEvents, EventAsk, EventOrder
from jeremy.skills.calendar.report import Report

_PEEK_S = 1.0  # A slow calendar mustn't hold up a question that may not be about it.
_FAR_SIGHTED = (EventAsk.WHEN, EventAsk.UNTIL)
_OF_THE_WHOLE_DAY = (None, EventAsk.WHETHER, EventAsk.FREE, EventAsk.WHERE, EventAsk.WHO)
RememberedPlans = Callable[[Period, Turn], Awaitable[Call | None]]


class Calendar(Skill):
    intents = (AskEvents,)

    def __init__(self, home: Home, remembered: RememberedPlans) -> None:
        self._home = home
        self._remembered = remembered

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool("tell_events", CalendarQuery, self._tell, private=True)]

    async def plan(self, intent: AskEvents, turn: Turn) -> Plan:
        """A search that finds nothing is declined, since memory may know better."""
        query = self._query(intent, turn)
        if both := await self._with_memory(intent, query, turn):
            return both
        if not query.entity_ids:
            return Plan(reply=say_no_calendar(self._home, turn.language), declined=True)
        if query.keywords and not turn.guest and not await self._may_answer(query, turn):
            reply = self._report(query, turn).on([])
            # With no plans of any kind remembered for that day, a "no" is the whole answer.
            is_no = query.ask is EventAsk.WHETHER and query.dated
            is_final = is_no and await self._remembered(query.period, turn) is None
            said = Wording(self._home, turn.language).sentences(reply)
            return Plan(reply=said, declined=not is_final)
        return Plan((query,), intent="JeremyGetEvents")

    async def _with_memory(
        self, intent: AskEvents, query: CalendarQuery, turn: Turn
    ) -> Plan | None:
        """A day's plans are those in the calendar and those that were only mentioned."""
        is_narrowed = query.keywords or query.order or intent.calendar
        if is_narrowed or not query.dated or query.ask not in _OF_THE_WHOLE_DAY:
            return None
        if (told := await self._remembered(query.period, turn)) is None:
            return None
        # The calendar alone can't say "no" or "you're free" for a day that has such plans.
        listing = (query.model_copy(update={"ask": None}),) if query.entity_ids else ()
        return Plan((*listing, told), intent="JeremyGetEvents")

    def _query(self, intent: AskEvents, turn: Turn) -> CalendarQuery:
        calendars = find_calendars(self._home, intent.calendar) or of_domain(self._home, "calendar")
        prefer = Prefer.PAST if intent.past else Prefer.FUTURE
        times = [time for time in intent.when.all(turn, prefer) if not time.repeat]
        periods = [named_period(time, turn.now) for time in times]
        period = _usual_period(intent, turn.now)
        if periods:
            period = min(start for start, _ in periods), max(end for _, end in periods)
        vague, kinds = listed_words("any_event"), listed_words("kinds")
        return CalendarQuery(
            entity_ids=tuple(each.id for each in calendars),
            period=period,
            dated=bool(times) or period[1] - period[0] < WEEK,
            ask=intent.ask,
            keywords=keywords(*intent.about, ignoring=(*vague, *kinds)),
            soft_keywords=keywords(*intent.kind, *intent.about, ignoring=vague),
            away=intent.away,
            order=intent.order,
        )

    async def _may_answer(self, query: CalendarQuery, turn: Turn) -> bool:
        """Grandma's birthday doesn't answer a question about Tom's."""
        try:
            async with asyncio.timeout(_PEEK_S):
                events, unread = await fetch_events(self._home, query.entity_ids, query.period)
        except TimeoutError:
            return True
        found = select(events, query, turn.now)
        if query.dated or query.ask is EventAsk.DETAIL:
            return bool(found or unread)
        return bool(unread) or any(holds(e.text, query.keywords, loosely=True) for e in found)

    async def _tell(self, query: CalendarQuery, turn: Turn) -> Result:
        home, words = self._home, Wording(self._home, turn.language)
        if problem := home.problem(query.entity_ids[0]):
            return Result(words.say(problem), ok=False)
        events, unread = await fetch_events(home, query.entity_ids, query.period)
        names = (called(home.entities[each], turn.language) for each in unread)
        failures = [BOOK.say(turn.language, "unread", name=name) for name in names]
        events = select(events, query, turn.now)
        if failures and not events:
            return Result(words.sentences(failures), ok=False)
        return Result(words.sentences([*self._report(query, turn).on(events), *failures]))

    def _report(self, query: CalendarQuery, turn: Turn) -> Report:
        return Report(query, Wording(self._home, turn.language), turn.now, turn.locale)


def say_no_calendar(home: Home, language: str) -> str:
    problem = home.problem()
    return Wording(home, language).say(problem) if problem else BOOK.say(language, "no_calendar")


def _usual_period(intent: AskEvents, now: datetime) -> Period:
    """How far to look when no time is named."""
    if intent.past:
        return now - MONTH, now
    if intent.order in (EventOrder.FIRST, EventOrder.LAST):
        return midnight(now), midnight(now) + DAY
    if intent.order is EventOrder.NEXT or intent.ask in _FAR_SIGHTED:
        return now, now + YEAR
    if intent.about:
        return now, now + (WEEK if intent.ask in (EventAsk.COUNT, EventAsk.DAYS) else MONTH)
    if intent.order is EventOrder.COMING or intent.kind:
        return now, now + WEEK
    return midnight(now), midnight(now) + DAY
