"""Sends this machine's readings through the REST API for as long as there is no broker."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import chain, count
from typing import Any, Protocol

from jeremy.core.errors import UnavailableError
from jeremy.home.identity import OWN_ID, Identity, local_key
from jeremy.home.model import Entity, Home

SHOWN_ATTRIBUTES = ("device_class", "unit_of_measurement", "state_class")
_LOOK_EVERY_S = 5.0
_REPEAT_S = 60.0  # The broker's notice that Jeremy has gone can overwrite a reading.
_CLOSE_S = 2.0


class States(Protocol):
    """Home Assistant's state machine, written to directly."""

    async def registered(self) -> Mapping[str, str]: ...

    async def marks(self, attribute: str) -> Mapping[str, object]: ...

    async def set_state(
        self, entity_id: str, state: str, attributes: Mapping[str, Any]
    ) -> None: ...

    async def remove_state(self, entity_id: str) -> None: ...


class ReportedSensors:
    """A reading goes to the entity that the broker made before, or else to a stand-in."""

    def __init__(
        self, states: States, local: Home, identity: Identity, has_broker: Callable[[], bool]
    ) -> None:
        self._states = states
        self._local = local
        self._identity = identity
        self._has_broker = has_broker
        self._places: dict[str, str] = {}  # The id in Home Assistant of each local entity.
        self._sent: dict[str, tuple[str, float]] = {}  # Its state, and when.
        self._due = asyncio.Event()
        self._writing = asyncio.Lock()
        self.resend()
        local.state_changed.listen(lambda _: self._due.set())

    def resend(self) -> None:
        """Home Assistant forgets these states when it restarts."""
        self._sent = {}
        self._due.set()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY_S):
                    await self._due.wait()
            self._due.clear()
            with suppress(UnavailableError):
                async with self._writing:
                    await self._send()

    async def withdraw(self) -> None:
        """Free the stand-ins' ids, or the broker's entities would get others and show twice."""
        with suppress(UnavailableError):
            async with self._writing:
                self._places, self._sent = {}, {}
                marks = await self._states.marks(OWN_ID)
                if own := {id_ for id_, mark in marks.items() if self._identity.owns(mark)}:
                    for entity_id in own - {*(await self._states.registered()).values()}:
                        await self._states.remove_state(entity_id)

    async def close(self) -> None:
        """A last value must not pass for the present one."""
        with suppress(UnavailableError, TimeoutError):
            async with asyncio.timeout(_CLOSE_S):
                for entity_id in self._places:
                    await self._write(self._local.entities[entity_id], "unavailable")

    async def _send(self) -> None:
        # A relay can't be switched through a bare state, so it isn't shown as one.
        readings = [e for e in self._local.entities.values() if e.domain != "switch"]
        if self._has_broker():
            return
        if unplaced := [entity for entity in readings if entity.id not in self._places]:
            await self._place(unplaced)
        for entity in readings:
            state, sent_s = self._sent.get(entity.id, (None, 0.0))
            if state != entity.state or time.monotonic() - sent_s > _REPEAT_S:
                await self._write(entity, entity.state)
                self._sent[entity.id] = entity.state, time.monotonic()

    async def _place(self, entities: list[Entity]) -> None:
        """Another Jeremy may have the same sensor on the same pin."""
        registered, marks = await self._states.registered(), await self._states.marks(OWN_ID)
        for entity in entities:
            own = self._unique_id(entity)
            ids = chain([entity.id], (f"{entity.id}_{number}" for number in count(2)))
            free = next(id_ for id_ in ids if marks.get(id_, own) == own)
            self._places[entity.id] = registered.get(own, free)

    async def _write(self, entity: Entity, state: str) -> None:
        shown = {k: entity.attributes[k] for k in SHOWN_ATTRIBUTES if k in entity.attributes}
        named = {"friendly_name": f"Jeremy {entity.name}", OWN_ID: self._unique_id(entity)}
        await self._states.set_state(self._places[entity.id], state, shown | named)

    def _unique_id(self, entity: Entity) -> str:
        return self._identity.unique_id(local_key(entity.id))
