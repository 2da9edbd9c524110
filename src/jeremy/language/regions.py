"""What differs between regions, from Unicode's CLDR. A locale's data loads when first needed."""

from functools import cache

import babel
from babel import localedata
from babel.core import get_global

from jeremy.core.locale import Locale


def writes_day_first(locale: Locale) -> bool:
    """Whether 5/12 is in December."""
    return _is_day_first(locale, "short")


def says_day_first(locale: Locale) -> bool:
    """Whether it is "5 December" rather than "December 5"."""
    return _is_day_first(locale, "long")


def uses_imperial_volumes(locale: Locale) -> bool:
    """Whether a plain "gallon" is the imperial one, so that the other is called a "US gallon"."""
    if not localedata.exists(english := f"en_{locale.region}"):
        return False
    names = babel.Locale.parse(english).unit_display_names
    return names["volume-gallon-imperial"]["long"] in names["volume-gallon"]["long"]


@cache
def _is_day_first(locale: Locale, length: str) -> bool:
    pattern: str = _nearest(locale).date_formats[length].format
    return pattern.find("%(d") < pattern.find("%(M")


def _nearest(locale: Locale) -> babel.Locale:
    """CLDR has no English of Brazil, so there the region's own language decides."""
    likely = get_global("likely_subtags")
    own = f"{locale.language}_{locale.region}"
    names = (own, likely.get(own), likely.get(f"und_{locale.region}"), locale.language)
    for name in filter(None, names):
        parts = name.split("_")
        for known in (name, f"{parts[0]}_{parts[-1]}"):  # With its script, or without.
            if localedata.exists(known):
                return babel.Locale.parse(known)
    return babel.Locale("en")
