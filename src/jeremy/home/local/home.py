"""Jeremy's own entities, as a home of their own and joined to the household's."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from jeremy.core.clock import Clock
from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.core.signal import Signal
from jeremy.home.local.history import History
from jeremy.home.model import Area, Entity, Home, Layout, Sample, StateChange
from jeremy.language.text import fold


class LocalHome:
    """Its layout is the household's, with any room that only its own entities are in."""

    def __init__(
        self, outer: Home, clock: Clock, history: History | None, unit: str | None
    ) -> None:
        self._outer = outer
        self._clock = clock
        self._history = history
        self._unit = unit
        self._entities: dict[str, Entity] = {}
        self._rooms: dict[str, str] = {}
        self._switches: dict[str, Callable[[bool], None]] = {}
        self._layout = Layout()
        self._laid_out_on: Layout | None = None
        self.state_changed: Signal[StateChange] = Signal()

    def add(
        self, entity: Entity, room: str | None, switch: Callable[[bool], None] | None = None
    ) -> None:
        attributes = {**entity.attributes, "local": True}
        self._entities[entity.id] = replace(
            entity, attributes=attributes, last_changed=self._clock.now()
        )
        if room:
            self._rooms[entity.id] = room
        if switch:
            self._switches[entity.id] = switch
        self._laid_out_on = None
        self.update(entity.id, entity.state)
        self.state_changed.send(StateChange(None, self.entities[entity.id]))

    def update(self, entity_id: str, state: str) -> None:
        old = self.entities[entity_id]
        new = replace(old, state=state, last_changed=self._clock.now())
        if self._history:
            self._history.note(new, self._clock.now())
        if state != old.state:
            self._entities[entity_id] = new
            self.state_changed.send(StateChange(old, new))

    @property
    def entities(self) -> dict[str, Entity]:
        self._lay_out()
        return self._entities

    @property
    def layout(self) -> Layout:
        self._lay_out()
        return self._layout

    def problem(self, entity_id: str | None = None) -> str | None:
        return None

    async def apply(self, change: Change) -> None:
        is_on = self._entities[change.entity_id].state == "on"
        wanted = {"switch.turn_on": True, "switch.turn_off": False, "switch.toggle": not is_on}
        if change.entity_id not in self._switches or change.service not in wanted:
            raise UnavailableError(f"{change.entity_id} has no service {change.service}.")
        self._switches[change.entity_id](wanted[change.service])

    async def fetch(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
        raise UnavailableError(f"{entity_id} has no service {service}.")

    async def history(self, entity_id: str, start: datetime, end: datetime) -> Sequence[Sample]:
        if self._history is None:
            raise UnavailableError("The sensors' history can't be read.")
        return await self._history.between(entity_id, start, min(end, self._clock.now()))

    def _lay_out(self) -> None:
        outer = self._outer.layout
        if outer is self._laid_out_on:
            return
        areas = dict(outer.areas)
        for entity_id, room in self._rooms.items():
            known = (
                a for a in areas.values() if fold(room) in map(fold, (a.id, a.name, *a.aliases))
            )
            area = next(known, None) or Area(fold(room).replace(" ", "_"), room)
            areas[area.id] = area
            self._entities[entity_id] = replace(self._entities[entity_id], area_id=area.id)
        self._layout = replace(
            outer, areas=areas, temperature_unit=self._unit or outer.temperature_unit
        )
        self._laid_out_on = outer


class JoinedHome:
    """Each call goes to whichever of the two has the entity."""

    def __init__(self, outer: Home, local: LocalHome) -> None:
        self.outer = outer
        self._local = local
        self.state_changed: Signal[StateChange] = Signal()
        for home in (outer, local):
            home.state_changed.listen(self.state_changed.send)

    @property
    def entities(self) -> Mapping[str, Entity]:
        own, others = self._local.entities, self.outer.entities
        return ChainMap(own, others) if own else others  # type: ignore[arg-type]  # Never written.

    @property
    def layout(self) -> Layout:
        return self._local.layout

    def problem(self, entity_id: str | None = None) -> str | None:
        return self._holder(entity_id).problem(entity_id)

    async def apply(self, change: Change) -> None:
        await self._holder(change.entity_id).apply(change)

    async def fetch(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
        return await self._holder(entity_id).fetch(entity_id, service, data)

    async def history(self, entity_id: str, start: datetime, end: datetime) -> Sequence[Sample]:
        return await self._holder(entity_id).history(entity_id, start, end)

    def _holder(self, entity_id: str | None) -> Home:
        return self._local if entity_id in self._local.entities else self.outer
