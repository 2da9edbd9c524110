"""The notes folder. No name and no link leads out of it."""

import asyncio
import os
import stat
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from jeremy.core.errors import BadInputError, StorageError
from jeremy.core.files import write_atomically
from jeremy.memory.notes import decode
from jeremy.memory.words import terms
from jeremy.skills.notes.file import NoteFile
from jeremy.skills.notes.passages import Passage, rank

SUFFIXES = (".md", ".markdown", ".txt")
MAX_NOTE_BYTES = 1_000_000
MAX_TOTAL_BYTES = 5_000_000
GOOD_SCORE = 0.5
_WAIT_S = 3.0  # For files that have yet to be read. A tool has five seconds.
_LOOK_EVERY_S = 0.5


class Notes:
    """Every look-up sees the files as they are now. Only those that changed are read again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._files: dict[str, NoteFile] = {}
        self._reading: asyncio.Task[None] | None = None

    @property
    def is_reading(self) -> bool:
        """Whether a search may have missed something, for want of time."""
        return not all(file.is_read for file in self._files.values())

    async def search(
        self,
        query: str,
        limit: int = 3,
        *,
        exclude: str = "",
        least: float = GOOD_SCORE,
        open_tasks: bool = False,
    ) -> list[Passage]:
        """The passages that cover most of the query, leaving out the subfolder `exclude`.

        Files that have yet to be read are read likeliest first, and waited for only briefly.
        """

        def unread_files() -> dict[NoteFile, float]:
            asked = set(terms(query))
            return {file: file.promise(asked) for file in self._scan() if not file.is_read}

        def find() -> list[Passage]:
            files = (f for name, f in self._files.items() if not name.startswith(f"{exclude}/"))
            passages = [p for f in files for p in f.passages if open_tasks or not p.is_open_task]
            return [found for found in rank(passages, query, limit) if found.score >= least]

        started = time.monotonic()
        promise = await asyncio.to_thread(unread_files)
        unread = sorted(promise, key=lambda file: -promise[file])
        deadline = started + (_WAIT_S if any(promise.values()) else 0)
        if unread:
            self._read_first(unread)
        while True:
            if waiting := not all(file.is_read for file in unread):
                await asyncio.wait([self._keep_reading(unread)], timeout=_LOOK_EVERY_S)
            found = await asyncio.to_thread(find)
            if found or not waiting or time.monotonic() > deadline:
                return found

    async def names(self) -> list[str]:
        """Every note that has words in it, by its path within the folder."""
        files = await asyncio.to_thread(self._scan)
        return [file.name for file in files if file.passages or not file.is_read]

    async def passages(self, name: str) -> list[Passage]:
        """All of one of `names`."""
        if file := self._files.get(name):
            await asyncio.to_thread(file.read)
        return file.passages if file else []

    async def read_all(self) -> list[str]:
        """Read whatever has changed, and say which files can't be read, and why."""
        files = await asyncio.to_thread(self._scan)
        while not all(file.is_read for file in files):
            await asyncio.wait([self._keep_reading(files)])
        return [file.problem for file in files if file.problem]

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()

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
                decode(old, path.name)  # UTF-8 after another encoding would spoil the file.
                end = b"\r\n" if b"\r\n" in old else b"\n"
                start = end if old and not old.endswith(b"\n") else b""
                file.write(start + " ".join(line.split()).encode() + end)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise StorageError(f"Can't write the note {path.name}: {error.strerror}.") from error

    def _read_first(self, files: Sequence[NoteFile]) -> asyncio.Task[None]:
        """One at a time, in place of whatever was being read, which `read_all` comes back to."""

        async def read() -> None:
            for file in files:
                if not file.is_read:
                    await asyncio.to_thread(file.read)

        self.close()
        self._reading = asyncio.create_task(read())
        return self._reading

    def _keep_reading(self, files: Sequence[NoteFile]) -> asyncio.Task[None]:
        if self._reading and not self._reading.done():
            return self._reading
        return self._read_first(files)

    def _scan(self) -> list[NoteFile]:
        with self._lock:
            files, total_bytes = {}, 0

            def unlisted(error: OSError) -> None:
                if (path := Path(error.filename)) != self.folder or os.path.lexists(path):
                    files[str(path)] = _left_out(path.name, error.strerror)

            for path in _note_paths(self.folder, unlisted):
                name, real = str(path.relative_to(self.folder)), Path(os.path.realpath(path))
                found = _plain(real) if self._inside(real) else None
                if found is None:
                    files[name] = _left_out(name, "it is a link, or not an ordinary file")
                elif found.st_size > min(MAX_NOTE_BYTES, MAX_TOTAL_BYTES - total_bytes):
                    files[name] = _left_out(name, "the limits are 1 MB each and 5 MB in all")
                else:
                    total_bytes += found.st_size
                    version = found.st_mtime_ns, found.st_ctime_ns, found.st_size
                    known = self._files.get(name)
                    is_same = known and known.version == version
                    files[name] = known if known and is_same else _load(name, real, version)
            self._files = files
            return list(files.values())


def _note_paths(folder: Path, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder, onerror=on_error):
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        for file in sorted(files):
            if not file.startswith(".") and file.lower().endswith(SUFFIXES):
                yield Path(parent, file)


def _plain(path: Path) -> os.stat_result | None:
    """The details of an ordinary file. One with a second hard link may belong elsewhere."""
    try:
        found = path.lstat()
    except OSError:
        return None
    return found if stat.S_ISREG(found.st_mode) and found.st_nlink == 1 else None


def _not_following(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NOFOLLOW, 0o644)


def _load(name: str, path: Path, version: object) -> NoteFile:
    try:
        with open(path, "rb", opener=_not_following) as file:
            return NoteFile(name, version, decode(file.read(MAX_NOTE_BYTES), name))
    except BadInputError as error:
        return NoteFile(name, version, problem=str(error))
    except OSError as error:
        return _left_out(name, error.strerror)


def _left_out(name: str, cause: str | None) -> NoteFile:
    return NoteFile(name, None, problem=f"{name}: {cause}.")
