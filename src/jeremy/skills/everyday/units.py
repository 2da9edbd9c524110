"""Converts between units. Pints and gallons are the region's, unless the words say whose."""

from typing import NamedTuple

from jeremy.core.locale import Locale
from jeremy.core.plan import Plan
from jeremy.language.numbers import parse_number, write_number
from jeremy.language.regions import uses_imperial_volumes
from jeremy.skills.everyday.words import BOOK, rounded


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
        "jin": 500,
        "liang": 50,
    },
    "volume": {
        "ml": 1,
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


def convert(text: str, locale: Locale) -> Plan | None:
    language = locale.language
    for _, slots in BOOK.read(text, language, "Convert"):
        amount = slots.get("portion") or parse_number(slots.get("amount", "1"), language)
        if amount is None:
            continue
        # Each is its key in `_UNITS`, its name for one, and its name for several.
        source, target = slots.get("from"), slots["to"]
        if source is None:  # As "70 degrees in Celsius".
            if target[0] not in _OTHER_SCALE:
                continue
            source = _named(_OTHER_SCALE[target[0]], language)
        source, target = _as_fluid(source, target, language), _as_fluid(target, source, language)
        source, target = _in_region(source, target, locale), _in_region(target, source, locale)
        one, other = _UNITS[source[0]], _UNITS[target[0]]
        if one.quantity != other.quantity:
            reply = BOOK.say(language, "unlike", one=source[-1], other=target[-1])
            return Plan(reply=reply, declined=True)
        value = round((amount * one.size + one.zero - other.zero) / other.size, 12)
        reply = BOOK.say(
            language,
            "converted",
            amount=write_number(amount, 6),
            source=source[1 if amount == 1 else -1],
            value=rounded(value, language, 3),
            target=target[1 if value == 1 else -1],
        )
        return Plan(reply=reply)
    return None


def _named(key: str, language: str) -> list[str]:
    units: list[list[str]] = list(BOOK.data(language)["words"]["measure"].values())
    return next(unit for unit in units if unit[0] == key)


def _as_fluid(unit: list[str], other: list[str], language: str) -> list[str]:
    """The ounces in a cup are fluid ones."""
    is_volume = other[0] in _REGIONAL or other[0] in _SIZES["volume"]
    return _named("fluid_ounce", language) if unit[0] == "ounce" and is_volume else unit


def _in_region(unit: list[str], other: list[str], locale: Locale) -> list[str]:
    """The pints in a US gallon are American anywhere, as are the ounces in a cup."""
    if unit[0] not in _REGIONAL:
        return unit
    system = other[0].partition("_")[0]
    if (unit[0], other[0]) == ("fluid_ounce", "cup"):
        system = "us"
    elif system not in ("us", "imperial"):
        system = "imperial" if uses_imperial_volumes(locale) else "us"
    return _named(f"{system}_{unit[0]}", locale.language)
