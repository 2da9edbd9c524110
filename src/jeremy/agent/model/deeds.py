"""What could be done to a target, and which of that the user's own words support."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from jeremy.agent.model.cues import cues
from jeremy.agent.model.phrases import joined
from jeremy.agent.model.targets import Target
from jeremy.core.plan import Change
from jeremy.home.changes.order import Order
from jeremy.home.changes.phrases import colours
from jeremy.home.changes.scale import OutOfRangeError
from jeremy.home.changes.services import changes_for
from jeremy.home.states import true_states
from jeremy.language.lexicon import words_of
from jeremy.language.numbers import find_numbers
from jeremy.language.text import HAN

# By the name that the model calls it, which is also its key under `deeds` in `model.yaml`. Where
# two come to the same, the first is shown.
ORDERS: Mapping[str, Order] = {
    "lock": Order("lock"),
    "unlock": Order("unlock"),
    "open": Order("open"),
    "close": Order("close"),
    "turn_on": Order("on"),
    "turn_off": Order("off"),
    "pause": Order("pause"),
    "start": Order("start"),
    "stop": Order("stop"),
    "resume": Order("play"),
    "next_track": Order("next"),
    "previous_track": Order("previous"),
    "return_to_base": Order("dock"),
    "mute": Order("mute"),
    "unmute": Order("unmute"),
    "increase": Order(step="up"),
    "decrease": Order(step="down"),
}
_STATE_AFTER = {
    **{"turn_on": "on", "turn_off": "off", "open": "open", "close": "closed"},
    **{"lock": "locked", "unlock": "unlocked"},
}
_PROPERTIES = frozenset({"brightness", "volume", "temperature", "speed", "position"})
_UNITS = frozenset({"percent", "degrees"})
_LEVELS = frozenset({"half", "max", "min"})


@dataclass(frozen=True)
class Deed:
    tool: str
    value: int | float | str | None
    changes: tuple[Change, ...]
    supported: bool  # The words ask for it.


def deeds_for(
    target: Target, words: str, language: str, unit: str, recalled: str = ""
) -> list[Deed]:
    """Those that `words` support or, if they support none, all that the target can do.

    The model is never left to make a value up: it was said, or is in `recalled`.
    """
    fitting: dict[str, Deed] = {}
    for tool, value, order, supported in _orders(words, language, recalled):
        try:
            changes = tuple(c for e in target.entities for c in changes_for(order, e, unit) or ())
        except OutOfRangeError:
            continue
        same = fitting.get(repr(changes))
        if changes and (same is None or supported > same.supported):
            fitting[repr(changes)] = Deed(tool, value, changes, supported)
    asked = [deed for deed in fitting.values() if deed.supported]
    return asked or [deed for deed in fitting.values() if not _is_so_already(deed, target)]


def _is_so_already(deed: Deed, target: Target) -> bool:
    return all(_STATE_AFTER.get(deed.tool) in true_states(entity) for entity in target.entities)


def other_words(target: Target) -> str:
    """Its part of the request without its name, since "Smart Lock" and "Lamp 2" ask for nothing."""
    words, size = words_of(target.part.text), len(target.said)
    at = next((at for at in range(len(words)) if words[at : at + size] == target.said), None)
    rest = words if at is None or not size else (*words[:at], *words[at + size :])
    return joined(rest)


def _orders(
    words: str, language: str, recalled: str
) -> Iterator[tuple[str, int | float | str | None, Order, bool]]:
    asked, said = cues(words, "deeds"), cues(words, "amounts")
    about = Order(property=min(said & _PROPERTIES, default=""), unit=min(said & _UNITS, default=""))
    numbers = [] if "no_number" in said else numbers_in(words, language)
    steps = sorted(asked & {"increase", "decrease"}) if "to" not in said else []
    for number in numbers:
        for step in steps:
            yield step, number, replace(about, step=ORDERS[step].step, number=number), True
        if not steps:
            yield "set", number, replace(about, number=number, link="to"), bool(said)
    for number in numbers_in(recalled, language):
        yield "set", number, replace(about, number=number, link="to"), False
    for level in sorted(said & _LEVELS):
        yield "set", level, replace(about, level=level), True
    spaced = f" {' '.join(words.split())} "
    shades = [
        name for name in colours(language) if (name if HAN.match(name) else f" {name} ") in spaced
    ]
    for shade in sorted(shades, key=len)[-1:]:
        yield "set", shade, colours(language)[shade], True
    # With a value in the words, a bare "on" would drop it.
    plain = not (numbers or said & _LEVELS or shades)
    for tool, order in ORDERS.items():
        yield (
            tool,
            None,
            replace(order, property=about.property if order.step else ""),
            plain and tool in asked,
        )


def numbers_in(text: str, language: str) -> list[int | float]:
    values = dict.fromkeys(number.value for number in find_numbers(text, language))
    return [int(value) if value == int(value) else value for value in values][:3]
