"""Opens memory as the settings say, and mends it when its file is damaged."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from jeremy.core.clock import Clock
from jeremy.core.errors import BadInputError, DamagedError, StorageError
from jeremy.core.state import mark_used, unmark
from jeremy.memory.archive import settled
from jeremy.memory.backups import Backups, Gathered
from jeremy.memory.importing import import_items, read_file
from jeremy.memory.memory import FILE_NAME, Memory
from jeremy.memory.model import Entry, Record
from jeremy.memory.sharing import SharedGraph
from jeremy.memory.stores.salvage import salvage, set_aside
from jeremy.settings import Settings


@dataclass(frozen=True)
class Restored:
    backup: str | None  # The first of `backups`.
    backups: list[str]  # Those that were read whole, newest first.
    damaged_backups: list[str]
    added: int
    known: int
    memories: int  # How many there are afterwards.
    damaged_file: str | None  # Where it has been put.


class Keeper:
    def __init__(self, settings: Settings, clock: Clock, on_open: Callable[[Memory], None]) -> None:
        self.backups = Backups(
            settings.memory_backups or settings.data / "backups", settings.keep_backups
        )
        self.neo4j_url = settings.neo4j_url.get_secret_value() if settings.neo4j_url else None
        self._settings = settings
        self._path = settings.data / FILE_NAME
        self.clock = clock
        self._on_open = on_open
        self._stack = AsyncExitStack()
        self._state: Memory | StorageError = StorageError("Memory hasn't been opened.")
        self._restoring = asyncio.Lock()

    @property
    def memory(self) -> Memory:
        """Raises the reason why it couldn't be opened."""
        if isinstance(self._state, StorageError):
            raise StorageError(str(self._state))
        return self._state

    async def open(self) -> None:
        if self.backups.folder.is_relative_to(self._settings.data) and self.backups.all():
            mark_used(self._path)  # They show that this folder has had a memory.
        await self._open()

    async def _open(self) -> None:
        opening = Memory.open(
            self._settings.data, self.clock, backups=self.backups, shared=self._shared()
        )
        try:
            self._state = await self._stack.enter_async_context(opening)
        except StorageError as error:
            self._state = error
            raise
        self._on_open(self._state)

    async def close(self) -> None:
        await self._stack.aclose()

    async def restore(self, name: str | None = None) -> Restored:
        """Add what the backups, or one of them, have and memory lacks. Damage is mended first."""
        async with self._restoring:
            damage = await self._damage()
            found = await (self._read(name) if name else asyncio.to_thread(self.backups.gather))
            if not (damage or found.whole or found.entries):
                raise BadInputError(f"There is no readable backup in {self.backups.folder}.")
            saved, aside = await self._start_anew(damage) if damage else ([], None)
            items = settled([*saved, *found.entries])
            tally = [tally async for tally in import_items(self.memory, items)][-1]
            return Restored(
                backup=next(iter(found.whole), None),
                backups=found.whole,
                damaged_backups=found.damaged,
                added=tally.added,
                known=tally.known,
                memories=(await self.memory.stats())["memories"],
                damaged_file=str(aside) if aside else None,
            )

    async def share(self, neo4j_url: str) -> None:
        """Use this server from now on."""
        async with self._restoring:
            self.neo4j_url = neo4j_url
            if isinstance(self._state, Memory):
                await self.close()
                await self._open()

    async def retry(self) -> bool:
        """Open memory if a passing fault, such as a full disk, kept it shut. True if it is open."""
        async with self._restoring:
            if not isinstance(self._state, Memory | DamagedError):
                with suppress(StorageError):
                    await self._open()
            return isinstance(self._state, Memory)

    async def _start_anew(self, damage: DamagedError) -> tuple[list[Entry], Path | None]:
        """Gives what could still be read, and where the damaged file is."""
        self._state = damage
        await self.close()
        saved = await asyncio.to_thread(salvage, self._path)
        if any(isinstance(entry, Record) for entry in saved.values()):
            # If the power fails from here on, restoring again finds them.
            await asyncio.to_thread(self.backups.take, saved, self.clock.now())
        aside = set_aside(self._path, self.clock.now())
        unmark(self._path)
        await self._open()
        return list(saved.values()), aside

    async def _damage(self) -> DamagedError | None:
        if isinstance(self._state, Memory):
            try:
                await self._state.check()
            except DamagedError as error:
                return error
        return self._state if isinstance(self._state, DamagedError) else None

    async def _read(self, name: str) -> Gathered:
        if (path := self.backups.folder / name) not in self.backups.all():
            raise BadInputError(f"There is no {name} in {self.backups.folder}.")
        try:
            content = await asyncio.to_thread(path.read_bytes)
        except OSError as error:
            raise StorageError(f"Can't read {path}: {error.strerror}.") from error
        items = await read_file(content, name)
        return Gathered([item for item in items if isinstance(item, Entry)], [name])

    def _shared(self) -> SharedGraph | None:
        if not self.neo4j_url:
            return None
        from jeremy.memory.stores.neo4j import Neo4jGraph  # Slow to import, and seldom used.

        return Neo4jGraph(self.neo4j_url)
