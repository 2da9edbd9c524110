"""Brightness, colour, volume, position and modes: the orders that carry a value."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from jeremy.home.changes.climate import set_climate
from jeremy.home.changes.order import Order
from jeremy.home.changes.scale import Calls, Scale, choose_option, is_only
from jeremy.home.features import CoverFeature, FanFeature, MediaFeature
from jeremy.home.model import Entity

_SWITCHING_ON = ("", "on", "open_or_on", "start", "play")
_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_DIM_FROM_OFF_PCT = 25
_TRAVELS = CoverFeature.OPEN | CoverFeature.CLOSE | CoverFeature.SET_POSITION
_TILTS = CoverFeature.OPEN_TILT | CoverFeature.CLOSE_TILT | CoverFeature.SET_TILT_POSITION
_VOLUME_NOTCHES = range(1, 10)


def adjust(order: Order, entity: Entity, unit: str) -> Calls:
    if order.upper is not None and entity.domain != "climate":
        return None
    if entity.domain in ("cover", "valve"):
        return _position(order, entity)
    if order.act not in _SWITCHING_ON:
        return _switch_mode_off(order, entity)
    if entity.domain in ("climate", "water_heater"):
        return set_climate(order, entity, unit)
    if order.option or (entity.domain == "vacuum" and order.level):
        return None if order.number is not None else choose_option(order, entity)
    handler = _HANDLERS.get(entity.domain)
    return handler(order, entity) if handler else None


def _light(order: Order, light: Entity) -> Calls:
    modes = set(light.attributes.get("supported_color_modes") or ())
    data: dict[str, Any] = {}
    if order.kelvin and order.property != "brightness":
        order = replace(order, step="")
    if order.colour:
        data["rgb_color"] = [int(part) for part in order.colour.split(",")]
    if order.kelvin:
        data["color_temp_kelvin"] = int(order.kelvin)
    is_white = order.unit == "kelvin" or order.property in ("white", "temperature", "colour")
    if is_white and order.has_amount() and not data:
        if order.unit not in ("", "kelvin") or (order.number or 1000) < 1000 or _is_heat(order):
            return None
        data["color_temp_kelvin"] = _kelvin(order, light)
    elif order.has_amount():
        if order.property not in ("", "brightness", "colour") or order.unit not in ("", "percent"):
            return None
        data["brightness_pct"] = _brightness(order, light)
    needs = {"rgb_color": _COLOUR_MODES, "color_temp_kelvin": _COLOUR_MODES | {"color_temp"}}
    if not modes - {"onoff"} or any(key in data and not modes & needs[key] for key in needs):
        return []
    return [("turn_off", {})] if data.get("brightness_pct") == 0 else [("turn_on", data)]


def _is_heat(order: Order) -> bool:
    """ "Make the bedroom warmer" is about the air. It is the light only if one is named."""
    return order.property == "temperature" and order.kind not in ("light", "lamp")


def _brightness(order: Order, light: Entity) -> int:
    if light.state != "on" and order.step == "down" and order.link != "to" and not order.level:
        return round(order.number or _DIM_FROM_OFF_PCT)
    shown = light.attributes.get("brightness")
    now = 0 if light.state != "on" else 100 if shown is None else shown * 100 / 255
    return round(Scale(now, step=20, least=1).aim(order))


def _kelvin(order: Order, light: Entity) -> int:
    low = light.attributes.get("min_color_temp_kelvin") or 2000
    high = light.attributes.get("max_color_temp_kelvin") or 6500
    if order.property == "temperature" and order.step:
        # Warmer light has a lower colour temperature.
        order = replace(order, step="down" if order.step == "up" else "up")
    now = light.attributes.get("color_temp_kelvin") or 4000
    return round(Scale(now, 1000, low, high).aim(order))


def _fan(order: Order, fan: Entity) -> Calls:
    if not is_only(order, "speed", units=("percent", "gear")):
        return None
    if not fan.supports(FanFeature.SET_SPEED):
        return []
    notch = fan.attributes.get("percentage_step") or 1
    step = notch if notch > 5 else 25
    if order.number is not None and order.unit != "percent" and order.number * step <= 100.1:
        order = replace(order, number=min(order.number * step, 100))
    now = fan.attributes.get("percentage") or 0
    aim = Scale(now, step, least=step).aim(replace(order, size=""))
    return [("set_percentage", {"percentage": int(aim)})]


def _volume(order: Order, player: Entity) -> Calls:
    if not is_only(order, "volume", units=("percent", "gear")):
        return None
    # A speaker's "volume four" is out of ten. A television counts to a hundred.
    is_out_of_ten = order.unit != "percent" and player.device_class != "tv"
    is_set = order.link == "to" or not order.step
    if order.number in _VOLUME_NOTCHES and is_set and is_out_of_ten:
        order = replace(order, number=(order.number or 0) * 10)
    level = player.attributes.get("volume_level")
    is_step = order.number is None and not order.level
    if player.supports(MediaFeature.VOLUME_SET) and not (is_step and level is None):
        aim = Scale(min((level or 0) * 100, 100), step=10).aim(order)
        return [("volume_set", {"volume_level": round(aim / 100, 2)})]
    can_step = player.supports(MediaFeature.VOLUME_STEP | MediaFeature.VOLUME_SET)
    return [(f"volume_{order.step}", {})] if is_step and can_step else []


def _humidity(order: Order, humidifier: Entity) -> Calls:
    if not is_only(order, "humidity"):
        return None
    given = humidifier.attributes
    low, high = given.get("min_humidity", 0), given.get("max_humidity", 100)
    aim = Scale(given.get("humidity") or 50, 10, low, high).aim(order)
    return [("set_humidity", {"humidity": round(aim)})]


def _number(order: Order, entity: Entity) -> Calls:
    if not order.has_amount() or not entity.state.lstrip("-").replace(".", "", 1).isdigit():
        return None
    given = entity.attributes
    scale = Scale(
        float(entity.state), given.get("step", 1), given.get("min", 0), given.get("max", 100)
    )
    return [("set_value", {"value": scale.aim(replace(order, size=""))})]


def _position(order: Order, entity: Entity) -> Calls:
    closing = order.act in ("close", "close_or_off", "off")
    if not is_only(order, "position", "tilt") or not (
        closing or order.act in (*_SWITCHING_ON, "open")
    ):
        return None
    down = closing or order.step == "down"
    is_whole_way = order.number is None and not order.size and order.level in ("", "fully")
    only_tilts = entity.supports(_TILTS) and not entity.supports(_TRAVELS)
    if is_whole_way and order.property != "tilt" and (entity.domain == "cover" or order.level):
        return [(f"{'close' if down else 'open'}_{entity.domain}{'_tilt' * only_tilts}", {})]
    if closing:
        order = replace(order, step="down")
    tilt = "tilt_" if order.property == "tilt" or only_tilts else ""
    if not entity.supports(CoverFeature.SET_TILT_POSITION if tilt else CoverFeature.SET_POSITION):
        return []
    now = entity.attributes.get(f"current_{tilt}position") or 0
    aim = round(Scale(now, step=40).aim(order))
    return [(f"set_{entity.domain}_{tilt}position", {f"{tilt}position": aim})]


def _switch_mode_off(order: Order, entity: Entity) -> Calls:
    """ "Turn off heating" names the thermostat by what it does."""
    is_off = order.act in ("off", "close_or_off", "stop") and not order.has_amount()
    if is_off and entity.domain == "climate" and order.option in ("heat", "cool"):
        return [("turn_off", {})]
    return None


_HANDLERS: dict[str, Callable[[Order, Entity], Calls]] = {
    "light": _light,
    "fan": _fan,
    "media_player": _volume,
    "humidifier": _humidity,
    "number": _number,
    "input_number": _number,
}
