"""Writing a command's result to the file that the user names."""

from pathlib import Path

from jeremy.core.errors import StorageError
from jeremy.core.files import write_atomically


def save(path: Path, content: bytes) -> None:
    """A link, a pipe or a device such as /dev/stdout is written through, never replaced."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            write_atomically(path.resolve(), content)
    except OSError as error:
        raise StorageError(f"Can't write {path}: {error.strerror}.") from error
