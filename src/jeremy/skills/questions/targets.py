"""Pairs the things that a question names with its places: each pair is looked up by itself."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache

from jeremy.core.turn import Turn
from jeremy.home.model import of_domain
from jeremy.home.names import Names, Place
from jeremy.home.wording import BOOK
from jeremy.language.lexicon import words_of
from jeremy.language.phrasebook import LANGUAGES
from jeremy.skills.questions.intents import AskHome, State


class Scope(StrEnum):
    """A place that every home has."""

    HERE = auto()
    INSIDE = auto()
    OUTSIDE = auto()


@dataclass(frozen=True)
class Target:
    words: str = ""  # As they are given to `Names`.
    place: Place | None = None  # Set if the words are a room or a floor, and nothing more.
    scope: Scope | None = None

    @property
    def is_thing(self) -> bool:
        return bool(self.words) and self.place is None

    def within(self, where: "Target") -> "Target":
        return Target(f"{where.words} {self.words}".strip(), scope=where.scope)


def targets_of(intent: AskHome, turn: Turn, names: Names) -> list[Target]:
    """At least one. It is empty if nothing was named."""
    if intent.state in (State.RISEN, State.SET):
        return [Target()]  # There is one sun, whatever the home calls it.
    said = [_target(words, turn, names) for words in intent.about]
    things, places = [t for t in said if t.is_thing], [t for t in said if not t.is_thing]
    if places and not things:
        # "And the bedroom?" keeps the kind of thing that was asked about before.
        earlier = (_target(words, turn, names) for words in reversed(intent.earlier))
        things = _kind_of(next((each for each in earlier if each.is_thing), Target()), names)
    if not (things and places):
        return things or places or [Target()]
    own = names.resolve(things[0].words, fuzzy=False).place
    first = said[0].place
    if own and first and first.area_ids.isdisjoint(own.area_ids):  # "Hall and porch lights".
        return [*(k.within(p) for k in _kind_of(things[0], names) for p in places), *things]
    return [thing.within(place) for thing in things for place in places]


def sides_of(intent: AskHome, turn: Turn, names: Names) -> list[Target]:
    """What a comparison sets against each other."""
    return [_target(words, turn, names) for words in intent.about]


def _kind_of(thing: Target, names: Names) -> list[Target]:
    kind = names.resolve(thing.words, fuzzy=False).kind if thing.words else None
    return [Target(kind)] if kind else []


def _target(words: str, turn: Turn, names: Names) -> Target:
    meaning = _pointers().get(words_of(words))
    if meaning == "speaker":
        # "I" is whoever has said who they are, or else the only person that the home tracks.
        people = of_domain(names.home, "person")
        return Target(turn.speaker or (people[0].name if len(people) == 1 else words))
    if meaning:
        return Target(scope=Scope(meaning))
    return Target(words, names.place(words))


@cache
def _pointers() -> dict[tuple[str, ...], str]:
    return {
        words_of(phrase): meaning
        for language in LANGUAGES
        for meaning, phrases in BOOK.data(language)["pointers"].items()
        for phrase in phrases
    }
