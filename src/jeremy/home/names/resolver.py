"""Finds what a phrase such as "the lamps in the office" refers to.

Every word has to be true of an entity for it to match, so an unknown room or name never widens
into something else.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from jeremy.home.groups import ungrouped
from jeremy.home.model import Entity
from jeremy.home.names.index import Entry, Index, Place
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import Phrase, Terms, is_character, listed

Fits = Callable[[Entity], bool]


@dataclass(frozen=True)
class Resolution:
    """With no `entities`, the other fields say what was understood."""

    entities: tuple[Entity, ...] = ()
    ambiguous: bool = False  # One of `entities` is meant: ask which.
    doubtful: bool = False  # The name was only near: ask before acting on it.
    named: bool = False  # Found by name, not just by kind and place.
    place: Place | None = None
    kind: str | None = None  # A key of `KINDS`.
    unknown_room: bool = False  # It names a room that this home hasn't.
    unknown_words: bool = False  # It has a word that no name in this home has.


@dataclass(frozen=True)
class Resolver:
    """One look-up."""

    index: Index
    entities: Mapping[str, Entity]
    phrase: Phrase
    area_id: str | None
    fits: Fits
    assume: Sequence[str]  # The kinds meant, best first, if only a place is said, or nothing.

    def resolve(self) -> Resolution:
        place, rest = self._take_place(self.phrase.terms)
        kinds = [term for term in rest if term in KINDS]
        if "here" in self.phrase.flags and place is None:
            area = self.index.layout.areas.get(self.area_id or "")
            place = Place(area.name, frozenset({area.id}), area) if area else None
        found = self._by_whole_name(place, rest) or self._by_description(place, rest)
        if found is None and place and "here" not in self.phrase.flags:
            found = self._by_name_that_holds(place)
        if found and "one" in self.phrase.flags:
            found = replace(found, ambiguous=len(found.entities) > 1)
        strange = [term for term in rest if term not in self.index.having and term not in KINDS]
        return replace(
            found or Resolution(),
            place=place,
            kind=kinds[-1] if kinds else None,
            unknown_room=not found and bool(listed("rooms").intersection(strange)),
            unknown_words=not found and bool(strange),
        )

    def _take_place(self, terms: Terms) -> tuple[Place | None, Terms]:
        """The room or floor that is named, and the other terms."""
        found: Place | None = None
        rest: list[str] = []
        place_end = -1
        for start, end, meaning in self.index.places.scan(terms):
            if meaning is None:
                # "The nursery room" is the Nursery.
                rest += [] if (start, terms[start]) == (place_end, "room") else [terms[start]]
                continue
            place_end = end
            alike = [each for stop, each in self.index.places.at(terms, start) if stop == end]
            place = next((p for p, literal in alike if literal in self.phrase.literal), meaning[0])
            if found is None or place.area_ids < found.area_ids:
                found = place
            elif not found.area_ids <= place.area_ids:
                # Of "the garage door in the hall", the first is part of the name.
                rest, found = list(terms[:start]), place
        if found and not found.area and rest[-1:] == ["floor"]:
            rest.pop()
        return found, tuple(rest)

    def _usable(self, entries: Iterable[Entry], place: Place | None = None) -> list[Entry]:
        return [
            entry
            for entry in entries
            if (place is None or entry.area_id in place.area_ids)
            and (entity := self.entities.get(entry.id))
            and self.fits(entity)
        ]

    def _by_whole_name(self, place: Place | None, rest: Terms) -> Resolution | None:
        flags = self.phrase.flags
        key = "".join(self.phrase.terms) or self.phrase.literal
        entries = self._usable(self.index.named.get(key, ()), place if "here" in flags else None)
        spelled = [e for e in entries if any(n.literal == self.phrase.literal for n in e.names)]
        if len(rest) == 1 and rest[0] in KINDS:
            if place is None:
                here = self._describe(self.index.entries.values(), (), rest[0])
                if spelled and rest[0] == "lamp":  # Any light may pass for one, but not by name.
                    said = self.phrase.literal
                    here = [e for e in here if any(said in name.literal for name in e.names)]
                # A device that is just called "Light" is no likelier than any other light.
                is_generic = "plural" in flags or rest[0] == "light"
                if is_generic or any(e.area_id == self.area_id for e in here if e.area_id):
                    entries = spelled = [
                        e for e in spelled if e.area_id and e.area_id == self.area_id
                    ]
            elif "plural" in flags:
                entries = spelled
            if flags & {"all", "everywhere"}:
                return None
        if place and place.area and not spelled:
            entries = [e for e in entries if e.area_id in (None, place.area.id)]
        entries = spelled or entries
        if rest and rest[-1] in KINDS:
            entries = [e for e in entries if e.types & KINDS[rest[-1]].types] or entries
        return self._choose(entries, named=True) if entries else None

    def _by_description(self, place: Place | None, terms: Terms) -> Resolution | None:
        pool = [e for e in self.index.entries.values() if not place or e.area_id in place.area_ids]
        if not terms or (terms == ("device",) and not self._describe(pool, (), "device")):
            if terms and "door" in self.assume:  # "Close everything" isn't only the doors.
                entries = self._usable(entry for entry in pool if entry.domain == "cover")
                return self._choose_of_kind(entries, "device", place) if entries else None
            for kind in self.assume:
                if entries := self._describe(pool, (), kind):
                    return self._choose_of_kind(entries, kind, place)
            return None
        for words, noun in _readings(terms):
            entries = self._describe(pool, words, noun)
            if entries and noun and not words:
                return self._choose_of_kind(entries, noun, place)
            if entries:
                return self._choose_by_words(entries, words, noun)
        return None

    def _by_name_that_holds(self, place: Place) -> Resolution | None:
        """A "Garage Door" that is in no room, or in the drive. Not one in a "Second Garage"."""
        for words, noun in _readings(self.phrase.terms):
            pool = [
                entry
                for entry in self._having(words)
                if entry.area_id not in place.area_ids and entry.room.isdisjoint(words)
            ]
            if entries := self._describe(pool, words, noun):
                return self._choose_by_words(entries, words, noun)
        return None

    def _having(self, words: Terms) -> list[Entry]:
        ids = [self.index.having.get(word, set()) for word in words]
        return [self.index.entries[each] for each in sorted(set.intersection(*ids))] if ids else []

    def _describe(self, pool: Iterable[Entry], words: Terms, noun: str | None) -> list[Entry]:
        """Those of the pool that have the words, and are the nearest there is to the kind."""
        wanted = frozenset(words)
        entries = [e for e in pool if wanted <= e.terms and _keeps_characters_together(e, words)]
        if noun is None:
            return self._usable(entries)
        kind = KINDS[noun]
        domains = {each.partition(".")[0] for each in kind.types | kind.stand_ins}
        if noun == "heater" and not words:
            # "The heating" may be the thermostat as well as a radiator.
            heating = self._usable(
                e for e in entries if e.domain == "climate" and "ac" not in e.nouns
            )
            if any(noun in entry.nouns for entry in heating):
                return heating
        tests: tuple[Callable[[Entry], object], ...] = (
            lambda e: e.types & kind.types or (noun in e.nouns and e.domain in domains),
            lambda e: noun in e.nouns,
            lambda e: _ALIKE.get(noun) in e.nouns,
            lambda e: e.types & kind.stand_ins and not e.nouns & _RIVALS.get(noun, set()),
            lambda e: noun == "sprinkler" and e.domain == "valve" and "outside" in e.terms,
        )
        return next(filter(None, (self._usable(filter(test, entries)) for test in tests)), [])

    def _choose_of_kind(self, entries: list[Entry], noun: str, place: Place | None) -> Resolution:
        flags = self.phrase.flags
        several = "plural" in flags or KINDS[noun].together
        if flags & {"all", "everywhere"} or (place and several):
            return self._found(entries)
        if "plural" in flags and all(entry.domain == "lock" for entry in entries):
            return self._found(entries)
        entries = self._nearby(entries)
        one_room = len({entry.area_id for entry in entries}) == 1 and entries[0].area_id
        return self._found(entries, ambiguous=not (several and one_room))

    def _choose_by_words(self, entries: list[Entry], words: Terms, noun: str | None) -> Resolution:
        flags, said = self.phrase.flags, set(self.phrase.terms)
        if flags & {"all", "everywhere"}:
            return self._found(entries, named=True)
        by_room = all(entry.room.issuperset(words) for entry in entries)
        if "plural" not in flags:
            whole = [
                entry
                for entry in entries
                if any(set(name.terms) - entry.nouns - entry.room <= said for name in entry.names)
            ]
            if whole and not by_room:
                return self._choose(whole, named=True)
        if by_room and noun:
            return self._choose_of_kind(entries, noun, None)
        if by_room and (assumed := self._assumed(entries)):
            return replace(assumed, doubtful=listed("rooms").isdisjoint(words))
        doubtful = not noun and any(_may_be_a_part(entry, said) for entry in entries)
        return replace(self._choose(entries, named=True), doubtful=doubtful)

    def _assumed(self, entries: list[Entry]) -> Resolution | None:
        """Part of a room's name was all that was said."""
        for kind in self.assume:
            if of_kind := self._describe(entries, (), kind):
                return self._choose_of_kind(of_kind, kind, None)
        return None

    def _choose(self, entries: list[Entry], *, named: bool) -> Resolution:
        if self.phrase.flags & {"all", "everywhere"}:
            return self._found(entries, named=named)
        several = "plural" in self.phrase.flags
        return self._found(self._nearby(entries), ambiguous=not several, named=named)

    def _nearby(self, entries: list[Entry]) -> list[Entry]:
        return [e for e in entries if e.area_id and e.area_id == self.area_id] or entries

    def _found(
        self, entries: list[Entry], *, ambiguous: bool = False, named: bool = False
    ) -> Resolution:
        entities = tuple(self.entities[entry.id] for entry in entries)
        if not ambiguous and (len(entities) > 1 or "plural" in self.phrase.flags):
            entities = ungrouped(entities, self.entities)
        return Resolution(entities, ambiguous and len(entities) > 1, named=named)


# A thermostat can stand in for either, but neither for the other.
_RIVALS = {"heater": {"ac"}, "ac": {"heater"}}
_ALIKE = {"boiler": "geyser", "geyser": "boiler"}  # One word for both, in some homes.
_OFTEN_PARTS = {"switch", "button", "input_boolean", "script", "scene", "automation"}


def _may_be_a_part(entry: Entry, said: set[str]) -> bool:
    """The switch "Router LED" and the button "Router Restart" aren't the router."""
    endings = {name.terms[-1] for name in entry.names if name.terms}
    return entry.domain in _OFTEN_PARTS and not entry.nouns and said.isdisjoint(endings)


def _readings(terms: Terms) -> list[tuple[Terms, str | None]]:
    """Each way to take one term as the noun and the rest as describing it."""
    nouns = [index for index, term in enumerate(terms) if term in KINDS]
    if not nouns:
        return [(terms, None)]
    readings: list[tuple[Terms, str | None]] = [
        (terms[:index] + terms[index + 1 :], terms[index]) for index in reversed(nouns)
    ]
    if len(nouns) > 1 and {terms[index] for index in nouns} in _DOUBLED:
        readings.append((tuple(term for term in terms if term not in KINDS), terms[nouns[-1]]))
    return readings


# Two nouns that say no more than the last.
_DOUBLED = [{"door", "lock"}, {"water", "valve"}, {"music", "speaker"}, {"music", "player"}]


def _keeps_characters_together(entry: Entry, words: Terms) -> bool:
    """One Chinese character is no word: those said must stand side by side in a name or room."""
    characters = "".join(filter(is_character, words))
    if not characters:
        return True
    own = ["".join(filter(is_character, name.terms)) for name in entry.names]
    if characters in own or (len(characters) > 1 and any(characters in name for name in own)):
        return True
    return len(characters) > 1 and entry.room.issuperset(characters)
