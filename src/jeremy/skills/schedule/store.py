"""The file that keeps the schedule and the routines that were taught by voice."""

import sqlite3
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from jeremy.core.database import file_id, open_database, remove_database, rewrite, storage_errors
from jeremy.core.errors import DamagedError, LostError, StorageError
from jeremy.core.state import is_lost, mark_used

ModelT = TypeVar("ModelT", bound=BaseModel)
_MIGRATIONS = (
    "CREATE TABLE items (shelf TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL,"
    " PRIMARY KEY (shelf, key))",
)
_PUT = "INSERT INTO items VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body"
_Place = tuple[str, str]  # A shelf and a key.


class ScheduleFile:
    """It is made at the first change. One that can't be read is never written over."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: StorageError | None = None  # Why what was saved earlier isn't known.
        self.rows: dict[_Place, str] = {}
        self._db: sqlite3.Connection | None = None
        self._opened = file_id(path)
        self._behind = False
        try:
            if is_lost(path):
                raise LostError(path)
            if path.exists():
                self._db = open_database(path, _MIGRATIONS)
                with storage_errors(path):
                    found = self._db.execute("SELECT shelf, key, body FROM items ORDER BY rowid")
                    self.rows = {(shelf, key): body for shelf, key, body in found}
                mark_used(path)
        except StorageError as error:
            self.fault = error

    @property
    def saves(self) -> bool:
        """If not, timers still work until the next restart."""
        return self.fault is None or isinstance(self.fault, LostError)

    def change(self, place: _Place, body: str | None, *, anyway: bool) -> None:
        """No `body` removes the row. With `anyway`, what can't be saved yet is left to `mend`."""
        try:
            if self.saves:
                self.mend()
                db = self._db or self._write_all()
                with storage_errors(self.path), db:
                    if body:
                        db.execute(_PUT, (*place, body))
                    else:
                        db.execute("DELETE FROM items WHERE shelf = ? AND key = ?", place)
        except StorageError:
            if not anyway:
                raise
            self._behind = True
        if body:
            self.rows[place] = body
        else:
            self.rows.pop(place, None)

    def mend(self) -> bool:
        """Write everything again if the file has gone or is behind, and tell whether it had to."""
        gone = self._db is not None and file_id(self.path) != self._opened
        if not (self.saves and (gone or self._behind)):
            return False
        self._behind = True
        if gone:
            self.close()
            remove_database(self.path)
        self._write_all()
        return True

    def scrub(self) -> None:
        """Leave no trace of the rows that have been removed."""
        if self._db:
            with storage_errors(self.path):
                rewrite(self._db, self.path)

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _write_all(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = open_database(self.path, _MIGRATIONS)
            self._opened = file_id(self.path)
        with storage_errors(self.path), self._db:
            self._db.execute("DELETE FROM items")
            self._db.executemany(_PUT, [(*place, body) for place, body in self.rows.items()])
        mark_used(self.path)
        self._behind = False
        return self._db


class SavedItems(Generic[ModelT]):
    """Items of one type, all in memory too. A change is on disk when its method returns."""

    def __init__(self, file: ScheduleFile, name: str, shape: type[ModelT]) -> None:
        self.file, self._name = file, name
        self.items: dict[str, ModelT] = {}
        for (shelf, key), body in file.rows.items():
            try:
                if shelf == name:
                    self.items[key] = shape.model_validate_json(body)
            except ValidationError:  # The others still go off.
                file.fault = DamagedError(file.path)

    def put(self, key: str, item: ModelT, *, anyway: bool = False) -> None:
        body = item.model_dump_json(exclude_defaults=True)
        self.file.change((self._name, key), body, anyway=anyway)
        self.items[key] = item

    def remove(self, key: str, *, anyway: bool = False) -> None:
        self.file.change((self._name, key), None, anyway=anyway)
        self.items.pop(key, None)
