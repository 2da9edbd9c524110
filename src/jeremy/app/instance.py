"""One Jeremy to a data folder, and how a command finds the one that is running."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from jeremy.core.errors import BadInputError, StorageError
from jeremy.core.files import write_atomically

_LOCK = "server.lock"
_ADDRESS = "server.url"


@contextmanager
def claimed(data: Path, url: str) -> Iterator[None]:
    lock = FileLock(data / _LOCK)
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(timeout=0.5)
    except Timeout:
        raise BadInputError(
            f"Jeremy is already running with {data}. Stop it, or choose another with --data."
        ) from None
    except OSError as error:
        raise StorageError(f"Can't use {data} for --data: {error.strerror}.") from error
    try:
        # A full disk mustn't stop Jeremy from starting.
        with suppress(StorageError):
            write_atomically(data / _ADDRESS, url.encode())
        yield
    finally:
        lock.release()


def running_url(data: Path) -> str | None:
    """The address of the Jeremy that holds this folder now, if one does."""
    if not (data / _ADDRESS).is_file():
        return None
    try:
        with FileLock(data / _LOCK, blocking=False):
            return None
    except Timeout:
        return (data / _ADDRESS).read_text()
    except OSError as error:
        raise StorageError(f"Can't use {data} for --data: {error.strerror}.") from error
