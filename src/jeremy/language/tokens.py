"""Reads a sentence as a row of known phrases, each with its meanings, in whatever order they come.

A meaning is a tag, as `average` or `state:open`. A topic's `words` table maps tags, joined by
spaces, to a hassil template of the phrases that mean them.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from jeremy.language.lexicon import PUNCTUATION, expand, words_of
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import HAN

_MAX_WORDS = 60  # No question is longer, and a pasted page isn't worth scanning.
_BESIDE_HAN = re.compile(rf"(?<={HAN.pattern}) | (?={HAN.pattern})")

Phrases = Mapping[tuple[str, ...], tuple[str, ...]]


def bare_words(text: str) -> tuple[str, ...]:
    """Folded words without punctuation, apostrophes or the ending of a possessive."""
    words = (word for word in words_of(text) if word not in PUNCTUATION and word != "'s")
    return tuple(word.replace("'", "") for word in words)


@dataclass(frozen=True)
class Token:
    """A known phrase, or a run of words with the tag `unknown`."""

    words: tuple[str, ...]
    tags: tuple[str, ...] = ("unknown",)

    def values(self, group: str) -> tuple[str, ...]:
        return tuple(tag[len(group) + 1 :] for tag in self.tags if tag.startswith(f"{group}:"))

    def has(self, *wanted: str) -> bool:
        """Whether it has one of these tags, or a tag of one of these groups."""
        return any(tag in wanted or tag.partition(":")[0] in wanted for tag in self.tags)


@dataclass(frozen=True)
class Tokens:
    row: tuple[Token, ...] = ()

    def __iter__(self) -> Iterator[Token]:
        return iter(self.row)

    def __len__(self) -> int:
        return len(self.row)

    def __add__(self, other: Iterable[Token]) -> "Tokens":
        return Tokens((*self.row, *other))

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for token in self.row for word in token.words)

    @property
    def text(self) -> str:
        return _BESIDE_HAN.sub("", " ".join(self.words))

    def tagged(self, *tags: str) -> "Tokens":
        """With meanings that no word of the sentence carries."""
        return Tokens((*self.row, Token((), tags)))

    def has(self, *wanted: str) -> bool:
        return any(token.has(*wanted) for token in self.row)

    def values(self, group: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for token in self.row for value in token.values(group)))

    def first(self, group: str) -> str:
        return next(iter(self.values(group)), "")

    def only(self, *wanted: str) -> "Tokens":
        return Tokens(tuple(token for token in self.row if token.has(*wanted)))

    def without(self, *unwanted: str) -> "Tokens":
        return Tokens(tuple(token for token in self.row if not token.has(*unwanted)))

    def split(self, *separators: str) -> list["Tokens"]:
        pieces: list[list[Token]] = [[]]
        for token in self.row:
            if token.has(*separators):
                pieces.append([])
            else:
                pieces[-1].append(token)
        return [Tokens(tuple(piece)) for piece in pieces if piece]


def phrases_of(template: str) -> list[str]:
    return list(expand([f"({template})"]))


@cache
def vocabulary(topic: str, language: str) -> Phrases:
    """The `words` table of a topic."""
    table: dict[tuple[str, ...], tuple[str, ...]] = {}
    for tags, template in Phrasebook(topic).data(language)["words"].items():
        for words in map(bare_words, phrases_of(template)):
            table[words] = tuple(dict.fromkeys((*table.get(words, ()), *tags.split())))
    return table


def scan(text: str, *tables: Phrases) -> Tokens:
    """The reading with the fewest unknown words, and then the fewest phrases.

    A phrase takes its meaning from the first table that has it.
    """
    words = bare_words(text)
    if len(words) > _MAX_WORDS:
        return Tokens((Token(words),))
    best: dict[int, tuple[int, tuple[Token, ...]]] = {len(words): (0, ())}
    for start in reversed(range(len(words))):
        options = []
        for end in range(len(words), start, -1):
            phrase = words[start:end]
            if tags := next((table[phrase] for table in tables if phrase in table), None):
                options.append((best[end][0], (Token(phrase, tags), *best[end][1])))
        unknown, rest = best[start + 1]
        options.append((unknown + 1, (Token(words[start : start + 1]), *rest)))
        best[start] = min(options, key=lambda option: (option[0], len(option[1])))
    row: list[Token] = []
    for token in best[0][1]:
        if row and row[-1].has("unknown") and token.has("unknown"):
            row[-1] = Token(row[-1].words + token.words)
        else:
            row.append(token)
    return Tokens(tuple(row))


def is_question(tokens: Tokens, text: str) -> bool:
    """By the tags `ask`, `verb` and `polite`, which every topic of questions uses alike."""
    opening = tokens.without("polite", "follow", "aside").row[:1]
    marked = text.rstrip().endswith(("?", "？"))
    return tokens.has("ask") or Tokens(opening).has("verb") or (marked and tokens.has("verb"))
