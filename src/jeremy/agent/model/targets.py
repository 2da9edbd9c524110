"""The few devices, of however many the home has, that a request could be about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from jeremy.agent.model.cues import BOOK, cues
from jeremy.agent.model.history import clip
from jeremy.agent.model.reading import Part, Reading
from jeremy.core.turn import Turn
from jeremy.home.measures import quantities
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import listed, read, rewrites, stem
from jeremy.language.lexicon import words_of
from jeremy.language.text import HAN
from jeremy.skills.questions.wording import called

_PER_PART = 4
_IN_ALL = 10
_MAX_LABEL_CHARS = 40
_MAX_PHRASE_WORDS = 12


@dataclass(frozen=True)
class Target:
    """One device, or the group that a phrase such as "the kitchen lights" stands for."""

    label: str
    entities: tuple[Entity, ...]
    part: Part
    said: tuple[str, ...] = ()  # The words that speak of it. Empty for a guess.
    named: bool = False  # Those words leave no doubt that it is the one.
    quantity: str = ""  # What the words hint at, as `temperature`.


@dataclass(frozen=True)
class _Phrase:
    words: tuple[str, ...]
    after_a_stranger: bool  # "The disco light" doesn't name the only light there is,
    before_a_stranger: bool  # and neither does "the light in the treehouse".


class Finder:
    """For each part: what it names; failing that, what it refers back to or hints at."""

    def __init__(self, names: Names, reading: Reading, turn: Turn) -> None:
        self._names, self._reading, self._turn = names, reading, turn
        self.unknown_room = False
        self.absent = False  # It speaks of a kind of device that the home hasn't, or not there.
        found: list[Target] = []
        for part in reading.parts:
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
        found = []
        for phrase in self._phrases(part.text):
            text = _joined(phrase.words)
            meant = self._names.resolve(text, area_id=self._turn.area_id, fuzzy=False)
            self.unknown_room |= meant.unknown_room and meant.kind is not None
            self.absent |= not meant.entities and meant.kind is not None
            # "Time" is a part of "Party Time", and "things" stands for every device.
            loose = meant.kind == "device" or not (meant.kind or self._is_whole_name(text))
            if loose and "verb" not in part.cues:
                continue
            if meant.ambiguous and phrase.after_a_stranger:
                self.absent = True
                continue
            alone = len(meant.entities) == 1 and not phrase.before_a_stranger
            described = (bool(meant.place) or alone) and not phrase.after_a_stranger
            named = (meant.named or described) and not (meant.ambiguous or loose)
            if len(meant.entities) > 1 and not meant.ambiguous:
                label = clip(text, _MAX_LABEL_CHARS)
                found.append(Target(label, meant.entities, part, phrase.words, named))
            else:
                found += [self._single(e, part, phrase.words, named) for e in meant.entities]
        return [target for target in found if target.named] or found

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
            misheard = "verb" in part.cues and cues(_joined(words_of(part.text)[:3]), "deeds")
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

    def _phrases(self, text: str) -> Iterator[_Phrase]:
        """Each run of words that could be a name, trimmed to the longest stretch that is one."""
        words = words_of(text)
        stems = [stem(word) for word in words]
        first: int | None = None
        for start, end, meaning in [*rewrites().scan(stems), (len(words), len(words), None)]:
            if start < end and (meaning is not None or self._is_known(stems[start])):
                if first is None and meaning != "skip" and not _is_the_verb(words, start, end):
                    first = start
            elif first is not None:
                run = words[first:start][:_MAX_PHRASE_WORDS]
                plain = BOOK.data("en")["before_names"]
                goes_on = start < end and run[-1] in plain
                while run and run[-1] in plain:
                    run = run[:-1]
                if stretch := self._stretch(run):
                    after = first > 1 and words[first - 1] not in plain and not HAN.match(run[0])
                    # A room that was trimmed off has no such device, so this is another room's.
                    after |= self._rooms(run) != self._rooms(stretch)
                    yield _Phrase(stretch, after, goes_on)
                first = None

    def _rooms(self, words: tuple[str, ...]) -> list[object]:
        found = self._names.index.places.scan(read(_joined(words)).terms)
        return [place for *_, place in found if place]

    def _stretch(self, run: tuple[str, ...]) -> tuple[str, ...]:
        """The longest that finds a device; else the longest that at least speaks of one."""
        stretches = [run[a:b] for a in range(min(3, len(run))) for b in range(len(run), a, -1)[:4]]
        lacking: tuple[str, ...] = ()
        for stretch in sorted(stretches, key=len, reverse=True):
            meant = self._names.resolve(_joined(stretch), fuzzy=False)
            if (meant.entities and meant.named) or (
                meant.kind and (meant.entities or meant.unknown_room)
            ):
                return stretch
            lacking = lacking or (stretch if meant.kind else ())
        return lacking

    def _is_whole_name(self, text: str) -> bool:
        return "".join(read(text).terms) in self._names.index.named

    def _is_known(self, term: str) -> bool:
        index = self._names.index
        return any(term in known for known in (index.stems, index.having, KINDS, listed("rooms")))


def _is_the_verb(words: tuple[str, ...], start: int, end: int) -> bool:
    """In "switch off the fan" and "lock the door", the first word is no kind of device."""
    before, with_it = (cues(_joined(words[:upto]), "moods") for upto in (start, end))
    return end - start == 1 and "verb" in with_it - before


def _joined(words: tuple[str, ...]) -> str:
    return ("" if all(map(HAN.match, words)) else " ").join(words)
