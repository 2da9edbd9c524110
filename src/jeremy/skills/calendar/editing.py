"""The skill that adds, moves and cancels events."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.intent import AskFor
from jeremy.core.plan import Apply, Authority, Call, Change, Plan, Qualifier, Result
from jeremy.core.ports import Runner
from jeremy.core.reply import HOUSEHOLD
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.features import CalendarFeature
from jeremy.home.model import Home, of_domain
from jeremy.home.wording import called
from jeremy.language.slots import When
from jeremy.language.times import Grain
from jeremy.skills.calendar.events import (
    BOOK,
    Event,
    find_calendars,
    midnight,
)
from jeremy.skills.calendar.finding import (
    decline,
    find_events,
    say_events,
    title_words,
    with_last_event,
)
from jeremy.skills.calendar.intents import AddEvent, CancelEvent, MoveEvent
from jeremy.skills.calendar.placing import ends, moved_by, moved_to, new_event, say_start
from jeremy.skills.calendar.skill import say_no_calendar

_TIMEOUT_S = 10.0  # Longer than that of the tool that it runs, whose report it has to pass on.
_MOST_CANCELLED = 30
Remind = Callable[[str, When, Turn], Plan | None]  # Plans reminders of this, at those times.


class EditEvents(Call):
    """Create, move or delete events."""

    changes: tuple[Change, ...]
    reply: str  # Said only once it is done.
    undo: tuple[Change, ...] = ()

    def home_changes(self) -> tuple[Change, ...]:
        return self.changes


class CalendarEditor(Skill):
    intents = (AddEvent, CancelEvent, MoveEvent)

    def __init__(self, home: Home, runner: Runner, remind: Remind) -> None:
        self._home, self._runner, self._remind = home, runner, remind

    def tools(self) -> Sequence[Tool[Any]]:
        return [
            Tool(
                "edit_events",
                EditEvents,
                self._edit,
                Effect.HOME,
                private=True,
                timeout_s=_TIMEOUT_S,
            )
        ]

    async def plan(self, intent: AddEvent | CancelEvent | MoveEvent, turn: Turn) -> Plan | AskFor:
        if turn.guest:
            return decline(turn, "guest")
        if not of_domain(self._home, "calendar"):
            return Plan(reply=say_no_calendar(self._home, turn.language), declined=True)
        if isinstance(intent, AddEvent):
            return self._add(intent, turn)
        intent = with_last_event(intent, turn)
        found = await find_events(self._home, intent, turn)
        if not isinstance(found, list):
            return found
        if isinstance(intent, CancelEvent):
            return self._cancel(found, turn)
        return self._move(intent, found[0], turn)

    def _add(self, intent: AddEvent, turn: Turn) -> Plan | AskFor:
        language = turn.language
        named = find_calendars(self._home, intent.calendar)
        calendar = next((c for c in named if c.supports(CalendarFeature.CREATE_EVENT)), None)
        if calendar is None:
            return decline(turn, "not_writable")
        timing = intent.when.timing(turn, about=intent.title)
        if len(timing.mentions) > 1 or any(time.repeat for time in timing.mentions):
            reminders = self._remind(intent.title, intent.when, turn)
            offer = BOOK.say(language, "remind_instead")
            return replace(reminders, offer=offer) if reminders else decline(turn, "one_time")
        if not title_words(intent.title):
            return AskFor(BOOK.say(language, "ask_title"), replace(intent, title=""), "title")
        time = timing.mentions[0] if timing.mentions and timing.is_whole else None
        if time is None or time.end < midnight(turn.now):
            return AskFor(BOOK.say(language, "ask_when"), replace(intent, when=When()), "when")
        if time.grain in (Grain.PART, Grain.MONTH, Grain.YEAR):
            return AskFor(BOOK.say(language, "ask_exactly"), intent, "when")
        event = new_event(intent.title, time, intent.length or timing.hold)
        keys = ("start_date", "end_date") if event.all_day else ("start_date_time", "end_date_time")
        data = {"summary": event.summary, **dict(zip(keys, ends(event), strict=True))}
        change = Change(entity_id=calendar.id, service="calendar.create_event", data=data)
        name, when = called(calendar, language), say_start(event, turn)
        reply = BOOK.say(language, "added", summary=event.summary, name=name, when=when)
        return _plan("JeremyAddEvent", EditEvents(changes=(change,), reply=reply))

    def _cancel(self, events: Sequence[Event], turn: Turn) -> Plan:
        """It always asks: an event can't be put back with its guests and its series."""
        if len(events) > _MOST_CANCELLED:
            return decline(turn, "too_many", count=len(events), most=_MOST_CANCELLED)
        for event in events:
            if not self._allows(event, CalendarFeature.DELETE_EVENT):
                return self._refuse("cannot_cancel", event, turn)
        changes = tuple(
            Change(entity_id=each.calendar_id, service="calendar.delete_event", data=dict(each.ids))
            for each in events
        )
        said = say_events(self._home, events, turn)
        call = EditEvents(changes=changes, reply=BOOK.say(turn.language, "cancelled", events=said))
        key = "offer_cancel" if len(events) == 1 else "offer_cancel_many"
        offer = BOOK.say(turn.language, key, events=said, count=len(events))
        return replace(_plan("JeremyCancelEvent", call), offer=offer, origin=HOUSEHOLD)

    def _move(self, intent: MoveEvent, event: Event, turn: Turn) -> Plan | AskFor:
        if not self._allows(event, CalendarFeature.UPDATE_EVENT):
            return self._refuse("cannot_move", event, turn)
        moved = _destination(intent, event, turn)
        if moved is None or moved.end <= turn.now:
            text = BOOK.say(turn.language, "ask_to", summary=event.summary)
            return AskFor(text, replace(intent, by=None), "to", HOUSEHOLD)
        reply = BOOK.say(turn.language, "moved", summary=event.summary, when=say_start(moved, turn))
        call = EditEvents(changes=(_update(moved),), reply=reply, undo=(_update(event),))
        return _plan("JeremyMoveEvent", call)

    def _allows(self, event: Event, feature: CalendarFeature) -> bool:
        return bool(event.ids) and self._home.entities[event.calendar_id].supports(feature)

    def _refuse(self, key: str, event: Event, turn: Turn) -> Plan:
        plan = decline(turn, key, summary=event.summary, name=self._called(event.calendar_id, turn))
        return replace(plan, origin=HOUSEHOLD)

    def _called(self, calendar_id: str, turn: Turn) -> str:
        return called(self._home.entities[calendar_id], turn.language)

    async def _edit(self, call: EditEvents, turn: Turn) -> Result:
        """The changes are made by the one tool that changes the home. Only the words are ours."""
        plan = Plan((Apply(changes=call.changes),), authority=Authority.TOOL, confirmed=True)
        outcome = await self._runner.carry_out(plan, turn)
        done, count = sum(action.ok for action in outcome.actions), len(call.changes)
        if done == count:
            return Result(call.reply, actions=outcome.actions, undo=call.undo)
        partly = BOOK.say(turn.language, "partly", done=done, count=count)
        return Result(partly if done else outcome.reply, ok=False, actions=outcome.actions)


def _destination(intent: MoveEvent, event: Event, turn: Turn) -> Event | None:
    if intent.by and not intent.to:
        return moved_by(event, -intent.by if intent.earlier else intent.by)
    timing = intent.to.timing(turn)
    if not timing.is_whole or len(timing.mentions) != 1 or timing.mentions[0].repeat:
        return None
    return moved_to(event, timing.mentions[0])


def _update(event: Event) -> Change:
    """A calendar drops the details that an update leaves out."""
    start, end = ends(event)
    details = {"location": event.location, "description": event.description}
    new = {"summary": event.summary, "dtstart": start, "dtend": end}
    new |= {key: value for key, value in details.items() if value}
    data = {**event.ids, "event": new}
    return Change(entity_id=event.calendar_id, service="calendar.update_event", data=data)


def _plan(intent: str, call: EditEvents) -> Plan:
    return Plan((call,), intent=intent, honours=frozenset({Qualifier.TIME}))
