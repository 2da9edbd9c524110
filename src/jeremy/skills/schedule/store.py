"""The file that keeps the schedule and the routines that were taught by voice."""

from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from jeremy.core.database import open_database, storage_errors
from jeremy.core.errors import StorageError

ModelT = TypeVar("ModelT", bound=BaseModel)
_MIGRATIONS = (
    "CREATE TABLE items (shelf TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL,"
    " PRIMARY KEY (shelf, key))",
)


class Shelf(Generic[ModelT]):
    """Items of one type, all in memory too. A change is on disk when its method returns."""

    def __init__(self, path: Path, name: str, shape: type[ModelT]) -> None:
        self._path, self._name = path, name
        self._db = open_database(path, _MIGRATIONS)
        try:
            with storage_errors(path):
                rows = self._db.execute(
                    "SELECT key, body FROM items WHERE shelf = ? ORDER BY rowid", (name,)
                )
                self.items = {key: shape.model_validate_json(body) for key, body in rows}
        except (ValidationError, StorageError) as error:
            self._db.close()
            raise StorageError(f"{path} is damaged, and has been left as it is.") from error

    def put(self, key: str, item: ModelT) -> None:
        with storage_errors(self._path), self._db:
            self._db.execute(
                "INSERT INTO items VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
                (self._name, key, item.model_dump_json(exclude_defaults=True)),
            )
        self.items[key] = item

    def remove(self, key: str) -> None:
        with storage_errors(self._path), self._db:
            self._db.execute("DELETE FROM items WHERE shelf = ? AND key = ?", (self._name, key))
        self.items.pop(key, None)

    def close(self) -> None:
        self._db.close()
