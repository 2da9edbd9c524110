"""What can be asked about the home. A condition is read into the same slots as a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from jeremy.core.intent import Intent
from jeremy.language.slots import When


class Ask(StrEnum):
    """What is wanted."""

    WHETHER = auto()
    TELL = auto()
    WHICH = auto()
    COUNT = auto()
    WHERE = auto()
    ROOMS = auto()  # "Which rooms have lights on?"
    WHEN = auto()
    TIMES = auto()
    HOW_LONG = auto()
    NOTHING = auto()  # A statement, as a condition is.


class State(StrEnum):
    ON = auto()
    OFF = auto()
    OPEN = auto()
    CLOSED = auto()
    ON_OR_OPEN = auto()  # Chinese has one word for both.
    OFF_OR_CLOSED = auto()
    LOCKED = auto()
    UNLOCKED = auto()
    HOME = auto()
    AWAY = auto()
    WORK = auto()
    SCHOOL = auto()
    RUNNING = auto()
    FINISHED = auto()
    PLAYING = auto()
    PAUSED = auto()
    MUTED = auto()
    HEATING = auto()
    COOLING = auto()
    CLEANING = auto()
    DOCKED = auto()
    CHARGING = auto()
    ARMED = auto()
    DISARMED = auto()
    TRIGGERED = auto()
    MOTION = auto()
    SMOKE = auto()
    LEAK = auto()
    ONLINE = auto()
    OFFLINE = auto()
    PROBLEM = auto()
    RISEN = auto()
    SET = auto()
    RAIN = auto()
    SNOW = auto()
    SUNNY = auto()
    CLOUDY = auto()


class Quantity(StrEnum):
    TEMPERATURE = auto()
    HUMIDITY = auto()
    CLIMATE = auto()  # Both of those.
    SETTING = auto()
    DEW_POINT = auto()
    BATTERY = auto()
    POWER = auto()
    ENERGY = auto()
    COST = auto()
    BRIGHTNESS = auto()
    VOLUME = auto()
    SPEED = auto()
    POSITION = auto()
    PRESSURE = auto()
    WIND_SPEED = auto()
    UV_INDEX = auto()
    CARBON_DIOXIDE = auto()
    AIR_QUALITY = auto()
    PM25 = auto()
    MOISTURE = auto()
    WATER = auto()
    GAS = auto()
    VOLTAGE = auto()
    SIGNAL_STRENGTH = auto()
    DISTANCE = auto()
    TIME = auto()  # How long something has left, or when it is due.
    COLOUR = auto()
    MODE = auto()
    SOURCE = auto()


class Side(StrEnum):
    """Of the number that is said, or else of what is usual."""

    HIGH = auto()
    LOW = auto()


class Degree(StrEnum):
    COMPARATIVE = auto()
    COMPARATIVE_THEN = auto()  # "Was it warmer yesterday?" is about then, against now.
    SUPERLATIVE = auto()
    AVERAGE = auto()


class Scale(StrEnum):
    CELSIUS = auto()
    FAHRENHEIT = auto()


class Quantifier(StrEnum):
    ANY = auto()
    EVERY = auto()


@dataclass(frozen=True)
class AskHome(Intent):
    topic = "questions"
    otherwise = ("Recall",)
    never_guessed = ("state",)
    about: tuple[str, ...] = ()  # Things, people and places.
    ask: Ask | None = None
    state: State | None = None
    quantifier: Quantifier | None = None
    negated: bool = False
    quantity: Quantity | None = None
    side: Side | None = None
    number: float | None = None
    inclusive: bool = False  # "At least", "or less".
    freezing: bool = False  # In the place of a number.
    scale: Scale | None = None
    degree: Degree | None = None
    when: When = When()
    past: bool = False  # "Was it open today?", and not "is it cold today?".
    earlier: Sequence[str] = ()  # What the questions that it follows up were about.

    def followed_by(self, later: Self) -> Self:
        """A new state or quantity takes the place of the whole of the old test."""
        kept = self
        if later.state or later.quantity not in (None, self.quantity):
            ask = self.ask if later.state and self.state else None
            kept = type(self)(self.about, ask, when=self.when, past=self.past, earlier=self.earlier)
        if later.about:
            kept = replace(kept, earlier=(*self.earlier, *self.about))
        return Intent.followed_by(kept, later)


@dataclass(frozen=True)
class AskRooms(Intent):
    topic = "questions"
