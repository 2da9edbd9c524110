"""The exposed home, as Home Assistant and the simulator both present it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Any, Protocol

from jeremy.core.plan import Change
from jeremy.core.signal import Signal

Period = tuple[datetime, datetime]


@dataclass(frozen=True)
class Floor:
    id: str
    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Area:
    id: str
    name: str
    floor_id: str | None = None
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entity:
    """`state` and `attributes` are as Home Assistant's API gives them."""

    id: str
    name: str
    state: str
    attributes: Mapping[str, Any] = field(default_factory=dict)
    area_id: str | None = None
    aliases: tuple[str, ...] = ()
    device_name: str | None = None
    last_changed: datetime | None = None
    unique_id: str | None = None

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def device_class(self) -> str | None:
        return self.attributes.get("device_class")

    @property
    def available(self) -> bool:
        return self.state != "unavailable"

    def supports(self, feature: int) -> bool:
        return bool(self.attributes.get("supported_features", 0) & feature)


@dataclass(frozen=True)
class Layout:
    """All but the entities' states. A new object whenever a name, room or exposure changes."""

    areas: Mapping[str, Area] = field(default_factory=dict)
    floors: Mapping[str, Floor] = field(default_factory=dict)
    device_areas: Mapping[str, str] = field(default_factory=dict)  # Device id to area id.
    temperature_unit: str = "°C"


@dataclass(frozen=True)
class StateChange:
    old: Entity | None
    new: Entity


@dataclass(frozen=True)
class Sample:
    at: datetime
    state: str


class Home(Protocol):
    """Every call ends within 5 s, and raises `UnavailableError` if it wasn't surely done."""

    state_changed: Signal[StateChange]

    @property
    def entities(self) -> Mapping[str, Entity]:
        """A live copy of the exposed entities, by id."""

    @property
    def layout(self) -> Layout:
        """Compare with `is` to tell when an index of names has to be rebuilt."""

    def problem(self, entity_id: str | None = None) -> str | None:
        """None if the copy of this entity, or of all, is current; else `down` or `token`."""

    async def apply(self, change: Change) -> None:
        """Call a service, once.

        `calendar.delete_event` and `calendar.update_event` stand for Core's websocket commands.
        """

    async def fetch(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
        """This entity's part of the response of a service that only reads.

        Those are `todo.get_items`, `calendar.get_events` and `weather.get_forecasts`.
        `calendar.list_events` is `get_events` with the `uid`, `recurrence_id` and `rrule` of each.
        `media.py` has those that find something for a player to play.
        """

    async def history(self, entity_id: str, start: datetime, end: datetime) -> Sequence[Sample]:
        """The state at `start`, if known, and each change until `end`, oldest first."""


class Hub(Protocol):
    """What Home Assistant offers beside its entities."""

    async def fire_event(self, event_type: str, data: Mapping[str, Any]) -> None: ...

    async def notify(self, title: str, message: str) -> None:
        """Show a persistent notification."""

    async def announce(self, device_id: str, message: str) -> None:
        """Speak on an Assist satellite."""

    async def errors(self) -> Sequence[str]:
        """The errors in Home Assistant's log, a line each."""


def of_domain(home: Home, domain: str) -> list[Entity]:
    return [entity for entity in home.entities.values() if entity.domain == domain]


def local_time(value: object, zone: tzinfo | None) -> datetime:
    """An ISO time or date from Home Assistant. A date is its midnight in the home's zone."""
    moment = datetime.fromisoformat(str(value))
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
