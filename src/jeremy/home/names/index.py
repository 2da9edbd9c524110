"""The home's names, arranged for look-up. It is rebuilt whenever a name or room changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from jeremy.home.model import Area, Entity, Floor, Layout
from jeremy.home.names.kinds import KINDS, SEE_THROUGH
from jeremy.home.names.vocabulary import BOOK, Phrase, Terms, listed, read, stem
from jeremy.language.lexicon import PUNCTUATION, Lexicon, words_of


@dataclass(frozen=True)
class Place:
    """A room, or a floor with its rooms."""

    name: str
    area_ids: frozenset[str]
    area: Area | None = None


@dataclass(frozen=True)
class Entry:
    """One entity, as words."""

    id: str
    area_id: str | None
    names: tuple[Phrase, ...]
    room: frozenset[str]  # The terms of its room's names.
    terms: frozenset[str]  # Every term that is true of it.
    types: frozenset[str]
    nouns: frozenset[str]  # The kinds that its names say it is.

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]


class Index:
    def __init__(
        self, entities: Iterable[Entity], layout: Layout, nicknames: Mapping[str, str]
    ) -> None:
        self.layout = layout
        self.entries: dict[str, Entry] = {}
        self.named: dict[str, list[Entry]] = defaultdict(list)  # By a name's joined terms.
        self.having: dict[str, set[str]] = defaultdict(set)  # Entity ids, by term.
        self.places: Lexicon[tuple[Place, str]] = Lexicon()  # With the literal name.
        self.whole_names: Lexicon[bool] = Lexicon()  # By stems, as said.
        self.stems: set[str] = set()
        self.pairs: set[tuple[str, ...]] = set()  # Neighbouring stems of a name.
        self.spellings: set[tuple[str, ...]] = set()
        self.count_in_room: Counter[tuple[str | None, str]] = Counter()  # By room and type.
        self.nicknames: dict[str, list[str]] = defaultdict(list)  # By entity id, oldest first.
        self._rooms: dict[str | None, frozenset[str]] = {}
        for area in layout.areas.values():
            self._rooms[area.id] = self._add_place(
                area, Place(area.name, frozenset({area.id}), area)
            )
        for floor in layout.floors.values():
            ids = frozenset(area.id for area in layout.areas.values() if area.floor_id == floor.id)
            self._add_place(floor, Place(floor.name, ids))
        for nickname, entity_id in nicknames.items():
            self.nicknames[entity_id].append(nickname)
        for entity in entities:
            self._add_entity(entity, self.nicknames.get(entity.id, []))

    def _learn(self, name: str) -> Phrase:
        words = tuple(word for word in words_of(name) if word not in PUNCTUATION)
        stems = tuple(map(stem, words))
        self.spellings.add(words)
        self.whole_names.add(stems, True)
        self.stems.update(stems)
        self.pairs.update(pairwise(stems))
        return read(name)

    def _add_place(self, source: Area | Floor, place: Place) -> frozenset[str]:
        phrases = [self._learn(name) for name in (source.name, *source.aliases)]
        for phrase in phrases:
            self.places.add(phrase.terms, (place, phrase.literal))
        return frozenset(term for phrase in phrases for term in phrase.terms)

    def _add_entity(self, entity: Entity, nicknames: list[str]) -> None:
        names = tuple(self._learn(name) for name in (entity.name, *entity.aliases, *nicknames))
        room = self._rooms.get(entity.area_id, frozenset())
        terms = {term for name in names for term in name.terms} | room
        terms.update(read(entity.device_name or "").terms)
        if entity.device_class == "garage":
            terms.add("garage")
        implies = BOOK.data("en")["implies"]
        terms.update([extra for term in terms for extra in implies.get(term, ())])
        nouns = frozenset(noun for name in names for noun in _nouns(name.terms, room))
        entry = Entry(
            entity.id, entity.area_id, names, room, frozenset(terms), _types(entity, nouns), nouns
        )
        self.entries[entity.id] = entry
        self.count_in_room.update((entity.area_id, each) for each in entry.types)
        for key in {"".join(name.terms) or name.literal for name in names}:
            self.named[key].append(entry)
        for term in terms:
            self.having[term].add(entity.id)


def _nouns(terms: Terms, room: frozenset[str]) -> list[str]:
    """What a name ends in: "TV Light 2" is a light, and "Fridge Eco Mode" is no fridge."""
    nouns = []
    for term in reversed(terms):
        if term in KINDS:
            nouns.append(term)
            if term not in SEE_THROUGH:
                break
        elif not (term.isdigit() or term in room or term in listed("sides")):
            break
    return nouns


def _types(entity: Entity, nouns: frozenset[str]) -> frozenset[str]:
    """With no device class, the name stands in for one."""
    prefix = f"{entity.domain}."
    if entity.device_class:
        return frozenset({entity.domain, prefix + entity.device_class})
    specific = nouns - {"cover"}
    implied = {each for noun in specific for each in KINDS[noun].types if each.startswith(prefix)}
    return frozenset({entity.domain, *(implied or {prefix})})
