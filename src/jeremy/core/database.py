"""SQLite files with a format version and transactional migrations."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from jeremy.core.errors import DamagedError, StorageError

ENDINGS = ("-shm", "-wal", "")  # Of the files that make up one database.


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    # Text that is no longer UTF-8 is Python's own error, and has no code.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    """Turn a full disk or a damaged file into a message that says so."""
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            raise DamagedError(path) from error
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_FULL:
            raise StorageError(f"The disk that holds {path} is full. Free some space.") from error
        raise StorageError(f"Can't use {path}: {error}. Check its disk's free space.") from error


def rewrite(connection: sqlite3.Connection, path: Path) -> None:
    """Rewrite a file and empty its log, since a page that was split keeps stale copies."""
    connection.execute("VACUUM")
    if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise StorageError(f"Another program is reading {path}. Close it.")


def open_database(
    path: Path,
    migrations: Sequence[str],
    before_migrating: Callable[[sqlite3.Connection], None] | None = None,
) -> sqlite3.Connection:
    """Open a file and bring it to format `len(migrations)`. Never edit a released migration.

    Use the connection from one thread at a time, and write inside `with connection:`. A commit is
    on disk when it returns, and deleted text is overwritten.
    """
    is_new = not path.exists()
    try:
        if is_new:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # SQLite gives the log the same mode.
    except OSError as error:
        raise StorageError(f"Can't make {path}: {error.strerror}.") from error
    with storage_errors(path), ExitStack() as on_failure:
        if is_new:
            on_failure.callback(remove_database, path)  # An empty file would count as a loss.
        connection = on_failure.enter_context(closing(_connect(path)))
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(migrations):
            raise StorageError(f"{path} has format {version}, from a newer Jeremy. Upgrade.")
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;"
        )
        if before_migrating and 0 < version < len(migrations):
            before_migrating(connection)
        for number, script in enumerate(migrations[version:], version + 1):
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
        on_failure.pop_all()
    connection.row_factory = sqlite3.Row
    return connection


def _connect(path: Path) -> sqlite3.Connection:
    """On a full disk the log's index can't be made. A sole user of the file keeps it in RAM."""
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.DatabaseError:
        connection.close()
        connection = sqlite3.connect(path, check_same_thread=False)
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def file_id(path: Path) -> int | None:
    """It changes if the file is deleted, emptied or replaced, which a connection never notices."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino if found.st_size else None


def remove_database(path: Path) -> None:
    try:
        for ending in ENDINGS:
            Path(f"{path}{ending}").unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Can't delete {path}: {error.strerror}.") from error
