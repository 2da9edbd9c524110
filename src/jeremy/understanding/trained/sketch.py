"""What the trained parser makes of a command to a device: a sketch, not yet fit to act on.

`grounding.py` checks a sketch against the words, and makes a `ChangeDevices` of it.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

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


class About(StrEnum):
    LIGHT = auto()
    VOLUME = auto()
    CLIMATE = auto()
    PLAYBACK = auto()  # Pausing, resuming and skipping, but not choosing what to play.
    CLEANING = auto()
    COFFEE = auto()


_KINDS = {
    About.LIGHT: "light",
    About.CLIMATE: "thermostat",
    About.CLEANING: "vacuum",
    About.COFFEE: "coffeemaker",
}
_MEASURES = {About.LIGHT: "brightness", About.VOLUME: "volume", About.CLIMATE: "temperature"}


@dataclass(frozen=True)
class DeviceSketch(Intent):
    """One label for all devices, since labels that share their verbs weaken each other."""

    topic = "control"
    about: About | None = None
    deed: Deed | None = None
    target: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()  # A reason, a greeting or a stray word.

    @property
    def kind(self) -> str:
        """Of device, where none is named."""
        return _KINDS.get(self.about, "") if self.about else ""

    @property
    def measure(self) -> str:
        """What goes up or down."""
        return _MEASURES.get(self.about, "") if self.about else ""
