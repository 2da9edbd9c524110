"""Rewrites a name, as stored or as said, into terms that can be compared."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from jeremy.home.names.kinds import KINDS
from jeremy.language.lexicon import PUNCTUATION, Lexicon, expand, words_of
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import HAN

BOOK = Phrasebook("names")
Terms = tuple[str, ...]
_FLAGS = ("skip", "all", "one", "here", "everywhere", "other")
_PLURAL = re.compile(r"(?<=ch|sh|ss)es$|(?<=[a-z][^su'])s$")


@dataclass(frozen=True)
class Phrase:
    terms: Terms
    flags: frozenset[str]  # Of "all", "one", "here", "everywhere", "other" and "plural".
    literal: str  # Without spaces, and with no synonym or plural folded.

    def kinds(self) -> Terms:
        return tuple(term for term in self.terms if term in KINDS)


def stem(word: str) -> str:
    return _PLURAL.sub("", word).replace("'", "") if word != "'s" else word


@cache
def rewrites() -> Lexicon[Terms | str]:
    """Stems to the terms that they stand for, or to a flag."""
    lexicon: Lexicon[Terms | str] = Lexicon()
    for language in LANGUAGES:
        data = BOOK.data(language)
        entries: list[tuple[Terms | str, list[str]]] = [(flag, data[flag]) for flag in _FLAGS]
        entries += [(tuple(terms.split()), said) for terms, said in data["words"].items()]
        for meaning, templates in entries:
            for phrase in expand(templates):
                lexicon.add([stem(word) for word in words_of(phrase)], meaning)
    return lexicon


@cache
def listed(key: str) -> frozenset[str]:
    return frozenset(BOOK.data("en")[key])


@cache
def common_terms() -> frozenset[str]:
    """Those that mean something in any home."""
    words = BOOK.data("en")["words"]
    return frozenset(KINDS) | listed("rooms") | listed("sides") | set(" ".join(words).split())


def read(text: str) -> Phrase:
    return read_words(words_of(text))


@lru_cache(maxsize=512)
def read_words(said: Sequence[str]) -> Phrase:
    words = [word for word in said if word not in PUNCTUATION]
    stems = [stem(word) for word in words]
    terms: list[str] = []
    flags: set[str] = set()
    literal = ""
    for start, end, meaning in rewrites().scan(stems):
        if isinstance(meaning, str):
            # The letter of "Lamp A" is no article.
            if stems[start:] != ["a"] or not terms:
                flags.add(meaning)
                continue
            meaning = None
        terms += meaning or stems[start:end]
        literal += "".join(words[start:end])
        if terms[-1] in KINDS and stems[end - 1] != words[end - 1]:
            flags.add("plural")
        if words[start] == "everything":
            flags.add("all")
    return Phrase(tuple(terms), frozenset(flags - {"skip"}), literal)


def is_character(term: str) -> bool:
    return bool(HAN.match(term))
