"""Binary inputs and relays, as entities."""

import asyncio

from jeremy.core.clock import Clock
from jeremy.home.local.home import LocalHome
from jeremy.home.model import Entity
from jeremy.settings.sensors import InputEntry, RelayEntry
from jeremy_sensors.gpio import Board

# A contact joins its pin to ground while it is shut. The other kinds drive their pin high.
_CONTACTS = {"door", "window", "opening"}


def add_input(entry: InputEntry, board: Board, home: LocalHome) -> None:
    entity = _entity("binary_sensor", entry, "unavailable", entry.type)
    home.add(entity, entry.area)

    def changed(high: bool) -> None:
        home.update(entity.id, "on" if high != entry.invert else "off")

    board.input(entry.pin, changed, pull_up=entry.type in _CONTACTS)


class Relay:
    """Turning it on again doesn't lengthen its longest on-time."""

    def __init__(self, entry: RelayEntry, board: Board, home: LocalHome, clock: Clock) -> None:
        self._max_on_s = entry.max_on_s
        self._home = home
        self._clock = clock
        self._drive = board.relay(entry.pin, active_low=entry.active_low)
        self._cut_off: asyncio.Task[None] | None = None
        entity = _entity("switch", entry, "off", "switch")
        self._id = entity.id
        home.add(entity, entry.area, self.switch)

    def switch(self, on: bool) -> None:
        self._drive(on)
        if on and self._max_on_s and not self._cut_off:
            self._cut_off = asyncio.create_task(self._off_after(self._max_on_s))
        elif not on and self._cut_off:
            self._cut_off.cancel()
            self._cut_off = None
        self._home.update(self._id, "on" if on else "off")

    async def _off_after(self, duration_s: float) -> None:
        await self._clock.sleep(duration_s)
        self.switch(False)


def _entity(domain: str, entry: InputEntry | RelayEntry, state: str, device_class: str) -> Entity:
    own_id = f"jeremy_gpio_{entry.pin}"
    attributes = {"device_class": device_class}
    return Entity(f"{domain}.{own_id}", entry.name, state, attributes, unique_id=own_id)
