"""Fetches events, and picks those that a request is about."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Call
from jeremy.home.model import Entity, Home, Period, local_time, of_domain
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.search import bare_words, holds, keywords, mentions, score
from jeremy.language.times import Mention
from jeremy.skills.calendar.intents import EventAsk, EventOrder

BOOK = Phrasebook("calendar")
DAY, WEEK, MONTH, YEAR = (timedelta(days=days) for days in (1, 7, 31, 366))


class CalendarQuery(Call):
    """Read the calendar."""

    entity_ids: tuple[str, ...]
    period: Period
    dated: bool = True  # The period was named, and isn't just as far ahead as is looked.
    ask: EventAsk | None = None
    keywords: tuple[str, ...] = ()
    soft_keywords: tuple[str, ...] = ()  # They narrow the events only if some event has them.
    away: bool = False
    order: EventOrder | None = None


@dataclass(frozen=True)
class Event:
    """An invitation that is in two calendars is equal to itself."""

    summary: str
    start: datetime
    end: datetime
    all_day: bool
    location: str = ""
    description: str = ""
    calendar_id: str = field(default="", compare=False)
    # What names this occurrence alone to its calendar. Empty if nothing does.
    ids: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def text(self) -> str:
        return f"{self.summary} {self.location} {self.description}"

    @property
    def is_away(self) -> bool:
        """Its location is given, and is neither home nor a call."""
        linked = bare_words(self.location)[:1] in (("http",), ("https",))
        # The whole of it: "Opera House" is no home.
        place = "".join(keywords(self.location))
        return bool(place) and not linked and place not in listed_words("home_words")


def listed_words(key: str) -> list[str]:
    return [word for language in LANGUAGES for word in BOOK.data(language)[key]]


def find_calendars(home: Home, name: str) -> list[Entity]:
    """All of them, if the words name none in particular."""
    words = keywords(name, ignoring=listed_words("any_calendar"))
    calendars = of_domain(home, "calendar")
    return [each for each in calendars if holds(" ".join((each.name, *each.aliases)), words)]


def midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def named_period(time: Mention, now: datetime) -> Period:
    if time.edge in ("until", "before"):
        return now, time.start
    if time.edge == "after" and time.start == time.end:
        return time.start, midnight(time.start) + DAY
    # Today's events include this morning's; this week's begin today.
    return (max(time.start, midnight(now)) if time.end > now else time.start), time.end


async def fetch_events(
    home: Home, entity_ids: Sequence[str], period: Period, *, with_ids: bool = False
) -> tuple[list[Event], list[str]]:
    """The events of the period in order, and the ids of the calendars that couldn't be read."""
    start, end = period
    end = max(end, start + timedelta(minutes=1))
    window = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
    service = "calendar.list_events" if with_ids else "calendar.get_events"
    unread: list[str] = []

    async def read(entity_id: str) -> list[Event]:
        try:
            response = await home.fetch(entity_id, service, window)
        except UnavailableError:
            unread.append(entity_id)
            return []
        return [_event(given, entity_id, start.tzinfo) for given in response["events"]]

    found = await asyncio.gather(*map(read, entity_ids))
    events = dict.fromkeys(event for events in found for event in events)
    return sorted(events, key=lambda event: (event.start, event.summary)), unread


def _event(given: Mapping[str, Any], calendar_id: str, zone: tzinfo | None) -> Event:
    ids = {key: given[key] for key in ("uid", "recurrence_id") if given.get(key)}
    whole_series = given.get("rrule") and "recurrence_id" not in ids
    return Event(
        summary=given.get("summary") or "",
        start=local_time(given["start"], zone),
        end=local_time(given["end"], zone),
        all_day=":" not in str(given["start"]),
        location=given.get("location") or "",
        description=given.get("description") or "",
        calendar_id=calendar_id,
        ids={} if whole_series or "uid" not in ids else ids,
    )


def select(events: Sequence[Event], query: CalendarQuery, now: datetime) -> list[Event]:
    """Those that have most of the keywords. A word in a title counts for more than in a note."""
    found = [event for event in events if event.is_away or not query.away]
    if query.ask is EventAsk.FREE:
        found = [event for event in found if not event.all_day]
    if query.keywords:
        hits = [sum(mentions(e.text, word) for word in query.keywords) for e in found]
        enough = max([*hits, len(query.keywords) // 2 + 1 if query.ask is EventAsk.WHETHER else 1])
        found = [event for event, count in zip(found, hits, strict=True) if count >= enough]
        found = [event for event in found if score(event.summary, query.keywords)] or found
    elif query.soft_keywords:
        timed = [event for event in found if not event.all_day]
        named = [event for event in found if score(event.summary, query.soft_keywords)]
        found = named or timed
    return in_place(found, query.order, now)


def in_place(events: list[Event], order: EventOrder | None, now: datetime) -> list[Event]:
    match order:
        case EventOrder.NEXT:
            return [event for event in events if event.start >= now][:1]
        case EventOrder.FIRST:
            return events[:1]
        case EventOrder.LAST:
            return events[-1:]
    return events
