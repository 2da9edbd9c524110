"""The calls that put an entity back as it was before a change."""

from collections.abc import Callable
from typing import Any

from jeremy.core.plan import Change
from jeremy.home.features import CoverFeature, MediaFeature
from jeremy.home.model import Entity

_Calls = list[tuple[str, dict[str, Any]]]
_COLOUR_KEYS = {"color_temp": "color_temp_kelvin", "hs": "hs_color", "xy": "xy_color"}
# A service's field, where the attribute that it sets has another name.
_ATTRIBUTES = {"tilt_position": "current_tilt_position"}
_FROM_STATE = {"hvac_mode", "option", "value", "operation_mode"}
_SERVICE_OF_STATE = {
    "lock": {"locked": "lock", "unlocked": "unlock"},
    "vacuum": {"cleaning": "start", "docked": "return_to_base", "returning": "return_to_base"}
    | {"paused": "pause", "idle": "stop"},
    "lawn_mower": {"mowing": "start_mowing", "docked": "dock", "paused": "pause"},
    "alarm_control_panel": {"disarmed": "alarm_disarm"}
    | {f"armed_{mode}": f"alarm_arm_{mode}" for mode in ("away", "home", "night", "vacation")},
}
_OPPOSITES = {
    "media_next_track": "media_previous_track",
    "media_previous_track": "media_next_track",
    "volume_up": "volume_down",
    "volume_down": "volume_up",
}
_NO_WAY_BACK = {"scene", "script", "button", "input_button", "calendar", "todo"}
_NO_WAY_BACK |= {"assist_satellite", "notify"}


def reverse(change: Change, before: Entity) -> tuple[Change, ...]:
    """Empty for what can't be taken back, such as a script."""
    service = change.service.partition(".")[2]
    if change.service == "todo.add_item":
        data = {"item": change.data["item"]}
        return (Change(entity_id=before.id, service="todo.remove_item", data=data),)
    if change.service == "media_player.join":
        joined = change.data["group_members"]
        return tuple(Change(entity_id=each, service="media_player.unjoin") for each in joined)
    if before.domain in _NO_WAY_BACK or before.state in ("unknown", "unavailable"):
        return ()
    if service in _OPPOSITES:
        calls: _Calls = [(_OPPOSITES[service], {})]
    else:
        calls = _RESTORERS.get(before.domain, _setting_or_state)(service, change.data, before)
    return tuple(
        Change(entity_id=before.id, service=f"{before.domain}.{name}", data=data)
        for name, data in calls
    )


def _setting_or_state(service: str, data: dict[str, Any], before: Entity) -> _Calls:
    if data:
        old = {
            key: before.state
            if key in _FROM_STATE
            else before.attributes.get(_ATTRIBUTES.get(key, key))
            for key in data
        }
        if "is_volume_muted" in old:
            old["is_volume_muted"] = bool(old["is_volume_muted"])
        return [] if None in old.values() else [(service, old)]
    if service in ("locate", "trigger"):
        return []
    if states := _SERVICE_OF_STATE.get(before.domain):
        return [(states[before.state], {})] if before.state in states else []
    if service.startswith("media_"):
        return [("media_play" if before.state == "playing" else "media_pause", {})]
    if before.domain == "climate":
        return [("set_hvac_mode", {"hvac_mode": before.state})]
    return [("turn_off" if before.state in ("off", "standby") else "turn_on", {})]


def _light(service: str, data: dict[str, Any], before: Entity) -> _Calls:
    if before.state != "on":
        return [("turn_off", {})]
    keys = ["brightness"]
    if data.keys() - {"brightness", "brightness_pct"}:
        keys.append(_COLOUR_KEYS.get(before.attributes.get("color_mode") or "", "rgb_color"))
    keys += data.keys() & {"effect"}
    return [
        ("turn_on", {key: before.attributes[key] for key in keys if before.attributes.get(key)})
    ]


def _fan(service: str, data: dict[str, Any], before: Entity) -> _Calls:
    if before.state == "off" and service != "oscillate":
        return [("turn_off", {})]
    if not data and (speed := before.attributes.get("percentage")):
        return [("set_percentage", {"percentage": speed})]
    return _setting_or_state(service, data, before)


def _player(service: str, data: dict[str, Any], before: Entity) -> _Calls:
    """What was playing before can't be put back, so what was started is only silenced."""
    was_silent = before.state != "playing" and before.device_class != "tv"
    if service == "play_media" or (service == "select_source" and was_silent):
        return [("media_pause" if before.supports(MediaFeature.PAUSE) else "media_stop", {})]
    return [] if service == "unjoin" else _setting_or_state(service, data, before)


def _position(service: str, data: dict[str, Any], before: Entity) -> _Calls:
    if "tilt" in service:
        tilt = before.attributes.get("current_tilt_position")
        return [] if tilt is None else [("set_cover_tilt_position", {"tilt_position": tilt})]
    position = before.attributes.get("current_position")
    if position not in (None, 0, 100) and before.supports(CoverFeature.SET_POSITION):
        return [(f"set_{before.domain}_position", {"position": position})]
    return [(f"{'close' if before.state in ('closed', 'closing') else 'open'}_{before.domain}", {})]


_RESTORERS: dict[str, Callable[[str, dict[str, Any], Entity], _Calls]] = {
    "light": _light,
    "fan": _fan,
    "media_player": _player,
    "cover": _position,
    "valve": _position,
}
