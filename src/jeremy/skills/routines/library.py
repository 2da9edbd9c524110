"""Every routine: those in the user's folder, those taught by voice, and the examples."""

from collections.abc import Collection
from datetime import datetime
from functools import cache
from pathlib import Path

from jeremy.core.clock import Clock
from jeremy.core.errors import BadInputError
from jeremy.core.files import read_yaml
from jeremy.core.locale import Locale
from jeremy.core.status import State, Status
from jeremy.language.text import detect
from jeremy.language.times import Grain, Prefer, Repeat, read_time
from jeremy.skills.routines.ports import TaughtRoutines, Timetable
from jeremy.skills.routines.routine import Routine, key_of

MAX_ROUTINES = 100
_EXAMPLES = Path(__file__).with_name("examples")
_SUFFIXES = (".yaml", ".yml")
_SHORTEST_REPEAT_S = 60


@cache
def _examples() -> list[Routine]:
    return [read_yaml(path, Routine) for path in sorted(_EXAMPLES.glob("*.yaml"))]


class Library:
    """A file comes before a taught routine of the same name, and that before an example."""

    def __init__(
        self,
        folder: Path,
        taught: TaughtRoutines,
        timetable: Timetable,
        clock: Clock,
        status: Status,
    ) -> None:
        self._folder = folder
        self._taught = taught
        self._timetable, self._clock = timetable, clock
        self._status = status
        self._seen: list[tuple[Path, int, int]] | None = None
        self._files: dict[str, Routine] = {}
        self._by_phrase: dict[str, Routine] = {}

    def all(self) -> list[Routine]:
        routines: dict[str, Routine] = {}
        for routine in (*self._files.values(), *self._taught.items.values(), *_examples()):
            routines.setdefault(routine.key, routine)
        return list(routines.values())

    @property
    def keys(self) -> Collection[str]:
        """Of every name and phrase."""
        return self._by_phrase.keys()

    def find(self, phrase: str) -> Routine | None:
        return self._by_phrase.get(key_of(phrase))

    def source(self, routine: Routine) -> str:
        """`file`, `voice` or `example`."""
        if routine.key in self._files:
            return "file"
        return "voice" if routine.key in self._taught.items else "example"

    @property
    def full(self) -> bool:
        return len(self._taught.items) >= MAX_ROUTINES

    def teach(self, routine: Routine) -> None:
        self._taught.put(routine.key, routine)
        self._index()

    def delete(self, routine: Routine) -> None:
        """A taught routine, with the times at which it was to run."""
        self._taught.remove(routine.key)
        self._index()
        self._timetable.drop(lambda name: key_of(name) == routine.key)

    def refresh(self) -> None:
        """Read the folder again if it has changed. A broken file is reported and left out."""
        try:
            paths = sorted(self._folder.iterdir()) if self._folder.is_dir() else []
            paths = [p for p in paths if p.suffix.lower() in _SUFFIXES and p.name[0] != "."]
            seen = [(p, p.stat().st_mtime_ns, p.stat().st_size) for p in paths if p.is_file()]
        except OSError as error:
            self._status.report("routines", State.FAILED, f"Can't read {self._folder}: {error}.")
            self._seen = None
            self._index()
            return
        if seen != self._seen:
            self._seen = seen
            self._load([path for path, _, _ in seen])

    def _load(self, paths: list[Path]) -> None:
        self._files, faults = {}, []
        timed: dict[str, tuple[str, str, Repeat]] = {}
        if len(paths) > MAX_ROUTINES:
            faults.append(f"{self._folder} has more than {MAX_ROUTINES} routines.")
        for path in paths[:MAX_ROUTINES]:
            try:
                routine = read_yaml(path, Routine)
                if any(routine.keys & other.keys for other in self._files.values()):
                    raise BadInputError(f"{path}: another file has this name or phrase.")
                if not all(routine.keys):
                    raise BadInputError(f"{path}: a name or phrase has no words.")
                timed |= self._runs(routine, path)
                self._files[routine.key] = routine
            except BadInputError as error:
                faults.append(str(error))
        self._index()
        self._timetable.follow_files(timed)
        if faults:
            remedy = "That routine is left out until its file is mended."
            self._status.report("routines", State.FAILED, " ".join(faults[:3]), remedy=remedy)
        else:
            self._status.report("routines", State.OK)

    def _index(self) -> None:
        self._by_phrase = {key: each for each in reversed(self.all()) for key in each.keys}

    def _runs(self, routine: Routine, path: Path) -> dict[str, tuple[str, str, Repeat]]:
        if routine.when is None:
            return {}
        now, language = self._clock.now(), detect(routine.when, "en")
        repeat = _repeat(routine.when, Locale(language, self._clock.region), now)
        if repeat is None:
            raise BadInputError(
                f"{path}: when: {routine.when!r} isn't a repeating time of day, such as"
                ' "every weekday at 7 am", or an interval of a minute or more.'
            )
        # A new id for new words, so that an unchanged schedule keeps its place across restarts.
        return {f"file-{routine.key}-{key_of(routine.when)}": (routine.name, language, repeat)}


def _repeat(words: str, locale: Locale, now: datetime) -> Repeat | None:
    found = read_time(words, locale, now, Prefer.FUTURE, mornings=True)
    if found is None or found.repeat is None or found.grain is not Grain.MOMENT:
        return None
    too_often = found.repeat.unit == "second" and found.repeat.step < _SHORTEST_REPEAT_S
    return None if too_often else found.repeat
