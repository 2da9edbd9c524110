"""Keeps the local file and a shared graph the same.

A Jeremy sends only when it has read everything before, so all of them see one order of changes.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from pydantic import ValidationError

from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.core.signal import Signal
from jeremy.memory.archive import read_line
from jeremy.memory.library import Library
from jeremy.memory.model import Record
from jeremy.memory.stores.outbox import Changes, Outbox, Place
from jeremy.memory.worker import Worker

_BATCH = 400
_PATIENCE_S = 2.0  # How long a turn waits for the shared graph before going on without it.


class SharedGraph(Protocol):
    address: str

    async def place(self) -> Place: ...

    async def since(self, after: int, until: int, limit: int) -> tuple[list[str], int]: ...

    async def send(self, changes: Changes, place: Place) -> Place | None: ...

    async def close(self) -> None: ...


class Sharing:
    def __init__(
        self,
        graph: SharedGraph,
        library: Library,
        worker: Worker,
        on_erased: Callable[[list[Record]], Awaitable[None]],
    ) -> None:
        self.graph = graph
        self.fault = ""  # Why the last try failed.
        self.tried: Signal[str] = Signal()  # Sends `fault`.
        self._library = library
        self._worker = worker
        self._outbox = Outbox(library.store)
        self._on_erased = on_erased
        self._lock = asyncio.Lock()
        self._tries: set[asyncio.Task[None]] = set()
        self._slow = False

    async def catch_up(self) -> None:
        """Exchange changes if that can be done quickly. It never fails."""
        if self.fault or (self._slow and self._tries):
            return
        task = asyncio.create_task(self.try_sync())
        self._tries.add(task)
        task.add_done_callback(self._tries.discard)
        await asyncio.wait([task], timeout=_PATIENCE_S)
        self._slow = not task.done()

    async def try_sync(self) -> None:
        with suppress(JeremyError):
            await self.sync()

    async def sync(self) -> None:
        """Return when both sides hold the same."""
        async with self._lock:
            try:
                await self._exchange()
            except JeremyError as error:
                self.fault = str(error)
                raise
            else:
                self.fault = ""
            finally:
                self.tried.send(self.fault)

    async def waiting(self) -> int:
        return await self._worker.run(self._outbox.waiting_memories)

    async def close(self) -> None:
        for task in (tries := list(self._tries)):
            task.cancel()
        await asyncio.gather(*tries, return_exceptions=True)
        await self.graph.close()

    async def _exchange(self) -> None:
        while True:
            there = await self.graph.place()
            here = await self._worker.run(partial(self._align, there))
            while here.revision < there.revision:
                lines, reached = await self.graph.since(here.revision, there.revision, _BATCH)
                here = Place(there.graph, reached)
                if erased := await self._worker.run(partial(self._receive, lines, here)):
                    await self._on_erased(erased)
            while True:
                changes = await self._worker.run(partial(self._outbox.next, _BATCH))
                if not changes.numbers:
                    return
                if not (after := await self.graph.send(changes, here)):
                    break
                here = after
                await self._worker.run(partial(self._sent, changes, here))

    def _align(self, there: Place) -> Place:
        """A graph that is new, or was put back to an earlier state, is sent everything."""
        here = self._outbox.place()
        if here.graph != there.graph or here.revision > there.revision:
            with self._library.writing():
                self._outbox.join(there.graph)
        return self._outbox.place()

    def _receive(self, lines: list[str], place: Place) -> list[Record]:
        try:
            entries = [read_line(line) for line in lines]
        except ValidationError:
            raise UnavailableError(f"An entry at {self.graph.address} can't be read.") from None
        with self._library.writing():
            in_step = self._outbox.is_empty()
            # A memory that was changed here too is about to be sent, and that version stays.
            entries = [e for e in entries if not (isinstance(e, Record) and self._outbox.has(e.id))]
            erased = self._library.take(entries, replace=True)
            if in_step and not erased:
                self._outbox.clear()  # The sender has derived the same nodes and facts.
            else:
                self._outbox.received(entry.id for entry in entries if isinstance(entry, Record))
            self._outbox.reach(place)
        return erased

    def _sent(self, changes: Changes, place: Place) -> None:
        with self._library.writing():
            self._outbox.sent(changes)
            self._outbox.reach(place)
