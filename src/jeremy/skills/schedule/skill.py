"""Timers, alarms and reminders, as the agent sees them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.intent import AskFor, Intent
from jeremy.core.plan import Plan
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.conditions import ConditionReader
from jeremy.home.model import Home
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.calls import Tools
from jeremy.skills.schedule.deferring import plan_deferred
from jeremy.skills.schedule.intents import (
    AdjustTimer,
    AskSchedule,
    CancelJustSet,
    CancelScheduled,
    Defer,
    MoveScheduled,
    Selection,
    SetAlarm,
    SetReminder,
    SetTimer,
    Setting,
    SetWatch,
    SnoozeAlarm,
    StopRinging,
)
from jeremy.skills.schedule.managing import Managing
from jeremy.skills.schedule.setting import plan_alarm, plan_reminder, plan_timer
from jeremy.skills.schedule.watches import plan_watch

_Planner = Callable[[Any, Turn], Plan | AskFor | None]


class Schedule(Skill):
    def __init__(
        self, agenda: Agenda, home: Home, hush: Callable[[], object], read: ConditionReader
    ) -> None:
        """`hush` silences the room speaker."""
        self._tools = Tools(agenda, home, hush)
        self._managing = managing = Managing(agenda, self._tools, home)
        self._planners: dict[type[Intent], _Planner] = {
            SetTimer: plan_timer,
            SetAlarm: plan_alarm,
            SetReminder: plan_reminder,
            Defer: lambda intent, turn: plan_deferred(intent, turn, home),
            SetWatch: lambda intent, turn: plan_watch(intent, read(intent.condition, turn), turn),
            AskSchedule: managing.tell,
            CancelScheduled: managing.cancel,
            AdjustTimer: managing.adjust,
            MoveScheduled: managing.move,
            SnoozeAlarm: lambda intent, turn: managing.snooze(intent.when, turn),
            StopRinging: lambda _, turn: managing.silence(turn),
            CancelJustSet: lambda _, turn: managing.take_back(turn),
        }
        self.intents = tuple(self._planners)

    def tools(self) -> Sequence[Tool[Any]]:
        return self._tools.all()

    async def plan(self, intent: Intent, turn: Turn) -> Plan | AskFor | None:
        if isinstance(intent, Selection) and self._managing.means_the_burglar_alarm(intent, turn):
            return None
        is_correction = isinstance(intent, Setting) and intent.instead and intent.when.earlier
        if isinstance(intent, Setting) and is_correction and self._managing.spoken_of(turn):
            intent = MoveScheduled(when=replace(intent.when, earlier=()))
        return self._planners[type(intent)](intent, turn)
