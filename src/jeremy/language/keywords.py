"""Finds the few short texts, such as events or things to do, that some spoken words are about."""

import re
from collections.abc import Iterable
from functools import cache

from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import HAN
from jeremy.language.tokens import Tokens, bare_words

_BOOK = Phrasebook("keywords")
_ENDING = re.compile(r"(?<=\w{3})(ings?|ed|ies|es|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(\w)\1$")


def _stems(text: str) -> str:
    """In this form, `in` finds whole English words in any inflection, and any run of characters."""
    stems = (_DOUBLED.sub(r"\1", _ENDING.sub("", word)) for word in bare_words(text))
    return f" {' '.join(stems)} "


@cache
def _related() -> dict[str, tuple[str, ...]]:
    related: dict[str, tuple[str, ...]] = {}
    for language in LANGUAGES:
        for asked, written in _BOOK.data(language)["related"].items():
            for word in map(_stems, asked.split("|")):
                related[word] = (*related.get(word, ()), *map(_stems, written))
    return related


def keywords(tokens: Tokens) -> tuple[str, ...]:
    """Each English word, and each run of Chinese."""
    found: list[str] = []
    for token in tokens:
        run = Tokens((token,)).text
        found += [run] if HAN.search(run) else token.words
    return tuple(dict.fromkeys(found))


def mentions(text: str, keyword: str, *, loosely: bool = True) -> bool:
    """`loosely` also takes related words: "Ring Sam" is someone to "call"."""
    stems, wanted = _stems(text), _stems(keyword)
    others = _related().get(wanted, ()) if loosely else ()
    if any(each in stems for each in (wanted, *others)):
        return True
    # Chinese has no spaces, so 看牙医 has to find 牙医预约 by a pair of characters.
    pairs = (_stems(keyword[at : at + 2]) for at in range(len(keyword) - 1))
    return loosely and bool(HAN.match(keyword)) and any(pair in stems for pair in pairs)


def score(text: str, wanted: Iterable[str]) -> int:
    """Two for each keyword that it has, and one for each that it has a relative of."""
    return sum(mentions(text, each) + mentions(text, each, loosely=False) for each in wanted)
