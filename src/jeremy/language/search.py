"""Finds the few short texts, such as events or things to do, that some spoken words are about."""

import re
from collections.abc import Iterable
from functools import cache

from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import HAN

_BOOK = Phrasebook("search")
_ENDING = re.compile(r"(?<=\w{3})(ings?|ed|ies|es|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(\w)\1$")
_BETWEEN_HAN = re.compile(rf"(?<={HAN.pattern}) (?={HAN.pattern})")


def bare_words(text: str) -> tuple[str, ...]:
    """Folded words without punctuation, apostrophes or the ending of a possessive."""
    words = (word for word in words_of(text) if word not in PUNCTUATION and word != "'s")
    return tuple(word.replace("'", "") for word in words)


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


def keywords(*texts: str, ignoring: Iterable[str] = ()) -> tuple[str, ...]:
    """Each English word, and each run of Chinese, less stop words and the phrases to ignore."""
    stop = (word for language in LANGUAGES for word in _BOOK.data(language)["stop"])
    phrases = sorted((" ".join(bare_words(str(each))) for each in (*ignoring, *stop)), key=len)
    words = " | ".join(" ".join(bare_words(text)) for text in texts)
    ignored = "|".join(map(re.escape, reversed(phrases)))
    kept = re.sub(rf"(?<!\S)(?:{ignored})(?!\S)", "|", words)
    return tuple(dict.fromkeys(_BETWEEN_HAN.sub("", kept).replace("|", " ").split()))


def holds(text: str, wanted: Iterable[str], *, loosely: bool = False) -> bool:
    return all(mentions(text, each, loosely=loosely) for each in wanted)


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
