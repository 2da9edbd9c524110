"""What a reply calls a device or a room."""

import re
from collections.abc import Sequence

from jeremy.home.model import Area, Entity
from jeremy.home.names.index import Index
from jeremy.home.names.vocabulary import BOOK, read
from jeremy.language.text import HAN

# As "E27", "0x1a2b" and "AP12345". "CO2", "PM2.5" and "2nd" are words that people say.
_CODE = re.compile(
    r"(?<!\S)(?!(?:co2|pm[\d.]+|\d+(?:st|nd|rd|th))(?!\S))(?=\S*\d)(?=\S*[a-z])[a-z\d-]+(?!\S)",
    re.IGNORECASE,
)


def room_called(area: Area, language: str) -> str:
    return next(iter(_in_script((area.name, *area.aliases), language)), area.name)


def entity_called(entity: Entity, nicknames: Sequence[str], index: Index, language: str) -> str:
    """Its newest nickname, else a name in the language asked, and never a product code."""
    names = (*reversed(nicknames), entity.name, *entity.aliases)
    if nicknames and (taught := _in_script(names[: len(nicknames)], language)):
        return taught[0]
    names = _in_script(names, language) or (entity.name,)
    if plain := next((name for name in names if not _CODE.search(name)), None):
        return plain
    return _by_room(entity, index, language) or _without_codes(names[0], index)


def _in_script(names: Sequence[str], language: str) -> tuple[str, ...]:
    wants_han = bool(HAN.search(BOOK.data(language)["nouns"]["light"]))
    return tuple(name for name in names if bool(HAN.search(name)) == wants_han)


def _by_room(entity: Entity, index: Index, language: str) -> str:
    """As "Hallway light", if the room has no other."""
    nouns, area = BOOK.data(language)["nouns"], index.layout.areas.get(entity.area_id or "")
    kind = f"{entity.domain}.{entity.device_class}"
    kind = kind if kind in nouns else entity.domain
    if area is None or kind not in nouns or index.count_in_room[area.id, kind] > 1:
        return ""
    return BOOK.say(language, "of_room", room=room_called(area, language), noun=nouns[kind])


def _without_codes(name: str, index: Index) -> str:
    """A code stays where it is all that tells two devices apart."""
    short = " ".join(_CODE.sub("", name).split())
    terms = read(short).terms
    alike = set.intersection(*(index.having.get(term, set()) for term in terms)) if terms else ()
    return short if len(alike) == 1 else name
