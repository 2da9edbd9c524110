"""Setting a damaged file aside, and reading what is left in it."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from pydantic import ValidationError

from jeremy.core.errors import StorageError
from jeremy.memory.archive import read_line
from jeremy.memory.model import Entry
from jeremy.memory.stores.sqlite import export_lines


def set_aside(path: Path, now: datetime) -> Path:
    """Rename the file and its log. Nothing is replaced."""
    kept = path.with_name(f"{path.stem}-damaged-{now:%Y%m%dT%H%M%S}{path.suffix}")
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}+")
    try:
        for ending in ("-shm", "-wal", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{kept}{ending}")
    except OSError as error:
        raise StorageError(f"Can't rename {path}: {error.strerror}.") from error
    return kept


def salvage(path: Path) -> list[Entry]:
    """The entries that can be read before the damage is reached."""
    entries = []
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db,
    ):
        for line in export_lines(db):
            with suppress(ValidationError):
                entries.append(read_line(line))
    return entries
