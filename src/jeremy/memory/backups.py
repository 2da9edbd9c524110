"""Backups are exports in a folder. Forgetting reaches into them."""

import json
import re
import shutil
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from jeremy.core.errors import StorageError
from jeremy.core.files import half_written, write_atomically
from jeremy.memory.archive import tombstone_line, write_archive

EVERY = timedelta(days=7)
_NAME = "memory-%Y%m%dT%H%M%S%z.jsonl"
_NAME_PATTERN = re.compile(r"memory-\d{8}T\d{6}\+0000\.jsonl")


class Backups:
    def __init__(self, folder: Path, keep: int) -> None:
        self.folder = folder
        self._keep = keep

    def all(self) -> list[Path]:
        """Oldest first. Other files in the folder are the user's."""
        return sorted(p for p in self.folder.glob("*.jsonl") if _NAME_PATTERN.fullmatch(p.name))

    def is_due(self, now: datetime) -> bool:
        ages = (now - datetime.strptime(path.name, _NAME).astimezone(UTC) for path in self.all())
        return self._keep > 0 and not any(abs(age) < EVERY for age in ages)

    def take(self, lines: Iterable[str], now: datetime) -> Path:
        path = self.folder / now.astimezone(UTC).strftime(_NAME)
        write_atomically(path, write_archive(lines))
        others = [other for other in reversed(self.all()) if other != path]
        for old in others[max(self._keep - 1, 0) :]:
            old.unlink(missing_ok=True)
        return path

    def scrub(self, forgotten: set[str]) -> None:
        """Put a tombstone in the place of each forgotten memory."""
        for unfinished in half_written(self.folder, "memory-*.jsonl"):
            shutil.rmtree(unfinished, ignore_errors=True)
        for path in self.all():
            try:
                before = path.read_bytes().splitlines(keepends=True)
            except OSError as error:
                raise StorageError(f"Can't read {path}: {error.strerror}.") from error
            after = [_scrubbed(line, forgotten) for line in before]
            if after != before:
                write_atomically(path, b"".join(after))


def _scrubbed(line: bytes, forgotten: set[str]) -> bytes:
    # Searched for, not parsed, so that a line which has been damaged is still cleaned.
    found = re.search(rb'"id": ?("[0-9a-f]+")', line)
    if found and (memory_id := json.loads(found[1])) in forgotten:
        return f"{tombstone_line(memory_id)}\n".encode()
    return line
