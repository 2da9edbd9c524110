"""Converts between units. Pints and gallons are the region's, unless the words say whose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from jeremy.core.intent import Intent, Said
from jeremy.core.locale import Locale
from jeremy.core.plan import Plan
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.measures import Measure, find_conversion, measure_of
from jeremy.language.numbers import write_number
from jeremy.language.regions import uses_imperial_volumes
from jeremy.skills.everyday.numbers import BOOK, rounded


@dataclass(frozen=True)
class ConvertUnits(Intent):
    topic = "everyday"
    said: Said = Said()


class _Unit(NamedTuple):
    quantity: str
    size: float
    zero: float = 0  # Its zero, in the base unit.


_SIZES: dict[str, dict[str, float]] = {
    "length": {
        "mm": 0.001,
        "cm": 0.01,
        "m": 1,
        "km": 1000,
        "inch": 0.0254,
        "foot": 0.3048,
        "yard": 0.9144,
        "mile": 1609.344,
        "nautical_mile": 1852,
        "li": 500,
        "chi": 1 / 3,
        "cun": 1 / 30,
    },
    "mass": {
        "mg": 0.001,
        "g": 1,
        "kg": 1000,
        "tonne": 1e6,
        "ounce": 28.349523125,
        "pound": 453.59237,
        "stone": 6350.29318,
        "stick": 113.398,
        "jin": 500,
        "liang": 50,
    },
    "volume": {
        "ml": 1,
        "cl": 10,
        "l": 1000,
        "m3": 1e6,
        "teaspoon": 4.92892159375,
        "tablespoon": 14.78676478125,
        "us_fluid_ounce": 29.5735295625,
        "cup": 236.5882365,
        "us_pint": 473.176473,
        "us_quart": 946.352946,
        "us_gallon": 3785.411784,
        "imperial_fluid_ounce": 28.4130625,
        "imperial_pint": 568.26125,
        "imperial_quart": 1136.5225,
        "imperial_gallon": 4546.09,
    },
    "area": {
        "m2": 1,
        "km2": 1e6,
        "ft2": 0.09290304,
        "acre": 4046.8564224,
        "hectare": 1e4,
        "mu": 2000 / 3,
    },
    "speed": {"kmh": 1, "mph": 1.609344, "ms": 3.6, "knot": 1.852},
    "time": {
        "second": 1,
        "minute": 60,
        "hour": 3600,
        "day": 86400,
        "week": 604800,
        "month": 365 * 86400 / 12,
        "year": 365 * 86400,
    },
    "energy": {"j": 1, "kj": 1000, "kcal": 4184, "kwh": 3.6e6},
    "power": {"w": 1, "kw": 1000},
    "pressure": {"hpa": 100, "kpa": 1000, "bar": 1e5, "psi": 6894.757293168},
}
_UNITS = {
    name: _Unit(quantity, size)
    for quantity, units in _SIZES.items()
    for name, size in units.items()
} | {
    "kelvin": _Unit("temperature", 1),
    "celsius": _Unit("temperature", 1, 273.15),
    "fahrenheit": _Unit("temperature", 5 / 9, 459.67 * 5 / 9),
}
_REGIONAL = {"fluid_ounce", "pint", "quart", "gallon"}
_OTHER_SCALE = {"celsius": "fahrenheit", "fahrenheit": "celsius"}
_SMALLER = {"stone": ("pound", 14), "foot": ("inch", 12)}  # As in "5 feet 10".
# The settings that cookery books give, which aren't exact conversions of each other.
_GAS_MARKS = (0.25, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9)
_OVEN = {
    "celsius": (110, 120, 140, 150, 170, 180, 190, 200, 220, 230, 240),
    "fahrenheit": (225, 250, 275, 300, 325, 350, 375, 400, 425, 450, 475),
}
_OVEN_LEEWAY = 15


class Units(Skill):
    intents = (ConvertUnits,)

    async def plan(self, intent: ConvertUnits, turn: Turn) -> Plan | None:
        sources, target = find_conversion(intent.said.words, turn.language)
        if not sources:
            return None
        if sources[0].unit == "gas_mark":
            return _from_gas_mark(sources[0], target, turn.language)
        if target is None:
            return None
        if target.unit == "gas_mark":
            return _to_gas_mark(sources[0], turn.language)
        return _convert(sources, target, turn.locale)


def _convert(sources: Sequence[Measure], target: Measure, locale: Locale) -> Plan | None:
    language = locale.language
    parts = [_settled(each, target, locale) for each in _with_units(sources, language)]
    target = _settled(target, parts[0], locale)
    if any(each.unit not in _UNITS for each in (*parts, target)):
        return None
    other = _UNITS[target.unit]
    if unlike := [each for each in parts if _UNITS[each.unit].quantity != other.quantity]:
        reply = BOOK.say(language, "unlike", one=unlike[0].names[-1], other=target.names[-1])
        return Plan(reply=reply, declined=True)
    base = sum(each.amount * _UNITS[each.unit].size for each in parts) + _UNITS[parts[0].unit].zero
    value = round((base - other.zero) / other.size, 12)
    source = " ".join(_say(each, write_number(each.amount, 6), language) for each in parts)
    result = _say_result(replace(target, amount=value), language)
    return Plan(reply=BOOK.say(language, "converted", source=source, target=result))


def _with_units(sources: Sequence[Measure], language: str) -> list[Measure]:
    """A bare number is of the next smaller unit after stones or feet, and otherwise of degrees."""
    first = sources[0]
    bare = _SMALLER[first.unit][0] if first.unit in _SMALLER else "degree"
    return [each if each.unit else measure_of(bare, language, each.amount) for each in sources]


def _settled(measure: Measure, other: Measure, locale: Locale) -> Measure:
    """The unit that is meant, where that depends on the other one or on the region."""
    unit = measure.unit
    if unit == "degree":
        unit = _OTHER_SCALE.get(other.unit, unit)
    if unit == "ounce" and (other.unit in _REGIONAL or other.unit in _SIZES["volume"]):
        unit = "fluid_ounce"
    if unit in _REGIONAL:
        # The pints in a US gallon are American anywhere, as are the ounces in a cup.
        system = other.unit.partition("_")[0]
        if (unit, other.unit) == ("fluid_ounce", "cup"):
            system = "us"
        elif system not in ("us", "imperial"):
            system = "imperial" if uses_imperial_volumes(locale) else "us"
        unit = f"{system}_{unit}"
    return measure_of(unit, locale.language, measure.amount)


def _say(measure: Measure, amount: str, language: str) -> str:
    name = measure.names[0 if measure.amount == 1 else -1]
    return BOOK.say(language, "measure", amount=amount, unit=name)


def _say_result(result: Measure, language: str) -> str:
    """Nobody weighs 12.6 stone."""
    if result.unit != "stone" or result.amount < 1:
        return _say(result, rounded(result.amount, language, 3), language)
    unit, count = _SMALLER[result.unit]
    stones, pounds = divmod(round(result.amount * count), count)
    parts = [replace(result, amount=stones), measure_of(unit, language, pounds)]
    said = " ".join(_say(each, str(each.amount), language) for each in parts if each.amount)
    is_exact = round(result.amount * count, 6).is_integer()
    return said if is_exact else BOOK.say(language, "about", value=said)


def _from_gas_mark(source: Measure, target: Measure | None, language: str) -> Plan:
    if source.amount not in _GAS_MARKS:
        return Plan(reply=BOOK.say(language, "no_gas_mark"), declined=True)
    scale = target.unit if target and target.unit in _OVEN else "celsius"
    value, name = _OVEN[scale][_GAS_MARKS.index(source.amount)], measure_of(scale, language).names
    mark = write_number(source.amount)
    return Plan(reply=BOOK.say(language, "gas_mark", mark=mark, value=value, target=name[-1]))


def _to_gas_mark(source: Measure, language: str) -> Plan:
    likely = "celsius" if source.amount <= _OVEN["celsius"][-1] else "fahrenheit"
    scale = likely if source.unit in ("", "degree") else source.unit
    settings = zip(_OVEN.get(scale, ()), _GAS_MARKS, strict=False)
    off_by, mark = min(((abs(heat - source.amount), m) for heat, m in settings), default=(None, 0))
    if off_by is None or off_by > _OVEN_LEEWAY:
        return Plan(reply=BOOK.say(language, "no_gas_mark"), declined=True)
    amount, name = write_number(source.amount), measure_of(scale, language).names[-1]
    return Plan(reply=BOOK.say(language, "to_gas_mark", amount=amount, source=name, mark=mark))
