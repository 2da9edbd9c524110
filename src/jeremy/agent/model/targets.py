"""The few devices, of however many the home has, that a request could be about."""

from dataclasses import dataclass, replace

from jeremy.agent.model.cues import BOOK, cues
from jeremy.agent.model.history import clip
from jeremy.agent.model.phrases import Phrase, find_phrases, joined
from jeremy.agent.model.reading import Part, Reading
from jeremy.core.turn import Turn
from jeremy.home.measures import quantities
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.names.vocabulary import read
from jeremy.home.wording import called
from jeremy.language.lexicon import words_of

_PER_PART = 4
_IN_ALL = 10
_MAX_LABEL_CHARS = 40
_MAX_REQUEST_WORDS = 80  # A longer one is talk, and would be slow to search for names.


@dataclass(frozen=True)
class Target:
    """One device, or the group that a phrase such as "the kitchen lights" stands for."""

    label: str
    entities: tuple[Entity, ...]
    part: Part
    said: tuple[str, ...] = ()  # The words that speak of it. Empty for a guess.
    named: bool = False  # Those words leave no doubt that it is the one.
    quantity: str = ""  # What the words hint at, as `temperature`.


class Finder:
    """For each part: what it names; failing that, what it refers back to or hints at."""

    def __init__(self, names: Names, reading: Reading, turn: Turn) -> None:
        self._names, self._reading, self._turn = names, reading, turn
        self.unknown_room = False
        self.absent = False  # It speaks of a kind of device that the home hasn't, or not there.
        found: list[Target] = []
        for part in reading.parts if len(words_of(turn.text)) <= _MAX_REQUEST_WORDS else ():
            own = self._lists(part) or self._named(part)
            if not own and not self.absent:
                own = self._referred_to(part, found) or self._guessed(part)
            found += own[:_PER_PART]
        spoken_of = any(target.said for target in found)
        # A guess is dropped once the request has shown that it can name things.
        self.targets = [t for t in found if t.said or not spoken_of or "verb" in t.part.cues]
        del self.targets[_IN_ALL:]

    def _lists(self, part: Part) -> list[Target]:
        """What goes on a list may be the name of anything, so only the lists are looked for."""
        if part.asks or "list" not in part.cues:
            return []
        said, index = set(read(part.text).terms) - {"list"}, self._names.index
        lists = [entity for entity in self._names.home.entities.values() if entity.domain == "todo"]
        meant = [each for each in lists if said & index.entries[each.id].terms] or lists
        return [self._single(each, part, ("list",), len(meant) == 1) for each in meant]

    def _named(self, part: Part) -> list[Target]:
        phrases = enumerate(find_phrases(part.text, self._names))
        found = [self._meant_by(phrase, part, first=not place) for place, phrase in phrases]
        targets = [target for each in found for target in each]
        if part.asks or part.supposes or sum(map(bool, found)) == 1:
            return targets
        # One verb and two names, as in "the lamp that is plugged into the TV": which is meant?
        return [replace(target, named=False) for target in targets]

    def _meant_by(self, phrase: Phrase, part: Part, *, first: bool) -> list[Target]:
        meant = self._names.resolve(phrase.text, area_id=self._turn.area_id, fuzzy=False)
        # "Time" is a part of "Party Time", and "things" stands for every device.
        whole = "".join(read(phrase.text).terms) in self._names.index.named
        loose = meant.kind == "device" or not (meant.kind or whole)
        if loose and not (first and "verb" in part.cues and not phrase.aside):
            return []
        if phrase.compound and part.asks and "state" not in part.cues:
            return []
        if not meant.entities or (meant.ambiguous and phrase.described):
            self.unknown_room |= meant.unknown_room
            self.absent = True
            return []
        alone = len(meant.entities) == 1 and not phrase.placed
        sure = meant.named or ((bool(meant.place) or alone) and not phrase.described)
        aside = phrase.aside and not (part.asks or part.supposes)
        named = sure and not (meant.ambiguous or loose or aside)
        if len(meant.entities) > 1 and not meant.ambiguous:
            label = clip(phrase.text, _MAX_LABEL_CHARS)
            return [Target(label, meant.entities, part, phrase.words, named)]
        return [self._single(entity, part, phrase.words, named) for entity in meant.entities]

    def _referred_to(self, part: Part, before: list[Target]) -> list[Target]:
        if "it" not in part.cues:
            return []
        if before and before[-1].named and not part.supposes:
            return [replace(before[-1], part=part)]
        entities = self._names.home.entities
        ids = self._turn.conversation.entities
        return [self._single(entities[each], part) for each in ids if each in entities]

    def _guessed(self, part: Part) -> list[Target]:
        """A question about the cold means a thermometer, and a remark about it a heater."""
        names, hints = self._names, BOOK.data("en")["hints"]
        looks = part.asks or part.supposes
        hinted = sorted(part.cues & hints.keys() or self._reading.cues & hints.keys())
        if not hinted:
            misheard = "verb" in part.cues and cues(joined(words_of(part.text)[:3]), "deeds")
            likely = names.shortlist(part.text, _PER_PART) if misheard else []
            return [self._single(entity, part) for entity in likely]
        if not looks and not part.cues & {"verb", "feeling"}:
            return []
        quantity, everything = hints[hinted[0]]["quantity"], names.home.entities.values()
        if looks:
            pool = [entity for entity in everything if quantity in quantities(entity)]
            pool.sort(key=lambda entity: entity.domain != "sensor")
        else:
            pool = names.shortlist(hints[hinted[0]]["kinds"], len(everything))
        found: dict[str, Target] = {}
        for term in read(part.text).terms:
            owners = names.index.having.get(term, set()) if term not in (quantity, "room") else ()
            fitting = [entity for entity in pool if entity.id in owners]
            for entity in fitting[: 1 if looks else _PER_PART]:
                found.setdefault(entity.id, self._single(entity, part, (term,)))
        pool.sort(key=lambda entity: entity.area_id != self._turn.area_id)
        guesses = list(found.values()) or [self._single(e, part) for e in pool[:_PER_PART]]
        return [replace(guess, quantity=quantity) for guess in guesses]

    def _single(
        self, entity: Entity, part: Part, said: tuple[str, ...] = (), named: bool = False
    ) -> Target:
        language = self._turn.language
        label = clip(called(entity, language), _MAX_LABEL_CHARS)
        area = self._names.home.layout.areas.get(entity.area_id or "")
        if area and not named and called(area, language).lower() not in label.lower():
            label += f" ({clip(called(area, language), _MAX_LABEL_CHARS)})"
        return Target(label, (entity,), part, said, named)
