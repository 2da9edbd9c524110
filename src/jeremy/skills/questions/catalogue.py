"""Finds an entity by what it is about, where its integration gave it a name that nobody says."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache

from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.names.index import Index
from jeremy.home.names.vocabulary import Terms, read
from jeremy.home.wording import BOOK
from jeremy.language.lexicon import Lexicon
from jeremy.language.phrasebook import LANGUAGES

_SHORTEST_PREFIX = 5  # "Solar" is in "SolarEdge", but "car" isn't in "Carbon".
_BY_WORD, _BY_SUBJECT = 2, 1


class Catalogue:
    """Entities by every word of their names, rooms, devices, ids, icons and classes."""

    def __init__(self, index: Index, entities: Mapping[str, Entity]) -> None:
        self._entities = entities
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._by_subject: dict[str, set[str]] = defaultdict(set)
        devices: dict[object, list[str]] = defaultdict(list)
        for entity in (each for each in entities.values() if each.id in index.entries):
            entry = index.entries[entity.id]
            phrases = [*(name.terms for name in entry.names), *_descriptions(entity)]
            for word in entry.terms.union(*phrases):
                self._by_word[word].add(entity.id)
            for subject in _subjects_in(phrases, "subjects"):
                self._by_subject[subject].add(entity.id)
            devices[_device(entity)].append(entity.id)
        for ids in devices.values():
            names = [name.terms for each in ids for name in index.entries[each].names]
            for subject in _subjects_in(names, "signs"):
                self._by_subject[subject].update(ids)

    def find(self, words: str, fits: Callable[[Entity], bool]) -> list[Entity]:
        """Those of which every word is true. The very word counts for more than its subject."""
        terms = read(words).terms
        found = self._with_all(terms, fits)
        telling = tuple(term for term in terms if term not in _unspecific())
        return found if found or telling == terms else self._with_all(telling, fits)

    def _with_all(self, terms: Terms, fits: Callable[[Entity], bool]) -> list[Entity]:
        scores = [
            dict.fromkeys(self._about(subject), _BY_SUBJECT)
            | dict.fromkeys(self._having(terms[start:end]), _BY_WORD)
            for start, end, subject in _lexicon("subjects").scan(terms)
        ]
        ids = sorted(set.intersection(*map(set, scores))) if scores else []
        found = [entity for each in ids if (entity := self._entities.get(each)) and fits(entity)]
        totals = [sum(score[entity.id] for score in scores) for entity in found]
        return [entity for entity, total in zip(found, totals, strict=True) if total == max(totals)]

    def _about(self, subject: str | None) -> set[str]:
        return self._by_subject[subject] | self._having((subject,)) if subject else set()

    def _having(self, terms: Terms) -> set[str]:
        return set.intersection(*map(self._with_word, terms))

    def _with_word(self, word: str) -> set[str]:
        if len(word) < _SHORTEST_PREFIX:
            return self._by_word.get(word, set())
        return set().union(*(ids for each, ids in self._by_word.items() if each.startswith(word)))


def subjects_in(name: str) -> set[str]:
    return _subjects_in([read(name).terms], "subjects")


def catalogue_of(names: Names) -> Catalogue:
    return _catalogue(names.index, names)


@lru_cache(maxsize=1)
def _catalogue(index: Index, names: Names) -> Catalogue:
    return Catalogue(index, names.home.entities)


def _descriptions(entity: Entity) -> Iterator[Terms]:
    icon = str(entity.attributes.get("icon", "")).partition(":")[2]
    for text in (entity.id.partition(".")[2], icon, entity.device_class, entity.device_name):
        if text:
            yield read(text.replace("_", " ").replace("-", " ")).terms


def _device(entity: Entity) -> object:
    """With no device, an integration's entities still begin with the same word."""
    return entity.device_name or (entity.name.partition(" ")[0], entity.area_id)


def _subjects_in(phrases: list[Terms], table: str) -> set[str]:
    return {found for terms in phrases for _, _, found in _lexicon(table).scan(terms) if found}


@cache
def _unspecific() -> frozenset[str]:
    words = (word for language in LANGUAGES for word in BOOK.data(language)["unspecific"])
    return frozenset(term for word in words for term in read(word).terms)


@cache
def _lexicon(table: str) -> Lexicon[str]:
    lexicon: Lexicon[str] = Lexicon()
    for language in LANGUAGES:
        for subject, phrases in BOOK.data(language)[table].items():
            for phrase in phrases:
                lexicon.add(read(phrase).terms, subject)
    return lexicon
