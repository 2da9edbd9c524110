"""Takes forgotten words out of every file. It blocks, and runs on the store's thread."""

import re

from jeremy.core.errors import StorageError
from jeremy.core.files import write_atomically
from jeremy.memory.backups import Backups
from jeremy.memory.library import Library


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

    def finish(self) -> None:
        """Do what is still owed. After a crash or a full disk, the next call does it."""
        if not self._store.meta("unscrubbed"):
            return
        forgotten = self._store.tombstones()
        write_atomically(self._list, "".join(f"{each}\n" for each in sorted(forgotten)).encode())
        self._store.scrub()
        self._backups.scrub(forgotten)
        with self._library.writing():
            self._store.set_meta("unscrubbed", "")
