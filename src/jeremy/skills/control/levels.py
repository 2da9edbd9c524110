"""Brightness, colour, temperature, volume, position and modes: the orders that carry a value."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from jeremy.core.errors import BadInputError
from jeremy.home.features import CoverFeature, FanFeature, MediaFeature
from jeremy.home.model import Entity
from jeremy.language.text import fold
from jeremy.skills.control.order import Order

# None if the order isn't for such a device, and empty if this one lacks the feature.
Calls = list[tuple[str, dict[str, Any]]] | None

_SHARES = {"quarter": 0.25, "low": 0.25, "half": 0.5, "three_quarters": 0.75, "high": 1, "max": 1}
_SIZES = {"small": 0.5, "": 1, "large": 2}
_SWITCHING_ON = ("", "on", "open_or_on", "start", "play")
_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_DIM_FROM_OFF_PCT = 25
_WHITES = {"2200": "warm", "2700": "warm", "6000": "cool"}
# The attribute that lists a device's options, its service, and the service's field.
_OPTIONS = {
    "climate": (
        ("hvac_modes", "set_hvac_mode", "hvac_mode"),
        ("preset_modes", "set_preset_mode", "preset_mode"),
    ),
    "fan": (("preset_modes", "set_preset_mode", "preset_mode"),),
    "humidifier": (("available_modes", "set_mode", "mode"),),
    "light": (("effect_list", "turn_on", "effect"),),
    "media_player": (("source_list", "select_source", "source"),),
    "vacuum": (("fan_speed_list", "set_fan_speed", "fan_speed"),),
    "water_heater": (("operation_list", "set_operation_mode", "operation_mode"),),
    "select": (("options", "select_option", "option"),),
    "input_select": (("options", "select_option", "option"),),
}
_AIRFLOW = (("fan_modes", "set_fan_mode", "fan_mode"),)


class OutOfRangeError(BadInputError):
    def __init__(self, low: float, high: float) -> None:
        super().__init__(f"The value has to be between {low:g} and {high:g}.")
        self.low, self.high = low, high


@dataclass(frozen=True)
class _Scale:
    now: float
    step: float
    low: float = 0
    high: float = 100
    least: float | None = None  # Where "lowest" and steps stop, if `low` would switch it off.

    def aim(self, order: Order) -> float:
        least = self.low if self.least is None else self.least
        sign = -1 if order.step == "down" else 1
        if order.number is not None and (order.link == "to" or not order.step):
            if not self.low <= order.number <= self.high:
                raise OutOfRangeError(self.low, self.high)
            return order.number
        if order.level in ("min", "fully"):
            return least if order.level == "min" or sign < 0 else self.high
        if order.level and order.link == "by":
            distance = _SHARES[order.level] * self.now
        elif order.level:
            return self.low + _SHARES[order.level] * (self.high - self.low)
        else:
            distance = self.step * _SIZES[order.size] if order.number is None else order.number
        return min(max(self.now + sign * distance, min(least, self.now)), self.high)


def adjust(order: Order, entity: Entity, unit: str) -> Calls:
    if entity.domain in ("cover", "valve"):
        return _position(order, entity)
    if order.act not in _SWITCHING_ON:
        return _switch_mode_off(order, entity)
    if entity.domain in ("climate", "water_heater"):
        return _climate(order, entity, unit)
    if order.option or (entity.domain == "vacuum" and order.level):
        return None if order.number is not None else _option(order, entity)
    handler = _HANDLERS.get(entity.domain)
    return handler(order, entity) if handler else None


def _is_only(order: Order, *properties: str, units: tuple[str, ...] = ("percent",)) -> bool:
    return (
        order.has_amount()
        and order.property in ("", *properties)
        and order.unit in ("", *units)
        and not (order.colour or order.kelvin or order.option)
    )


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
    return round(_Scale(now, step=20, least=1).aim(order))


def _kelvin(order: Order, light: Entity) -> int:
    low = light.attributes.get("min_color_temp_kelvin") or 2000
    high = light.attributes.get("max_color_temp_kelvin") or 6500
    if order.property == "temperature" and order.step:
        # Warmer light has a lower colour temperature.
        order = replace(order, step="down" if order.step == "up" else "up")
    now = light.attributes.get("color_temp_kelvin") or 4000
    return round(_Scale(now, 1000, low, high).aim(order))


def _fan(order: Order, fan: Entity) -> Calls:
    if not _is_only(order, "speed", units=("percent", "gear")):
        return None
    if not fan.supports(FanFeature.SET_SPEED):
        return []
    notch = fan.attributes.get("percentage_step") or 1
    step = notch if notch > 5 else 25
    if order.number is not None and order.unit != "percent" and order.number * step <= 100.1:
        order = replace(order, number=min(order.number * step, 100))
    now = fan.attributes.get("percentage") or 0
    aim = _Scale(now, step, least=step).aim(replace(order, size=""))
    return [("set_percentage", {"percentage": int(aim)})]


def _volume(order: Order, player: Entity) -> Calls:
    if not _is_only(order, "volume"):
        return None
    level = player.attributes.get("volume_level")
    is_step = order.number is None and not order.level
    if player.supports(MediaFeature.VOLUME_SET) and not (is_step and level is None):
        aim = _Scale(min((level or 0) * 100, 100), step=10).aim(order)
        return [("volume_set", {"volume_level": round(aim / 100, 2)})]
    can_step = player.supports(MediaFeature.VOLUME_STEP | MediaFeature.VOLUME_SET)
    return [(f"volume_{order.step}", {})] if is_step and can_step else []


def _humidity(order: Order, humidifier: Entity) -> Calls:
    if not _is_only(order, "humidity"):
        return None
    given = humidifier.attributes
    low, high = given.get("min_humidity", 0), given.get("max_humidity", 100)
    aim = _Scale(given.get("humidity") or 50, 10, low, high).aim(order)
    return [("set_humidity", {"humidity": round(aim)})]


def _number(order: Order, entity: Entity) -> Calls:
    if not order.has_amount() or not entity.state.lstrip("-").replace(".", "", 1).isdigit():
        return None
    given = entity.attributes
    scale = _Scale(
        float(entity.state), given.get("step", 1), given.get("min", 0), given.get("max", 100)
    )
    return [("set_value", {"value": scale.aim(replace(order, size=""))})]


def _position(order: Order, entity: Entity) -> Calls:
    closing = order.act in ("close", "close_or_off", "off")
    if not _is_only(order, "position", "tilt") or not (
        closing or order.act in (*_SWITCHING_ON, "open")
    ):
        return None
    down = closing or order.step == "down"
    is_whole_way = order.number is None and not order.size and order.level in ("", "fully")
    if is_whole_way and order.property != "tilt" and (entity.domain == "cover" or order.level):
        return [(f"{'close' if down else 'open'}_{entity.domain}", {})]
    if closing:
        order = replace(order, step="down")
    tilt = "tilt_" if order.property == "tilt" else ""
    if not entity.supports(CoverFeature.SET_TILT_POSITION if tilt else CoverFeature.SET_POSITION):
        return []
    now = entity.attributes.get(f"current_{tilt}position") or 0
    aim = round(_Scale(now, step=40).aim(order))
    return [(f"set_{entity.domain}_{tilt}position", {f"{tilt}position": aim})]


def _climate(order: Order, climate: Entity, unit: str) -> Calls:
    if order.property == "speed" or order.kind == "fan" or order.level in ("low", "high"):
        return _option(order, climate, _AIRFLOW)
    if order.kelvin in _WHITES:
        order = replace(order, option=_WHITES[order.kelvin].replace("warm", "heat"), kelvin="")
    calls = _option(order, climate) if order.option else []
    if not order.has_amount() or (order.option and not calls):
        return calls if order.option else None
    if not _is_only(
        replace(order, option=""), "temperature", "option", units=("degrees", "°C", "°F")
    ):
        return None
    if order.act and climate.state == "off" and not calls:
        calls = [("turn_on", {})]
    setting = _temperature(_in_unit(order, unit), climate, unit)
    return [*(calls or ()), ("set_temperature", setting)] if setting else []


def _temperature(order: Order, climate: Entity, unit: str) -> dict[str, float]:
    given = climate.attributes
    fahrenheit = unit == "°F"
    low, high = (45, 95) if fahrenheit else (7, 35)
    bounds = given.get("min_temp", low), given.get("max_temp", high)
    order = replace(order, size="" if order.size == "small" else order.size)
    step = 2 if fahrenheit else 1
    band = given.get("target_temp_low"), given.get("target_temp_high")
    if given.get("temperature") is None and band[0] is not None and band[1] is not None:
        middle = (band[0] + band[1]) / 2
        shift = _Scale(middle, step, *bounds).aim(order) - middle
        return {"target_temp_low": band[0] + shift, "target_temp_high": band[1] + shift}
    now = given.get("temperature", given.get("current_temperature"))
    if now is None and order.step and order.link != "to":
        return {}
    return {"temperature": round(_Scale(now or 0, step, *bounds).aim(order), 1)}


def _in_unit(order: Order, unit: str) -> Order:
    if order.number is None or order.unit not in ("°C", "°F") or order.unit == unit:
        return order
    zero = 0 if order.step and order.link != "to" else 32
    number = order.number * 1.8 + zero if unit == "°F" else (order.number - zero) / 1.8
    return replace(order, number=round(number * 2) / 2)


def _switch_mode_off(order: Order, entity: Entity) -> Calls:
    """ "Turn off heating" names the thermostat by what it does."""
    is_off = order.act in ("off", "close_or_off", "stop") and not order.has_amount()
    if is_off and entity.domain == "climate" and order.option in ("heat", "cool"):
        return [("turn_off", {})]
    return None


def _option(order: Order, entity: Entity, lists: tuple[tuple[str, str, str], ...] = ()) -> Calls:
    wanted = order.option or {"half": "medium"}.get(order.level, order.level)
    keys = [_letters(wanted), *(["heatcool"] if wanted == "auto" else [])]
    lists = lists or _OPTIONS.get(entity.domain, ())
    for key in keys:
        for attribute, service, field in lists:
            for option in entity.attributes.get(attribute) or ():
                if _letters(str(option)) == key:
                    return [(service, {field: option})]
    return [] if entity.domain == "climate" else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


_HANDLERS: dict[str, Callable[[Order, Entity], Calls]] = {
    "light": _light,
    "fan": _fan,
    "media_player": _volume,
    "humidifier": _humidity,
    "number": _number,
    "input_number": _number,
}
