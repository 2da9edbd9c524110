"""The export format, which backups use too: JSON Lines, with a header that gives the version."""

import io
import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from jeremy.core.errors import BadInputError, explain
from jeremy.memory.model import Entry, Merge, Record, Tombstone

VERSION = 2
_HEADER = json.dumps({"format": "jeremy-memory", "version": VERSION})


class _Header(BaseModel):
    format: Literal["jeremy-memory"]
    version: int


class _Line(BaseModel):
    model_config = ConfigDict(extra="forbid")

    memory: Record | None = None
    merge: Merge | None = None
    forgotten: Tombstone | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if len(self.entries()) != 1:
            raise ValueError("a line has one of memory, merge and forgotten")
        return self

    def entries(self) -> list[Entry]:
        return [entry for entry in (self.memory, self.merge, self.forgotten) if entry]


def record_line(body: str) -> str:
    return f'{{"memory":{body}}}'


def merge_line(keep: str, other: str) -> str:
    return json.dumps({"merge": {"keep": keep, "other": other}})


def tombstone_line(memory_id: str) -> str:
    return json.dumps({"forgotten": {"id": memory_id}})


def write_archive(lines: Iterable[str]) -> bytes:
    content = io.BytesIO()
    content.write(f"{_HEADER}\n".encode())
    content.writelines(f"{line}\n".encode() for line in lines)
    return content.getvalue()


def read_line(line: str | bytes) -> Entry:
    return _Line.model_validate_json(line).entries()[0]


def read_archive(text: str, name: str) -> list[Entry]:
    """Every entry, or an error that names the first bad line."""
    entries = []
    lines = ((n, line) for n, line in enumerate(io.StringIO(text, None), 1) if line.strip())
    number, first = next(lines, (1, ""))
    try:
        version = _Header.model_validate_json(first).version
    except ValidationError:
        raise BadInputError(f"{name}, line {number}: an export starts with {_HEADER}.") from None
    _refuse_newer(version, name)
    for number, line in lines:
        try:
            entries.append(read_line(line))
        except ValidationError as error:
            raise BadInputError(f"{name}, line {number}: {explain(error)}.") from None
    return settled(entries)


def read_what_is_left(header: bytes, lines: list[bytes], name: str) -> tuple[list[Entry], bool]:
    """The entries of the lines that can be read, and whether nothing was wrong."""
    entries, has_header = [], False
    with suppress(ValidationError):
        _refuse_newer(_Header.model_validate_json(header).version, name)
        has_header = True
    for line in lines:
        with suppress(ValidationError):
            entries.append(read_line(line))
    return entries, has_header and len(entries) == len(lines)


def settled(entries: Iterable[Entry]) -> list[Entry]:
    """Each once, as it was first given, and no memory that another entry lists as forgotten."""
    found: dict[str | Merge, Entry] = {}
    for entry in entries:
        key = entry if isinstance(entry, Merge) else entry.id
        if isinstance(entry, Tombstone) or key not in found:
            found[key] = entry
    return list(found.values())


def _refuse_newer(version: int, name: str) -> None:
    if version > VERSION:
        raise BadInputError(f"{name} has format {version}, from a newer Jeremy. Upgrade.")
