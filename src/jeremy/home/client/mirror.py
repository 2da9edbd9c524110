"""The live copy of the exposed entities. It does no I/O."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from jeremy.core.signal import Signal
from jeremy.home.client.registry import Registry
from jeremy.home.client.units import Thermostats
from jeremy.home.identity import OWN_ID
from jeremy.home.model import Entity, Layout, StateChange


@dataclass(frozen=True)
class _State:
    state: str
    attributes: Mapping[str, Any]
    changed_s: float


class Mirror:
    def __init__(self, is_own: Callable[[str | None], bool], thermostats: Thermostats) -> None:
        self._is_own = is_own
        self._states: dict[str, _State] = {}
        self.thermostats = thermostats
        self.registry = Registry()
        self.entities: Mapping[str, Entity] = {}
        self.layout = Layout(temperature_unit=thermostats.shown_unit)
        self.state_changed: Signal[StateChange] = Signal()

    def replace(self, registry: Registry, thermostats: Thermostats, states: Any = None) -> None:
        """Take a new registry, and with it the first event of a new subscription, if any."""
        moved = (registry, thermostats) != (self.registry, self.thermostats)
        self.registry, self.thermostats = registry, thermostats
        if states is not None:
            self._states = {id_: _whole(given) for id_, given in states.get("a", {}).items()}
        self._rebuild(moved=moved)

    def update(self, event: Mapping[str, Any]) -> None:
        """Take an event of `subscribe_entities`: entities added, changed and removed."""
        for entity_id, given in event.get("a", {}).items():
            self._states[entity_id] = _whole(given)
        for entity_id in event.get("r", ()):
            self._states.pop(entity_id, None)
        changed = [entity_id for entity_id in event.get("c", ()) if entity_id in self._states]
        for entity_id in changed:
            self._states[entity_id] = _patched(self._states[entity_id], event["c"][entity_id])
        if event.keys() & {"a", "r"}:
            self._rebuild(moved=False)
            return
        for entity_id in changed:
            old, new = self.entities.get(entity_id), self._entity(entity_id)
            if old and new:
                # A new mapping each time, since readers may be in the middle of the old one.
                self.entities = {**self.entities, entity_id: new}
                if _naming(old) != _naming(new):
                    self.layout = replace(self.layout)
                self._tell(old, new)

    def _rebuild(self, *, moved: bool) -> None:
        before = self.entities
        self.entities = {e.id: e for e in map(self._entity, self.registry.entries) if e}
        if moved or [*map(_naming, before.values())] != [*map(_naming, self.entities.values())]:
            registry, unit = self.registry, self.thermostats.shown_unit
            self.layout = Layout(registry.areas, registry.floors, registry.device_areas, unit)
        for entity in self.entities.values():
            self._tell(before.get(entity.id), entity)

    def _tell(self, old: Entity | None, new: Entity) -> None:
        if old is None or (old.state, old.attributes) != (new.state, new.attributes):
            self.state_changed.send(StateChange(old, new))

    def _entity(self, entity_id: str) -> Entity | None:
        state, entry = self._states.get(entity_id), self.registry.entries.get(entity_id)
        if state is None or entry is None or self._is_own(state.attributes.get(OWN_ID)):
            return None
        fallback = entity_id.partition(".")[2].replace("_", " ")
        name = str(state.attributes.get("friendly_name") or fallback)
        return Entity(
            entity_id,
            name,
            state.state,
            self.thermostats.shown(entity_id, state.attributes),
            area_id=entry.area_id,
            aliases=tuple(alias for alias in entry.aliases if alias != name),
            device_name=entry.device_name,
            last_changed=datetime.fromtimestamp(state.changed_s, UTC),
            unique_id=entry.unique_id,
        )


def _naming(entity: Entity) -> tuple[str, str, str | None]:
    return entity.id, entity.name, entity.device_class


def _whole(given: Mapping[str, Any]) -> _State:
    return _State(given["s"], given["a"], given["lc"])


def _patched(old: _State, patch: Mapping[str, Any]) -> _State:
    added, removed = patch.get("+", {}), patch.get("-", {}).get("a", ())
    kept = {key: value for key, value in old.attributes.items() if key not in removed}
    return _State(
        added.get("s", old.state), kept | added.get("a", {}), added.get("lc", old.changed_s)
    )
