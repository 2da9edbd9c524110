"""What the tagger sees of a sentence. Every attribute is hashed, so the weights hold no text."""

import io
import lzma
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from jeremy.language.patterns import fold_in_place
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import HAN

WORDS = Phrasebook("graph")
CLASSES_FILE = "graph.classes.xz"
_LETTERS = r"[^\W_\u3400-\u9fff]+"
_CLITIC = r"(?:s|m|re|ve|ll|d)\b"
_WORD = re.compile(
    rf"{HAN.pattern}+|{_LETTERS}(?:[-./:@&]{_LETTERS}|'(?!{_CLITIC}){_LETTERS})*|'{_CLITIC}|\S"
)
_NEARBY_WORDS = 5


class Word(NamedTuple):
    start: int
    end: int
    text: str  # Folded.
    shape: str  # Its capitals and digits, or jieba's part of speech.


class Token(NamedTuple):
    """What gets a label: a word, or a character of a Chinese one."""

    start: int
    end: int
    text: str
    word: int


@dataclass(frozen=True)
class WordClasses:
    """Groups of words with like meanings, which let the tagger read words it wasn't trained on."""

    table: NDArray[np.uint32]  # A row of sorted word hashes, then one for each grouping.

    def of(self, word: str) -> list[int]:
        code = np.uint32(crc32(word.encode()))
        at = int(self.table[0].searchsorted(code))
        found = at < self.table.shape[1] and self.table[0, at] == code
        return list(self.table[1:, at].tolist()) if found else []


def read_weights(language: str, name: str) -> bytes:
    return lzma.decompress((files("jeremy.language") / language / "weights" / name).read_bytes())


@cache
def word_classes(language: str) -> WordClasses:
    return WordClasses(np.load(io.BytesIO(read_weights(language, CLASSES_FILE))))


def words_of(text: str, language: str) -> list[Word]:
    segmented = WORDS.data(language)["segmented"]
    words: list[Word] = []
    for found in _WORD.finditer(fold_in_place(text)):
        start, end = found.span()
        if not (segmented and HAN.match(found[0])):
            words.append(Word(start, end, found[0], _shape(text[start:end], first=not words)))
            continue
        import rjieba  # Its dictionary takes 40 MB, which an English home is spared.

        for word, part_of_speech in rjieba.tag(found[0]):
            words.append(Word(start, start + len(word), word, part_of_speech))
            start += len(word)
    return words


def tokens_of(words: Sequence[Word]) -> list[Token]:
    tokens = []
    for number, (start, end, text, _) in enumerate(words):
        if HAN.match(text):
            tokens += [Token(at, at + 1, one, number) for at, one in enumerate(text, start)]
        else:
            tokens.append(Token(start, end, text, number))
    return tokens


def attributes(
    words: Sequence[Word], classes: WordClasses, known: Mapping[int, str]
) -> list[list[str]]:
    """For each token, and then for the whole sentence, whose label says what sort it is.

    `known` gives the label that the household's own names suggest for a token, by its start.
    """
    cased = any(word.shape == "Aa" for word in words)
    traits = [list(_traits(word, classes, cased=cased)) for word in words]
    around = [_hashed(_surroundings(at, words, traits)) for at in range(len(words))]
    tokens, rows = tokens_of(words), []
    for at, token in enumerate(tokens):
        word = words[token.word]
        place = f"{token.start == word.start:d}{token.end == word.end:d}"
        own = ["any", f"place{place}", *(f"{place}{trait}" for trait in traits[token.word])]
        if token.start in known:
            own.append(f"known={known[token.start]}")
        if HAN.match(token.text):
            own += _characters(at, tokens, classes)
        rows.append(_hashed(iter(own)) + around[token.word])
    return [*rows, _hashed(_whole(words, traits))]


def _hashed(names: Iterator[str]) -> list[str]:
    return [f"{crc32(name.encode()):x}" for name in dict.fromkeys(names)]


def _shape(word: str, *, first: bool) -> str:
    if any(each.isdigit() for each in word):
        return "0"
    if not word[0].isalpha():
        return "."
    if word[0].isupper() and (len(word) > 1 or not first) and word != "I":
        return "AA" if word.isupper() else "^A" if first else "Aa"
    return "a"


def _traits(word: Word, classes: WordClasses, *, cased: bool) -> Iterator[str]:
    # Where other words have capitals, the lack of one says more.
    yield f"shape={word.shape}{'+' * (cased and word.shape == 'a')}"
    yield f"word={word.text}"
    groups = classes.of(word.text) or classes.of(word.text.removesuffix("s"))
    yield from (f"class{level}={group}" for level, group in enumerate(groups))
    if not groups:
        yield f"rare={word.shape}"
    if HAN.match(word.text):
        yield f"last={word.text[-1]}"
    elif len(word.text) > 3:
        yield from (f"last={word.text[-length:]}" for length in (1, 2, 3))


def _surroundings(at: int, words: Sequence[Word], traits: Sequence[list[str]]) -> Iterator[str]:
    def text(offset: int) -> str:
        return words[at + offset].text if 0 <= at + offset < len(words) else ""

    def shape(offset: int) -> str:
        return words[at + offset].shape if 0 <= at + offset < len(words) else ""

    for offset in (-2, -1, 1, 2):
        near = traits[at + offset] if 0 <= at + offset < len(words) else ["edge"]
        yield from (f"{offset}:{trait}" for trait in near[: 5 if abs(offset) == 1 else 4])
    for offset in (-2, -1, 0, 1):
        yield f"{offset}:pair={text(offset)} {text(offset + 1)}"
    yield f"shapes={shape(-1)} {shape(0)} {shape(1)}"
    yield f"between={text(-1)} {text(1)}"
    yield from (f"earlier={word.text}" for word in words[max(at - _NEARBY_WORDS, 0) : at])
    yield from (f"later={word.text}" for word in words[at + 1 : at + 1 + _NEARBY_WORDS])


def _characters(at: int, tokens: Sequence[Token], classes: WordClasses) -> Iterator[str]:
    near = [tokens[n].text if 0 <= n < len(tokens) else " " for n in range(at - 2, at + 3)]
    for offset, one in enumerate(near, -2):
        yield f"{offset}:character={one}"
        if abs(offset) < 2:
            yield from (f"{offset}:like{n}={group}" for n, group in enumerate(classes.of(one)))
        if offset < 2:
            yield f"{offset}:characters={one}{near[offset + 3]}"


def _whole(words: Sequence[Word], traits: Sequence[list[str]]) -> Iterator[str]:
    yield "sentence"
    for name, some in (("has", traits), ("opens", traits[:1]), ("closes", traits[-1:])):
        yield from (f"{name}:{trait}" for each in some for trait in each)
    yield f"opens:{' '.join(word.text for word in words[:2])}"
