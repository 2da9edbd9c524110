"""Putting an event in a calendar."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from jeremy.core.plan import Apply, Authority, Call, Change, Plan, Question, Result
from jeremy.core.ports import Runner
from jeremy.core.skill import Effect, Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.features import CalendarFeature
from jeremy.home.model import Entity, Home, of_domain
from jeremy.home.wording import called
from jeremy.language.keywords import keywords, mentions
from jeremy.language.times import (
    Grain,
    Mention,
    Prefer,
    elapse,
    find_times,
    read_time,
    say_day,
    say_moment,
)
from jeremy.language.tokens import scan, vocabulary
from jeremy.skills.calendar.events import BOOK
from jeremy.skills.lists.items import as_written
from jeremy.skills.questions.asking import take_time

_USUAL_LENGTH = timedelta(hours=1)
_TIMEOUT_S = 10.0  # Longer than that of the tool that it runs, whose report it has to pass on.


class AddEvent(Call):
    """Create one event."""

    change: Change
    reply: str  # Said only once it is done.

    def home_changes(self) -> tuple[Change, ...]:
        return (self.change,)


class AddEvents(Skill):
    rank = Rank.NOTES  # Ahead of the schedule, which would take the event's time for a delay.

    def __init__(self, home: Home, runner: Runner) -> None:
        self._home, self._runner = home, runner

    def tools(self) -> Sequence[Tool[Any]]:
        return [
            Tool("add_event", AddEvent, self._add, Effect.HOME, private=True, timeout_s=_TIMEOUT_S)
        ]

    async def match(self, turn: Turn) -> Plan | None:
        language = turn.language
        tokens = scan(turn.text, vocabulary("calendar", language))
        if not tokens.has("book") or tokens.row[-1].has("ask:whether"):  # As 吗 is.
            return None
        text, time = take_time(turn, Prefer.FUTURE)
        found = BOOK.match(text, language)
        if found is None:
            return None
        summary = as_written(found.entities["summary"].value, turn.text)
        named = found.entities["calendar"].value if "calendar" in found.entities else ""
        calendars = [
            each
            for each in of_domain(self._home, "calendar")
            if each.supports(CalendarFeature.CREATE_EVENT) and _is_called(each, named)
        ]
        if not calendars:
            return Plan(reply=BOOK.say(language, "not_writable"), declined=True)
        if time:
            return _plan(calendars[0], summary, time, turn)
        if find_times(turn.text, turn.locale, turn.now):
            return Plan(reply=BOOK.say(language, "one_time"), declined=True)

        async def answer(reply: Turn) -> Plan | None:
            when = read_time(reply.text, reply.locale, reply.now, Prefer.FUTURE)
            return _plan(calendars[0], summary, when, reply) if when and not when.repeat else None

        return Plan(question=Question(BOOK.say(language, "ask_when"), answer))

    async def _add(self, call: AddEvent, turn: Turn) -> Result:
        plan = Plan((Apply(changes=(call.change,)),), authority=Authority.TOOL, confirmed=True)
        outcome = await self._runner.carry_out(plan, turn)
        done = any(action.ok for action in outcome.actions)
        return Result(call.reply if done else outcome.reply, done, outcome.actions)


def _is_called(calendar: Entity, named: str) -> bool:
    names = " ".join((calendar.name, *calendar.aliases))
    return all(mentions(names, word, loosely=False) for word in keywords(scan(named)))


def _plan(calendar: Entity, summary: str, time: Mention, turn: Turn) -> Plan:
    start, end, language = time.start, time.end, turn.language
    if start < end and not any((start.hour, start.minute, end.hour, end.minute)):
        data = {"start_date": start.date().isoformat(), "end_date": end.date().isoformat()}
        when = say_day(start, turn.now, turn.locale)
    else:
        end = elapse(start, _USUAL_LENGTH) if time.grain is Grain.MOMENT else end
        data = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
        when = say_moment(start, turn.now, turn.locale)
    change = Change(
        entity_id=calendar.id, service="calendar.create_event", data={"summary": summary, **data}
    )
    reply = BOOK.say(language, "added", summary=summary, name=called(calendar, language), when=when)
    # The template is a whole command, and its time is the event's.
    return Plan(
        (AddEvent(change=change, reply=reply),),
        intent="JeremyAddEvent",
        authority=Authority.TEMPLATE,
    )
