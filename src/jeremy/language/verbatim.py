"""Words that are said back as they are, since their "I" or "my" is nobody's."""

import re
from collections.abc import Sequence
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
