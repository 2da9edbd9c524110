"""Reads the part of a clause that is about numbers: of what, which way, and past what bound."""

from jeremy.home.conditions import Limit
from jeremy.home.measures import TEMPERATURES, Measure, quantities
from jeremy.language.tokens import Tokens
from jeremy.skills.questions.subjects import Subject, Subjects

# What "cold" and "warm", "dry" and "humid" or "low" and "high" mean with no number.
_USUAL_RANGE = {
    "temperature": (Measure(17, "°C"), Measure(23, "°C")),
    "humidity": (Measure(35, "%"), Measure(60, "%")),
    "battery": (Measure(20, "%"), Measure(80, "%")),
    "brightness": (Measure(50, "%"), Measure(70, "%")),
    "volume": (Measure(20, "%"), Measure(60, "%")),
    "moisture": (Measure(25, "%"), Measure(60, "%")),
    "illuminance": (Measure(30, "lx"), Measure(300, "lx")),
    "carbon_dioxide": (Measure(800, "ppm"), Measure(1000, "ppm")),
}
_TARGETS = {"temperature": "target", "humidity": "target_humidity"}
_SCALES = ("°C", "°F")


def direction_of(clause: Tokens) -> bool | None:
    """True for "warm" and "highest", and False for "cold" and "less humid"."""
    if not clause.has("direction", "superlative"):
        return None
    return (clause.first("direction") != "down") != clause.has("opposite")


def find_measured(clause: Tokens, subjects: Subjects, *, overnight: bool) -> Subject:
    """What is measured, and its quantity, which a name or a unit may only imply."""
    stated = clause.without("setting").values("quantity")
    if not stated and clause.first("unit") in ("degree", *_SCALES):
        stated = ("temperature",)
    wanted = stated
    if clause.has("setting"):  # "Set to" is a thermostat's target, and anything else's level.
        wanted = tuple(_TARGETS.get(each, each) for each in stated or _TARGETS)
    found = subjects.measuring(wanted, overnight=overnight) if wanted else Subject()
    if found.entities or stated:
        return found
    if subjects.place or (not subjects.words and clause.has("place")):
        return subjects.measuring(["temperature"]) if clause.has("number") else Subject()
    if not subjects.words and not clause.has("pronoun"):
        return Subject()
    named = subjects.find(lambda entity: bool(quantities(entity))).entities
    return (
        Subject(named, quantities(named[0])[0], named=True)
        if named
        else subjects.measuring(["battery"])
    )


def read_limit(clause: Tokens, quantity: str, temperature_unit: str) -> Limit | None:
    rising = direction_of(clause)
    if clause.has("number"):
        comparison = clause.first("bound") or {True: "above", False: "below", None: "equal"}[rising]
        scale = next((each for each in clause.values("unit") if each in _SCALES), temperature_unit)
        unit = scale if quantity in TEMPERATURES else "%" if clause.has("unit:%") else ""
        bound = Measure(float(clause.first("number")), unit)
    elif rising is not None and quantity in _USUAL_RANGE:
        comparison = "at_least" if rising else "at_most"
        bound = _USUAL_RANGE[quantity][rising].in_unit(temperature_unit)
    else:
        return None
    fields = {"quantity": quantity, "comparison": comparison}
    return Limit.model_validate(fields | {"value": bound.value, "unit": bound.unit})
