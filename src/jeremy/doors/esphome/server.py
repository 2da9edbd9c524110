"""Accepts connections. The protocol's libraries are loaded when the first one comes."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from jeremy.core.errors import JeremyError
from jeremy.doors.esphome.device import Device

_LOGGER = logging.getLogger(__name__)
MAX_CONNECTIONS = 16


class EsphomeServer:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._connections: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[int]:
        """Gives the port that was bound. Raises `OSError` if it can't be had."""
        server = await asyncio.start_server(self._accept, host, port)
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            server.close()
            self._hang_up()
            await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self._connections) >= MAX_CONNECTIONS:
            writer.close()
            return
        task = asyncio.create_task(self._serve(reader, writer))
        self._connections.add(task)
        task.add_done_callback(self._connections.discard)
        task.add_done_callback(lambda _: writer.close())

    def _hang_up(self) -> None:
        for task in self._connections:
            task.cancel()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            session = await asyncio.to_thread(import_module, "jeremy.doors.esphome.session")
            await session.serve(reader, writer, self._device, self._hang_up)
        except (OSError, EOFError, JeremyError) as error:
            _LOGGER.debug("An ESPHome connection ended: %r", error)
        except Exception:
            _LOGGER.exception("An ESPHome connection failed")
