"""Running, teaching, listing and deleting routines."""

from collections.abc import Sequence
from typing import Any

from jeremy.core.intent import AskFor, Intent
from jeremy.core.plan import Authority, Call, Plan, Result
from jeremy.core.ports import Runner
from jeremy.core.reply import Reply
from jeremy.core.request import Request
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.language.text import detect, join_items, join_sentences
from jeremy.skills.routines.intents import (
    AskRoutines,
    DeleteRoutine,
    RunRoutine,
    SayPhrase,
    TeachRoutine,
)
from jeremy.skills.routines.library import MAX_ROUTINES, Library
from jeremy.skills.routines.planning import BOOK, Say, StepPlanner, open_routines
from jeremy.skills.routines.ports import Timetable
from jeremy.skills.routines.reports import Reports
from jeremy.skills.routines.routine import Routine
from jeremy.skills.routines.teaching import StepReader, Teach, plan_lesson


class Delete(Call):
    name: str


class TellRoutines(Call):
    name: str = ""  # Empty for the names of all.


class Routines(Skill):
    intents = (RunRoutine, SayPhrase, TeachRoutine, AskRoutines, DeleteRoutine)

    def __init__(
        self,
        library: Library,
        runner: Runner,
        planner: StepPlanner,
        timetable: Timetable,
        reports: Reports,
        read_steps: StepReader,
    ) -> None:
        self._library, self._runner, self._planner = library, runner, planner
        self._timetable, self._reports, self._read_steps = timetable, reports, read_steps

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("say", Say, _say),
            Tool("teach_routine", Teach, self._teach, Effect.WRITE, private=True),
            Tool("delete_routine", Delete, self._delete, Effect.WRITE, private=True),
            Tool("tell_routines", TellRoutines, self._tell, private=True),
            *self._reports.tools(),
        )

    async def plan(self, intent: Intent, turn: Turn) -> Plan | AskFor | None:
        if isinstance(intent, RunRoutine):
            return await self._run(intent, turn)
        if open_routines():
            return None  # No step teaches or deletes.
        if isinstance(intent, TeachRoutine):
            steps = self._read_steps(intent, turn.language)
            return await plan_lesson(intent.phrase, steps, turn, self._planner)
        if isinstance(intent, DeleteRoutine):
            return Plan((Delete(name=intent.name),)) if intent.name else None
        name = intent.name if isinstance(intent, AskRoutines) else ""
        return Plan((TellRoutines(name=name),)) if not name or self._library.find(name) else None

    async def run_scheduled(self, request: Request, is_stale: bool) -> Reply:
        """Step by step, since nobody is there to confirm one. It gives the words to announce."""
        routine, turn = self._library.find(request.text), self._runner.open_turn(request)
        if routine is None:
            return Reply(BOOK.say(turn.language, "gone", name=request.text))
        if is_stale:
            stale = BOOK.say(turn.language, "stale", name=routine.name)
            return Reply("" if routine.silent else stale)
        said: list[str] = []
        for calls in await self._planner.steps(routine, turn):
            outcome = await self._runner.carry_out(Plan(calls, authority=Authority.ROUTINE), turn)
            told = (r.text for r in outcome.results if not (r.ok and r.actions))
            said += [outcome.reply] if outcome.declined else told
        return Reply("" if routine.silent else join_sentences(said, turn.language), turn.trace.told)

    async def _run(self, intent: RunRoutine, turn: Turn) -> Plan | AskFor | None:
        """One plan, so that the gate sees every step, and asks once."""
        routine = self._library.find(intent.name)
        # A step in the routine's own words means what those words would mean without it.
        if routine is None or routine.key in open_routines():
            return None
        if intent.when:
            return (
                None if open_routines() else self._timetable.plan(routine.name, intent.when, turn)
            )
        calls = tuple(call for step in await self._planner.steps(routine, turn) for call in step)
        if calls or open_routines():
            return Plan(
                calls, authority=Authority.ROUTINE if isinstance(intent, SayPhrase) else None
            )
        return Plan(reply=BOOK.say(turn.language, "nothing_to_do", name=routine.name))

    async def _teach(self, call: Teach, turn: Turn) -> Result:
        routine, old = call.routine, self._library.find(call.routine.name)
        if old and self._library.source(old) == "file":
            return Result(BOOK.say(turn.language, "in_file", name=old.name), ok=False)
        replaces = old is not None and self._library.source(old) == "voice"
        if self._library.full and not replaces:
            return Result(BOOK.say(turn.language, "full", most=MAX_ROUTINES), ok=False)
        self._library.teach(routine)
        return Result(_described("retaught" if replaces else "taught", routine, turn.language))

    async def _delete(self, call: Delete, turn: Turn) -> Result:
        routine = self._library.find(call.name)
        if routine is None:
            return Result(BOOK.say(turn.language, "no_such", name=call.name), ok=False)
        if (source := self._library.source(routine)) != "voice":
            return Result(BOOK.say(turn.language, f"in_{source}", name=routine.name), ok=False)
        self._library.delete(routine)
        return Result(BOOK.say(turn.language, "deleted", name=routine.name))

    async def _tell(self, call: TellRoutines, turn: Turn) -> Result:
        if routine := self._library.find(call.name):
            return Result(_described("does", routine, turn.language))
        names = [
            each.name
            for each in self._library.all()
            if self._library.source(each) != "example" or detect(each.name, "en") == turn.language
        ]
        return Result(BOOK.say(turn.language, "names", names=join_items(names, turn.language)))


async def _say(call: Say, turn: Turn) -> Result:
    return Result(call.text, call.ok)


def _described(key: str, routine: Routine, language: str) -> str:
    steps = [
        step.do or BOOK.say(language, f"step_{step.report or 'say'}", words=step.say)
        for step in routine.steps
    ]
    joined = BOOK.say(language, "step_joint").join(steps)
    return BOOK.say(language, key, name=routine.name, steps=joined)
