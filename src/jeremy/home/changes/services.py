"""The Home Assistant services that carry out an order on one entity."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from jeremy.core.plan import Change
from jeremy.home.changes.levels import adjust
from jeremy.home.changes.order import Order
from jeremy.home.changes.scale import Calls
from jeremy.home.features import MediaFeature, accepts
from jeremy.home.model import Entity

_ON = ("on", "open_or_on", "start")
_OFF = ("off", "close_or_off", "stop")
_POWER = {**dict.fromkeys(_ON, "turn_on"), **dict.fromkeys(_OFF, "turn_off")}
_SWITCHED = _POWER | {"toggle": "toggle"}
_OPENING = ("open", "open_or_on", "on")
_CLOSING = ("close", "close_or_off", "off")
_RUN = (*_ON, "play", "press")
_SERVICES: dict[str, dict[str, str]] = {
    **dict.fromkeys(("light", "switch", "input_boolean", "fan", "humidifier", "siren"), _SWITCHED),
    **dict.fromkeys(("climate", "water_heater", "remote"), _POWER),
    **dict.fromkeys(("button", "input_button"), dict.fromkeys(_RUN, "press")),
    "automation": {"on": "turn_on", "open_or_on": "turn_on", "start": "trigger"}
    | dict.fromkeys(_OFF, "turn_off"),
    "scene": dict.fromkeys(_RUN, "turn_on"),
    "script": dict.fromkeys(_RUN, "turn_on") | dict.fromkeys(_OFF, "turn_off"),
    "cover": dict.fromkeys(_OPENING, "open_cover")
    | dict.fromkeys(_CLOSING, "close_cover")
    | dict.fromkeys(("stop", "pause"), "stop_cover"),
    "valve": dict.fromkeys((*_OPENING, "start"), "open_valve")
    | dict.fromkeys((*_CLOSING, "stop"), "close_valve"),
    "lock": dict.fromkeys(("lock", "close", "close_or_off"), "lock")
    | dict.fromkeys(("unlock", "open", "open_or_on"), "unlock"),
    "media_player": _SWITCHED
    | {"play": "media_play", "pause": "media_pause", "stop": "media_stop"}
    | {"next": "media_next_track", "previous": "media_previous_track"},
    "vacuum": dict.fromkeys((*_ON, "play"), "start")
    | dict.fromkeys(_OFF, "stop")
    | {"pause": "pause", "dock": "return_to_base", "locate": "locate"},
    "lawn_mower": dict.fromkeys((*_ON, "play"), "start_mowing")
    | dict.fromkeys(("pause", *_OFF), "pause")
    | {"dock": "dock"},
    "alarm_control_panel": dict.fromkeys(("disarm", "off", "close_or_off"), "alarm_disarm"),
}
_ARMING = ("arm", "on", "open_or_on", "start")
_ARMED_MODES = ("away", "home", "night", "vacation")
_MODE_OF_KIND = {"heater": "heat", "ac": "cool"}
_Choices = Iterator[tuple[str, dict[str, Any]]]


def changes_for(order: Order, entity: Entity, unit: str = "°C") -> tuple[Change, ...] | None:
    """None if the order makes no sense for such a device; empty if just this one can't do it.

    `unit` is the home's, for temperatures. Raises `scale.OutOfRangeError`.
    """
    if order.size and not order.has_amount() and entity.domain in ("cover", "valve"):
        order = replace(order, step="down" if order.act in _CLOSING else "up")
    if order.has_value() and entity.domain != "alarm_control_panel":
        calls = adjust(order, entity, unit)
    else:
        calls = _act(order, entity)
    if calls is None:
        return None
    return tuple(
        Change(entity_id=entity.id, service=f"{entity.domain}.{service}", data=data)
        for service, data in calls
    )


def _act(order: Order, entity: Entity) -> Calls:
    """The first of the services for it that the device has."""
    choices = list(_SPECIAL.get(entity.domain, _plain)(order, entity))
    if not choices:
        return None
    for service, data in choices:
        if accepts(entity.attributes, f"{entity.domain}.{service}", data) or not entity.available:
            return [(service, data)]
    return []


def _plain(order: Order, entity: Entity) -> _Choices:
    service = _SERVICES.get(entity.domain, {}).get(order.act)
    is_whole_device = order.property in ("", "option") or entity.domain in ("scene", "script")
    if service and is_whole_device:
        yield service, {}


def _player(order: Order, entity: Entity) -> _Choices:
    act = order.act
    if act in ("mute", "unmute") or (order.property == "volume" and act in _POWER):
        yield "volume_mute", {"is_volume_muted": act == "mute" or act in _OFF}
        if act == "mute" and entity.supports(MediaFeature.VOLUME_SET):
            yield "volume_set", {"volume_level": 0.0}
        return
    if act == "shuffle":
        yield "shuffle_set", {"shuffle": True}
    # A pause can be taken back, where a stop loses the place.
    if act == "stop":
        yield "media_pause", {}
    if act in _ON and (order.kind == "music" or (act == "start" and entity.state == "paused")):
        yield "media_play", {}
    yield from _plain(order, entity)
    if act in _OFF and not order.property and entity.device_class != "tv":
        yield "media_pause", {}


def _fan(order: Order, entity: Entity) -> _Choices:
    if order.act in ("oscillate", "still") or order.property == "oscillation":
        yield "oscillate", {"oscillating": order.act not in ("still", *_OFF)}
    else:
        yield from _plain(order, entity)


def _climate(order: Order, entity: Entity) -> _Choices:
    mode = _MODE_OF_KIND.get(order.kind)
    if order.act in _ON and mode:
        modes = entity.attributes.get("hvac_modes", ())
        if mode in modes:
            yield "set_hvac_mode", {"hvac_mode": mode}
        return
    yield from _plain(order, entity)


def _cover(order: Order, entity: Entity) -> _Choices:
    """One that can only tilt opens and closes by tilting."""
    if order.act == "toggle":
        order = replace(order, act="open" if entity.state == "closed" else "close")
    yield from _plain(order, entity)
    if order.property in ("", "tilt") and (service := _SERVICES["cover"].get(order.act)):
        yield f"{service}_tilt", {}


def _switch(order: Order, entity: Entity) -> _Choices:
    if order.kind in ("sprinkler", "valve", "water") and order.act in ("open", "close"):
        yield "turn_on" if order.act == "open" else "turn_off", {}
    yield from _plain(order, entity)


def _lock(order: Order, entity: Entity) -> _Choices:
    if order.act == "on" and order.kind == "lock":
        yield "lock", {}
    yield from _plain(order, entity)


def _vacuum(order: Order, entity: Entity) -> _Choices:
    yield from _plain(order, entity)
    if order.act in _OFF:
        yield "return_to_base", {}


def _alarm(order: Order, entity: Entity) -> _Choices:
    is_arming = order.act in _ARMING or (order.option and not order.act)
    if is_arming and (order.option or "away") in _ARMED_MODES and not order.has_amount():
        yield f"alarm_arm_{order.option or 'away'}", {}
    elif not order.has_value():
        yield from _plain(order, entity)


_SPECIAL: dict[str, Callable[[Order, Entity], _Choices]] = {
    "media_player": _player,
    "fan": _fan,
    "climate": _climate,
    "cover": _cover,
    "switch": _switch,
    "lock": _lock,
    "vacuum": _vacuum,
    "alarm_control_panel": _alarm,
}
