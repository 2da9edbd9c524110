"""The few words that the agent itself reads: a yes, a no and a PIN."""

import re
from functools import cache

from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import fold

WORDS = Phrasebook("agent")
_TOKEN = re.compile(r"[a-z']+|\w")


def agreement(text: str) -> bool | None:
    """True for a plain yes, False for a plain no, in either language."""
    for language in LANGUAGES:
        found = WORDS.match(" ".join(_TOKEN.findall(fold(text))), language)
        if found and found.intent.name in ("Yes", "No"):
            return found.intent.name == "Yes"
    return None


def is_bare_answer(text: str) -> bool:
    """Whether it could only ever be the answer to a question."""
    words = _TOKEN.findall(fold(text))
    return any(words == _TOKEN.findall(answer) for answer in _listed("bare_answers"))


def digits_in(text: str) -> str:
    """The digits that were said, as figures or as words, in order."""
    return "".join(_digits().get(token, "") for token in _TOKEN.findall(fold(text)))


def could_be_pin(text: str) -> bool:
    """Whether it is four or more digits and nothing else of substance."""
    known = {*_digits(), *_listed("pin_words")}
    return len(digits_in(text)) >= 4 and known.issuperset(_TOKEN.findall(fold(text)))


@cache
def _digits() -> dict[str, str]:
    tables = [WORDS.data(language)["digits"] for language in LANGUAGES]
    words = {word: str(digit) for table in tables for word, digit in table.items()}
    return words | {digit: digit for digit in "0123456789"}


def _listed(key: str) -> list[str]:
    return [word for language in LANGUAGES for word in WORDS.data(language)[key]]
