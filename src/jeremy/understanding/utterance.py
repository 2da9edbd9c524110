"""A sentence, read once: its words, and which of them are times, numbers and the home's names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from jeremy.home.names.index import Index
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import listed, read_words, rewrites, stem
from jeremy.language.lexicon import PUNCTUATION, Word, split
from jeremy.language.numbers import find_numbers
from jeremy.language.patterns import Span, fold_in_place
from jeremy.language.times.pieces import Fields, grammar

# Their names are everyday words ("Home", "Shopping List"), which mean the same in any home.
_UNMARKED_DOMAINS = frozenset({"todo", "calendar", "weather", "person", "zone", "sun"})


class Mark(StrEnum):
    """What some words are. Of two that overlap the longer counts, or else the earlier here."""

    REPEAT = "repeat"
    DELAY = "delay"
    CLOCK = "clock"
    DAY = "day"
    LENGTH = "length"
    ROOM = "room"
    NAME = "name"
    KIND = "kind"  # Of device.
    NUMBER = "number"


TIME_MARKS = frozenset({Mark.REPEAT, Mark.DELAY, Mark.CLOCK, Mark.DAY})


class Token(NamedTuple):
    """A Latin word, a number or a Chinese character, folded, with its place in the text."""

    text: str
    start: int
    end: int
    mark: Mark | None = None
    opens_mark: bool = False


@dataclass(frozen=True)
class Utterance:
    text: str
    language: str
    tokens: tuple[Token, ...]  # Without punctuation, which recognisers write as they please.
    spans: tuple[tuple[Mark, Span], ...] = ()  # Every mark, with those that another overlaps.

    @property
    def ends_in_question_mark(self) -> bool:
        return self.text.rstrip().endswith(("?", "？"))

    def marked(self, *marks: Mark) -> list[Span]:
        return sorted(span for mark, span in self.spans if mark in marks)

    def words(self, span: Span) -> str:
        """As they were said, with their case and script."""
        return self.text[span[0] : span[1]]

    def part(self, start: int, end: int) -> "Utterance":
        """One stretch of the text, such as a clause, without reading it again."""
        tokens = tuple(
            token._replace(start=token.start - start, end=token.end - start)
            for token in self.tokens
            if start <= token.start and token.end <= end
        )
        spans = tuple(
            (mark, (first - start, last - start))
            for mark, (first, last) in self.spans
            if start <= first and last <= end
        )
        return Utterance(self.text[start:end], self.language, tokens, spans)


def read_utterance(
    text: str, language: str, home: Index | None = None, names: Iterable[Span] = ()
) -> Utterance:
    """`home` holds the names to look for. An example gives the places of its `names` instead."""
    folded = fold_in_place(text)
    words = [word for word in split(folded) if word.text not in PUNCTUATION]
    rules = grammar(language)
    spans = [
        (_time_mark(piece.fields), (piece.start, piece.end))
        for piece in rules.pieces(folded)
        if "weak" not in piece.fields
    ]
    spans += [(Mark.LENGTH, found.span()) for found in rules.length.finditer(folded)]
    spans += [(Mark.NUMBER, number.span) for number in find_numbers(folded, language)]
    spans += _common_names(words)
    known = [*names, *(_home_names(words, home) if home else ())]
    spans += [(Mark.NAME, span) for span in known]
    return Utterance(text, language, _tokens(words, spans), tuple(spans))


def _time_mark(fields: Fields) -> Mark:
    if fields.keys() & {"every", "interval"}:
        return Mark.REPEAT
    if "offset" in fields:
        return Mark.DELAY
    return Mark.CLOCK if "hour" in fields else Mark.DAY


def _common_names(words: Sequence[Word]) -> Iterator[tuple[Mark, Span]]:
    """The kinds of device and room that any home may have."""
    for start, end, meaning in rewrites().scan([stem(word.text) for word in words]):
        term = meaning[-1] if isinstance(meaning, tuple) and meaning else stem(words[start].text)
        if term in KINDS or term in listed("rooms"):
            yield (
                Mark.KIND if term in KINDS else Mark.ROOM,
                (words[start].start, words[end - 1].end),
            )


def _home_names(words: Sequence[Word], home: Index) -> Iterator[Span]:
    for start, end, found in home.whole_names.scan([stem(word.text) for word in words]):
        if not found:
            continue
        phrase = read_words(tuple(word.text for word in words[start:end]))
        named = home.named.get("".join(phrase.terms) or phrase.literal, ())
        if not named or any(entry.domain not in _UNMARKED_DOMAINS for entry in named):
            yield words[start].start, words[end - 1].end


def _tokens(words: Sequence[Word], spans: Sequence[tuple[Mark, Span]]) -> tuple[Token, ...]:
    at_character = {at: n for n, word in enumerate(words) for at in range(word.start, word.end)}
    tokens = [Token(*word) for word in words]
    order = list(Mark)

    def precedence(marked: tuple[Mark, Span]) -> tuple[int, int]:
        mark, (start, end) = marked
        return start - end, order.index(mark)

    for mark, (start, end) in sorted(spans, key=precedence):
        places = sorted({at_character[at] for at in range(start, end) if at in at_character})
        if not any(tokens[n].mark for n in places):
            for n in places:
                tokens[n] = tokens[n]._replace(mark=mark, opens_mark=n == places[0])
    return tuple(tokens)
