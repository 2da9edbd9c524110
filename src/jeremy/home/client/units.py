"""Thermostats, when the household's unit isn't Home Assistant's.

Their temperatures carry no unit, so "set it to 70" would otherwise be taken as Celsius.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

_DOMAINS = ("climate.", "water_heater.")
_TEMPERATURES = {
    *("temperature", "current_temperature", "min_temp", "max_temp"),
    *("target_temp_low", "target_temp_high"),
}


@dataclass(frozen=True)
class Thermostats:
    shown_unit: str
    core_unit: str

    def shown(self, entity_id: str, attributes: Mapping[str, Any]) -> Mapping[str, Any]:
        return self._convert(entity_id, attributes, self.shown_unit)

    def sent(self, entity_id: str, data: Mapping[str, Any]) -> Mapping[str, Any]:
        return self._convert(entity_id, data, self.core_unit)

    def _convert(self, entity_id: str, values: Mapping[str, Any], to: str) -> Mapping[str, Any]:
        if self.shown_unit == self.core_unit or not entity_id.startswith(_DOMAINS):
            return values
        return {
            key: round(value * 1.8 + 32 if to == "°F" else (value - 32) / 1.8, 1)
            if key in _TEMPERATURES and isinstance(value, int | float)
            else value
            for key, value in values.items()
        }
