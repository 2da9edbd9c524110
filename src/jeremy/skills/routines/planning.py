"""Turns a routine's steps into plans. Nothing is done here: the gate and the tools do that."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace

from jeremy.core.plan import Call, Plan
from jeremy.core.ports import Runner
from jeremy.core.turn import Turn
from jeremy.home.conditions import ConditionReader
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import detect
from jeremy.skills.routines.reports import ReportErrors, ReportPlans
from jeremy.skills.routines.routine import Routine, Step

BOOK = Phrasebook("routines")
MAX_STEPS_IN_ALL = 100  # With those of the routines that it runs.
_REPORTS: dict[str, Call] = {"plans": ReportPlans(), "errors": ReportErrors()}


class Say(Call):
    text: str
    ok: bool = True


@dataclass
class _Run:
    open_keys: list[str] = field(default_factory=list)  # The routines being planned, outer first.
    steps_left: int = MAX_STEPS_IN_ALL


_RUN: ContextVar[_Run | None] = ContextVar("routine run", default=None)


def open_routines() -> list[str]:
    """The keys of the routines whose steps are being planned now."""
    run = _RUN.get()
    return run.open_keys if run else []


@contextmanager
def inside(key: str) -> Iterator[_Run]:
    run = _RUN.get() or _Run()
    token = _RUN.set(run)
    run.open_keys.append(key)
    try:
        yield run
    finally:
        run.open_keys.pop()
        _RUN.reset(token)


class StepPlanner:
    def __init__(self, runner: Runner, names: Names, read_condition: ConditionReader) -> None:
        self._read_condition = read_condition
        self._runner = runner
        self._names = names

    async def steps(self, routine: Routine, turn: Turn) -> list[tuple[Call, ...]]:
        """The calls of each step. Conditions are tested now, before any step has run."""
        if routine.area:
            if (area := self._names.area(routine.area)) is None:
                return [_failure(turn, "no_area", name=routine.name, area=routine.area)]
            turn = replace(turn, area_id=area.id)
        steps: list[tuple[Call, ...]] = []
        # What "it" means comes from the steps, never from what was said before them.
        turn = replace(turn, conversation=replace(turn.conversation, entities=()))
        with inside(routine.key) as run:
            if (unmet := self._unmet(routine.condition, turn)) is not None:
                return [unmet] if unmet else []
            for step in routine.steps:
                run.steps_left -= 1
                if run.steps_left < 0:
                    return [*steps, _failure(turn, "too_long", most=MAX_STEPS_IN_ALL)]
                calls = await self._calls(step, turn)
                turn = turn.about(turn.text, Plan(calls).entity_ids)
                steps += [calls] if calls else []
        return steps

    async def plan(self, words: str, turn: Turn) -> Plan | None:
        """One step's plan, if its words pass the gate's test and it needs no answer."""
        turn = _saying(words, turn)
        plan = await self._runner.plan(turn)
        usable = plan and not (plan.question or plan.offer or mood.objection(plan, turn))
        return plan if usable else None

    async def _calls(self, step: Step, turn: Turn) -> tuple[Call, ...]:
        if (unmet := self._unmet(step.condition, turn)) is not None:
            return unmet
        if step.say:
            return (Say(text=step.say),)
        plan = (
            Plan((_REPORTS[step.report],)) if step.report else await self.plan(step.do or "", turn)
        )
        if plan is None or plan.declined:
            why = plan.reply if plan else ""
            return () if step.optional else _failure(turn, "skipped", step=step.do, why=why)
        private = {tool.call for tool in self._runner.tools() if tool.private}
        if turn.guest and any(type(call) in private for call in plan.calls):
            return ()
        return (Say(text=plan.reply), *plan.calls) if plan.reply else plan.calls

    def _unmet(self, words: str | None, turn: Turn) -> tuple[Call, ...] | None:
        """None if the condition holds, and otherwise what there is to say of that."""
        if words is None:
            return None
        condition = self._read_condition(words, _saying(words, turn))
        holds = condition.holds(self._names.home) if condition else None
        if holds is None:
            return _failure(turn, "unchecked", condition=words)
        return None if holds else ()


def _saying(words: str, turn: Turn) -> Turn:
    return replace(turn.about(words), language=detect(words, "en"))


def _failure(turn: Turn, key: str, **values: object) -> tuple[Call, ...]:
    return (Say(text=BOOK.say(turn.language, key, **values).strip(), ok=False),)
