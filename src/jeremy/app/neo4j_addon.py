"""Finds the Neo4j add-on, and has memory shared with it."""

import asyncio
import logging
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from jeremy.app.parts import Parts
from jeremy.core.errors import StorageError
from jeremy.core.files import write_atomically

_LOGGER = logging.getLogger(__name__)
_LOOK_EVERY_S = 10
_CONNECT_S = 2
_QUIET_S = 1


@dataclass(frozen=True)
class Neo4jAddon:
    """The Supervisor passes no login between add-ons, so the password comes through a file."""

    host: str
    offered: Path  # Other add-ons can read this folder, so the password is taken out of it.
    kept: Path
    port: int = 7687

    async def url(self) -> str | None:
        """None unless it is running."""
        try:
            if self.offered.exists():
                write_atomically(self.kept, self.offered.read_bytes())
                self.offered.unlink()
            password = quote(self.kept.read_bytes().strip(), safe="")
            async with asyncio.timeout(_CONNECT_S):
                _, writer = await asyncio.open_connection(self.host, self.port)
        except (OSError, StorageError):
            return None
        writer.close()
        return f"bolt://neo4j:{password}@{self.host}:{self.port}"

    async def follow(self, parts: Parts) -> None:
        """It may be installed, or installed anew with another password, while Jeremy runs."""
        while parts.keeper:
            if (url := await self.url()) and url != parts.keeper.neo4j_url:
                await parts.turns.idle_for(_QUIET_S)
                try:
                    await parts.keeper.share(url)
                except StorageError as error:
                    _LOGGER.warning("%s", error)
            await parts.clock.sleep(_LOOK_EVERY_S)
