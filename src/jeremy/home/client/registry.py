"""What Home Assistant's registries say: exposure, aliases, devices, rooms and floors."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from jeremy.home.client.socket import Socket
from jeremy.home.model import Area, Floor

READ_LIMIT_S = 20.0  # A large home's lists take a while on a Pi, and nobody waits for them.
# The events after which it has to be read again.
EVENTS = (
    *(f"{name}_registry_updated" for name in ("entity", "device", "area", "floor")),
    *("core_config_updated", "component_loaded", "automation_reloaded"),
)


@dataclass(frozen=True)
class Entry:
    """Some exposed entities aren't registered, and have an empty one."""

    area_id: str | None = None
    aliases: tuple[str, ...] = ()
    device_name: str | None = None
    unique_id: str | None = None


@dataclass(frozen=True)
class Registry:
    entries: Mapping[str, Entry] = field(default_factory=dict)  # Of exposed entities only.
    areas: Mapping[str, Area] = field(default_factory=dict)
    floors: Mapping[str, Floor] = field(default_factory=dict)
    device_areas: Mapping[str, str] = field(default_factory=dict)


async def read_exposed(socket: Socket, limit_s: float = READ_LIMIT_S) -> frozenset[str]:
    listed = await socket.command("homeassistant/expose_entity/list", limit_s)
    exposed = listed["exposed_entities"].items()
    return frozenset(entity_id for entity_id, to in exposed if to.get("conversation"))


async def read_registry(
    socket: Socket, exposed: frozenset[str], is_own: Callable[[str | None], bool]
) -> Registry:
    """Entities whose unique id `is_own` are Jeremy's, coming back, and are left out."""
    entries, devices, areas, floors = await asyncio.gather(
        socket.command("config/entity_registry/get_entries", READ_LIMIT_S, entity_ids=[*exposed]),
        *(
            socket.command(f"config/{name}_registry/list", READ_LIMIT_S)
            for name in ("device", "area", "floor")
        ),
    )
    devices = {device["id"]: device for device in devices}
    device_areas = {
        device_id: area_id
        for device_id, device in devices.items()
        if (area_id := _area_of(device, devices))
    }

    def entry(given: Mapping[str, Any]) -> Entry:
        device = devices.get(given["device_id"], {})
        return Entry(
            area_id=given["area_id"] or device_areas.get(given["device_id"]),
            aliases=_aliases(given),
            device_name=device.get("name_by_user") or device.get("name"),
            unique_id=str(given["unique_id"]),
        )

    every = {id_: entry(given) if given else Entry() for id_, given in sorted(entries.items())}
    return Registry(
        {id_: each for id_, each in every.items() if not is_own(each.unique_id)},
        {a["area_id"]: Area(a["area_id"], a["name"], a["floor_id"], _aliases(a)) for a in areas},
        {f["floor_id"]: Floor(f["floor_id"], f["name"], _aliases(f)) for f in floors},
        device_areas,
    )


def _area_of(device: Mapping[str, Any], devices: Mapping[str, Any]) -> str | None:
    parent = devices.get(device.get("parent_device_id") or "", {})
    area_id: str | None = device["area_id"] or parent.get("area_id")
    return area_id


def _aliases(given: Mapping[str, Any]) -> tuple[str, ...]:
    """A null alias stands for the entity's own name."""
    return tuple(sorted(alias for alias in given["aliases"] if alias))
