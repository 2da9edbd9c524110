"""Where a number, a level or a step ends up on a device's own scale or list of options."""

from dataclasses import dataclass
from typing import Any

from jeremy.core.errors import BadInputError
from jeremy.home.changes.order import Order
from jeremy.home.model import Entity
from jeremy.language.text import fold

# None if the order isn't for such a device, and empty if this one lacks the feature.
Calls = list[tuple[str, dict[str, Any]]] | None

_SHARES = {"quarter": 0.25, "low": 0.25, "half": 0.5, "three_quarters": 0.75, "high": 1, "max": 1}
_SIZES = {"small": 0.5, "": 1, "large": 2}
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


class OutOfRangeError(BadInputError):
    def __init__(self, low: float, high: float) -> None:
        super().__init__(f"The value has to be between {low:g} and {high:g}.")
        self.low, self.high = low, high


@dataclass(frozen=True)
class Scale:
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
        return min(max(self.now + sign * distance, min(least, self.now)), max(self.high, self.now))


def is_only(order: Order, *properties: str, units: tuple[str, ...] = ("percent",)) -> bool:
    return (
        order.has_amount()
        and order.property in ("", *properties)
        and order.unit in ("", *units)
        and not (order.colour or order.kelvin or order.option)
    )


def choose_option(
    order: Order, entity: Entity, lists: tuple[tuple[str, str, str], ...] = ()
) -> Calls:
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
