"""What one clause asks for, before any device is chosen."""

from dataclasses import dataclass, replace

from jeremy.home.names.vocabulary import read_words

Words = tuple[str, ...]

_PLAYER_ACTS = ("pause", "play", "stop", "next", "previous", "mute", "unmute", "shuffle")
# The kinds of device that a bare room, or no name at all, stands for.
_ASSUMED = {
    **dict.fromkeys(_PLAYER_ACTS, ("player",)),
    **dict.fromkeys(("lock", "unlock"), ("lock",)),
    **dict.fromkeys(("arm", "disarm"), ("alarm",)),
    **dict.fromkeys(("dock", "locate"), ("vacuum",)),
    **dict.fromkeys(("oscillate", "still", "oscillation", "speed"), ("fan", "thermostat")),
    **dict.fromkeys(("open", "close"), ("door", "gate")),
    **dict.fromkeys(("temperature", "degrees", "°C", "°F"), ("thermostat",)),
    **dict.fromkeys(("position", "tilt"), ("cover",)),
    "volume": ("player",),
    "humidity": ("humidifier",),
    "start": (),
    "press": (),
}
_ROOM_TEMPERATURES = (range(16, 29), range(61, 80))  # In Celsius, and in Fahrenheit.


@dataclass(frozen=True)
class Order:
    """`device_phrases.yaml` says which words set each field."""

    act: str = ""  # As "on" or "pause". Chinese has one verb for "open_or_on".
    property: str = ""  # What a value or a step is of, as "brightness".
    step: str = ""  # "up" or "down".
    size: str = ""  # Of the step: "small" or "large".
    number: float | None = None
    upper: float | None = None  # With `number`, the bounds of a range.
    unit: str = ""
    link: str = ""  # "to" the number, or "by" it.
    level: str = ""  # As "max" or "half".
    colour: str = ""  # As "255,0,0".
    kelvin: str = ""
    option: str = ""  # A mode, preset, source or effect.
    kind: str = ""  # Implied by the verb, as by "vacuum the hall".
    target: Words = ()  # The words that name a device or room.
    pronoun: bool = False
    again: bool = False  # "too", "as well".
    everywhere: bool = False
    indirect: bool = False  # "Tell the vacuum to…", "make sure that…".
    vague: bool = False  # Without a device, its words are everyday talk.
    needs: str = ""  # A kind that has to be named, as "light" for "lights out".
    verb: str = ""  # "plain" or "weak", if it has a verb of those that come before the name.
    led: bool = False  # It begins with its verb.

    def has_amount(self) -> bool:
        return self.number is not None or bool(self.level or self.step)

    def has_value(self) -> bool:
        return self.has_amount() or bool(self.colour or self.kelvin or self.option)

    def has_deed(self) -> bool:
        return bool(self.act) or self.has_value()

    def names_something(self) -> bool:
        """Whether its target is more than "the" or "of"."""
        phrase = read_words(self.target)
        return bool(phrase.terms or phrase.flags - {"one"})

    def marks_its_number(self) -> bool:
        """The 5 of "turn on lamp 5" is no brightness."""
        return bool(self.unit or self.link or self.property or self.step)

    def is_about_sound(self) -> bool:
        return self.property == "volume" or self.act in ("mute", "unmute")

    def suits_a_bare_room(self) -> bool:
        """Lights are meant by "turn up the kitchen", but not by "go up to the kitchen"."""
        if self.property or self.colour or self.kelvin or self.number is not None or self.again:
            return True
        if self.act not in ("", "on", "off"):
            return True
        return self.verb == "plain" or (not self.verb and bool(self.act) and not self.led)

    def assumed_kinds(self) -> tuple[str, ...]:
        if self.kind not in ("", "device"):
            return (self.kind,)
        for clue in (self.property, self.unit, self.act):
            if clue in _ASSUMED:
                return _ASSUMED[clue]
        if self.option:
            return ("thermostat",)
        is_bare_number = self.number is not None and not (self.unit or self.property or self.step)
        if is_bare_number and any(round(self.number or 0) in each for each in _ROOM_TEMPERATURES):
            return ("thermostat", "light")
        return ("light",)

    def done_to(self, other: "Order") -> "Order":
        """This deed, on the other's target."""
        return replace(
            self, target=other.target, pronoun=other.pronoun, everywhere=other.everywhere
        )


@dataclass(frozen=True)
class Command:
    """The ways to read one clause, the likeliest first, and the names that it leaves out."""

    readings: tuple[Order, ...]
    exceptions: tuple[Words, ...] = ()
    name: Words = ()  # Its target as it was said, if a reading has borrowed words for it.

    @property
    def order(self) -> Order:
        return self.readings[0]
