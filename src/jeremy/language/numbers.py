"""Numbers in words or figures, in English and Chinese."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from jeremy.language.patterns import Patterns, Span, fold_in_place
from jeremy.language.phrasebook import Phrasebook

BOOK = Phrasebook("numbers")


@dataclass(frozen=True)
class Number:
    span: Span
    value: float


def parse_number(text: str, language: str) -> float | None:
    """The value of a text that is one number and nothing else: "forty-two", 三十五, "-7.5"."""
    found = _rules(language)[1].fullmatch(fold_in_place(text).strip())
    return _value(found, language) if found else None


def parse_ordinal(text: str, language: str) -> int | None:
    """The place that a text names: "second", "21st", 第三."""
    found = _rules(language)[2].fullmatch(fold_in_place(text).strip())
    return int(add_up(found[0], language)) if found else None


def find_numbers(text: str, language: str) -> list[Number]:
    """Every number, even the "one" of "that one" and the 一 of 一下."""
    matches = _rules(language)[1].finditer(fold_in_place(text))
    return [Number(found.span(), _value(found, language)) for found in matches]


def to_digits(text: str, language: str) -> str:
    """The text with each of `find_numbers` in figures."""
    for number in reversed(find_numbers(text, language)):
        start, end = number.span
        text = text[:start] + write_number(number.value, 9) + text[end:]
    return text


def write_number(value: float, decimals: int = 2) -> str:
    """Rounded figures, with no exponent and no trailing zeros."""
    return f"{Decimal(repr(round(value, decimals) + 0.0)).normalize():f}"


def add_up(words: str, language: str) -> float:
    """The value of folded words that a pattern has already found to be a whole number."""
    data = BOOK.data(language)
    known = data["values"]
    tokens = re.findall(data["token"], words.replace(",", ""))
    tokens = [token for token in tokens if token[0].isdecimal() or token in known]
    values = [float(token) if token[0].isdecimal() else known[token] for token in tokens]
    if language != "zh":
        return _add_in_thousands(values)
    if len(values) > 1 and max(values) < 10:
        return float("".join(str(int(value)) for value in values))
    return _add_in_myriads(tokens, values)


def _add_in_thousands(values: list[float]) -> float:
    total = group = 0.0
    for place, value in enumerate(values):
        if place and value == 100:
            group *= 100
        elif place and value >= 1000:
            total, group = total + group * value, 0
        else:
            group += value
    return total + group


def _add_in_myriads(tokens: list[str], values: list[float]) -> float:
    total = group = digit = 0.0
    place = 1.0  # Of a last digit: 一百五 is 150, and 一百零五 is 105.
    for token, value in zip(tokens, values, strict=True):
        if value < 10 or token[0].isdecimal():
            digit, place = value, place if value else 1
        elif value < 10_000:
            group, digit, place = group + (digit or 1) * value, 0, value / 10
        else:
            total, group, digit, place = total + (group + digit) * value, 0, 0, value / 10
    return total + group + digit * place


@cache
def _rules(language: str) -> tuple[Patterns, re.Pattern[str], re.Pattern[str]]:
    data = BOOK.data(language)
    patterns = Patterns(data)
    return patterns, patterns.compile(data["number"]), patterns.compile("<ordinal>")


def _value(found: re.Match[str], language: str) -> float:
    fields = _rules(language)[0].captures(found)
    if "figure" in fields:
        value = float(fields["figure"].replace(",", ""))
    else:
        value = add_up(fields["whole"], language)
    if "decimals" in fields:
        data = BOOK.data(language)
        digits = (data["values"][word] for word in re.findall(data["token"], fields["decimals"]))
        value += float("0." + "".join(map(str, digits)))
    value += float(fields.get("fraction", 0))
    return -value if "minus" in fields else value
