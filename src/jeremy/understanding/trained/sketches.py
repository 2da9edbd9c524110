"""What the trained parser makes of a command to a device: a sketch, not yet fit to act on.

`grounding.py` checks a sketch against the words, and makes a `ChangeDevices` of it.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from jeremy.core.intent import Intent


class Deed(StrEnum):
    ON = auto()
    OFF = auto()
    OPEN = auto()
    CLOSE = auto()
    LOCK = auto()
    UNLOCK = auto()
    UP = auto()
    DOWN = auto()
    SET = auto()
    COLOUR = auto()
    MUTE = auto()
    UNMUTE = auto()
    PAUSE = auto()
    PLAY = auto()
    STOP = auto()
    NEXT = auto()
    PREVIOUS = auto()
    DOCK = auto()


@dataclass(frozen=True)
class DeviceSketch(Intent):
    topic = "control"
    kind: ClassVar[str] = ""  # Of device, where none is named.
    measure: ClassVar[str] = ""  # What goes up or down.
    deed: Deed | None = None
    target: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()  # A reason, a greeting or a stray word.


class LightSketch(DeviceSketch):
    kind, measure = "light", "brightness"


class VolumeSketch(DeviceSketch):
    measure = "volume"


class ClimateSketch(DeviceSketch):
    kind, measure = "thermostat", "temperature"


class PlaybackSketch(DeviceSketch):
    """Pausing, resuming and skipping, but not choosing what to play."""


class CleaningSketch(DeviceSketch):
    kind = "vacuum"


class CoffeeSketch(DeviceSketch):
    kind = "coffeemaker"


SKETCHES = (DeviceSketch, *DeviceSketch.__subclasses__())
