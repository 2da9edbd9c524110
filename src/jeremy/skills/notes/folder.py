"""The notes folder. No name and no link leads out of it."""

import asyncio
import logging
import os
import stat
import threading
from collections.abc import Iterator
from pathlib import Path

from jeremy.core.errors import BadInputError, StorageError
from jeremy.core.files import write_atomically
from jeremy.skills.notes.passages import Passage, rank, split_note

SUFFIXES = (".md", ".markdown", ".txt")
MAX_NOTE_BYTES = 1_000_000
MAX_TOTAL_BYTES = 5_000_000
GOOD_SCORE = 0.5
_LOGGER = logging.getLogger(__name__)
_Version = tuple[int, int]


class Notes:
    """Every look-up sees the files as they are now. Only those that changed are read again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._read: dict[str, tuple[_Version, list[Passage]]] = {}

    async def search(
        self, query: str, limit: int = 3, *, exclude: str = "", least: float = GOOD_SCORE
    ) -> list[Passage]:
        """The passages that cover most of the query, leaving out the subfolder `exclude`."""

        def find() -> list[Passage]:
            notes = self._current().items()
            passages = [p for name, ps in notes if not name.startswith(f"{exclude}/") for p in ps]
            return [found for found in rank(passages, query)[:limit] if found.score >= least]

        return await asyncio.to_thread(find)

    async def contents(self) -> dict[str, list[Passage]]:
        """Every note, by its path within the folder."""
        return await asyncio.to_thread(self._current)

    async def write(self, name: str, text: str) -> str:
        """Make or replace a note, and return its name."""
        await asyncio.to_thread(write_atomically, self._writable(name), text.encode())
        return name

    async def append(self, name: str, line: str) -> str:
        """Add a line to a note, which is made if need be, and return its name."""
        await asyncio.to_thread(self._append, self._writable(name), line)
        return name

    def _writable(self, name: str) -> Path:
        path = self.folder / name
        fits = name.isprintable() and len(name.encode()) < 200 and path.suffix.lower() in SUFFIXES
        real = Path(os.path.realpath(path)) if fits else None
        if real is None or not self._inside(real) or (os.path.lexists(real) and not _plain(real)):
            raise BadInputError("That isn't a Markdown or text file inside the notes folder.")
        return real

    def _inside(self, real: Path) -> bool:
        return real.is_relative_to(os.path.realpath(self.folder))

    def _append(self, path: Path, line: str) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock, open(path, "a+b", opener=_not_following) as file:
                file.seek(0)
                old = file.read(MAX_NOTE_BYTES)
                if len(old) == MAX_NOTE_BYTES or b"\0" in old:
                    raise BadInputError(f"{path.name} is over 1 MB or isn't UTF-8 text.")
                end = b"\r\n" if b"\r\n" in old else b"\n"
                start = end if old and not old.endswith(b"\n") else b""
                file.write(start + " ".join(line.split()).encode() + end)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise StorageError(f"Can't write the note {path.name}: {error.strerror}.") from error

    def _current(self) -> dict[str, list[Passage]]:
        with self._lock:
            known, self._read, total = self._read, {}, 0
            for name, path, version in self._files():
                total += version[1] if version[1] <= MAX_NOTE_BYTES else 0
                if name in known and known[name][0] == version:
                    self._read[name] = known[name]
                else:
                    self._read[name] = version, _load(name, path, version[1], total)
            return {name: passages for name, (_, passages) in self._read.items() if passages}

    def _files(self) -> Iterator[tuple[str, Path, _Version]]:
        for parent, folders, files in os.walk(self.folder):
            folders[:] = sorted(folder for folder in folders if not folder.startswith("."))
            for file in sorted(files):
                if file.startswith(".") or not file.lower().endswith(SUFFIXES):
                    continue
                path = Path(parent, file)
                real = Path(os.path.realpath(path))
                if self._inside(real) and (found := _plain(real)):
                    name = str(path.relative_to(self.folder))
                    yield name, real, (found.st_mtime_ns, found.st_size)


def _plain(path: Path) -> os.stat_result | None:
    """The details of an ordinary file. One with a second hard link may belong elsewhere."""
    try:
        found = path.lstat()
    except OSError:
        return None
    return found if stat.S_ISREG(found.st_mode) and found.st_nlink == 1 else None


def _not_following(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NOFOLLOW, 0o644)


def _load(name: str, path: Path, size: int, total: int) -> list[Passage]:
    if size > MAX_NOTE_BYTES or total > MAX_TOTAL_BYTES:
        _LOGGER.warning("The note %s is left out: the limits are 1 MB each and 5 MB in all.", name)
        return []
    try:
        with open(path, encoding="utf-8-sig", opener=_not_following) as file:
            return split_note(name, file.read())
    except UnicodeDecodeError:
        _LOGGER.warning("The note %s is left out: it isn't UTF-8 text. Save it as UTF-8.", name)
    except OSError as error:
        _LOGGER.warning("The note %s is left out: %s.", name, error.strerror)
    return []
