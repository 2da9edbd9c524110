"""Says what was asked about the events that were found, and no more."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from jeremy.core.locale import Locale
from jeremy.home.wording import MOST_NAMED, Wording
from jeremy.language.keywords import mentions, score
from jeremy.language.text import join_items
from jeremy.language.times import say_day, say_duration, say_moment
from jeremy.skills.calendar.events import BOOK, CalendarQuery, Event

_MOST_NOTE_CHARS = 200
_MOST_DETAILED = 3


@dataclass(frozen=True)
class Report:
    query: CalendarQuery
    words: Wording
    now: datetime
    locale: Locale

    def on(self, events: Sequence[Event]) -> list[str]:
        query = self.query
        verdict = ""
        if query.ask == "whether":
            verdict = self.words.verdict(bool(events) != ("free" in query.flags))
        if not events:
            return [verdict, self._say(self._why_none())]
        named = any(score(event.summary, query.soft_keywords) for event in events)
        if query.ask == "whether" and query.soft_keywords and not (query.keywords or named):
            verdict = self._say("none_named")
        if query.ask == "count":
            count = len({e.start.date() for e in events} if "days" in query.flags else events)
            return [self._say("count", count=count, events=self._listed(events))]
        if not query.dated and (query.keywords or query.soft_keywords):
            # Of an event that recurs, the next one is meant.
            events = list({event.summary: event for event in reversed(events)}.values())
            events = sorted(events, key=lambda event: event.start)[:_MOST_DETAILED]
            if query.ask == "who" and "ahead" not in query.flags:
                events = [each for each in events if each.start.date() == events[0].start.date()]
        if query.ask == "where":
            events = [event for event in events if event.location] or events
        if query.ask in ("when", "where", "length", "until") and "free" not in query.flags:
            details = map(self._detail, events[:_MOST_DETAILED])
            return [each[:1].upper() + each[1:] for each in details]
        key = "had" if query.period[1] <= self.now and query.period[0] < self.now else "list"
        return [verdict, self._say(key, events=self._listed(events)), self._note(events)]

    def _why_none(self) -> str:
        query = self.query
        if query.ask == "count":
            return "count_none"
        if query.keywords:
            return "none_fits"
        return "none_away" if "away" in query.flags else "none" if query.dated else "none_ahead"

    def _detail(self, event: Event) -> str:
        language, ask = self.words.language, self.query.ask
        if ask == "where":
            key = "where" if event.location else "nowhere"
            return self._say(key, summary=event.summary, location=event.location)
        if ask == "length":
            length = say_duration(event.end - event.start, language, units=2)
            return self._say("lasts", summary=event.summary, length=length)
        if ask == "until" and event.start > self.now:
            wait = event.start - self.now
            if event.all_day or wait.days:
                wait = event.start.date() - self.now.date()
            length = say_duration(wait, language, units=2)
            return self._say("until", summary=event.summary, length=length, when=self._when(event))
        if "end" in self.query.flags:
            end = event.end - timedelta(days=event.all_day)
            return self._say("ends", summary=event.summary, when=self._when(event, end))
        return self._say("starts", summary=event.summary, when=self._when(event))

    def _listed(self, events: Sequence[Event]) -> str:
        key = "placed" if "away" in self.query.flags else "timed"
        said = [
            self._say(key, summary=event.summary, location=event.location, when=self._when(event))
            for event in events[:MOST_NAMED]
        ]
        if more := len(events[MOST_NAMED:]):
            said.append(self.words.say("and_more", count=more))
        return join_items(said, self.words.language)

    def _note(self, events: Sequence[Event]) -> str:
        """The description, when the title alone doesn't answer: "what do I bring to dinner?"."""
        event = events[0]
        beyond = any(not mentions(event.summary, word) for word in self.query.keywords)
        if len(events) > 1 or not event.description or not (beyond or "detail" in self.query.flags):
            return ""
        return self._say("note", note=" ".join(event.description.split())[:_MOST_NOTE_CHARS])

    def _when(self, event: Event, moment: datetime | None = None) -> str:
        if event.all_day:
            return say_day(moment or max(event.start, self.query.period[0]), self.now, self.locale)
        return say_moment(moment or event.start, self.now, self.locale)

    def _say(self, key: str, /, **values: object) -> str:
        return BOOK.say(self.words.language, key, **values)
