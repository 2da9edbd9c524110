"""The schedule's tools for the language model. They take plain words, and code reads those."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.language.times import read_length
from jeremy.skills.schedule.calls import Add, Tell, Tools
from jeremy.skills.schedule.entries import Kind
from jeremy.skills.schedule.setting import remind, set_alarm, start_timer
from jeremy.skills.schedule.timing import time_of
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
    async def carry_out(plan: Plan | None, turn: Turn) -> Result:
        if plan and plan.calls and isinstance(call := plan.calls[0], Add):
            return await tools.add(call, turn)
        return Result((plan and plan.reply) or BOOK.say(turn.language, "unclear_time"), ok=False)

    async def timer(call: SetTimer, turn: Turn) -> Result:
        length = read_length(call.length, turn.language)
        return await carry_out(start_timer(length, call.name, turn) if length else None, turn)

    async def alarm(call: SetAlarm, turn: Turn) -> Result:
        return await carry_out(await set_alarm(time_of(call.when, turn), "", turn), turn)

    async def reminder(call: SetReminder, turn: Turn) -> Result:
        return await carry_out(await remind(time_of(call.when, turn), call.text, turn), turn)

    async def listing(call: ListSchedule, turn: Turn) -> Result:
        return await tools.tell(Tell(kinds=tuple(Kind)), turn)

    schedule = Specialist.SCHEDULE
    return (
        Tool("set_timer", SetTimer, timer, Effect.WRITE, specialist=schedule),
        Tool("set_alarm", SetAlarm, alarm, Effect.WRITE, specialist=schedule),
        Tool("set_reminder", SetReminder, reminder, Effect.WRITE, specialist=schedule),
        Tool("list_schedule", ListSchedule, listing, private=True, specialist=schedule),
    )
