"""Amounts with their units, as "5 foot 10" or 两斤, and the unit that they are wanted in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from jeremy.language.numbers import Number, find_numbers
from jeremy.language.patterns import Patterns, fold_in_place
from jeremy.language.phrasebook import Phrasebook

BOOK = Phrasebook("measures")
_MAX_CHARS = 200
_FIGURE_THEN_LETTER = re.compile(r"(?<=\d)(?=[a-z])")


@dataclass(frozen=True)
class Measure:
    unit: str  # Empty for a bare number.
    names: tuple[str, ...]  # For one, and last for several.
    amount: float = 1


class _Found(NamedTuple):
    start: int  # With its amount.
    end: int
    measure: Measure
    has_amount: bool
    lead: str  # The key of the words before it, as `wanted` is of "how many".


def measure_of(unit: str, language: str, amount: float = 1) -> Measure:
    entries = BOOK.data(language)["words"]["measure"].values()
    return Measure(unit, next(tuple(each[1:]) for each in entries if each[0] == unit), amount)


def find_conversion(text: str, language: str) -> tuple[list[Measure], Measure | None]:
    """The parts of the amount that is given, and the unit that is asked for."""
    if len(text) > _MAX_CHARS:
        return [], None
    text = _FIGURE_THEN_LETTER.sub(" ", fold_in_place(text))
    numbers = find_numbers(text, language)
    found = list(_measures(text, numbers, language))
    bare = [each for each in found if not each.has_amount]
    targets = [each for lead in ("wanted", "into") for each in bare if each.lead == lead]
    target = next(iter(targets or bare[::-1]), None)
    if target and target.measure.unit == "degree":  # As in 华氏多少度.
        target = next((each for each in bare[::-1] if each.measure.unit != "degree"), target)
    rest = [each for each in found if each is not target]
    given = [each for each in rest if each.has_amount]
    spare = [n for n in numbers if not any(f.start <= n.span[0] < f.end for f in found)]
    wanted = target.measure if target else None
    if not given:
        if spare:
            return [Measure("", (), spare[-1].value)], wanted
        return [each.measure for each in rest[-1:]], wanted
    run = given[:1]
    for each in given[1:]:
        if text[run[-1].end : each.start].strip(" ,") in ("", *BOOK.data(language)["and"]):
            run.append(each)
    tail = [n for n in spare if text[run[-1].end : n.span[0]] == " "]
    return [*(each.measure for each in run), *(Measure("", (), n.value) for n in tail)], wanted


def _measures(text: str, numbers: list[Number], language: str) -> Iterator[_Found]:
    data, (patterns, rules) = BOOK.data(language), _rules(language)
    at = 0
    while at < len(text):
        # The 两 of 两斤 is a number, and that of 几两 or 三两 a unit.
        unit = _unit_at(text, at, language)
        number = next((n for n in numbers if n.span[0] == at), None)
        if unit is None or (number and _unit_at(text, number.span[1], language)):
            at += 1
            continue
        (end, key), start, before = unit, at, text[:at]
        amount = None
        if portion := rules["portion"].search(before):
            start, amount = portion.start(), patterns.captures(portion)["portion"]
        ending = (n for n in numbers if n.span[1] <= at and text[n.span[1] : at] in ("", " ", "-"))
        if (number := next(ending, None)) and number.span[0] < start:
            start, amount = number.span[0], number.value
        elif portion and (whole := _whole_before(text, numbers, start, language)):
            start, amount = whole.span[0], whole.value + (amount or 0)
        after = (n for n in numbers if n.span[0] >= end and not text[end : n.span[0]].strip())
        if amount is None and key in data["amount_follows"] and (number := next(after, None)):
            degrees = _unit_at(text, number.span[1], language)
            amount, end = number.value, degrees[0] if degrees else number.span[1]
        lead = next((name for name in ("wanted", "into") if rules[name].search(before)), "")
        measure = measure_of(key, language, 1 if amount is None else amount)
        yield _Found(start, end, measure, amount is not None, lead)
        at = end


def _whole_before(text: str, numbers: list[Number], start: int, language: str) -> Number | None:
    """The 1 of "1 1/2 cups"."""
    joints = ("", *BOOK.data(language)["and"])
    return next(
        (n for n in numbers if n.span[1] < start and text[n.span[1] : start].strip() in joints),
        None,
    )


def _unit_at(text: str, at: int, language: str) -> tuple[int, str] | None:
    """The end and the key of the longest unit that starts here."""
    matches = ((rule.match(text, at), key) for rule, key in _units(language))
    return max(((found.end(), key) for found, key in matches if found), default=None)


@cache
def _rules(language: str) -> tuple[Patterns, dict[str, re.Pattern[str]]]:
    data = BOOK.data(language)
    patterns = Patterns(data)
    return patterns, {name: patterns.compile(data[name]) for name in ("portion", "wanted", "into")}


@cache
def _units(language: str) -> list[tuple[re.Pattern[str], str]]:
    patterns, table = _rules(language)[0], BOOK.data(language)["words"]["measure"]
    return [
        (patterns.compile(f"(?<![a-z'])({words})(?![a-z'])", bounded=False), entry[0])
        for words, entry in table.items()
    ]
