"""Opens memory as the settings say, and mends it when its file is damaged."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from jeremy.core.clock import Clock
from jeremy.core.errors import BadInputError, DamagedError, JeremyError, StorageError
from jeremy.memory.backups import Backups
from jeremy.memory.importing import import_items, read_file
from jeremy.memory.memory import FILE_NAME, Memory
from jeremy.memory.model import Draft, Entry, Record
from jeremy.memory.sharing import SharedGraph
from jeremy.memory.stores.salvage import salvage, set_aside
from jeremy.settings import Settings

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class Restored:
    backup: str | None
    added: int
    damaged_file: str | None  # Where it has been put.


class Keeper:
    def __init__(self, settings: Settings, clock: Clock, on_open: Callable[[Memory], None]) -> None:
        self.backups = Backups(
            settings.memory_backups or settings.data / "backups", settings.keep_backups
        )
        self._settings = settings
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
        """Add what a backup has and memory lacks. A damaged file is first set aside."""
        async with self._restoring:
            damage = await self._damage()
            backup, items = await self._latest_readable(name)
            if backup is None and (name or not damage):
                folder = self.backups.folder
                raise BadInputError(f"There is no {name or 'readable backup'} in {folder}.")
            aside = None
            if damage:
                self._state = damage
                await self.close()
                aside = set_aside(self._settings.data / FILE_NAME, self.clock.now())
                saved = await asyncio.to_thread(salvage, aside)
                ids = {entry.id for entry in saved if isinstance(entry, Record)}
                items = [*saved, *(i for i in items if not (isinstance(i, Record) and i.id in ids))]
                await self.open()
            added = [tally.added async for tally in import_items(self.memory, items)][-1]
            return Restored(backup.name if backup else None, added, str(aside) if aside else None)

    async def _damage(self) -> DamagedError | None:
        if isinstance(self._state, Memory):
            try:
                await self._state.check()
            except DamagedError as error:
                return error
        return self._state if isinstance(self._state, DamagedError) else None

    async def _latest_readable(self, name: str | None) -> tuple[Path | None, list[Entry | Draft]]:
        """The card that damaged memory often holds the backups too."""
        for backup in (path for path in self.backups.all()[::-1] if name in (None, path.name)):
            try:
                return backup, await _read(backup)
            except JeremyError as error:
                if name:
                    raise
                _LOGGER.warning("A backup was passed over: %s", error)
        return None, []

    def _shared(self) -> SharedGraph | None:
        if not self._settings.neo4j_url:
            return None
        from jeremy.memory.stores.neo4j import Neo4jGraph  # Slow to import, and seldom used.

        return Neo4jGraph(self._settings.neo4j_url.get_secret_value())


async def _read(backup: Path) -> list[Entry | Draft]:
    try:
        return await read_file(await asyncio.to_thread(backup.read_bytes), backup.name)
    except OSError as error:
        raise StorageError(f"Can't read {backup}: {error.strerror}.") from error
