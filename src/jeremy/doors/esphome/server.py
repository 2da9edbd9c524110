"""Accepts connections. The protocol's libraries are loaded when the first one comes."""

import asyncio
import logging
from importlib import import_module

from jeremy.core.errors import JeremyError
from jeremy.doors.esphome.device import Device
from jeremy.doors.listener import Listener

_LOGGER = logging.getLogger(__name__)
MAX_CONNECTIONS = 16


class EsphomeServer(Listener):
    def __init__(self, device: Device) -> None:
        self._device = device
        super().__init__(self._talk, MAX_CONNECTIONS)

    async def _talk(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            session = await asyncio.to_thread(import_module, "jeremy.doors.esphome.session")
            await session.serve(reader, writer, self._device, self.hang_up)
        except (OSError, EOFError, JeremyError) as error:
            _LOGGER.debug("An ESPHome connection ended: %r", error)
        except Exception:
            _LOGGER.exception("An ESPHome connection failed")
