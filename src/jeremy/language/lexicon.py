"""Words with their places in a sentence, and tables of phrases that can be found among them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from hassil import parse_sentence
from hassil.sample import sample_sentence

from jeremy.language.text import fold

T = TypeVar("T")
_HAN = r"\u3400-\u9fff"
_WORD = re.compile(
    rf"(?<![^\W{_HAN}])-\d+(?:\.\d+)?|\d+(?:\.\d+)?(?:st\b|nd\b|rd\b|th\b)?|'s\b"
    rf"|[^\W\d_{_HAN}]+(?:'(?!s\b)[a-z]+)?|[{_HAN}%°#&?,;.!:、。\"]"
)
PUNCTUATION = frozenset('?,;.!:、。"')
_parse_rule = cache(parse_sentence)


class Word(NamedTuple):
    """A Latin word, a number, one Chinese character or one mark, in folded text."""

    text: str
    start: int
    end: int


def split(folded: str) -> list[Word]:
    return [Word(found[0], found.start(), found.end()) for found in _WORD.finditer(folded)]


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


def expand(templates: Iterable[str], rules: Mapping[str, str] | None = None) -> Iterator[str]:
    """Every phrase that templates such as `(turn|switch) [it] on` stand for."""
    parsed = {name: _parse_rule(rule) for name, rule in (rules or {}).items()}
    for template in map(str, templates):
        if re.search(r"[(\[<]", template):
            yield from sample_sentence(parse_sentence(template), expansion_rules=parsed)
        else:
            yield template


class Lexicon(Generic[T]):
    """Phrases, each with one or more meanings."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], list[T]] = {}
        self._longest: dict[str, int] = {}

    def add(self, phrase: Sequence[str], meaning: T) -> None:
        if not phrase:
            return
        meanings = self._meanings.setdefault(tuple(phrase), [])
        if meaning not in meanings:
            meanings.append(meaning)
        self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def at(self, words: Sequence[str], start: int) -> Iterator[tuple[int, T]]:
        """The end and meaning of each phrase that starts here, longest first."""
        longest = self._longest.get(words[start], 0) if start < len(words) else 0
        for end in range(min(start + longest, len(words)), start, -1):
            for meaning in self._meanings.get(tuple(words[start:end]), ()):
                yield end, meaning

    def scan(self, words: Sequence[str]) -> Iterator[tuple[int, int, T | None]]:
        """Cut the words into the longest phrases, from the left. A stray word means None."""
        start = 0
        while start < len(words):
            found = next(self.at(words, start), None)
            end, meaning = found or (start + 1, None)
            yield start, end, meaning
            start = end
