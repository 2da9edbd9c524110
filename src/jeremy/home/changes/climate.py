"""The temperatures, modes and airflow of thermostats and water heaters."""

from dataclasses import replace

from jeremy.home.changes.order import Order
from jeremy.home.changes.scale import Calls, Scale, choose_option, is_only
from jeremy.home.features import ClimateFeature
from jeremy.home.model import Entity

_MODE_OF_WHITE = {"2200": "heat", "2700": "heat", "6000": "cool"}  # "Warm" and "cool" are both.
_AIRFLOW = (("fan_modes", "set_fan_mode", "fan_mode"),)
_AIRFLOWS = ("silent", "quiet", "low", "medium", "mid", "middle", "high", "turbo")
_ONE_SET_POINT = ("heat", "cool")
# Home Assistant's limits for a device that gives none, and the size of a step.
_SCALES = {
    ("climate", "°C"): (7, 35, 1),
    ("climate", "°F"): (45, 95, 2),
    ("water_heater", "°C"): (43.5, 60, 5),
    ("water_heater", "°F"): (110, 140, 10),
}


def set_climate(order: Order, climate: Entity, unit: str) -> Calls:
    """`unit` is the home's."""
    if order.property == "speed" or order.kind == "fan" or order.level in ("low", "high"):
        return _airflow(order, climate)
    if order.kelvin in _MODE_OF_WHITE:
        order = replace(order, option=_MODE_OF_WHITE[order.kelvin], kelvin="")
    calls = choose_option(order, climate) if order.option else []
    if not order.has_amount() or (order.option and not calls):
        return calls if order.option else None
    units = ("degrees", "°C", "°F")
    if not is_only(replace(order, option=""), "temperature", "option", units=units):
        return None
    if order.act and climate.state == "off" and not calls:
        calls = [("turn_on", {})]
    order = _in_unit(order, unit)
    if order.upper is None:
        setting = _set_point(order, climate, unit)
    else:
        setting = _both_bounds(order, climate, unit)
        if climate.state != "heat_cool" and "heat_cool" in climate.attributes.get("hvac_modes", ()):
            calls = [("set_hvac_mode", {"hvac_mode": "heat_cool"})]
    return [*(calls or ()), ("set_temperature", setting)] if setting else []


def _airflow(order: Order, climate: Entity) -> Calls:
    """A step or a number goes along the device's named speeds. "Auto" counts as the middle."""
    if found := choose_option(order, climate, _AIRFLOW):
        return found
    modes = {str(mode).lower(): mode for mode in climate.attributes.get("fan_modes") or ()}
    speeds = [modes[name] for name in (*_AIRFLOWS, *"123456") if name in modes]
    if not speeds or not is_only(order, "speed", units=("gear",)):
        return [] if climate.domain == "climate" else None
    mode = climate.attributes.get("fan_mode")
    now = speeds.index(mode) + 1 if mode in speeds else (len(speeds) + 1) // 2
    aim = Scale(now, 1, 1, len(speeds)).aim(replace(order, size=""))
    return [("set_fan_mode", {"fan_mode": speeds[round(aim) - 1]})]


def _scale(now: float, climate: Entity, unit: str) -> Scale:
    low, high, step = _SCALES[climate.domain, "°F" if unit == "°F" else "°C"]
    given = climate.attributes
    return Scale(now, step, given.get("min_temp", low), given.get("max_temp", high))


def _both_bounds(order: Order, climate: Entity, unit: str) -> dict[str, float]:
    if not climate.supports(ClimateFeature.TARGET_TEMPERATURE_RANGE):
        return {}
    scale = _scale(0, climate, unit)
    low, high = sorted(scale.aim(Order(number=each)) for each in (order.number, order.upper))
    return {"target_temp_low": low, "target_temp_high": high}


def _set_point(order: Order, climate: Entity, unit: str) -> dict[str, float]:
    """A thermostat that keeps to a band moves the band, unless it is told to heat or to cool."""
    given = climate.attributes
    order = replace(order, size="" if order.size == "small" else order.size)
    leaves_band = order.option in _ONE_SET_POINT or climate.state in _ONE_SET_POINT
    has_band = given.get("temperature") is None and given.get("target_temp_low") is not None
    if has_band and not (leaves_band and climate.supports(ClimateFeature.TARGET_TEMPERATURE)):
        low, high = given["target_temp_low"], given["target_temp_high"]
        scale, half = _scale((low + high) / 2, climate, unit), (high - low) / 2
        middle = replace(scale, low=scale.low + half, high=scale.high - half).aim(order)
        return {"target_temp_low": middle - half, "target_temp_high": middle + half}
    now = given.get("temperature", given.get("current_temperature"))
    if now is None and order.step and order.link != "to":
        return {}
    return {"temperature": round(_scale(now or 0, climate, unit).aim(order), 1)}


def _in_unit(order: Order, unit: str) -> Order:
    if order.unit not in ("°C", "°F") or order.unit == unit:
        return order
    zero = 0 if order.step and order.link != "to" else 32

    def converted(number: float | None) -> float | None:
        if number is None:
            return None
        return round((number * 1.8 + zero if unit == "°F" else (number - zero) / 1.8) * 2) / 2

    return replace(order, number=converted(order.number), upper=converted(order.upper))
