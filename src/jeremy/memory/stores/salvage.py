"""Setting a damaged file aside, and reading what is left in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from pydantic import ValidationError

from jeremy.core.database import ENDINGS, file_id, remove_database
from jeremy.core.errors import StorageError
from jeremy.memory.archive import merge_line, read_line, record_line, tombstone_line
from jeremy.memory.model import Entry

_MAX_BAD_ROWS = 20_000  # One after another.


def set_aside(path: Path, now: datetime) -> Path | None:
    """Rename the file and its log, if anything is left of it. Nothing is replaced."""
    if file_id(path) is None:
        remove_database(path)
        return None
    kept = path.with_name(f"{path.stem}-damaged-{now:%Y%m%dT%H%M%S}{path.suffix}")
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}+")
    try:
        for ending in ENDINGS:
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{kept}{ending}")
    except OSError as error:
        raise StorageError(f"Can't rename {path}: {error.strerror}.") from error
    return kept


def remove_set_aside(path: Path) -> None:
    for kept in path.parent.glob(f"{path.stem}-damaged-*{path.suffix}"):
        remove_database(kept)


def salvage(path: Path) -> dict[str, Entry]:
    """The entries that can still be read, on either side of the damage, by their export lines."""
    entries: dict[str, Entry] = {}
    if file_id(path) is None:
        return entries
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db,
    ):
        db.execute("PRAGMA writable_schema = ON")  # Else a file that was cut short is refused.
        for line in _lines(db):
            with suppress(ValidationError):
                entries[line] = read_line(line)
    return entries


def _lines(db: sqlite3.Connection) -> Iterator[str]:
    with suppress(sqlite3.Error):
        yield from (tombstone_line(str(row[0])) for row in db.execute("SELECT id FROM tombstones"))
    # One row at a time, since a scan ends at the first bad page.
    query = "SELECT n, body FROM memories WHERE n >= ? ORDER BY n LIMIT 1"
    n = failures = 0
    while failures < _MAX_BAD_ROWS:
        try:
            row = db.execute(query, (n,)).fetchone()
        except sqlite3.Error:
            n, failures = n + 1, failures + 1
            continue
        if row is None:
            break
        n, failures = max(row[0], n) + 1, 0
        yield record_line(row[1])
    for keep, other in db.execute("SELECT keep, other FROM merges"):
        yield merge_line(str(keep), str(other))
