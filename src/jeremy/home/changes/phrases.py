"""The phrases of `device_phrases.yaml`, each with the fields of an `Order` that it sets."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from jeremy.home.changes.order import Order
from jeremy.language.lexicon import Lexicon, expand, words_of
from jeremy.language.phrasebook import LANGUAGES, Phrasebook

BOOK = Phrasebook("device_phrases")


@dataclass(frozen=True)
class OrderPhrase:
    section: str  # The key of the file that lists it.
    fields: tuple[tuple[str, Any], ...]
    vague: bool = False
    verb: str = ""


@cache
def phrases() -> Lexicon[OrderPhrase]:
    """Both languages at once, since a sentence may mix them."""
    lexicon: Lexicon[OrderPhrase] = Lexicon()
    for language in LANGUAGES:
        data = BOOK.data(language)
        for section in ("words", "verbs", "last", "indirect"):
            for key, templates in data[section].items():
                for phrase in expand(templates, data["expansion_rules"]):
                    vague = phrase in listed("never_alone")
                    verb = "weak" if phrase in listed("weak_verbs") else "plain"
                    verb *= section == "verbs"
                    lexicon.add(words_of(phrase), OrderPhrase(section, _fields(key), vague, verb))
    return lexicon


@cache
def table(key: str) -> Lexicon[str]:
    """One of the tables of phrases by meaning, of both languages."""
    lexicon: Lexicon[str] = Lexicon()
    for language in LANGUAGES:
        for meaning, templates in BOOK.data(language)[key].items():
            for phrase in expand(templates):
                lexicon.add(words_of(phrase), meaning)
    return lexicon


@cache
def listed(key: str) -> frozenset[str]:
    """One of the plain lists of words, of both languages."""
    return frozenset(word for language in LANGUAGES for word in BOOK.data(language)[key])


def colours(language: str) -> Mapping[str, Order]:
    """Each word for a colour or a shade of white, with the order that sets it."""
    return {
        phrase: Order(**dict(_fields(key)))
        for key, templates in BOOK.data(language)["words"].items()
        if key.startswith(("colour=", "kelvin="))
        for phrase in expand(templates)
    }


def _fields(key: str) -> tuple[tuple[str, Any], ...]:
    pairs = (field.partition("=") for field in key.split())
    return tuple(
        (name, float(value) if name == "number" else value or True) for name, _, value in pairs
    )
