"""Which events a request to move or cancel means."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from jeremy.core.intent import AskFor
from jeremy.core.plan import Plan
from jeremy.core.reply import HOUSEHOLD
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.home.wording import Wording, called
from jeremy.language.search import holds, keywords
from jeremy.language.slots import Pick, When
from jeremy.language.times import Grain, Mention, Prefer
from jeremy.skills.calendar.events import (
    BOOK,
    YEAR,
    Event,
    fetch_events,
    find_calendars,
    in_place,
    listed_words,
    named_period,
)
from jeremy.skills.calendar.intents import AddEvent, AskEvents, CancelEvent, EventChange, MoveEvent
from jeremy.skills.calendar.placing import say_start
from jeremy.skills.calendar.report import listed

_AboutAnEvent = TypeVar("_AboutAnEvent", bound=EventChange)


async def find_events(home: Home, intent: EventChange, turn: Turn) -> list[Event] | Plan | AskFor:
    """One event, unless all that fit are to be cancelled. Or else what to say."""
    language = turn.language
    ids = [each.id for each in find_calendars(home, intent.calendar)]
    if not ids:
        return decline(turn, "no_such", name=intent.calendar)
    if not (_says_which(intent) or intent.which):
        return AskFor(BOOK.say(language, "ask_which"), intent, "which")
    timing = intent.when.timing(turn, about=intent.title)
    if intent.when and not (timing.is_whole and timing.mentions):
        return AskFor(BOOK.say(language, "ask_when"), replace(intent, when=When()), "when")
    events: list[Event] = []
    periods = [named_period(time, turn.now) for time in timing.mentions]
    for period in periods or [(turn.now, turn.now + YEAR)]:
        found, unread = await fetch_events(home, ids, period, with_ids=True)
        if unread:
            return decline(turn, "unread", name=called(home.entities[unread[0]], language))
        events += [event for event in found if event not in events]
    events = _titled(events, intent.title)
    starts = {time.start for time in timing.mentions if time.grain is Grain.MOMENT}
    events = [event for event in events if event.start in starts] or events
    if not _means_all(intent):
        events = _picked(in_place(events, intent.order, turn.now), intent.which, turn)
    if not events:
        named = intent.title or intent.which
        return decline(turn, "none_fits" if named else "none" if periods else "none_ahead")
    if len(events) == 1 or _means_all(intent):
        return events
    text = BOOK.say(language, "ask_which_of", events=say_events(home, events, turn))
    return AskFor(text, intent, "which", HOUSEHOLD)


def with_last_event(intent: _AboutAnEvent, turn: Turn) -> _AboutAnEvent:
    """In "move it to Friday", it is the event that the turn before spoke of."""
    if _says_which(intent):
        return intent
    match turn.conversation.last_intent:
        case AskEvents() as last:
            title = " ".join((*last.about, *last.kind))
            return replace(intent, title=title, when=last.when, order=last.order)
        case AddEvent() as last:
            return replace(intent, title=last.title, when=last.when)
        case MoveEvent() as last:
            return replace(intent, title=last.title)
    return intent


def title_words(title: str) -> tuple[str, ...]:
    return keywords(title, ignoring=listed_words("any_event"))


def _titled(events: list[Event], title: str) -> list[Event]:
    """Those with all of its words, or else without one such as "appointment"."""
    telling = keywords(*title_words(title), ignoring=listed_words("kinds"))
    for words, loosely in ((title_words(title), False), (telling, False), (telling, True)):
        if found := [event for event in events if holds(event.summary, words, loosely=loosely)]:
            return found
    return []


def say_events(home: Home, events: Sequence[Event], turn: Turn) -> str:
    return listed(events, Wording(home, turn.language), lambda event: say_start(event, turn))


def decline(turn: Turn, key: str, /, **values: object) -> Plan:
    return Plan(reply=BOOK.say(turn.language, key, **values), declined=True)


def _means_all(intent: EventChange) -> bool:
    return isinstance(intent, CancelEvent) and (intent.every or intent.which.every)


def _says_which(intent: EventChange) -> bool:
    return bool(intent.when or intent.order or title_words(intent.title) or _means_all(intent))


def _picked(events: list[Event], which: Pick, turn: Turn) -> list[Event]:
    """By the answer to "which one?": a time, a place in the row, or a title."""
    if not which:
        return events
    if times := When(which.words).all(turn, Prefer.FUTURE):
        # "The one on Sunday" has no hour in it, though it reads as one o'clock.
        days = {time.start.date() for time in times if time.dated and time.half_guessed}
        then = [event for event in events if any(_starts_then(event, time) for time in times)]
        return then or [event for event in events if event.start.date() in days]
    if which.ordinal:
        return events[-1:] if which.ordinal < 0 else events[which.ordinal - 1 : which.ordinal]
    return _titled(events, which.words)


def _starts_then(event: Event, time: Mention) -> bool:
    if time.grain is Grain.MOMENT and not time.dated:
        hours = 12 if time.half_guessed else 24
        return (
            not (event.start.hour - time.start.hour) % hours
            and event.start.minute == time.start.minute
        )
    return event.start == time.start or time.start <= event.start < time.end
