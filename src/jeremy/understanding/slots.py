"""Turns the words of slots into an intent's values, by the types of its fields."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_type_hints

from jeremy.core.intent import Intent, Said
from jeremy.language.lexicon import words_of
from jeremy.language.numbers import find_numbers, parse_ordinal
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.slots import Pick, When
from jeremy.language.times import find_lengths
from jeremy.understanding.utterance import Utterance

IntentT = TypeVar("IntentT", bound=Intent)
UNSAID = ""  # The choice that leaves a field at its default.
FREE_TEXT = (str, tuple[str, ...])
_BOOK = Phrasebook("common")
_LONGEST_ORDINAL = 4  # In tokens.


def _joined(said: Sequence[str], language: str) -> str:
    return str(_BOOK.data(language)["between_words"]).join(said)


def _number(said: Sequence[str], language: str) -> float | None:
    return next((each.value for each in find_numbers(said[0], language)), None)


def _whole_number(said: Sequence[str], language: str) -> int | None:
    value = _number(said, language)
    return int(value) if value is not None and value.is_integer() else None


def _length(said: Sequence[str], language: str) -> timedelta | None:
    return next((each.duration for each in find_lengths(_joined(said, language), language)), None)


def _pick(said: Sequence[str], language: str) -> Pick:
    text, data = _joined(said, language), _BOOK.data(language)
    words = words_of(text)
    phrases = [
        _joined(words[start : start + size], language)
        for size in range(_LONGEST_ORDINAL, 0, -1)
        for start in range(len(words) - size + 1)
    ]
    ordinals = (-1 if each in data["last"] else parse_ordinal(each, language) for each in phrases)
    return Pick(text, next(filter(None, ordinals), None), any(p in data["every"] for p in phrases))


_VALUE_OF: Mapping[object, Callable[[Sequence[str], str], object]] = {
    str: _joined,
    tuple[str, ...]: lambda said, _: tuple(said),
    float | None: _number,
    int | None: _whole_number,
    timedelta | None: _length,
    When: lambda said, language: When(_joined(said, language), tuple(said)),
    Pick: _pick,
}


def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {name: hint for name, hint in hints.items() if name not in get_type_hints(Intent)}


_field_types: Callable[[type], dict[str, Any]] = cache(_hints)


def tagged_slots(kind: type[Intent]) -> dict[str, Any]:
    """The fields whose values are some of the sentence's words, with their types."""
    return {name: hint for name, hint in _field_types(kind).items() if hint in _VALUE_OF}


def chosen_slots(kind: type[Intent]) -> dict[str, dict[str, object]]:
    """The fields that have a few set values, each with those by the names that examples use."""
    slots: dict[str, dict[str, object]] = {}
    for name, hint in _field_types(kind).items():
        first = get_args(hint)[0] if isinstance(hint, UnionType) else hint
        if hint is bool:
            slots[name] = {"true": True, "false": False}
        elif isinstance(first, type) and issubclass(first, StrEnum):
            slots[name] = {member.value: member for member in first}
    return slots


def build(
    kind: type[IntentT],
    utterance: Utterance,
    words: Mapping[str, Sequence[str]],
    choices: Mapping[str, str],
) -> IntentT:
    """The intent that these words of its slots, and these choices, amount to."""
    values: dict[str, Any] = {
        name: _VALUE_OF[hint](words[name], utterance.language)
        for name, hint in tagged_slots(kind).items()
        if words.get(name)
    }
    for name, options in chosen_slots(kind).items():
        if choices.get(name, UNSAID) != UNSAID:
            values[name] = options[choices[name]]
    for name, hint in _field_types(kind).items():
        if hint is Said:
            values[name] = Said(utterance.text)
    return kind(**values)
