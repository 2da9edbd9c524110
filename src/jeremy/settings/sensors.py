"""Sensors and GPIO."""

import json
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator, Field, StringConstraints
from pydantic_settings import NoDecode

from jeremy.settings.base import AnyCase, Section, UserPath

T = TypeVar("T")
# As a flag or a variable, a list is written in JSON.
_Listed = Annotated[
    tuple[T, ...], NoDecode, BeforeValidator(lambda v: json.loads(v) if isinstance(v, str) else v)
]
_Pin = Annotated[
    int,
    Field(ge=0, le=27),
    BeforeValidator(lambda pin: str(pin).strip().upper().removeprefix("GPIO").removeprefix("BCM")),
]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
_InputType = Literal["motion", "occupancy", "moisture", "door", "window", "opening"]


class SensorEntry(Section):
    id: Annotated[_Name, StringConstraints(to_lower=True)]
    name: _Name | None = None
    area: _Name | None = None
    temperature_offset: float = Field(default=0, ge=-20, le=20)  # In °C.
    humidity_offset: float = Field(default=0, ge=-50, le=50)


class InputEntry(Section):
    name: _Name
    pin: _Pin
    type: Annotated[_InputType, AnyCase] = "motion"
    area: _Name | None = None
    invert: bool = False


class RelayEntry(Section):
    name: _Name
    pin: _Pin
    area: _Name | None = None
    active_low: bool = False
    max_on_s: float | None = Field(default=None, gt=0, allow_inf_nan=False)


class SensorSettings(Section):
    sysfs: UserPath = Path("/sys")
    """Where to find sensors."""
    sensors: _Listed[SensorEntry] = ()
    """A name, area, temperature_offset (°C) or humidity_offset for each sensor, by its id."""
    talk_button: _Pin | None = None
    """The GPIO pin of a push-to-talk button."""
    mute_button: _Pin | None = None
    """The GPIO pin of a mute button."""
    status_led: _Pin | None = None
    """The GPIO pin of a status LED."""
    inputs: _Listed[InputEntry] = ()
    """Motion sensors and contacts: name, pin, and optionally type, area and invert."""
    relays: _Listed[RelayEntry] = ()
    """Relays: name, pin, and optionally area, active_low and max_on_s."""
