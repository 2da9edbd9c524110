"""The schedule's tools for the language model. They take plain words, and code reads those."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from jeremy.core.intent import AskFor
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.language.slots import When
from jeremy.language.text import join_sentences
from jeremy.skills.schedule import intents
from jeremy.skills.schedule.calls import Add, Tell, Tools
from jeremy.skills.schedule.entries import Kind
from jeremy.skills.schedule.setting import plan_alarm, plan_reminder, plan_timer
from jeremy.skills.schedule.wording import BOOK


class SetTimer(Call):
    """Start a countdown timer."""

    length: str = Field(max_length=60, description='As "10 minutes".')
    name: str = Field(default="", max_length=60)


class SetAlarm(Call):
    """Set an alarm clock."""

    when: str = Field(max_length=80, description='As "tomorrow at 7 am".')


class SetReminder(Call):
    """Remind the user of something later."""

    when: str = Field(max_length=80, description='As "tomorrow at 5 pm".')
    text: str = Field(min_length=1, max_length=200)


class ListSchedule(Call):
    """List the timers, alarms and reminders that are set."""


def model_tools(tools: Tools) -> Sequence[Tool[Any]]:
    async def carry_out(plan: Plan | AskFor, turn: Turn) -> Result:
        if isinstance(plan, AskFor):
            return Result(BOOK.say(turn.language, "unclear_time"), ok=False)
        results = [await tools.add(call, turn) for call in plan.calls if isinstance(call, Add)]
        said = join_sentences([plan.reply, *(each.text for each in results)], turn.language)
        return Result(said, ok=bool(results) and all(each.ok for each in results))

    async def timer(call: SetTimer, turn: Turn) -> Result:
        intent = intents.SetTimer(When(call.length), call.name)
        return await carry_out(plan_timer(intent, turn), turn)

    async def alarm(call: SetAlarm, turn: Turn) -> Result:
        return await carry_out(plan_alarm(intents.SetAlarm(When(call.when)), turn), turn)

    async def reminder(call: SetReminder, turn: Turn) -> Result:
        intent = intents.SetReminder(When(call.when), task=call.text)
        return await carry_out(plan_reminder(intent, turn), turn)

    async def listing(call: ListSchedule, turn: Turn) -> Result:
        return await tools.tell(Tell(kinds=tuple(Kind)), turn)

    schedule = Specialist.SCHEDULE
    return (
        Tool("set_timer", SetTimer, timer, Effect.WRITE, specialist=schedule),
        Tool("set_alarm", SetAlarm, alarm, Effect.WRITE, specialist=schedule),
        Tool("set_reminder", SetReminder, reminder, Effect.WRITE, specialist=schedule),
        Tool("list_schedule", ListSchedule, listing, private=True, specialist=schedule),
    )
