"""Reads commands for later and watches, and joins two requests."""

from jeremy.core.plan import Authority, Plan
from jeremy.core.ports import Runner
from jeremy.core.skill import Rank, Skill
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language import slots
from jeremy.language.numbers import parse_number
from jeremy.language.sentences import MAX_CHARS
from jeremy.language.times import find_lengths, find_timing
from jeremy.skills.later.bounds import fit, read_bounds, within
from jeremy.skills.later.checks import read_check, remind_on_condition
from jeremy.skills.later.clauses import BOOK, about, is_asked
from jeremy.skills.later.commands import Commands
from jeremy.skills.later.rewording import (
    as_plain_command,
    by_the_sun,
    decline_untimed,
    one_for_each_time,
    with_time_corrected,
)
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.intents import MoveScheduled
from jeremy.skills.schedule.managing import Managing
from jeremy.skills.schedule.moving import move

_MOST_JOINTS = 3


class Later(Skill):
    rank = Rank.SCHEDULE

    def __init__(self, managing: Managing, runner: Runner, names: Names) -> None:
        self._managing = managing
        self._runner = runner
        self._names = names
        self._commands = Commands(runner, names)

    async def match(self, turn: Turn) -> Plan | None:
        if len(turn.text) > MAX_CHARS:
            return None
        turn = with_time_corrected(turn)
        if plan := self._corrected(turn) or await self._with_another(turn):
            return plan
        if BOOK.find("reminding", turn.text, turn.language):
            if plan := remind_on_condition(by_the_sun(turn) or turn, self._names):
                return plan
            if not BOOK.find("tell", turn.text, turn.language):
                return None
        unbounded, bounds = read_bounds(turn)
        if bounds and (plan := await self._read(unbounded)) and fit(plan):
            return within(bounds, plan, turn)
        return await self._read(turn)

    async def guess(self, turn: Turn) -> Plan | None:
        return await decline_untimed(turn, self._runner)

    async def _read(self, turn: Turn) -> Plan | None:
        return (
            await self._at_several_times(turn)
            or await self._put_plainly(turn)
            or await read_check(turn, self._names)
            or await self._commands.read(by_the_sun(turn) or turn)
        )

    def _corrected(self, turn: Turn) -> Plan | None:
        """As "make it eight", just after a command was scheduled."""
        entries = [each for each in self._managing.spoken_of(turn) if each.changes and each.due]
        found = BOOK.first(turn.text, turn.language, "Correct") if len(entries) == 1 else None
        if found is None:
            return None
        is_number = parse_number(found.slots["when"], turn.language) is not None
        if is_number and any(change.data for change in entries[0].changes):
            return None  # The number may be another level.
        plan = move(entries, MoveScheduled(when=slots.When(found.slots["when"])), turn, wholly=True)
        return plan if isinstance(plan, Plan) else None

    async def _at_several_times(self, turn: Turn) -> Plan | None:
        """As "at 8 am and 8 pm". Only the time may differ between the entries."""
        calls: list[Add] = []
        for each in one_for_each_time(turn):
            plan = await read_check(each, self._names) or await self._commands.read(each)
            if not plan or len(plan.calls) != 1 or type(call := plan.calls[0]) is not Add:
                return None
            calls.append(call)
        apart = len({call.entry.due for call in calls}) == len(calls)
        return Plan(tuple(calls), authority=Authority.TEMPLATE) if calls and apart else None

    async def _put_plainly(self, turn: Turn) -> Plan | None:
        """If no such device is known, "a timer to turn off the oven" is still a timer."""
        plain = as_plain_command(turn)
        plan = await self._commands.read(plain) if plain else None
        is_timer = BOOK.find("timer", turn.text, turn.language)
        return None if plan and plan.declined and is_timer else plan

    async def _with_another(self, turn: Turn) -> Plan | None:
        """As "turn off the light and set an alarm for seven"."""
        text, language = turn.text, turn.language
        joints = (
            BOOK.find("joint", text, language) if BOOK.find("clockwork", text, language) else []
        )
        if not joints or len(joints) > _MOST_JOINTS:
            return None
        times = find_timing(text, turn.locale, turn.now)
        times += [length.span for length in find_lengths(text, language)]
        for joint in joints:
            if any(start < joint.start() and joint.end() < end for start, end in times):
                continue
            halves = about(turn, text[: joint.start()]), about(turn, text[joint.end() :])
            # All that follows "remind me to" is the reminder.
            first, second = (BOOK.find("reminding", half.text, language) for half in halves)
            if first and not second:
                continue
            plans = [await self._runner.plan(half) for half in halves]
            whole = [
                plan
                for plan, half in zip(plans, halves, strict=True)
                if plan and _stands_alone(plan, half)
            ]
            if len(whole) == len(halves):
                return Plan(
                    tuple(call for plan in whole for call in plan.calls),
                    authority=Authority.TEMPLATE,
                )
        return None


def _stands_alone(plan: Plan, half: Turn) -> bool:
    """Words that are only a statement or a time give the reason for the other half."""
    if not plan.calls or plan.offer or plan.question or not is_asked(plan, half):
        return False
    acts = any(call.home_changes() for call in plan.calls)
    return acts or bool(BOOK.find("own-request", half.text, half.language))
