"""Says what was asked about the events that were found, and no more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from jeremy.core.locale import Locale
from jeremy.home.wording import MOST_NAMED, Wording
from jeremy.language.search import mentions, score
from jeremy.language.text import join_items
from jeremy.language.times import say_day, say_duration, say_moment
from jeremy.skills.calendar.events import BOOK, CalendarQuery, Event
from jeremy.skills.calendar.intents import EventAsk, EventOrder

_MOST_NOTE_CHARS = 200
_MOST_DETAILED = 3
_COUNTS = (EventAsk.COUNT, EventAsk.DAYS)
_OF_ONE_EVENT = (EventAsk.WHEN, EventAsk.END, EventAsk.WHERE, EventAsk.LENGTH, EventAsk.UNTIL)


def listed(
    events: Sequence[Event], words: Wording, when: Callable[[Event], str], key: str = "timed"
) -> str:
    """The first few, each with its time, and how many more there are."""
    said = [
        BOOK.say(words.language, key, summary=e.summary, location=e.location, when=when(e))
        for e in events[:MOST_NAMED]
    ]
    if more := len(events[MOST_NAMED:]):
        said.append(words.say("and_more", count=more))
    return join_items(said, words.language)


@dataclass(frozen=True)
class Report:
    query: CalendarQuery
    words: Wording
    now: datetime
    locale: Locale

    def on(self, events: Sequence[Event]) -> list[str]:
        query = self.query
        verdict = ""
        if query.ask in (EventAsk.WHETHER, EventAsk.FREE):
            verdict = self.words.verdict(bool(events) == (query.ask is EventAsk.WHETHER))
        if not events:
            return [verdict, self._say(self._why_none())]
        named = any(score(event.summary, query.soft_keywords) for event in events)
        if query.ask is EventAsk.WHETHER and query.soft_keywords and not (query.keywords or named):
            verdict = self._say("none_named")
        if query.ask in _COUNTS:
            count = len({e.start.date() for e in events} if query.ask is EventAsk.DAYS else events)
            return [self._say("count", count=count, events=self._listed(events))]
        if not query.dated and (query.keywords or query.soft_keywords):
            # Of an event that recurs, the next one is meant.
            events = list({event.summary: event for event in reversed(events)}.values())
            events = sorted(events, key=lambda event: event.start)[:_MOST_DETAILED]
            if query.ask is EventAsk.WHO and query.order is not EventOrder.COMING:
                events = [each for each in events if each.start.date() == events[0].start.date()]
        if query.ask is EventAsk.WHERE:
            events = [event for event in events if event.location] or events
        if query.ask in _OF_ONE_EVENT:
            details = map(self._detail, events[:_MOST_DETAILED])
            return [each[:1].upper() + each[1:] for each in details]
        key = "had" if query.period[1] <= self.now and query.period[0] < self.now else "list"
        return [verdict, self._say(key, events=self._listed(events)), self._note(events)]

    def _why_none(self) -> str:
        query = self.query
        if query.ask in _COUNTS:
            return "count_none"
        if query.keywords:
            return "none_fits"
        return "none_away" if query.away else "none" if query.dated else "none_ahead"

    def _detail(self, event: Event) -> str:
        language, ask = self.words.language, self.query.ask
        if ask is EventAsk.WHERE:
            key = "where" if event.location else "nowhere"
            return self._say(key, summary=event.summary, location=event.location)
        if ask is EventAsk.LENGTH:
            length = say_duration(event.end - event.start, language, units=2)
            return self._say("lasts", summary=event.summary, length=length)
        if ask is EventAsk.UNTIL and event.start > self.now:
            wait = event.start - self.now
            if event.all_day or wait.days:
                wait = event.start.date() - self.now.date()
            length = say_duration(wait, language, units=2)
            return self._say("until", summary=event.summary, length=length, when=self._when(event))
        if ask is EventAsk.END:
            end = event.end - timedelta(days=event.all_day)
            return self._say("ends", summary=event.summary, when=self._when(event, end))
        return self._say("starts", summary=event.summary, when=self._when(event))

    def _listed(self, events: Sequence[Event]) -> str:
        key = "placed" if self.query.away else "timed"
        return listed(events, self.words, self._when, key)

    def _note(self, events: Sequence[Event]) -> str:
        """The description, when the title alone doesn't answer: "what do I bring to dinner?"."""
        event = events[0]
        beyond = any(not mentions(event.summary, word) for word in self.query.keywords)
        detail = self.query.ask is EventAsk.DETAIL
        if len(events) > 1 or not event.description or not (beyond or detail):
            return ""
        return self._say("note", note=" ".join(event.description.split())[:_MOST_NOTE_CHARS])

    def _when(self, event: Event, moment: datetime | None = None) -> str:
        if event.all_day:
            return say_day(moment or max(event.start, self.query.period[0]), self.now, self.locale)
        return say_moment(moment or event.start, self.now, self.locale)

    def _say(self, key: str, /, **values: object) -> str:
        return BOOK.say(self.words.language, key, **values)
