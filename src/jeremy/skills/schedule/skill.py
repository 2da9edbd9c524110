"""The schedule, as the agent sees it."""

from collections.abc import Callable, Sequence
from typing import Any

from jeremy.core.plan import Authority, Plan
from jeremy.core.ports import Runner
from jeremy.core.skill import Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language.sentences import MAX_CHARS
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.bounds import read_bounds
from jeremy.skills.schedule.calls import Add, Tools
from jeremy.skills.schedule.clauses import about, is_asked
from jeremy.skills.schedule.commands import Commands
from jeremy.skills.schedule.daily import so_often_a_day
from jeremy.skills.schedule.for_model import model_tools
from jeremy.skills.schedule.managing import Managing
from jeremy.skills.schedule.rewording import (
    as_plain_command,
    by_the_sun,
    decline_untimed,
    one_for_each_time,
    with_time_corrected,
    with_times_reworded,
)
from jeremy.skills.schedule.setting import (
    ask_when_to_remind,
    read_alarm,
    read_check,
    read_reminder,
    read_timer,
)
from jeremy.skills.schedule.wording import BOOK

_MOST_JOINTS = 3


class Schedule(Skill):
    rank = Rank.SCHEDULE

    def __init__(
        self, agenda: Agenda, runner: Runner, names: Names, hush: Callable[[], object]
    ) -> None:
        """`hush` silences the room speaker."""
        self._runner = runner
        self._names = names
        self._tools = Tools(agenda, names.home, hush)
        self._managing = Managing(agenda, self._tools, names.home)
        self._commands = Commands(runner, names)

    def tools(self) -> Sequence[Tool[Any]]:
        return (*self._tools.all(), *model_tools(self._tools))

    async def match(self, turn: Turn) -> Plan | None:
        if len(turn.text) > MAX_CHARS:
            return None
        turn = with_times_reworded(with_time_corrected(turn))
        if plan := await so_often_a_day(turn, self.match):
            return plan
        unbounded, bounds = read_bounds(turn)
        if bounds and (plan := await self._read(unbounded)) and bounds.fit(plan):
            return bounds.on(plan, turn)
        return await self._read(turn)

    async def _read(self, turn: Turn) -> Plan | None:
        return (
            await self._with_another(turn)
            or await self._at_several_times(turn)
            or await self._put_plainly(turn)
            or await self._clockwork(turn)
            or await self._commands.read(by_the_sun(turn) or turn)
        )

    async def guess(self, turn: Turn) -> Plan | None:
        return await ask_when_to_remind(turn) or await decline_untimed(turn, self._runner)

    async def _clockwork(self, turn: Turn) -> Plan | None:
        return (
            await read_timer(turn)
            or await read_alarm(turn)
            or await self._managing.read(turn)
            or await read_check(turn, self._names)
            or await read_reminder(turn, self._names)
        )

    async def _at_several_times(self, turn: Turn) -> Plan | None:
        """As "at 8 am and 8 pm". Only the time may differ between the entries."""
        calls: list[Add] = []
        for each in one_for_each_time(turn):
            plan = await self._clockwork(each) or await self._commands.read(each)
            if not plan or len(plan.calls) != 1 or type(call := plan.calls[0]) is not Add:
                return None
            calls.append(call)
        alike = len({call.entry.label for call in calls}) == 1
        apart = len({call.entry.due for call in calls}) == len(calls)
        return Plan(tuple(calls), authority=Authority.TEMPLATE) if alike and apart else None

    async def _put_plainly(self, turn: Turn) -> Plan | None:
        """If no such device is known, "a timer to turn off the oven" is still a timer."""
        plain = as_plain_command(turn)
        plan = await self._commands.read(plain) if plain else None
        return None if plan and plan.declined and await read_timer(turn) else plan

    async def _with_another(self, turn: Turn) -> Plan | None:
        """As "turn off the light and set an alarm for seven"."""
        text, language = turn.text, turn.language
        joints = (
            BOOK.find("joint", text, language) if BOOK.find("clockwork", text, language) else []
        )
        if not joints or len(joints) > _MOST_JOINTS:
            return None
        for joint in joints:
            halves = about(turn, text[: joint.start()]), about(turn, text[joint.end() :])
            # All that follows "remind me to" is the reminder.
            first, second = (BOOK.find("reminding", half.text, language) for half in halves)
            if first and not (second and BOOK.find("remind", halves[1].text, language)):
                continue
            plans = [await self._runner.plan(half) for half in halves]
            whole = [
                plan
                for plan, half in zip(plans, halves, strict=True)
                if plan
                and plan.calls
                and not (plan.offer or plan.question)
                and is_asked(plan, half)
            ]
            if len(whole) == len(halves):
                return Plan(
                    tuple(call for plan in whole for call in plan.calls),
                    authority=Authority.TEMPLATE,
                )
        return None
