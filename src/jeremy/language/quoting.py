"""Finds a slot's words in their sentence, with the punctuation that reading took from them."""

import re
from typing import NamedTuple

from jeremy.language.patterns import fold_in_place

_PAUSES = ",;:!?…—–，；：、。！？"
_OPENERS, _CLOSERS = "“‘([（《「【", "”’)]）》」】"
# What clings to the word before, and then the pause. A dash or dot before a word is part of it.
_PAUSE = re.compile(rf"[^\s{_PAUSES}]*?(?:[\s{_PAUSES}]|[-.]+(?=\s))+")
_MARKS = re.compile(r"(?:[^\w\s]|_)*")
_LETTER = re.compile(r"[^\W_]")


class Quotation(NamedTuple):
    lead: str
    words: str
    tail: str


def around(words: str, sentence: str) -> Quotation | None:
    """The shortest stretch that has all these words in order, and what stands on either side."""
    letters = [(found[0], found.start()) for found in _LETTER.finditer(fold_in_place(sentence))]
    have = "".join(letter for letter, _ in letters)
    wanted = "".join(_LETTER.findall(fold_in_place(words)))
    if not wanted or not (span := _shortest(wanted, have)):
        return None
    start, end = letters[span[0]][1], letters[span[1]][1] + 1
    gap = sentence[letters[span[0] - 1][1] + 1 if span[0] else 0 : start]
    start -= len(_opening_marks(gap) if span[0] else gap.lstrip(f" {_PAUSES}"))
    if marks := _MARKS.match(sentence, end):
        end += len(marks[0].rstrip(f".{_PAUSES}{_OPENERS}"))
    return Quotation(sentence[:start], sentence[start:end], sentence[end:])


def _opening_marks(gap: str) -> str:
    """Of what stands between two words, the part that belongs to the second."""
    pause = _PAUSE.match(gap)
    return gap[pause.end() :] if pause else gap.lstrip(f".{_CLOSERS}")


def _shortest(wanted: str, have: str) -> tuple[int, int] | None:
    """The places of its first and last letters."""
    if (start := have.rfind(wanted)) >= 0:
        return start, start + len(wanted) - 1
    end = -1
    for letter in wanted:
        if (end := have.find(letter, end + 1)) < 0:
            return None
    start = end + 1
    for letter in reversed(wanted):
        start = have.rfind(letter, 0, start)
    return start, end
