"""What people call the states of each kind of entity: a playing TV is also "on"."""

from collections.abc import Mapping

from jeremy.home.model import Entity

NO_STATE = frozenset({"unavailable", "unknown", ""})

# Each table maps Home Assistant's state to the words that are then true. The first is its name.
_Table = Mapping[str, str]
_SWITCHED = {"on": "on running", "off": "off stopped idle"}
_MOVED = {"open": "open", "opening": "opening open", "closing": "closing open", "closed": "closed"}
_PRESENT = {"home": "home", "not_home": "away", "*": "away"} | {
    zone: f"{zone} away" for zone in ("work", "school")
}
_SKIES = "sunny partlycloudy cloudy rainy pouring lightning-rainy snowy snowy-rainy"
_DOMAINS: Mapping[str, _Table] = {
    **dict.fromkeys(
        ("light", "switch", "fan", "input_boolean", "humidifier", "siren", "remote", "automation"),
        _SWITCHED,
    ),
    "script": _SWITCHED,
    "binary_sensor": _SWITCHED,
    "cover": _MOVED,
    "valve": _MOVED | {"open": "open on running", "closed": "closed off stopped"},
    "lock": {
        "locked": "locked",
        "unlocked": "unlocked",
        "locking": "locking unlocked",
        "unlocking": "unlocking unlocked",
        "open": "unlatched unlocked",
        "jammed": "jammed problem",
    },
    "media_player": {
        "playing": "playing on running",
        "buffering": "playing on running",
        "paused": "paused on stopped",
        "idle": "idle on stopped",
        "on": "on",
        "standby": "off stopped",
        "off": "off stopped",
    },
    "climate": {
        "off": "off stopped",
        "heat": "heat heating on running",
        "cool": "cool cooling on running",
        "*": "on running",
    },
    "water_heater": {"off": "off stopped", "*": "on running heating"},
    "vacuum": {
        "cleaning": "cleaning on running",
        "returning": "returning on running",
        "docked": "docked off stopped home charging",
        "paused": "paused stopped",
        "idle": "idle off stopped",
        "error": "problem stopped",
    },
    "lawn_mower": {
        "mowing": "mowing on running",
        "returning": "returning on running",
        "docked": "docked off stopped home charging",
        "paused": "paused stopped",
        "error": "problem stopped",
    },
    "alarm_control_panel": {
        "disarmed": "disarmed off",
        "triggered": "triggered armed on detected",
        **dict.fromkeys(("arming", "pending", "disarming"), "changing"),
        "*": "armed on",
    },
    "person": _PRESENT,
    "device_tracker": _PRESENT,
    "weather": {sky: sky for sky in _SKIES.split()},
    "sun": {"above_horizon": "risen", "below_horizon": "set"},
}
_BINARY: Mapping[str | None, _Table] = {
    **{name: {"on": "open", "off": "closed"} for name in ("door", "garage_door", "window")},
    "opening": {"on": "open", "off": "closed"},
    **{
        name: {"on": "detected on triggered", "off": "clear off"}
        for name in ("motion", "occupancy", "smoke", "gas", "carbon_monoxide", "sound", "vibration")
    },
    "lock": {"on": "unlocked", "off": "locked"},
    "moisture": {"on": "wet detected triggered", "off": "dry clear"},
    "battery": {"on": "low", "off": "normal"},
    "battery_charging": {"on": "charging", "off": "not_charging"},
    "connectivity": {"on": "connected", "off": "disconnected"},
    "plug": {"on": "plugged", "off": "unplugged"},
    "presence": {"on": "home detected", "off": "away clear"},
    **{
        name: {"on": "problem detected triggered", "off": "normal clear"}
        for name in ("problem", "safety", "tamper")
    },
}
# What a sensor's words mean, where they are those of an appliance's programme.
_PROGRAMME: _Table = {
    **{word: f"{word} running on" for word in ("running", "run", "washing", "drying", "active")},
    **{word: f"{word} stopped off" for word in ("finished", "done", "complete", "idle", "ready")},
    "off": "off stopped",
}


def _table(entity: Entity) -> _Table:
    if entity.domain == "binary_sensor":
        return _BINARY.get(entity.device_class, _SWITCHED)
    if entity.domain == "sensor":
        return _PROGRAMME if entity.state in _PROGRAMME else {}
    return _DOMAINS.get(entity.domain, {})


def state_name(entity: Entity) -> str:
    """The one word for its state: `open` for a door contact that is `on`."""
    return _table(entity).get(entity.state, "").partition(" ")[0] or entity.state


def true_states(entity: Entity) -> frozenset[str]:
    """Every word that describes it now."""
    if entity.state in NO_STATE:
        return frozenset({entity.state})
    table = _table(entity)
    words = {entity.state.lower(), *table.get(entity.state, table.get("*", "")).split()}
    if action := entity.attributes.get("hvac_action"):
        words = words - {"heating", "cooling"} | {str(action)}
    if entity.attributes.get("is_volume_muted"):
        words.add("muted")
    return frozenset(words)


def possible_states(entity: Entity) -> frozenset[str]:
    """Every word that could describe it."""
    words = {"unavailable", *" ".join(_table(entity).values()).split()}
    words |= {str(option).lower() for option in entity.attributes.get("options") or ()}
    if entity.domain == "media_player":
        words.add("muted")
    return frozenset(words) | true_states(entity)
