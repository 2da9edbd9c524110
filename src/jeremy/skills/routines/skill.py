"""Running, teaching, listing and deleting routines."""

from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Authority, Call, Plan, Result
from jeremy.core.ports import Runner
from jeremy.core.reply import Reply
from jeremy.core.skill import Effect, Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language.text import HAN, join_items, join_sentences
from jeremy.language.times import cut
from jeremy.skills.later.timing import When, settle, times_beside, together
from jeremy.skills.routines.library import MAX_ROUTINES, Library
from jeremy.skills.routines.planning import BOOK, Planner, Say, open_routines
from jeremy.skills.routines.reports import Reports
from jeremy.skills.routines.routine import Routine
from jeremy.skills.routines.teaching import Teach, read_lesson
from jeremy.skills.schedule.calls import AddPrivately
from jeremy.skills.schedule.due import STALE_S
from jeremy.skills.schedule.entries import Entry, Kind


class DeleteRoutine(Call):
    name: str


class TellRoutines(Call):
    name: str = ""  # Empty for the names of all.


class Routines(Skill):
    rank = Rank.ROUTINES

    def __init__(self, library: Library, runner: Runner, names: Names, reports: Reports) -> None:
        self._library = library
        self._runner = runner
        self._reports = reports
        self._planner = Planner(runner, names)

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("say", Say, _say),
            Tool("teach_routine", Teach, self._teach, Effect.WRITE, private=True),
            Tool("delete_routine", DeleteRoutine, self._delete, Effect.WRITE, private=True),
            Tool("tell_routines", TellRoutines, self._tell, private=True),
            *self._reports.tools(),
        )

    async def match(self, turn: Turn) -> Plan | None:
        if routine := self._named(turn.text, turn):
            # A step in the routine's own words means what those words would mean without it.
            return None if routine.key in open_routines() else await self._plan(routine, turn)
        if open_routines():
            return None
        return (
            await read_lesson(turn, self._planner) or self._manage(turn) or await self._later(turn)
        )

    async def run_scheduled(self, entry: Entry) -> Reply:
        """Step by step, since nobody is there to confirm one. It gives the words to announce."""
        routine = self._library.find(entry.label)
        if routine is None:
            return Reply(BOOK.say(entry.language, "gone", name=entry.label))
        turn = self._runner.open_turn(entry.request(routine.name))
        if -entry.seconds_left(turn.now) > STALE_S:
            stale = BOOK.say(entry.language, "stale", name=routine.name)
            return Reply("" if routine.silent else stale)
        said: list[str] = []
        for calls in await self._planner.steps(routine, turn):
            outcome = await self._runner.carry_out(Plan(calls, authority=Authority.ROUTINE), turn)
            told = (r.text for r in outcome.results if not (r.ok and r.actions))
            said += [outcome.reply] if outcome.declined else told
        return Reply("" if routine.silent else join_sentences(said, turn.language), turn.trace.told)

    def _named(self, text: str, turn: Turn) -> Routine | None:
        names = [text, BOOK.bare(text, turn.language)]
        names += [slots["name"] for _, slots in BOOK.read(text, turn.language, "Run", "Phrase")]
        return next(filter(None, map(self._library.find, names)), None)

    async def _plan(self, routine: Routine, turn: Turn) -> Plan:
        """One plan, so that the gate sees every step, and asks once."""
        calls = tuple(call for step in await self._planner.steps(routine, turn) for call in step)
        if calls or open_routines():
            return Plan(calls, authority=Authority.ROUTINE)
        return Plan(reply=BOOK.say(turn.language, "nothing_to_do", name=routine.name))

    def _manage(self, turn: Turn) -> Plan | None:
        for intent, slots in BOOK.read(turn.text, turn.language, "List", "Describe", "Delete"):
            routine = self._library.find(slots.get("name", ""))
            if intent == "List" or (intent == "Describe" and routine):
                return Plan((TellRoutines(name=routine.name if routine else ""),))
            if intent == "Delete":
                return Plan((DeleteRoutine(name=slots["name"]),))
        return None

    async def _later(self, turn: Turn) -> Plan | None:
        """As "run the morning briefing every weekday at seven"."""
        if not BOOK.find("run", turn.text, turn.language):
            return None
        names = (name for each in self._library.all() for name in (each.name, *each.phrases))
        found = times_beside(names, turn)
        rest = cut(turn.text, [when.mention.phrase for when in found])
        if not found or not BOOK.first(rest, turn.language, "Run"):
            return None
        routine, when = self._named(rest, turn), together(found, turn)
        if routine is None or when is None:
            return None

        async def finish(when: When, turn: Turn) -> Plan:
            entry = Entry.of(Kind.ROUTINE, turn, label=routine.name, **when.fields)
            return Plan((AddPrivately(entry=entry),))

        return await settle(when, turn, finish)

    async def _teach(self, call: Teach, turn: Turn) -> Result:
        routine, old = call.routine, self._library.find(call.routine.name)
        if old and self._library.source(old) == "file":
            return Result(BOOK.say(turn.language, "in_file", name=old.name), ok=False)
        replaces = old is not None and self._library.source(old) == "voice"
        if self._library.full and not replaces:
            return Result(BOOK.say(turn.language, "full", most=MAX_ROUTINES), ok=False)
        self._library.teach(routine)
        return Result(_described("retaught" if replaces else "taught", routine, turn.language))

    async def _delete(self, call: DeleteRoutine, turn: Turn) -> Result:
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
            if self._library.source(each) != "example"
            or bool(HAN.search(each.name)) == (turn.language == "zh")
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
