"""The time zones of cities, countries and zone names, from Unicode's CLDR and `zones.yaml`."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import babel
from babel.core import get_global

from jeremy.language.lexicon import PUNCTUATION, Lexicon, words_of
from jeremy.language.phrasebook import Phrasebook

_BOOK = Phrasebook("zones")
_HERE = "here"


def zones_of(place: str, language: str, now: datetime) -> list[datetime]:
    """`now` in each of the place's different times. The first call blocks, to read the names."""
    named = [zones for _, _, zones in _places(language).scan(_words(place)) if zones]
    times = [[now if z == _HERE else now.astimezone(ZoneInfo(z)) for z in each] for each in named]
    distinct = [list({time.utcoffset(): time for time in each}.values()) for each in times]
    # The state of "Portland, Maine" settles it, and the country of "Perth, Australia" doesn't.
    return min(reversed(distinct), key=len, default=[])


def _words(name: str) -> tuple[str, ...]:
    return tuple(word for word in words_of(name) if word not in PUNCTUATION)


@cache
def _places(language: str) -> Lexicon[tuple[str, ...]]:
    """A name's first meaning counts."""
    places: Lexicon[tuple[str, ...]] = Lexicon()
    for name, zones in _names(language):
        places.add(_words(name), zones)
    return places


def _names(language: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    known, locale = available_timezones(), babel.Locale.parse(language)
    for zone, names in _BOOK.data(language)["zones"].items():
        yield from ((name, (zone,)) for name in names)
    for zone, letters in _BOOK.data("en")["abbreviations"].items():
        yield from ((form, (zone,)) for each in letters for form in (each, " ".join(each)))
    countries = get_global("territory_zones")
    other_names = _BOOK.data(language)["countries"]
    for code, every in countries.items():
        zones = tuple(zone for zone in every if zone in known)
        names = [locale.territories.get(code, ""), *other_names.get(code, ())]
        yield from ((name, zones) for name in names if zones)
    for zone in sorted(known):
        if "/" in zone and not zone.startswith(("Etc", "US", "Brazil", "Canada", "Australia/W")):
            yield zone.rpartition("/")[2].replace("_", " "), (zone,)
            yield locale.time_zones.get(zone, {}).get("city", ""), (zone,)
