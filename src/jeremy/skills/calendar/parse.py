"""Reads a question about the calendar."""

from datetime import datetime, timedelta

from jeremy.core.turn import Turn
from jeremy.home.model import Home, Period, of_domain
from jeremy.language.keywords import keywords, mentions
from jeremy.language.times import Mention, Prefer
from jeremy.language.tokens import Tokens, scan, vocabulary
from jeremy.skills.calendar.events import CalendarQuery, Event
from jeremy.skills.questions.asking import name_table, take_time

_ASKS = ("until", "length", "count", "when", "where", "who", "what")
_FLAGS = ("away", "free", "days", "end", "detail", "ahead")
WEEK, _MONTH, _YEAR = (timedelta(days=days) for days in (7, 31, 366))


def read_words(home: Home, turn: Turn) -> tuple[Tokens, Mention | None]:
    tables = (
        vocabulary("calendar", turn.language),
        name_table(of_domain(home, "calendar")),
    )
    looks_back = scan(turn.text, *tables).has("past")
    text, time = take_time(turn, Prefer.PAST if looks_back else Prefer.FUTURE)
    return scan(text, *tables), time


def read_query(home: Home, tokens: Tokens, time: Mention | None, now: datetime) -> CalendarQuery:
    calendars = of_domain(home, "calendar")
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
    period = named_period(time, now) if time else _usual_period(query, tokens, now)
    dated = time is not None or period[1] - period[0] < WEEK
    return query.model_copy(update={"period": period, "dated": dated})


def is_plainly_calendar(tokens: Tokens, time: Mention | None) -> bool:
    """With other words in it, "what events led to the war?" has to name the calendar itself."""
    if tokens.has("book"):
        return True
    if tokens.has("unknown"):
        return False
    if tokens.has("indefinite") and tokens.has("ask:what") and not tokens.has("own") and not time:
        return False
    meeting = tokens.has("noun") and (tokens.has("order") or time is not None)
    hinted = tokens.has("hint") or (tokens.has("ask:where") and tokens.has("own"))
    if time and time.dated and time.phrase != time.span and tokens.has("ask:what"):
        # The "on" of "what's on tomorrow?" went with the time.
        hinted = hinted or not tokens.without("ask", "verb", "filler", "polite")
    return tokens.has("topic") or meeting or (hinted and time is not None)


def is_answer(event: Event, query: CalendarQuery, tokens: Tokens) -> bool:
    """ "Who is Liza?" and "where is Liza?" ask about her, and not about dinner with her."""
    words = query.keywords
    if not all(mentions(event.text, word) for word in words):
        return False
    heading = f"{event.summary} {event.location}" if tokens.has("soft") else event.summary
    if words and not any(mentions(heading, word) for word in words):
        return False
    if query.dated or tokens.has("own", "hint", "topic"):
        return True
    if query.ask == "where":
        heads = any(mentions(event.summary.partition(" ")[0], word) for word in words)
        return heads and bool(event.location)
    return query.ask in ("when", "until", "length", "count")


def follow_up(
    before: CalendarQuery, tokens: Tokens, time: Mention | None, now: datetime
) -> CalendarQuery | None:
    """ "And tomorrow?", or "where is it?"."""
    if tokens.without("follow", "filler", "polite", "verb", "ask", "pronoun", "end", "hint"):
        return None
    if time and tokens.has("follow"):
        return before.model_copy(update={"period": named_period(time, now), "dated": True})
    ask = next((ask for ask in _ASKS if ask in tokens.values("ask")), "")
    if tokens.has("pronoun") and ask in ("until", "length", "when", "where") and not time:
        flags = before.flags - {"end"} | ({"end"} if tokens.has("end") else set())
        return before.model_copy(update={"ask": ask, "flags": flags})
    return None


def named_period(time: Mention, now: datetime) -> Period:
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
        return now, now + (WEEK if query.ask == "count" else _MONTH)
    if tokens.has("ahead") or (query.soft_keywords and not query.order):
        return now, now + WEEK
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return today, today + timedelta(days=1)
