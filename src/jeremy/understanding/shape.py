"""Finds the small words that give a sentence its shape, which `clauses.yaml` lists."""

from collections.abc import Iterator
from functools import cache, cached_property

from jeremy.language.lexicon import PUNCTUATION, Lexicon, expand, split, words_of
from jeremy.language.patterns import Span, fold_in_place
from jeremy.language.phrasebook import Phrasebook
from jeremy.understanding.exact.devices.grammar import starts_a_command

BOOK = Phrasebook("clauses")
EDGES = " ,.;:!?，。；：！？、"
_COMMON = Phrasebook("common")


class Shape:
    """Every span indexes `text`."""

    def __init__(self, text: str, language: str, book: Phrasebook = BOOK) -> None:
        self.text, self.language, self._book = text, language, book
        self.words = split(fold_in_place(text))
        self._texts = tuple(word.text for word in self.words)

    def find(self, group: str) -> list[Span]:
        """Where the phrases of one list of `words` are."""
        return [span for span, _ in self._scan(_group(self._book, self.language, group))]

    def meanings(self, table: str) -> list[tuple[Span, str]]:
        """Where the phrases of a table are, each with its key."""
        return list(self._scan(_table(self._book, self.language, table)))

    def between(self, group: str) -> list[str]:
        """The text, cut at those phrases."""
        edges = [0, *(at for span in self.find(group) for at in span), len(self.text)]
        return [self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    def opens_with(self, group: str, start: int = 0) -> bool:
        start = self.past_manners(start)
        return any(begins == start for begins, _ in self.find(group))

    @cached_property
    def requests(self) -> list[int]:
        """Where a word stands that could open a request."""
        verbs = (w.start for n, w in enumerate(self.words) if starts_a_command(self._texts, n))
        return sorted({*verbs, *(start for start, _ in self.find("requests"))})

    def past_manners(self, start: int) -> int:
        """Where the first word of substance is, from `start` on."""
        at = next((n for n, word in enumerate(self.words) if word.start >= start), len(self.words))
        while at < len(self.words):
            end, _ = next(_manners(self.language).at(self._texts, at), (at, None))
            if end == at and self._texts[at] not in PUNCTUATION:
                return self.words[at].start
            at = max(end, at + 1)
        return len(self.text)

    def _scan(self, lexicon: Lexicon[str]) -> Iterator[tuple[Span, str]]:
        for start, end, meaning in lexicon.scan(self._texts):
            if meaning:
                yield (self.words[start].start, self.words[end - 1].end), meaning


def _lexicon(table: dict[str, list[str]]) -> Lexicon[str]:
    lexicon: Lexicon[str] = Lexicon()
    for meaning, templates in table.items():
        for phrase in expand(templates):
            lexicon.add(words_of(phrase), meaning)
    return lexicon


@cache
def _group(book: Phrasebook, language: str, group: str) -> Lexicon[str]:
    return _lexicon({group: book.data(language)["words"][group]})


@cache
def _table(book: Phrasebook, language: str, table: str) -> Lexicon[str]:
    return _lexicon(book.data(language)[table])


@cache
def _manners(language: str) -> Lexicon[str]:
    own = BOOK.data(language)["words"]["manners"]
    return _lexicon({"manners": [*own, *_COMMON.data(language)["fillers"]]})
