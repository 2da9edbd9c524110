"""A home that lives in memory, behind the same interface as Home Assistant."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from jeremy.core.clock import Clock
from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.core.signal import Signal
from jeremy.home.features import accepts
from jeremy.home.fixture import Fixture, read_state
from jeremy.home.groups import members
from jeremy.home.media import BROWSE_SOURCES, SEARCH_PLAYER, SEARCH_SOURCES
from jeremy.home.model import Area, Entity, Floor, Layout, Sample, StateChange
from jeremy.home.simulated_entries import EVENT_IDS
from jeremy.home.simulated_media import NOW_PLAYING, list_folder, search_files, search_library
from jeremy.home.simulation import Device

_KEPT_SAMPLES = 1000
_JOIN = "media_player.join"


class SimulatedHome:
    """With no fixture, it is an empty home."""

    def __init__(self, fixture: Fixture | None, clock: Clock) -> None:
        self._clock = clock
        self.state_changed: Signal[StateChange] = Signal()
        self.load(fixture or Fixture(entities=()))

    def load(self, fixture: Fixture) -> None:
        """Replace the whole home."""
        clock = self._clock
        self.layout = _layout(fixture)
        self._media = fixture.media
        self.entities: dict[str, Entity] = {}
        self._devices: dict[str, Device] = {}
        self._samples: dict[str, deque[Sample]] = {}
        device_names = {device.id: device.name for device in fixture.devices}
        for given in fixture.entities:
            domain = given.id.partition(".")[0]
            self._devices[given.id] = Device.start(domain, given.state, given.attributes)
            state, attributes = self._devices[given.id].shown()
            self._samples[given.id] = deque([Sample(clock.now(), state)], _KEPT_SAMPLES)
            self.entities[given.id] = Entity(
                given.id,
                given.name,
                state,
                attributes,
                area_id=given.area or self.layout.device_areas.get(given.device or ""),
                aliases=given.aliases,
                device_name=device_names.get(given.device or ""),
                last_changed=clock.now(),
            )
        self._groups = [entity.id for entity in self.entities.values() if members(entity)]

    def problem(self, entity_id: str | None = None) -> str | None:
        return None

    def set_state(
        self, entity_id: str, state: Any = None, attributes: Mapping[str, Any] | None = None
    ) -> None:
        """Change an entity from outside, in the words of a fixture."""
        self._devices[entity_id].set(*read_state(entity_id, state, attributes or {}))
        self._publish(entity_id)

    async def apply(self, change: Change) -> None:
        device = self._reach(change.entity_id)
        try:
            device.serve(change.service.partition(".")[2], change.data)
        except KeyError as error:
            raise UnavailableError(f"{change.entity_id} refused {change.service}.") from error
        self._publish(change.entity_id)
        self._follow_in_groups(change)
        if change.service == _JOIN:
            self._join(change.entity_id, change.data["group_members"])
        elif change.service == "media_player.unjoin":
            self._unjoin(change.entity_id)
        elif device.domain == "media_player":
            self._play_together(change.entity_id)

    async def fetch(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
        attributes = self._reach(entity_id).attributes
        if service == SEARCH_PLAYER and accepts(attributes, service, data):
            return {"result": search_library(attributes["library"], data["search_query"])}
        if service == SEARCH_SOURCES:
            return {"result": search_files(self._media, data["search_query"])}
        if service == BROWSE_SOURCES:
            return {"children": list_folder(self._media, data["media_content_id"])}
        if service == "todo.get_items":
            items = [{"status": "needs_action"} | i for i in attributes.get("todo_items", [])]
            wanted = data.get("status", ("needs_action", "completed"))
            return {"items": [item for item in items if item["status"] in wanted]}
        if service in ("calendar.get_events", "calendar.list_events"):
            hidden = EVENT_IDS if service == "calendar.get_events" else ()
            start, end = (self._moment(data[f"{key}_date_time"]) for key in ("start", "end"))
            events = [self._event(event) for event in attributes.get("events", [])]
            events.sort(key=lambda event: self._moment(event["start"]))
            return {
                "events": [
                    {key: value for key, value in event.items() if key not in hidden}
                    for event in events
                    if self._moment(event["start"]) < end and self._moment(event["end"]) > start
                ]
            }
        if service == "weather.get_forecasts":
            days = enumerate(attributes.get("forecast", []))
            noon = self._clock.now().replace(hour=12, minute=0, second=0, microsecond=0)
            return {
                "forecast": [{"datetime": (noon + timedelta(n)).isoformat()} | d for n, d in days]
            }
        raise UnavailableError(f"{entity_id} has no service {service}.")

    async def history(self, entity_id: str, start: datetime, end: datetime) -> Sequence[Sample]:
        samples = self._samples.get(entity_id, ())
        first = [Sample(start, sample.state) for sample in samples if sample.at <= start][-1:]
        return first + [sample for sample in samples if start < sample.at <= end]

    def _follow_in_groups(self, change: Change) -> None:
        """A group of lights or switches passes a call on, and is on while any member is."""
        entity = self.entities[change.entity_id]
        if entity.domain not in ("light", "switch"):
            return
        for member in self._devices.keys() & members(entity):
            self._devices[member].serve(f"turn_{entity.state}", change.data)
            self._publish(member)
        for group in (self.entities[each] for each in self._groups):
            if entity.id in members(group) and self.entities.keys() >= set(members(group)):
                is_on = any(self.entities[each].state == "on" for each in members(group))
                self.set_state(group.id, "on" if is_on else "off")

    def _join(self, leader: str, others: Sequence[str]) -> None:
        if not all(self._reach(each).has("GROUPING") for each in others):
            raise UnavailableError(f"{leader} refused {_JOIN}.")
        for each in others:
            self._unjoin(each)
        group = list(dict.fromkeys([*(self._group(leader) or [leader]), *others]))
        for each in group:
            self._devices[each].set(None, {"group_members": group})
        self._play_together(leader)

    def _unjoin(self, leaver: str) -> None:
        """The music stays with the others."""
        rest = [each for each in self._group(leaver) if each != leaver]
        for each in rest:
            self._devices[each].set(None, {"group_members": rest if len(rest) > 1 else []})
            self._publish(each)
        self._devices[leaver].set("idle" if rest else None, {"group_members": []})
        self._publish(leaver)

    def _play_together(self, player: str) -> None:
        device = self._devices[player]
        for each in self._group(player):
            shared = {key: device.attributes.get(key) for key in NOW_PLAYING}
            self._devices[each].set(device.state, shared)
            self._publish(each)

    def _group(self, player: str) -> list[str]:
        listed = self._devices[player].attributes.get("group_members") or ()
        return [each for each in listed if each in self._devices]

    def _reach(self, entity_id: str) -> Device:
        device = self._devices.get(entity_id)
        if device is None or device.state == "unavailable":
            raise UnavailableError(f"{entity_id} is unavailable.")
        return device

    def _publish(self, entity_id: str) -> None:
        old = self.entities[entity_id]
        state, attributes = self._devices[entity_id].shown()
        new = replace(old, state=state, attributes=attributes)
        if state != old.state:
            new = replace(new, last_changed=self._clock.now())
            self._samples[entity_id].append(Sample(self._clock.now(), state))
        if new != old:
            self.entities[entity_id] = new
            self.state_changed.send(StateChange(old, new))

    def _moment(self, value: object) -> datetime:
        moment = datetime.fromisoformat(str(value))
        return (
            moment.astimezone(self._clock.zone)
            if moment.tzinfo
            else moment.replace(tzinfo=self._clock.zone)
        )

    def _event(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """A whole-day event has dates only, and ends on the day after its last."""
        start, end = self._moment(given["start"]), self._moment(given["end"])
        event = {key: value for key, value in given.items() if value is not None}
        if ":" in str(given["start"]):
            return event | {"start": start.isoformat(), "end": end.isoformat()}
        end = max(end, start + timedelta(days=1))
        return event | {"start": start.date().isoformat(), "end": end.date().isoformat()}


def _layout(fixture: Fixture) -> Layout:
    floors = {
        area.floor: area.floor.lower().replace(" ", "_") for area in fixture.areas if area.floor
    }
    units = [entity.attributes.get("unit_of_measurement") for entity in fixture.entities]
    return Layout(
        areas={
            area.id: Area(area.id, area.name, floors.get(area.floor or ""), area.aliases)
            for area in fixture.areas
        },
        floors={floor_id: Floor(floor_id, name) for name, floor_id in floors.items()},
        device_areas={device.id: device.area for device in fixture.devices if device.area},
        temperature_unit="°F" if units.count("°F") > units.count("°C") else "°C",
    )
