"""What routines need of other parts, which `app/` hands in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from jeremy.core.intent import AskFor
from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.language.slots import When
from jeremy.language.times import Repeat
from jeremy.skills.routines.routine import Routine


class Timetable(Protocol):
    def plan(self, name: str, when: When, turn: Turn) -> Plan | AskFor:
        """To run a routine at some time."""

    def drop(self, is_gone: Callable[[str], bool]) -> None:
        """Cancel the runs of the routines with such names."""

    def follow_files(self, runs: Mapping[str, tuple[str, str, Repeat]]) -> None:
        """Make these the runs that files ask for: a name, a language and a repeat, by id."""


class TaughtRoutines(Protocol):
    items: dict[str, Routine]

    def put(self, key: str, item: Routine) -> None: ...

    def remove(self, key: str) -> None: ...


class Note(Protocol):
    @property
    def file(self) -> str: ...

    @property
    def text(self) -> str: ...


class Notes(Protocol):
    async def search(
        self, query: str, limit: int, *, exclude: str, least: float
    ) -> Sequence[Note]: ...

    async def write(self, name: str, text: str) -> str: ...
