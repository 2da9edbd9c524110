"""Takes forgotten words out of every file. It blocks, and runs on the store's thread."""

import re

from jeremy.core.errors import StorageError
from jeremy.core.files import write_atomically
from jeremy.core.ports import Forgotten
from jeremy.memory.archive import record_line
from jeremy.memory.backups import Backups
from jeremy.memory.library import Library
from jeremy.memory.model import Period
from jeremy.memory.stores.salvage import remove_set_aside


class Erasure:
    def __init__(self, library: Library, backups: Backups) -> None:
        self._library = library
        self._store = library.store
        self._backups = backups
        # A second list of the ids, which outlives a damaged or replaced database.
        self._list = self._store.path.with_suffix(".forgotten")

    def resume(self) -> None:
        """At the start: forget again whatever an older copy of the database has brought back."""
        try:
            listed = self._list.read_bytes() if self._list.exists() else b""
        except OSError as error:
            raise StorageError(f"Can't read {self._list}: {error.strerror}.") from error
        ids = {found.decode() for found in re.findall(rb"[0-9a-f]{16,32}", listed)}
        if missing := ids - self._store.tombstones():
            with self._library.writing():
                self._library.erase(sorted(missing))

    def told(self, erasures: int) -> None:
        with self._library.writing():
            self._store.count_untold(-erasures)
            if not self._store.untold():
                self._store.set_meta("periods", "")

    def note_period(self, period: Period) -> None:
        """Keep it until its turn records have gone. Call it in the erasure's transaction."""
        self._store.set_meta("periods", f"{self._store.meta('periods')} {period.model_dump_json()}")

    def untold(self) -> tuple[int, list[Forgotten]]:
        """How many erasures have yet to reach the copies outside memory, and what covers them."""
        if not (erasures := self._store.untold()):
            return 0, []
        periods = map(Period.model_validate_json, self._store.meta("periods").split())
        owed = [Forgotten(period=(period.start, period.end)) for period in periods]
        return erasures, [Forgotten(tuple(self._store.tombstones())), *owed]

    def note_edit(self, new_id: str) -> None:
        """Have `finish` put this memory in the backups. Call it in the edit's transaction."""
        self._store.set_meta("edited", f"{self._store.meta('edited')} {new_id}")

    def finish(self) -> None:
        """Do what is still owed. After a crash or a full disk, the next call does it."""
        if not self._store.meta("unscrubbed"):
            return
        forgotten = self._store.tombstones()
        write_atomically(self._list, "".join(f"{each}\n" for each in sorted(forgotten)).encode())
        self._store.scrub()
        edited = self._store.with_ids(self._store.meta("edited").split()).values()
        lines = [record_line(record.model_dump_json(exclude_defaults=True)) for record in edited]
        self._backups.scrub(forgotten, lines)
        if self._store.meta("erased"):  # A restore, which only brings tombstones, leaves them.
            remove_set_aside(self._store.path)
        with self._library.writing():
            for owed in ("unscrubbed", "edited", "erased"):
                self._store.set_meta(owed, "")
