"""The description of the device and its entities."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from jeremy.home.identity import Identity, local_key
from jeremy.home.model import Entity
from jeremy.home.reported import SHOWN_ATTRIBUTES

CORE_STATUS = "homeassistant/status"
ONLINE, OFFLINE = "online", "offline"
_Config = dict[str, Any]

_SWITCHED = {"payload_on": "on", "payload_off": "off"}
# A state holds 255 characters, so the whole text is an attribute.
_WORDS = {"enabled_by_default": False, "value_template": "{{ value_json.text[:255] }}"}
# These aren't exposed to Assist by default, where a guest could ask for the guest switch.
_SETTING = {"entity_category": "config"}
_OWN: dict[str, tuple[str, _Config]] = {
    "status": (
        "sensor",
        {
            "device_class": "enum",
            "options": ["starting", "ok", "degraded"],
            "value_template": "{{ value_json.status }}",
        },
    ),
    "last_heard": ("sensor", _WORDS | {"icon": "mdi:ear-hearing"}),
    "last_reply": ("sensor", _WORDS | {"icon": "mdi:message-reply-text"}),
    "response_time": (
        "sensor",
        {"device_class": "duration", "unit_of_measurement": "ms", "state_class": "measurement"},
    ),
    "memories": ("sensor", {"state_class": "measurement", "icon": "mdi:brain"}),
    "mute": ("switch", _SWITCHED | _SETTING | {"icon": "mdi:microphone-off"}),
    "guest": ("switch", _SWITCHED | _SETTING | {"icon": "mdi:account-question"}),
    "volume": ("number", _SETTING | {"min": 0, "max": 100, "unit_of_measurement": "%"}),
    "intent": ("event", {"event_types": ["intent"]}),
    "answer": ("event", {"event_types": ["answer"]}),
    "say": ("notify", {}),
    "ask": ("notify", {}),
    "remember": ("notify", {}),
}


@dataclass(frozen=True)
class Topics:
    """No name or other text of the user's is ever part of one."""

    identity: Identity

    @property
    def config(self) -> str:
        return f"homeassistant/device/jeremy_{self.identity.id}/config"

    @property
    def online(self) -> str:
        return f"jeremy/{self.identity.id}/online"

    def of(self, key: str, leaf: str) -> str:
        """`leaf` is `state`, `set` or `available`."""
        return f"jeremy/{self.identity.id}/{key}/{leaf}"


def describe(topics: Topics, local: Iterable[Entity], area: str | None) -> _Config:
    components = {
        key: _component(topics, key, f"{domain}.jeremy_{key}", key.replace("_", " ").capitalize())
        | config
        | ({"json_attributes_topic": topics.of(key, "state")} if "value_template" in config else {})
        for key, (domain, config) in _OWN.items()
    }
    components |= {local_key(entity.id): _local(topics, entity) for entity in local}
    release = version("jeremy-assistant")
    device = {"identifiers": [f"jeremy_{topics.identity.id}"], "name": "Jeremy"}
    return {
        "device": device | {"sw_version": release} | ({"suggested_area": area} if area else {}),
        "origin": {"name": "Jeremy", "sw_version": release},
        "components": components,
    }


def _component(topics: Topics, key: str, entity_id: str, name: str) -> _Config:
    domain = entity_id.partition(".")[0]
    config: _Config = {
        "platform": domain,
        "name": name,
        "unique_id": topics.identity.unique_id(key),
        "default_entity_id": entity_id,
        "availability": [{"topic": topics.online}],
    }
    if domain != "notify":
        config["state_topic"] = topics.of(key, "state")
    if domain in ("notify", "switch", "number"):
        config["command_topic"] = topics.of(key, "set")
    return config


def _local(topics: Topics, entity: Entity) -> _Config:
    key = local_key(entity.id)
    config = _component(topics, key, entity.id, entity.name)
    config["availability_mode"] = "all"
    config["availability"].append({"topic": topics.of(key, "available")})
    config |= {
        name: entity.attributes[name] for name in SHOWN_ATTRIBUTES if name in entity.attributes
    }
    return config if entity.domain == "sensor" else config | _SWITCHED
