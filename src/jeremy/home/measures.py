"""The numbers that entities report, whether in their state or in an attribute."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta

from jeremy.home.model import Entity

VALUE = "value"  # The quantity of a number that has no device class.
TEMPERATURES = frozenset(
    {"temperature", "target", "target_low", "target_high", "dew_point", "feels_like"}
)


@dataclass(frozen=True)
class _Source:
    attribute: str | None  # None is the state.
    unit: str = "%"  # Or the attribute that names the unit.
    scale: float = 1.0


_BATTERY = {"battery": _Source("battery_level")}
_HUMIDITY = {"humidity": _Source("current_humidity")}
_POSITION = {"position": _Source("current_position")}
_THERMOSTAT = {
    "temperature": _Source("current_temperature", "temperature_unit"),
    "target": _Source("temperature", "temperature_unit"),
}
_TARGET_RANGE = {
    "target_low": _Source("target_temp_low", "temperature_unit"),
    "target_high": _Source("target_temp_high", "temperature_unit"),
}
_SOURCES: Mapping[str, Mapping[str, _Source]] = {
    "climate": _THERMOSTAT | _HUMIDITY | _TARGET_RANGE,
    "water_heater": _THERMOSTAT,
    "humidifier": _HUMIDITY | {"target_humidity": _Source("humidity")},
    "light": {"brightness": _Source("brightness", scale=100 / 255)},
    "media_player": {"volume": _Source("volume_level", scale=100)},
    "fan": {"speed": _Source("percentage")},
    "cover": _POSITION,
    "valve": _POSITION,
    "vacuum": _BATTERY,
    "device_tracker": _BATTERY,
    "weather": {
        "temperature": _Source("temperature", "temperature_unit"),
        "feels_like": _Source("apparent_temperature", "temperature_unit"),
        "dew_point": _Source("dew_point", "temperature_unit"),
        "humidity": _Source("humidity"),
        "wind_speed": _Source("wind_speed", "wind_speed_unit"),
        "pressure": _Source("pressure", "pressure_unit"),
        "visibility": _Source("visibility", "visibility_unit"),
        "uv_index": _Source("uv_index", ""),
    },
}
_NUMERIC_DOMAINS = {"sensor", "number", "input_number", "counter"}
_SAME_QUANTITY = {"atmospheric_pressure": "pressure", "energy_storage": "energy"}
_SECONDS = {"s": 1, "min": 60, "minutes": 60, "h": 3600, "d": 86400, "days": 86400}
_UNIT_QUANTITY = {
    **dict.fromkeys(("°C", "°F"), "temperature"),
    **dict.fromkeys(("W", "kW"), "power"),
    **dict.fromkeys(("Wh", "kWh"), "energy"),
    **dict.fromkeys(("km", "mi"), "distance"),
    **dict.fromkeys(_SECONDS, "duration"),
    "lx": "illuminance",
    "V": "voltage",
}


@dataclass(frozen=True)
class Measure:
    value: float
    unit: str

    def in_unit(self, temperature_unit: str) -> "Measure":
        """A temperature converted to this unit. Anything else stays as it is."""
        if (self.unit, temperature_unit) == ("°C", "°F"):
            return Measure(self.value * 9 / 5 + 32, "°F")
        if (self.unit, temperature_unit) == ("°F", "°C"):
            return Measure((self.value - 32) * 5 / 9, "°C")
        return self


def number(raw: object) -> float | None:
    try:
        value = float(str(raw))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _sources(entity: Entity) -> Mapping[str, _Source]:
    if entity.domain not in _NUMERIC_DOMAINS:
        return _SOURCES.get(entity.domain, {})
    unit = entity.attributes.get("unit_of_measurement", "")
    quantity = entity.device_class or _UNIT_QUANTITY.get(unit, VALUE)
    if quantity == "temperature" and ("dew_point" in entity.id or "dewpoint" in entity.id):
        quantity = "dew_point"  # Home Assistant gives these the class of a temperature.
    return {_SAME_QUANTITY.get(quantity, quantity): _Source(None, "unit_of_measurement")}


def quantities(entity: Entity) -> tuple[str, ...]:
    """What it reports, the main one first."""
    return tuple(
        quantity
        for index, (quantity, source) in enumerate(_sources(entity).items())
        if (index == 0 and quantity != "battery")
        or source.attribute is None
        or entity.attributes.get(source.attribute) is not None
    )


def is_in_state(entity: Entity, quantity: str) -> bool:
    """Whether the quantity is the entity's state, which is all that history keeps."""
    source = _sources(entity).get(quantity)
    return source is not None and source.attribute is None


def measure(entity: Entity, quantity: str, temperature_unit: str) -> Measure | None:
    """The present value, with a temperature in the given unit. None if there is none."""
    source = _sources(entity).get(quantity)
    if source is None or not entity.available:
        return None
    value = number(entity.attributes.get(source.attribute) if source.attribute else entity.state)
    if value is None:
        return None
    unit = source.unit if source.unit == "%" else entity.attributes.get(source.unit) or ""
    if quantity in TEMPERATURES:
        return Measure(value, unit or temperature_unit).in_unit(temperature_unit)
    return Measure(value if source.scale == 1 else round(value * source.scale), unit)


def duration(entity: Entity) -> timedelta | None:
    """The state of a sensor that measures a length of time."""
    found = measure(entity, "duration", "")
    if found is None or found.unit not in _SECONDS:
        return None
    seconds = found.value * _SECONDS[found.unit]
    return timedelta(seconds=seconds) if 1 <= seconds < timedelta.max.total_seconds() else None


def dew_point(temperature: Measure, humidity_percent: float) -> Measure:
    """By the Magnus formula, in the temperature's unit. The humidity must be above zero."""
    celsius = temperature.in_unit("°C").value
    gamma = math.log(humidity_percent / 100) + 17.62 * celsius / (243.12 + celsius)
    return Measure(243.12 * gamma / (17.62 - gamma), "°C").in_unit(temperature.unit)


def hygrometer_beside(thermometer: Entity, entities: Iterable[Entity]) -> Entity | None:
    if "humidity" in quantities(thermometer):
        return thermometer
    beside = [
        entity
        for entity in entities
        if entity.area_id == thermometer.area_id
        and (entity.area_id or (is_local(entity) and is_local(thermometer)))
        and entity.device_class == "humidity"
    ]
    return max(
        beside, key=lambda e: (e.available, e.device_name == thermometer.device_name), default=None
    )


def is_local(entity: Entity) -> bool:
    """Whether it is wired to this machine."""
    return bool(entity.attributes.get("local"))
