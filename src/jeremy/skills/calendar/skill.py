"""The skill that answers questions from the calendar."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Rank, Skill, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.keywords import keywords, mentions
from jeremy.language.times import Mention, Prefer, read_time
from jeremy.language.tokens import Tokens, is_question, scan, vocabulary
from jeremy.skills.calendar.events import BOOK, CalendarQuery, Event, fetch_events, select
from jeremy.skills.calendar.report import Report
from jeremy.skills.questions.asking import Period, Thread, name_table, of_domain, take_time
from jeremy.skills.questions.wording import Wording, called

_THREAD = Thread[CalendarQuery]("calendar")
_ASKS = ("until", "length", "count", "when", "where", "who", "what")
_FLAGS = ("away", "free", "days", "end", "detail", "ahead")
_WEEK, _MONTH, _YEAR = (timedelta(days=days) for days in (7, 31, 366))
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
        tokens, time = self._read(turn)
        before = _THREAD.last(turn)
        if before and (query := _follow_up(before, tokens, time, turn.now)):
            return Plan((query,))
        if not is_question(tokens, turn.text) or not _is_plainly_calendar(tokens, time):
            return None
        query = self._query(tokens, time, turn.now)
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
        tokens, time = self._read(turn)
        query = self._query(tokens, time, turn.now)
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
        answers = (_answers(e, query, tokens) for e in select(events, query, turn.now))
        return Plan((query,), intent="JeremyGetEvents") if any(answers) else None

    def _read(self, turn: Turn) -> tuple[Tokens, Mention | None]:
        tables = (
            vocabulary("calendar", turn.language),
            name_table(of_domain(self._home, "calendar")),
        )
        looks_back = scan(turn.text, *tables).has("past")
        text, time = take_time(turn, Prefer.PAST if looks_back else Prefer.FUTURE)
        return scan(text, *tables), time

    def _query(self, tokens: Tokens, time: Mention | None, now: datetime) -> CalendarQuery:
        calendars = of_domain(self._home, "calendar")
        words, ids = keywords(tokens.only("unknown", "keyword")), tokens.values("entity")
        if tokens.has("book") and not ids:  # Part of a name: "my work calendar".
            ids = tuple(c.id for c in calendars if any(mentions(c.name, word) for word in words))
            named = " ".join(each.name for each in calendars if each.id in ids)
            words = tuple(word for word in words if not mentions(named, word))
        ask = next((ask for ask in _ASKS if ask in tokens.values("ask")), "whether")
        query = CalendarQuery(
            entity_ids=ids or tuple(each.id for each in calendars),
            period=(now, now),
            ask=ask,
            keywords=words,
            soft_keywords=keywords(tokens.only("soft")),
            flags=frozenset(flag for flag in _FLAGS if tokens.has(flag)),
            order=tokens.first("order"),
        )
        period = _named_period(time, now) if time else _usual_period(query, tokens, now)
        dated = time is not None or period[1] - period[0] < _WEEK
        return query.model_copy(update={"period": period, "dated": dated})

    async def _get(self, call: GetEvents, turn: Turn) -> Result:
        ids = tuple(each.id for each in of_domain(self._home, "calendar"))
        if not ids:
            return Result(BOOK.say(turn.language, "no_calendar"), ok=False)
        time = read_time(call.when, turn.language, turn.now, Prefer.FUTURE)
        period = _named_period(time, turn.now) if time else (turn.now, turn.now + _WEEK)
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
        return Result(words.sentences([*Report(query, words, turn.now).on(events), *failures]))


def _is_plainly_calendar(tokens: Tokens, time: Mention | None) -> bool:
    """With other words in it, "what events led to the war?" has to name the calendar itself."""
    if tokens.has("book"):
        return True
    if tokens.has("unknown"):
        return False
    if tokens.has("indefinite") and tokens.has("ask:what") and not tokens.has("own") and not time:
        return False
    meeting = tokens.has("noun") and (tokens.has("order") or time is not None)
    return tokens.has("topic") or meeting or (tokens.has("hint") and time is not None)


def _answers(event: Event, query: CalendarQuery, tokens: Tokens) -> bool:
    """ "Who is Liza?" and "where is Liza?" ask about her, and not about dinner with her."""
    words = query.keywords
    if not all(mentions(event.text, word) for word in words):
        return False
    if words and not any(mentions(event.summary, word) for word in words):
        return False
    if query.dated or tokens.has("own", "hint", "topic"):
        return True
    if query.ask == "where":
        heads = any(mentions(event.summary.partition(" ")[0], word) for word in words)
        return heads and bool(event.location)
    return query.ask in ("when", "until", "length", "count")


def _follow_up(
    before: CalendarQuery, tokens: Tokens, time: Mention | None, now: datetime
) -> CalendarQuery | None:
    """ "And tomorrow?", or "where is it?"."""
    if tokens.without("follow", "filler", "polite", "verb", "ask", "pronoun", "end", "hint"):
        return None
    if time and tokens.has("follow"):
        return before.model_copy(update={"period": _named_period(time, now), "dated": True})
    ask = next((ask for ask in _ASKS if ask in tokens.values("ask")), "")
    if tokens.has("pronoun") and ask in ("until", "length", "when", "where") and not time:
        flags = before.flags - {"end"} | ({"end"} if tokens.has("end") else set())
        return before.model_copy(update={"ask": ask, "flags": flags})
    return None


def _named_period(time: Mention, now: datetime) -> Period:
    midnight = time.start.replace(hour=0, minute=0, second=0, microsecond=0)
    if time.edge in ("until", "before"):
        return now, time.start
    if time.edge == "after" and time.start == time.end:
        return time.start, midnight + timedelta(days=1)
    # Today's events include this morning's; this week's begin today.
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return (max(time.start, today) if time.end > now else time.start), time.end


def _usual_period(query: CalendarQuery, tokens: Tokens, now: datetime) -> Period:
    if tokens.has("past"):
        return now - _MONTH, now
    if query.order == "next" or (query.ask in ("when", "until") and not query.order):
        return now, now + _YEAR
    if query.keywords and not query.order:
        return now, now + (_WEEK if query.ask == "count" else _MONTH)
    if tokens.has("ahead") or (query.soft_keywords and not query.order):
        return now, now + _WEEK
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return today, today + timedelta(days=1)
