"""Importing a file: an export, a backup, or notes."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from jeremy.core.errors import TooLargeError
from jeremy.memory.archive import read_archive
from jeremy.memory.memory import Memory
from jeremy.memory.model import Draft, Entry
from jeremy.memory.notes import decode
from jeremy.memory.notes.drafts import read_drafts

MAX_EXPORT_BYTES = 300_000_000
MAX_NOTES_BYTES = 5_000_000
_BATCH = 50  # Small, so that a question needn't wait long for the store.
_SAMPLE = 20
_SAMPLE_CHARS = 200


@dataclass
class Tally:
    total: int  # Memories only: at the end, the sum of `added`, `known` and `forgotten`.
    done: int = 0
    added: int = 0
    known: int = 0
    forgotten: int = 0  # In the file, and forgotten here, so not added.
    erased: int = 0  # Here, and listed by the file as forgotten.
    sample: list[str] = field(default_factory=list)  # The first few that are new.


async def read_file(content: bytes, name: str, speaker: str | None = None) -> list[Entry | Draft]:
    """All of a file or none of it. `speaker` is who "I" is in notes."""
    text = decode(content, name)
    if PurePath(name).suffix.lower() in (".jsonl", ".json") or text[:100].lstrip().startswith('{"'):
        return [*await asyncio.to_thread(read_archive, text, name)]
    if len(content) > MAX_NOTES_BYTES:
        raise TooLargeError(f"{name} is over the limit of {MAX_NOTES_BYTES // 10**6} MB for notes.")
    return [*await asyncio.to_thread(read_drafts, text, name, speaker)]


async def import_items(
    memory: Memory, items: Sequence[Entry | Draft], *, dry_run: bool = False
) -> AsyncIterator[Tally]:
    """Gives the tally so far, at least once. If it is cut off, importing again finishes it."""
    tally = Tally(sum(isinstance(item, Draft) for item in items))
    for start in range(0, len(items) or 1, _BATCH):
        batch = items[start : start + _BATCH]
        outcomes = await memory.take(batch, dry_run=dry_run)
        tally.done += sum(isinstance(item, Draft) for item in batch)
        tally.added += outcomes.count("added")
        tally.known += outcomes.count("known")
        tally.forgotten += outcomes.count("forgotten")
        tally.erased += outcomes.count("erased")
        tally.sample += [
            item.content[:_SAMPLE_CHARS]
            for item, outcome in zip(batch, outcomes, strict=True)
            if isinstance(item, Draft) and outcome == "added"
        ]
        del tally.sample[_SAMPLE:]
        yield tally
