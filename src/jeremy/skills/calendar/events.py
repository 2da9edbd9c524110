"""Fetches events, and picks those that a question is about."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Call
from jeremy.home.model import Home, Period, local_time
from jeremy.language.keywords import mentions, score
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.tokens import bare_words

BOOK = Phrasebook("calendar")


class CalendarQuery(Call):
    """Read the calendar."""

    entity_ids: tuple[str, ...]
    period: Period
    dated: bool = True  # The period was named, and isn't just as far ahead as is looked.
    ask: str = "what"
    keywords: tuple[str, ...] = ()
    soft_keywords: tuple[str, ...] = ()  # They narrow the events only if some event has them.
    flags: frozenset[str] = frozenset()  # Of "away", "free", "days", "end", "detail", "ahead".
    order: str = ""  # "next", "first" or "last" keeps one event.


@dataclass(frozen=True)
class Event:
    summary: str
    start: datetime
    end: datetime
    all_day: bool
    location: str
    description: str

    @property
    def text(self) -> str:
        return f"{self.summary} {self.location} {self.description}"

    @property
    def is_away(self) -> bool:
        """Its location is given, and is neither home nor a call."""
        place = bare_words(self.location)
        at_home = (word for each in LANGUAGES for word in BOOK.data(each)["home_words"])
        # One word alone: "Opera House" is no home.
        short = [word for word in place if word not in ("at", "my", "our", "the")]
        linked = place[:1] in (("http",), ("https",))
        return bool(place) and not linked and "".join(short) not in at_home


async def fetch_events(
    home: Home, query: CalendarQuery, zone: tzinfo | None
) -> tuple[list[Event], list[str]]:
    """The events of the period in order, and the ids of the calendars that couldn't be read."""
    start, end = query.period
    end = max(end, start + timedelta(minutes=1))
    window = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
    events: list[Event] = []
    unread: list[str] = []

    async def read(entity_id: str) -> None:
        try:
            response = await home.fetch(entity_id, "calendar.get_events", window)
        except UnavailableError:
            unread.append(entity_id)
        else:
            events.extend(_event(given, zone) for given in response["events"])

    await asyncio.gather(*map(read, query.entity_ids))
    return sorted(set(events), key=lambda event: (event.start, event.summary)), unread


def _event(given: Mapping[str, Any], zone: tzinfo | None) -> Event:
    return Event(
        summary=given.get("summary") or "",
        start=local_time(given["start"], zone),
        end=local_time(given["end"], zone),
        all_day=":" not in str(given["start"]),
        location=given.get("location") or "",
        description=given.get("description") or "",
    )


def select(events: Sequence[Event], query: CalendarQuery, now: datetime) -> list[Event]:
    """Those that have most of the keywords. A word in a title counts for more than in a note."""
    found = [event for event in events if event.is_away or "away" not in query.flags]
    if "free" in query.flags:
        found = [event for event in found if not event.all_day]
    if query.keywords:
        hits = [sum(mentions(e.text, word) for word in query.keywords) for e in found]
        enough = max([*hits, len(query.keywords) // 2 + 1 if query.ask == "whether" else 1])
        found = [event for event, count in zip(found, hits, strict=True) if count >= enough]
        found = [event for event in found if score(event.summary, query.keywords)] or found
    elif query.soft_keywords:
        timed = [event for event in found if not event.all_day]
        named = [event for event in found if score(event.summary, query.soft_keywords)]
        found = named or timed
    if query.order == "next":
        return [event for event in found if event.start >= now][:1]
    return {"first": found[:1], "last": found[-1:]}.get(query.order, found)
