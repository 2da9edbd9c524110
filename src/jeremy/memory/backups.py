"""Backups are exports in a folder. Forgetting and editing reach into them."""

import logging
import re
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

from jeremy.core.errors import JeremyError, StorageError
from jeremy.core.files import half_written, write_atomically
from jeremy.memory.archive import read_what_is_left, tombstone_line, write_archive
from jeremy.memory.model import Entry

EVERY = timedelta(days=7)
_LOGGER = logging.getLogger(__name__)
_NAME = "memory-%Y%m%dT%H%M%S%z.jsonl"
_NAME_PATTERN = re.compile(r"memory-\d{8}T\d{6}\+0000\.jsonl")
# Searched for, not parsed, so that a line which has been damaged still counts and is still cleaned.
_ID = re.compile(rb'"id": ?"([0-9a-f]+)"')


@dataclass(frozen=True)
class Backup:
    name: str
    taken_at: datetime
    size_bytes: int
    memories: int


@dataclass
class Gathered:
    """What several backups hold between them."""

    entries: list[Entry] = field(default_factory=list)
    whole: list[str] = field(default_factory=list)  # Their names, newest first.
    damaged: list[str] = field(default_factory=list)  # Read in part, or not at all.


class Backups:
    """Its methods block."""

    def __init__(self, folder: Path, keep: int) -> None:
        self.folder = folder
        self._keep = keep

    def all(self) -> list[Path]:
        """Oldest first. Other files in the folder are the user's."""
        return sorted(p for p in self.folder.glob("*.jsonl") if _NAME_PATTERN.fullmatch(p.name))

    def described(self) -> list[Backup]:
        """Newest first."""
        found = []
        for path in reversed(self.all()):
            content = _read(path)
            memories = content.count(b'\n{"memory":')
            found.append(Backup(path.name, _taken_at(path), len(content), memories))
        return found

    def is_due(self, now: datetime) -> bool:
        return self._keep > 0 and not any(abs(now - _taken_at(p)) < EVERY for p in self.all())

    def take(self, lines: Iterable[str], now: datetime) -> Path:
        content, moment = write_archive(lines), now.astimezone(UTC)
        while (path := self.folder / moment.strftime(_NAME)).exists():
            moment += timedelta(seconds=1)
        write_atomically(path, content)
        self._rotate(path, set(_ID.findall(content)))
        return path

    def gather(self) -> Gathered:
        """All that can be read, newest first. The card that damaged memory may hold these too."""
        gathered, seen = Gathered(), set[bytes]()
        for path in reversed(self.all()):
            try:
                header, *lines = _read(path).splitlines() or [b""]
                new = [line for line in lines if line not in seen]
                entries, whole = read_what_is_left(header, new, path.name)
            except JeremyError as error:
                _LOGGER.warning("A backup was passed over: %s", error)
                entries, whole = [], False
            if whole:
                seen.update(new)
            gathered.entries += entries
            (gathered.whole if whole else gathered.damaged).append(path.name)
        return gathered

    def scrub(self, forgotten: set[str], edited: Sequence[str]) -> None:
        """Put a tombstone in the place of each forgotten memory.

        `edited` are the lines of new versions, which a backup gets when it loses an old one.
        """
        for unfinished in half_written(self.folder, "memory-*.jsonl"):
            shutil.rmtree(unfinished, ignore_errors=True)
        for path in self.all():
            before = _read(path).splitlines()
            after = [_scrubbed(line, forgotten) for line in before]
            if after != before:
                after += [line.encode() for line in edited]
                write_atomically(path, b"".join(line + b"\n" for line in after))

    def _rotate(self, new: Path, known: set[bytes]) -> None:
        """An old backup stays while it holds a memory that the new one knows nothing of."""
        others = [other for other in reversed(self.all()) if other != new]
        for old in others[max(self._keep - 1, 0) :]:
            try:
                held = set(_ID.findall(old.read_bytes()))
                if held <= known:
                    old.unlink()
                known |= held
            except OSError as error:
                _LOGGER.warning("Can't rotate %s out: %s.", old, error.strerror)


def _taken_at(path: Path) -> datetime:
    return datetime.strptime(path.name, _NAME).astimezone(UTC)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise StorageError(f"Can't read {path}: {error.strerror}.") from error


def _scrubbed(line: bytes, forgotten: set[str]) -> bytes:
    found = _ID.search(line)
    if found and (memory_id := found[1].decode()) in forgotten:
        return tombstone_line(memory_id).encode()
    return line
