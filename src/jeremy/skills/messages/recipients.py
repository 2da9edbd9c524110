"""Which satellites and phones some words stand for."""

from collections.abc import Collection
from dataclasses import dataclass

from jeremy.core.turn import Turn
from jeremy.home.model import Entity, of_domain
from jeremy.home.names import Names
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.search import bare_words, keywords

BOOK = Phrasebook("broadcast")
_LISTENING = ("listening", "processing")  # It is the one that is being spoken to.


@dataclass(frozen=True)
class Recipients:
    """For one turn. Only exposed entities are reached."""

    names: Names
    turn: Turn

    def satellites(self, area_ids: Collection[str] | None = None) -> list[Entity]:
        """Those of these rooms, or of every room but the one that is asking."""
        every = of_domain(self.names.home, "assist_satellite")
        if area_ids is not None and set(area_ids) == {self.turn.area_id}:
            return [each for each in every if each.area_id in area_ids]
        return [
            each
            for each in every
            if (area_ids is None or each.area_id in area_ids) and not self._is_asking(each)
        ]

    def is_a_crowd(self, words: str) -> bool:
        """Which of the household are "the kids" isn't known, so every room is told."""
        data = BOOK.data(self.turn.language)
        return _bears(words, [*data["everyone"], *data["crowds"]])

    def rooms(self, words: str) -> frozenset[str]:
        """Those of a place, or a person's own room if they aren't known to be out."""
        if place := self.names.place(words):
            return place.area_ids
        person = self._person(words)
        if person and person.state not in ("home", "unknown"):
            return frozenset()
        called = (person.name, *person.aliases) if person else (words,)
        return frozenset(
            area.id
            for area in self.names.home.layout.areas.values()
            if any(_bears(name, called) for name in (area.name, *area.aliases))
        )

    def is_at_home(self, words: str) -> bool:
        person = self._person(words)
        return person is not None and person.state == "home"

    def phones(self, words: str | None = None) -> list[Entity]:
        """The notify entities that bear a person's name or alias, or all of them."""
        every = of_domain(self.names.home, "notify")
        data = BOOK.data(self.turn.language)
        if words is None or _bears(words, data["everyone"]):
            return every
        if " ".join(bare_words(words)) in (" ".join(bare_words(each)) for each in data["me"]):
            words = self.turn.speaker or ""
        words = " ".join(keywords(words, ignoring=data["phone"])) or words
        person = self._person(words)
        called = (person.name, *person.aliases) if person else (words,)
        return [
            phone
            for phone in every
            if any(
                _bears(name, called)
                for name in (phone.name, *phone.aliases, phone.device_name or "")
            )
        ]

    def _person(self, words: str) -> Entity | None:
        people = [
            person
            for person in of_domain(self.names.home, "person")
            if any(_bears(name, [words]) for name in (person.name, *person.aliases))
        ]
        return people[0] if len(people) == 1 else None

    def _is_asking(self, satellite: Entity) -> bool:
        if self.turn.area_id:
            return satellite.area_id == self.turn.area_id
        return self.turn.request.device_id is not None and satellite.state in _LISTENING


def _bears(name: str, called: Collection[str]) -> bool:
    """By whole words, so that a message for Ann never goes to Anna."""
    words = f" {' '.join(bare_words(name))} "
    return any(f" {' '.join(said)} " in words for said in map(bare_words, called) if said)
