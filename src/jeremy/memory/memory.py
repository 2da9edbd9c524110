"""The household's memory: keeping, changing and forgetting. `Reader` has the asking."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Self, TypeVar

from pydantic import ValidationError

from jeremy.core.clock import Clock
from jeremy.core.errors import BadInputError, StorageError, explain
from jeremy.core.ports import Forgotten
from jeremy.core.signal import Signal
from jeremy.memory import rereading
from jeremy.memory.archive import write_archive
from jeremy.memory.backups import Backups
from jeremy.memory.erasure import Erasure
from jeremy.memory.library import Library
from jeremy.memory.model import (
    Draft,
    Entry,
    Extraction,
    Extractor,
    Merge,
    Node,
    Period,
    Record,
    Tombstone,
    new_id,
)
from jeremy.memory.reader import Reader
from jeremy.memory.sharing import SharedGraph, Sharing
from jeremy.memory.stores.sqlite import SqliteStore
from jeremy.memory.strength import strengthened
from jeremy.memory.tagging import READING, antecedent
from jeremy.memory.tagging import extract as read_words
from jeremy.memory.words import owner_of
from jeremy.memory.worker import Worker
from jeremy.models.embedder import Embedder

T = TypeVar("T")
FILE_NAME = "memory.db"
_LOGGER = logging.getLogger(__name__)
_FADE_AT_ONCE = 200
_SPOKEN_NAMES = 30
_MAX_UNSAVED_USES = 1000


class Memory(Reader):
    """A write is on disk, and can be recalled, when it returns."""

    def __init__(
        self, library: Library, worker: Worker, clock: Clock, backups: Backups, extract: Extractor
    ) -> None:
        super().__init__(library, worker, clock)
        self.extract = extract
        self.backups = backups
        self.forgotten: Signal[Forgotten] = Signal()
        self.damaged = worker.damaged
        self._names: list[str] = []
        self._erasure = Erasure(library, backups)
        self._uses: deque[tuple[Sequence[str], datetime]] = deque(maxlen=_MAX_UNSAVED_USES)

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        folder: Path,
        clock: Clock,
        *,
        extract: Extractor = read_words,
        backups: Backups | None = None,
        shared: SharedGraph | None = None,
    ) -> AsyncIterator[Self]:
        path, kept = folder / FILE_NAME, backups or Backups(folder / "backups", keep=4)
        async with AsyncExitStack() as stack:
            worker = Worker(path)
            stack.callback(worker.close)
            store = await worker.run(
                lambda: SqliteStore(path, lambda lines: kept.take(lines, clock.now()))
            )
            stack.push_async_callback(worker.run, store.close)
            library = Library(store)
            memory = cls(library, worker, clock, kept, extract)
            await worker.run(memory._erasure.resume)
            await worker.run(lambda: library.index)
            memory._names = await worker.run(lambda: store.graph.lately_named(_SPOKEN_NAMES))
            if shared:
                memory.sharing = Sharing(shared, library, worker, memory._erased)
                stack.push_async_callback(memory.sharing.close)
            yield memory
            with suppress(StorageError):
                await memory.save_uses()

    def names(self) -> list[str]:
        """The people and places that speech recognition should expect, likeliest first."""
        return self._names

    async def encode(
        self, draft: Draft, extraction: Extraction | None = None, *, region: str | None = None
    ) -> Record:
        """Keep some words. A word-for-word repeat strengthens the first telling instead."""
        now = self._clock.now()

        def job() -> Record:
            record = self._record(draft, extraction, region)
            dated = draft.said_at is not None
            if same := self._library.repeated(record, dated=dated):
                record = strengthened(same, now).model_copy(
                    update={name: True for name in ("kept", "for_guests") if getattr(draft, name)}
                )
            self._library.put(record, embed=not same)
            return record

        await self._catch_up()
        return await self._write(job)

    async def enrich(self, memory_id: str, extra: Extraction) -> None:
        """Add mentions and claims to a memory, unless it has been forgotten meanwhile."""

        def job() -> None:
            for record in self._store.with_ids([memory_id]).values():
                own = record.extraction
                joined = {
                    "mentions": tuple(dict.fromkeys((*own.mentions, *extra.mentions))),
                    "claims": tuple(dict.fromkeys((*own.claims, *extra.claims))),
                }
                update = {"extraction": own.model_copy(update=joined), "enriched": True}
                self._library.put(record.model_copy(update=update))

        await self._write(job)

    async def edit(
        self,
        memory_id: str,
        content: str | None = None,
        *,
        for_guests: bool | None = None,
        viewer: str | None = None,
    ) -> Record:
        """Replace a memory's words or its mark for guests.

        The old memory is forgotten, so that no backup brings it back, and the result has a new id.
        """
        old = next(iter(await self.records([memory_id], viewer=viewer)), None)
        if old is None:
            raise BadInputError("There is no memory with that id.")
        content = old.content if content is None else content
        for_guests = old.for_guests if for_guests is None else for_guests
        if (content.strip(), for_guests) == (old.content.strip(), old.for_guests):
            return old
        fields = old.model_dump(include=set(Draft.model_fields))
        try:
            draft = Draft(**fields | {"content": content, "for_guests": for_guests})
        except ValidationError as error:
            raise BadInputError(explain(error)) from None

        def job() -> tuple[Record, list[Record]]:
            erased = self._library.erase([old.id])
            carried = old.model_dump(include={"uses", "used_at", "sorts_at"})
            meant = old.antecedent if old.antecedent and antecedent(content, old) else None
            new = self._record(draft.model_copy(update={"antecedent": meant}))
            new = new.model_copy(update=carried)
            self._library.put(new, embed=True)
            self._erasure.note_edit(new.id)
            return new, erased

        record, erased = await self._write(job)
        await self._erased(erased)
        return record

    async def merge(self, keep: str, other: str, *, viewer: str | None = None) -> Node:
        """Make two nodes one, under the first one's name. Each is given by name or id."""
        nodes = []
        for name in (keep, other):
            if not (node := await self.node(name, viewer=viewer)):
                raise BadInputError(f"Nothing in memory is called {name[:60]!r}.")
            nodes.append(node)
        if nodes[0] != nodes[1]:
            await self._write(lambda: self._store.merge(Merge(keep=nodes[0].id, other=nodes[1].id)))
        return await self.node(nodes[0].id, viewer=viewer) or nodes[0]

    async def forget(
        self, ids: Iterable[str] = (), *, period: Period | None = None, viewer: str | None = None
    ) -> int:
        """Erase these memories, and all that were said in `period`. Gives their number."""
        doomed = await self.records(ids, viewer=viewer)
        if period:
            doomed += await self.page(viewer=viewer, said=period, limit=-1)
        chosen = sorted({record.id for record in doomed})

        def job() -> list[Record]:
            erased = self._library.erase(chosen)
            if period:
                self._erasure.note_period(period)
            if period and not erased:  # Its turn records go all the same.
                self._store.count_untold(1)
            return erased

        async def erase() -> None:
            await self._erased(await self._write(job), period)

        await asyncio.shield(erase())  # Half of forgetting would leave copies behind.
        return len(chosen)

    def use(self, ids: Iterable[str]) -> None:
        """Note that these memories answered a question together. `save_uses` acts on it."""
        self._uses.append((tuple(ids), self._clock.now()))

    async def save_uses(self) -> None:
        if uses := list(self._uses):
            self._uses.clear()
            await self._write(lambda: self._library.strengthen(uses))

    async def decay(self) -> list[Record]:
        """Lower the rank of what has gone unused for long. Nothing is deleted."""
        await self.save_uses()
        now = self._clock.now().timestamp()

        def job() -> list[Record]:
            due = self._store.fading(now, _FADE_AT_ONCE)
            for record in due:
                self._library.put(record.model_copy(update={"faded": True}))
            return due

        faded: list[Record] = []
        while batch := await self._write(job):
            faded += batch
        return faded

    async def take(self, items: Sequence[Entry | Draft], *, dry_run: bool = False) -> list[str]:
        """Import entries and notes. Gives the `Library.outcome` of each."""
        entries = [item for item in items if isinstance(item, Record | Merge | Tombstone)]

        def job() -> tuple[list[str], list[Record]]:
            outcomes = []
            for item in items:
                if isinstance(item, Record | Merge | Tombstone):
                    outcomes.append(self._library.outcome(item))
                    continue
                outcomes.append(self._library.note_outcome(item))
                if outcomes[-1] == "added" and not dry_run:
                    place = self._library.place_of_note(item.said_at, self._clock.now())
                    self._library.put(self._record(item).model_copy(update={"sorts_at": place}))
            if dry_run:
                return outcomes, []
            return outcomes, self._library.take([*map(self._with_facts, entries)], replace=False)

        await self._catch_up()
        outcomes, erased = await self._write(job)
        await self._erased(erased)
        return outcomes

    async def export(self) -> bytes:
        """Everything, private memories too."""
        await self.save_uses()
        return await self._read(lambda: write_archive(self._store.lines()))

    async def back_up(self) -> Path:
        await self.save_uses()
        return await self._read(lambda: self.backups.take(self._store.lines(), self._clock.now()))

    async def check(self) -> None:
        """Raises `DamagedError` if any of the file can't be read."""
        await self._worker.run(self._store.check)

    async def tidy_up(self) -> None:
        """The upkeep for an idle moment: owed erasing, use and disuse, and the weekly backup."""
        await self._worker.run(self._store.check_presence)
        await self._worker.run(self._erasure.finish)
        await self.decay()
        if self.backups.is_due(self._clock.now()) and (await self.stats())["memories"]:
            await self.back_up()
        await self.finish_forgetting()

    async def finish_forgetting(self) -> None:
        """Reach the copies outside memory that a power cut or a full disk kept an erasure from."""
        erasures, owed = await self._worker.run(self._erasure.untold)
        if erasures:
            await self._tell(owed, erasures)

    async def use_embedder(self, embedder: Embedder) -> None:
        """Vectors that another model made are dropped. `embed_some` makes the missing ones."""
        await self._worker.run(lambda: self._library.use_embedder(embedder))

    async def embed_some(self, limit: int = 8) -> int:
        return await self._worker.run(lambda: self._library.embed_some(limit))

    async def reread_some(self) -> bool:
        """Give some older memories the present tagger's graph. False says that none is left."""
        if not await self._worker.run(lambda: rereading.is_owed(self._library)):
            return False

        def read(record: Record, known: Sequence[Node]) -> Extraction:
            said_at = record.said_at.astimezone(self._clock.zone)
            return self._extract(record.model_copy(update={"said_at": said_at}), known)

        await self._write(lambda: rereading.reread_some(self._library, read))
        return True

    async def chinese_share(self) -> float:
        return await self._worker.run(self._library.chinese_share)

    def _record(
        self, draft: Draft, read: Extraction | None = None, region: str | None = None
    ) -> Record:
        zone = self._clock.zone
        said_at = draft.said_at or self._clock.now()
        said_at = said_at.astimezone(zone) if said_at.tzinfo else said_at.replace(tzinfo=zone)
        sorts_at = None if draft.said_at else self._store.place_after_all(said_at)
        speaker = (draft.speaker or "").strip() or None
        draft = draft.model_copy(update={"said_at": said_at, "speaker": speaker})
        if read is None:
            named = f"{draft.antecedent or ''}\n{draft.content}"
            read = self._extract(draft, self._library.named(named, owner_of(draft)), region)
        given = {name: getattr(draft, name) for name in Draft.model_fields}
        given["shard"] = draft.shard or read.shard
        try:
            return Record(**given, id=new_id(), sorts_at=sorts_at, extraction=read, reading=READING)
        except ValidationError as error:  # The home's time zone can move a date out of range.
            raise BadInputError(explain(error)) from None

    def _extract(
        self, draft: Draft, known: Sequence[Node], region: str | None = None
    ) -> Extraction:
        try:
            return self.extract(draft, known, region or self._clock.region)
        except Exception as error:  # The words matter more than what can be read from them.
            _LOGGER.error("A memory is kept without its facts: %s", type(error).__name__)
            return Extraction()

    def _with_facts(self, entry: Entry) -> Entry:
        """A line that somebody wrote by hand has only the words."""
        if not isinstance(entry, Record) or "extraction" in entry.model_fields_set:
            return entry
        if self._library.outcome(entry) != "added":
            return entry
        read = self._record(entry).extraction
        return entry.model_copy(update={"extraction": read, "reading": READING})

    async def _write(self, job: Callable[[], T]) -> T:
        def transaction() -> T:
            with self._library.writing():
                result = job()
                self._names = self._graph.lately_named(_SPOKEN_NAMES)
            return result

        result = await self._worker.run(transaction)
        await self._catch_up()
        return result

    async def _erased(self, records: list[Record], period: Period | None = None) -> None:
        if not (records or period):
            return
        ids, texts = tuple(r.id for r in records), tuple(r.content for r in records)
        try:
            said = (period.start, period.end) if period else None
            await self._tell([Forgotten(ids, texts, said)])
        finally:
            await self._worker.run(self._erasure.finish)

    async def _tell(self, forgotten: Iterable[Forgotten], erasures: int = 1) -> None:
        for each in forgotten:
            await self.forgotten.deliver(each)
        await self._worker.run(lambda: self._erasure.told(erasures))
