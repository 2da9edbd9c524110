"""Words that are said back as they are, since their "I" or "my" is nobody's."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate

from jeremy.language.phrasebook import Phrasebook

_BOOK = Phrasebook("verbatim")


@cache
def _patterns(language: str) -> list[re.Pattern[str]]:
    return [re.compile(source) for source in _BOOK.data(language)["patterns"]]


def verbatim(pieces: Sequence[str], language: str) -> list[bool]:
    """For each piece of a text, whether it ends inside a quotation, a title or the like."""
    text = "".join(pieces)
    found = (each for pattern in _patterns(language) for each in pattern.finditer(text))
    spans = [each.span(each.lastindex or 0) for each in found]
    ends = accumulate(map(len, pieces))
    return [any(first < end <= last for first, last in spans) for end in ends]


def with_swaps(text: str, swaps: Mapping[str, str], language: str) -> str:
    """The text with these words or pairs of words replaced, but for what is said verbatim."""
    pairs = "".join(f"{re.escape(each)}\\b|" for each in swaps if " " in each)
    pieces = re.findall(f"(?i:{pairs}[a-z']+)|.", text)
    marked = zip(pieces, verbatim(pieces, language), strict=True)
    return "".join(word if kept else swaps.get(word.lower(), word) for word, kept in marked)
