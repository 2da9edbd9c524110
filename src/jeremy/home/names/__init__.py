"""What the home's rooms and devices are called, and which of them some words mean."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from jeremy.home.model import Area, Entity, Home
from jeremy.home.names.calling import entity_called, room_called
from jeremy.home.names.index import Index, Place
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.resolver import Fits, Resolution, Resolver
from jeremy.home.names.sound import Mender
from jeremy.home.names.vocabulary import read, read_words
from jeremy.language.lexicon import words_of

__all__ = ["Names", "Place", "Resolution"]

_RARELY_SAID = ("sensor", "binary_sensor")


class Names:
    """It follows the home by itself, and takes English, Chinese or a mix of them."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._nicknames: Mapping[str, str] = {}
        self._built: tuple[Index, Mender] | None = None

    @property
    def index(self) -> Index:
        return self._current()[0]

    def set_nicknames(self, nicknames: Mapping[str, str]) -> None:
        """Replace the names that were taught by voice, each with its entity's id."""
        self._nicknames, self._built = dict(nicknames), None

    def called(self, thing: Entity | Area, language: str) -> str:
        """What a reply calls it, without an article."""
        if isinstance(thing, Area):
            return room_called(thing, language)
        index = self.index
        return entity_called(thing, index.nicknames.get(thing.id, ()), index, language)

    def area(self, name_or_id: str) -> Area | None:
        if area := self.home.layout.areas.get(name_or_id):
            return area
        place = self.place(name_or_id)
        return place.area if place else None

    def place(self, text: str) -> Place | None:
        """The room or floor that the whole of `text` names, as "in the kitchen" does."""
        phrase = read(text)
        found = [m for end, m in self.index.places.at(phrase.terms, 0) if end == len(phrase.terms)]
        found.sort(key=lambda meaning: meaning[1] != phrase.literal)
        return found[0][0] if found else None

    def resolve(
        self,
        text: str,
        *,
        area_id: str | None = None,
        domains: Collection[str] | None = None,
        fits: Fits | None = None,
        assume: Sequence[str] = (),
        fuzzy: bool = True,
    ) -> Resolution:
        """What a noun phrase means: "the bed light", "all the lights upstairs", "书房的灯".

        `area_id` is the speaker's room, which settles "the light" and "in here". Only entities of
        `domains` that pass `fits` are found. `assume` lists the kinds (keys of `KINDS`) that a bare
        room, or no words, stands for. `fuzzy` also tries words that sound or look alike.
        """
        index, mender = self._current()

        def allowed(entity: Entity) -> bool:
            return (domains is None or entity.domain in domains) and (fits is None or fits(entity))

        def look_up(words: tuple[str, ...]) -> Resolution:
            phrase = read_words(words)
            return Resolver(index, self.home.entities, phrase, area_id, allowed, assume).resolve()

        words = words_of(text)
        found = look_up(words)
        if found.entities or not fuzzy or found.unknown_room:
            return found
        mended, sure = mender.mend(words)
        if mended != words and (near := look_up(mended)).entities:
            return replace(near, doubtful=not sure)
        return found

    def shortlist(self, text: str, limit: int, area_id: str | None = None) -> list[Entity]:
        """The entities that a whole sentence is likeliest to be about, best first."""
        index, mender = self._current()
        words = words_of(text)
        terms = {*read_words(words).terms, *read_words(mender.mend(words)[0]).terms}
        scores: Counter[str] = Counter()
        for term in terms:
            ids = set(index.having.get(term, ()))
            if kind := KINDS.get(term):
                types = kind.types | kind.stand_ins
                ids.update(entry.id for entry in index.entries.values() if entry.types & types)
            for entity_id in ids:
                scores[entity_id] += round(100 * math.log(1 + len(index.entries) / len(ids)))
        for entry in index.entries.values():
            if entry.id in scores and any(terms.issuperset(name.terms) for name in entry.names):
                scores[entry.id] += 100
            if area_id and entry.area_id == area_id:
                scores[entry.id] += 10
        best = sorted(scores, key=lambda entity_id: (-scores[entity_id], entity_id))
        return [self.home.entities[each] for each in best if each in self.home.entities][:limit]

    def spoken(self) -> list[str]:
        """Names for a recogniser's prompt, those likeliest to be said first."""
        layout = self.home.layout
        entities = sorted(self.home.entities.values(), key=lambda e: e.domain in _RARELY_SAID)
        names = [*self._nicknames, *(area.name for area in layout.areas.values())]
        names += [name for entity in entities for name in (entity.name, *entity.aliases)]
        names += [floor.name for floor in layout.floors.values()]
        return list(dict.fromkeys(names))

    def _current(self) -> tuple[Index, Mender]:
        if self._built is None or self._built[0].layout is not self.home.layout:
            index = Index(self.home.entities.values(), self.home.layout, self._nicknames)
            self._built = index, Mender(index)
        return self._built
