"""What Jeremy tells Home Assistant with no broker: intents, sensor values and announcements."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, Protocol

from jeremy.core.errors import UnavailableError
from jeremy.core.ports import Announcement
from jeremy.core.request import Response
from jeremy.core.signal import Signal
from jeremy.home.identity import OWN_ID, Identity, local_key
from jeremy.home.model import Entity, Home, Hub

_LOGGER = logging.getLogger(__name__)
INTENT_EVENT = "jeremy_intent"
SHOWN_ATTRIBUTES = ("device_class", "unit_of_measurement", "state_class")
_MOST_WAITING = 100
_LOOK_EVERY_S = 5.0


@dataclass(frozen=True)
class IntentEvent:
    intent: str
    slots: Mapping[str, Any]
    area: str | None
    language: str

    def data(self) -> dict[str, Any]:
        """As plain JSON, whatever a skill put in its slots."""
        return dict(json.loads(json.dumps(asdict(self), default=str)))


class IntentEvents:
    """One event for each understood request. One that can't be sent now is never sent late."""

    def __init__(self, hub: Hub | None) -> None:
        self._hub = hub
        self._waiting: asyncio.Queue[IntentEvent] = asyncio.Queue(_MOST_WAITING)
        self.fired: Signal[IntentEvent] = Signal()

    async def fire(self, event: IntentEvent) -> None:
        """Raises `UnavailableError` unless Home Assistant, if there is one, has taken it."""
        if self._hub:
            await self._hub.fire_event(INTENT_EVENT, event.data())
        self.fired.send(event)

    def note(self, response: Response) -> None:
        if response.intent and not self._waiting.full():
            slots = {} if response.private else dict(response.slots)
            event = IntentEvent(response.intent, slots, response.area, response.language)
            self._waiting.put_nowait(event)

    async def run(self) -> None:
        while True:
            with suppress(UnavailableError):
                await self.fire(await self._waiting.get())


class Satellites:
    """An `Announcer` for Assist satellites."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def announce(self, announcement: Announcement) -> bool:
        if announcement.device_id is None:
            return False
        try:
            await self._hub.announce(announcement.device_id, announcement.text)
        except UnavailableError as error:
            _LOGGER.warning("Couldn't announce on a satellite: %s", error)
            return False
        return True


class States(Protocol):
    """Home Assistant's state machine, written to directly."""

    async def registered(self) -> Mapping[str, str]: ...

    async def attributes(self, entity_id: str) -> Mapping[str, Any]: ...

    async def set_state(
        self, entity_id: str, state: str, attributes: Mapping[str, Any]
    ) -> None: ...

    async def remove_state(self, entity_id: str) -> None: ...


class ReportedSensors:
    """Sends this machine's readings through the REST API for as long as there is no broker.

    Where the broker has made an entity before, the reading goes to that one.
    """

    def __init__(
        self, states: States, local: Home, identity: Identity, has_broker: Callable[[], bool]
    ) -> None:
        self._states = states
        self._local = local
        self._identity = identity
        self._has_broker = has_broker
        self._registered: Mapping[str, str] | None = None
        self._sent: dict[str, Entity] = {}
        self._due = asyncio.Event()
        self._writing = asyncio.Lock()
        local.state_changed.listen(lambda _: self._due.set())

    def resend(self) -> None:
        """Home Assistant forgets these states when it restarts."""
        self._registered = None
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
        """Free the entity ids, or the broker's entities would get others and show twice."""
        with suppress(UnavailableError):
            async with self._writing:
                self._registered, self._sent = None, {}
                for entity in self._readings():
                    if await self._is_stand_in(entity):
                        await self._states.remove_state(entity.id)

    async def close(self) -> None:
        """A last value must not pass for the present one."""
        with suppress(UnavailableError, TimeoutError):
            async with asyncio.timeout(2):
                for entity in () if self._has_broker() else self._sent.values():
                    await self._write(entity, "unavailable")

    async def _send(self) -> None:
        if self._has_broker() or not self._readings():
            return
        if self._registered is None:
            self._sent = {}
            self._registered = await self._states.registered()
        for entity in self._readings():
            if self._sent.get(entity.id) != entity:
                await self._write(entity, entity.state)
                self._sent[entity.id] = entity

    async def _write(self, entity: Entity, state: str) -> None:
        unique_id = self._identity.unique_id(local_key(entity.id))
        shown = {
            key: entity.attributes[key] for key in SHOWN_ATTRIBUTES if key in entity.attributes
        }
        attributes = shown | {"friendly_name": f"Jeremy {entity.name}", OWN_ID: unique_id}
        entity_id = (self._registered or {}).get(unique_id, entity.id)
        await self._states.set_state(entity_id, state, attributes)

    async def _is_stand_in(self, entity: Entity) -> bool:
        return self._identity.owns((await self._states.attributes(entity.id)).get(OWN_ID))

    def _readings(self) -> list[Entity]:
        """A relay can't be switched through a bare state, so it isn't shown as one."""
        return [entity for entity in self._local.entities.values() if entity.domain != "switch"]
