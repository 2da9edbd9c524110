"""The schedule, as routines see it."""

from collections.abc import Callable, Mapping

from jeremy.core.intent import AskFor
from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.slots import When
from jeremy.language.times import Repeat
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.deferring import plan_deferred
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.intents import Defer


class RoutineTimes:
    def __init__(self, agenda: Agenda, home: Home) -> None:
        self._agenda, self._home = agenda, home

    def plan(self, name: str, when: When, turn: Turn) -> Plan | AskFor:
        return plan_deferred(Defer(when, routine=name), turn, self._home)

    def drop(self, is_gone: Callable[[str], bool]) -> None:
        for entry in self._agenda.of_kind(Kind.ROUTINE):
            if is_gone(entry.label):
                self._agenda.remove(entry.id)

    def follow_files(self, runs: Mapping[str, tuple[str, str, Repeat]]) -> None:
        agenda, now = self._agenda, self._agenda.clock.now()
        for old in list(agenda.entries.values()):
            if old.from_file and old.id not in runs:
                agenda.remove_anyway(old.id)
        for key in runs.keys() - agenda.entries.keys():
            name, language, repeat = runs[key]
            entry = Entry(id=key, kind=Kind.ROUTINE, label=name, language=language, set_at=now)
            agenda.put_anyway(entry.but(due=repeat.after(now), repeat=repeat, from_file=True))
