"""A weather entity's forecast, as spells of a day or less."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from typing import Any

from jeremy.home.features import WeatherFeature
from jeremy.home.measures import number
from jeremy.home.model import Entity, Home, Period, local_time

SKIES: Mapping[str, frozenset[str]] = {
    "rain": frozenset({"rainy", "pouring", "lightning-rainy", "snowy-rainy"}),
    "snow": frozenset({"snowy", "snowy-rainy"}),
    "sun": frozenset({"sunny", "clear-night"}),
    "cloud": frozenset({"cloudy", "partlycloudy", "windy-variant"}),
    "fog": frozenset({"fog"}),
    "storm": frozenset({"lightning", "lightning-rainy", "hail"}),
}
_LIKELY_PERCENT = 50
_DAY = timedelta(days=1)
_KINDS = {
    "daily": (WeatherFeature.FORECAST_DAILY, _DAY),
    "twice_daily": (WeatherFeature.FORECAST_TWICE_DAILY, _DAY / 2),
    "hourly": (WeatherFeature.FORECAST_HOURLY, timedelta(hours=1)),
}


@dataclass(frozen=True)
class Spell:
    """The entries of a forecast that fall in one day."""

    start: datetime
    entries: tuple[Mapping[str, Any], ...]

    def numbers(self, *keys: str) -> list[float]:
        found = (number(entry.get(key)) for entry in self.entries for key in keys)
        return [value for value in found if value is not None]

    @property
    def conditions(self) -> list[str]:
        return [entry["condition"] for entry in self.entries if entry.get("condition")]

    def has(self, sky: str) -> bool:
        chance = max(self.numbers("precipitation_probability"), default=0)
        likely_rain = sky == "rain" and chance >= _LIKELY_PERCENT and not self.has("snow")
        return likely_rain or not SKIES[sky].isdisjoint(self.conditions)


async def fetch_spells(
    home: Home, entity: Entity, period: Period, zone: tzinfo | None
) -> Sequence[Spell]:
    """By the hour for part of a day, and by the day otherwise, as far as the service can."""
    start, end = period
    kinds = [kind for kind, (feature, _) in _KINDS.items() if entity.supports(feature)]
    for kind in reversed(kinds) if end - start < _DAY / 2 else kinds:
        response = await home.fetch(entity.id, "weather.get_forecasts", {"type": kind})
        days: dict[object, list[Mapping[str, Any]]] = {}
        for entry in response["forecast"]:
            at = local_time(entry["datetime"], zone)
            if kind == "daily":
                at = at.replace(hour=0, minute=0, second=0, microsecond=0)
            if (at < end or at == start) and at + _KINDS[kind][1] > start:
                days.setdefault(at.date(), []).append(entry)
        if days:
            return [
                Spell(local_time(day[0]["datetime"], zone), tuple(day)) for day in days.values()
            ]
    return []
