"""Names and titles that only look like a time."""

import re
from functools import cache

from jeremy.language.patterns import Patterns, fold_in_place
from jeremy.language.times import Mention
from jeremy.memory.extract.lexicon import lexicon

_NEARBY = 60  # Characters that are looked at on either side.
_CAPITALISED_BEFORE = re.compile(r"(?<=[a-z] )[A-Z]\w+ $")
_CAPITALISED_AFTER = re.compile(r" [A-Z]\w")


@cache
def _sign(name: str, language: str) -> re.Pattern[str]:
    return Patterns().compile(lexicon(language).data["naming"][name], bounded=False)


def is_a_name(text: str, when: Mention, language: str) -> bool:
    """As in "my dog is called Friday", "USA Today" and 《后天》."""
    start, end = when.span
    before, said = text[max(start - _NEARBY, 0) : start], text[start:end]
    after = text[end : end + _NEARBY]
    if _sign("around", language).search(fold_in_place(f"{before}§{after}")):
        return True
    # A weekday or a month has its capital anyway, and so has the first word of a sentence.
    titled = _sign("capital", language).match(said) and re.search(r"\w $", before)
    return bool(titled and (_CAPITALISED_BEFORE.search(before) or _CAPITALISED_AFTER.match(after)))
