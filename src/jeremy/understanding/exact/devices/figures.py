"""Values of two numbers: "from 50% to 20%", "between 18 and 23", 二十五度五."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jeremy.home.changes.order import Words
from jeremy.home.changes.phrases import phrases, table
from jeremy.home.names.vocabulary import is_character
from jeremy.language.numbers import parse_number

RANGE = "~"  # Between the bounds, in the one word that stands for a range.
_LONGEST_NUMBER = 6  # In words.


class _Piece(NamedTuple):
    words: Words
    value: float | None


def number_at(words: Sequence[str], start: int) -> tuple[int, float] | None:
    """The end and the value of the longest number that starts here."""
    between, language = ("", "zh") if is_character(words[start]) else (" ", "en")
    for end in range(min(start + _LONGEST_NUMBER, len(words)), start, -1):
        if (value := parse_number(between.join(words[start:end]), language)) is not None:
            return end, value
    return None


def with_figures(words: Words) -> Words:
    """The words, with each such value as one number or range."""
    pieces = list(_pieces(words))
    shapes = [piece.words[0] if piece.value is None else "#" for piece in pieces]
    rewritten: list[str] = []
    for start, end, form in table("figures").scan(shapes):
        values = [piece.value for piece in pieces[start:end] if piece.value is not None]
        following = [word for piece in pieces[end - 1 :] for word in piece.words]
        said = [word for piece in pieces[start:end] for word in piece.words]
        rewritten += (_figure(form, values, following) if form else None) or said
    return tuple(rewritten)


def _figure(form: str, values: Sequence[float], following: Sequence[str]) -> Words | None:
    """`following` starts with the last number."""
    if form == "change":
        return "to", f"{values[-1]:g}"
    if form == "range":
        return "to", f"{min(values):g}{RANGE}{max(values):g}"
    if form == "and_a_half":
        return f"{values[0] + 0.5:g}", "°"
    # The 一 of 调高两度一下 is no tenth.
    is_a_tenth = values[-1] < 10 and not any(phrases().at(following, 0))
    tenths = values[-1] * 10 if values[-1] < 1 else values[-1]
    return (f"{values[0] + tenths / 10:g}", "°") if is_a_tenth else None


def _pieces(words: Words) -> Iterator[_Piece]:
    start = 0
    while start < len(words):
        end, value = number_at(words, start) or (start + 1, None)
        yield _Piece(words[start:end], value)
        start = end
