"""Small state in a JSON file, and telling a file that was lost from one that never was."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from jeremy.core.errors import DamagedError, LostError, StorageError
from jeremy.core.files import write_atomically

ModelT = TypeVar("ModelT", bound=BaseModel)
_LOGGER = logging.getLogger(__name__)


def mark_used(path: Path) -> None:
    """Note beside a file that it holds data. On a full disk, a later call does it."""
    with suppress(OSError):
        if not (mark := _mark_of(path)).exists():
            mark.touch(mode=0o600)


def unmark(path: Path) -> None:
    """Accept that a file is gone, so that a new one can be started."""
    with suppress(OSError):
        _mark_of(path).unlink()


def is_lost(path: Path) -> bool:
    """Whether a file is empty, which none of Jeremy's ever is, or has gone after holding data."""
    try:
        return path.stat().st_size == 0
    except OSError:
        return not path.exists() and _mark_of(path).exists()


def _mark_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.used")


class StateFile(Generic[ModelT]):
    """One value, replaced whole. Use it on the event loop's thread, which keeps writes in order."""

    def __init__(self, path: Path, shape: type[ModelT]) -> None:
        self.path = path
        self._shape = shape
        self._value: ModelT | None = None
        self._unsaved = False

    def read(self) -> ModelT | None:
        """None if it never existed. Otherwise a file that can't be used is a `StorageError`."""
        if is_lost(self.path):
            raise LostError(self.path)
        try:
            self._value = self._shape.model_validate(json.loads(self.path.read_bytes()))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"Can't read {self.path}: {error.strerror}.") from error
        except json.JSONDecodeError as error:
            raise DamagedError(self.path, f"It isn't JSON from line {error.lineno} on.") from None
        except ValueError:
            raise DamagedError(self.path) from None
        mark_used(self.path)
        return self._value

    def write(self, value: ModelT) -> None:
        """It is on disk when this returns."""
        write_atomically(self.path, value.model_dump_json().encode())
        mark_used(self.path)
        self._value, self._unsaved = value, False

    def write_when_possible(self, value: ModelT) -> None:
        """For a change that can't be refused. If it can't be saved yet, `mend` saves it."""
        try:
            self.write(value)
        except StorageError as error:
            _LOGGER.warning("%s", error)
            self._value, self._unsaved = value, True

    def mend(self) -> bool:
        """Write the value again if the file has gone or is behind, and tell whether it had to."""
        if self._value is None or not (self._unsaved or is_lost(self.path)):
            return False
        self.write(self._value)
        return True
