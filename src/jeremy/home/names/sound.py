"""Mends a misheard or mistyped name, by sound and by spelling."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from jeremy.home.names.index import Index
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import BOOK, common_terms, is_character, rewrites, stem
from jeremy.language.lexicon import Lexicon, expand, words_of
from jeremy.language.pinyin import pinyin

_SURE_LETTERS = 6  # In a shorter word, one other letter is often another word.
_FEWEST_LETTERS = 4
_VOWELS = str.maketrans("eiou", "aaaa")


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), sound) for pattern, sound in BOOK.data(language)["sounds"]]


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    """A spelling that words which sound alike share."""
    language = "en"
    if is_character(word):
        word, language = pinyin(word), "zh"
    for pattern, replacement in _rules(language):
        word = pattern.sub(replacement, word)
    return word


def _differs_in_a_vowel(one: str, other: str) -> bool:
    """As "bad" and "bed". Any other slip in so short a word leaves too little of it."""
    return len(one) == 3 and one.translate(_VOWELS) == other.translate(_VOWELS)


class Mender:
    def __init__(self, index: Index) -> None:
        self._index = index

    def mend(self, words: Sequence[str]) -> tuple[tuple[str, ...], bool]:
        """The words as the home would spell them, and whether that is sure enough to act on."""
        if any(map(is_character, words)):
            words = self._mend_characters(words)
        mended: list[str] = []
        sure = True
        for start, end, meaning in rewrites().scan([stem(word) for word in words]):
            word = words[start]
            if meaning is not None or is_character(word) or self._is_known(stem(word)):
                mended += words[start:end]
            elif len(word) == 1:
                mended.append(self._by_initial(mended[-1:], word))
                sure = False
            elif mended and (joined := self._by_sound.get(sound(mended[-1] + stem(word)))):
                mended[-1:] = joined
            else:
                nearest, close = self._nearest(word)
                mended += nearest
                sure &= close
        return tuple(mended), sure

    def _is_known(self, term: str) -> bool:
        return term in self._index.stems or term in common_terms() or not term.isalpha()

    def _by_initial(self, before: Sequence[str], letter: str) -> str:
        """The "W" of "patio W", if only one name goes on with it."""
        pairs = (pair for pair in self._index.pairs if [pair[0]] == [*map(stem, before)])
        words = [second for _, second in pairs if second.startswith(letter)]
        return words[0] if len(words) == 1 else letter

    def _nearest(self, word: str) -> tuple[tuple[str, ...], bool]:
        ending = ("s",) if stem(word) != word else ("",)
        key = sound(stem(word))
        same = self._by_sound.get(key)
        if same:
            return (*same[:-1], same[-1] + ending[0]), True
        if len(word) >= _FEWEST_LETTERS:
            for query, table in ((stem(word), self._by_spelling), (key, self._by_sound)):
                near = process.extract(query, list(table), scorer=OSA.distance, score_cutoff=1)
                if len(near) == 1:
                    *most, last = table[near[0][0]]
                    return (*most, last + ending[0]), len(stem(word)) >= _SURE_LETTERS
        elif len(alike := [w for w in self._by_spelling if _differs_in_a_vowel(w, word)]) == 1:
            return self._by_spelling[alike[0]], False
        return (word,), True

    @cached_property
    def _by_spelling(self) -> dict[str, tuple[str, ...]]:
        """Each Latin word, and each two that might be run together."""
        singles = [(term,) for term in sorted(self._index.stems | set(KINDS))]
        return {
            "".join(terms): terms
            for terms in (*sorted(self._index.pairs), *singles)
            if all(term.isalpha() and not is_character(term) for term in terms)
        }

    @cached_property
    def _by_sound(self) -> dict[str, tuple[str, ...]]:
        return {sound(spelling): terms for spelling, terms in self._by_spelling.items()}

    @cached_property
    def _by_pinyin(self) -> Lexicon[tuple[str, ...]]:
        """The home's own names come first, so they win over a common word of the same sound."""
        common = [said for each in BOOK.data("zh")["words"].values() for said in expand(each)]
        lexicon: Lexicon[tuple[str, ...]] = Lexicon()
        for words in (*sorted(self._index.spellings), *map(words_of, common)):
            if any(map(is_character, words)) and (len(words) > 1 or words == ("灯",)):
                lexicon.add([sound(word) for word in words], words)
        return lexicon

    def _mend_characters(self, words: Sequence[str]) -> list[str]:
        sounds = [sound(word) for word in words]
        mended: list[str] = []
        for start, end, spelling in self._by_pinyin.scan(sounds):
            said = tuple(words[start:end])
            is_real = (end, said) in self._by_pinyin.at(sounds, start)
            mended += said if is_real or spelling is None else spelling
        return mended
