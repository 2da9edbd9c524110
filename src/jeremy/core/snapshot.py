"""Lets a data folder be copied while Jeremy runs.

A database that is copied in mid-write is damaged, so the copy also gets a snapshot of each, which
takes its place when that copy is started.
"""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from jeremy.core.database import file_id, remove_database, storage_errors
from jeremy.core.errors import DamagedError, StorageError

_FOLDER = "snapshot"
# Backups leave this file out. Without it, a snapshot that a power cut left behind would look like
# a restored one, and undo all that was written since.
TAKEN_HERE = "snapshot.taken-here"


def take(data: Path) -> None:
    """Each database as it is at one moment. A damaged one is left to be copied as it is."""
    drop(data)
    try:
        (data / TAKEN_HERE).touch()
        (data / _FOLDER).mkdir(mode=0o700)
        for path in set(data.glob("*.db")) - set(data.glob("*-damaged-*.db")):
            if file_id(path):
                with suppress(DamagedError):
                    _copy(path, data / _FOLDER / path.name)
    except (OSError, StorageError) as error:
        drop(data)
        raise StorageError(f"Can't take a snapshot of {data}: {error}") from error


def drop(data: Path, older_than_s: float = 0) -> None:
    """It holds words that may be forgotten later, so it lasts no longer than its backup."""
    with suppress(FileNotFoundError):
        if not older_than_s or time.time() - (data / TAKEN_HERE).stat().st_mtime > older_than_s:
            shutil.rmtree(data / _FOLDER, ignore_errors=True)
            (data / TAKEN_HERE).unlink()


def settle(data: Path) -> None:
    """Call it before any database is opened. If it is interrupted, the next call finishes."""
    if not (data / TAKEN_HERE).exists():
        for copy in sorted((data / _FOLDER).glob("*.db")):
            remove_database(data / copy.name)
            copy.replace(data / copy.name)
    drop(data)


def _copy(path: Path, to: Path) -> None:
    part = to.with_suffix(".part")
    part.touch(mode=0o600)
    with storage_errors(path), closing(sqlite3.connect(path)) as source:
        source.execute("VACUUM INTO ?", (str(part),))
    part.replace(to)
