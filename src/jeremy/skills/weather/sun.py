"""The next sunrise and sunset, as Home Assistant's Sun integration gives them."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import StrEnum, auto

from jeremy.core.intent import Intent
from jeremy.home.model import Home, local_time
from jeremy.language.slots import When


class SunEvent(StrEnum):
    SUNRISE = auto()
    SUNSET = auto()


@dataclass(frozen=True)
class AskSun(Intent):
    topic = "weather"
    event: SunEvent | None = None
    when: When = When()
    place: str = ""


def next_time(event: SunEvent, home: Home, zone: tzinfo | None) -> datetime | None:
    """From the sun itself or from its sensor, whichever is exposed."""
    key = "next_rising" if event is SunEvent.SUNRISE else "next_setting"
    sun, sensor = home.entities.get("sun.sun"), home.entities.get(f"sensor.sun_{key}")
    try:
        return local_time((sun and sun.attributes.get(key)) or (sensor and sensor.state), zone)
    except ValueError:
        return None
