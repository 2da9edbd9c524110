"""Finds a slot's words in their sentence, with the punctuation that reading took from them."""

import re
from typing import NamedTuple

from jeremy.language.patterns import fold_in_place

_OPENERS, _CLOSERS = "\"'“‘(（《「$£€¥#-", "\"'”’)）》」%°+"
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
    lead = sentence[: letters[span[0]][1]].rstrip(_OPENERS)
    tail = sentence[letters[span[1]][1] + 1 :].lstrip(_CLOSERS)
    return Quotation(lead, sentence[len(lead) : len(sentence) - len(tail)], tail)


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
