"""Labels the names, relations and values in a text, with one trained CRF for each language."""

import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import pycrfsuite

from jeremy.language.patterns import fold_in_place
from jeremy.language.text import HAN, detect
from jeremy.memory.model import Kind, Node
from jeremy.memory.tagging.features import (
    WORDS,
    Token,
    Word,
    attributes,
    read_weights,
    tokens_of,
    word_classes,
    words_of,
)

WEIGHTS_FILE = "graph.crf.xz"
MAX_TAGGED_CHARS = 3000
OUTSIDE = "O"
SORTS = ("fact", "past", "plan", "steps", "question")
KINDS = {
    "person": Kind.PERSON,
    "role": Kind.PERSON,
    "place": Kind.PLACE,
    "thing": Kind.THING,
    "event": Kind.EVENT,
}
_STOP = re.compile(r"[.!?;]+[\"')]*(?:\s+|$)|[。！？；\n]+\s*")
_LAST_WORD = re.compile(r"\w*$")


@dataclass(frozen=True)
class Span:
    label: str
    start: int  # In its sentence.
    end: int
    text: str


@dataclass(frozen=True)
class Sentence:
    text: str
    start: int  # In the whole text.
    language: str
    sort: str  # One of `SORTS`.
    spans: tuple[Span, ...]
    words: tuple[Word, ...]


class _Model:
    def __init__(self, language: str) -> None:
        self._weights = read_weights(language, WEIGHTS_FILE)  # CRFsuite keeps no copy.
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(self._weights)
        self._lock = threading.Lock()

    def labels(self, rows: list[list[str]]) -> list[str]:
        with self._lock:
            return list(self._tagger.tag(rows))


_model = cache(_Model)


def tag(text: str, known: Iterable[Node] = ()) -> list[Sentence]:
    """`known` are the household's nodes, whose names come first. It blocks."""
    names = {name: node.kind for node in known for name in (node.name, *node.aliases)}
    return [_sentence(part, start, names) for start, part in sentences(text[:MAX_TAGGED_CHARS])]


def sentences(text: str) -> Iterator[tuple[int, str]]:
    """Each with its start."""
    abbreviations = WORDS.data(detect(text, "en"))["abbreviations"]
    start = 0
    for stop in _STOP.finditer(text):
        before = _LAST_WORD.findall(text[max(stop.start() - 8, 0) : stop.start()])[0]
        if stop[0][0] != "." or before.lower() not in abbreviations:
            if text[start : stop.start()].strip():
                yield start, text[start : stop.end()].rstrip()
            start = stop.end()
    if text[start:].strip():
        yield start, text[start:]


def labels_of(label: str, count: int) -> list[str]:
    """Those of a span's tokens. Two names can stand side by side, so each marks its start."""
    return [f"{'+' * (at > 0 and label in KINDS)}{label}" for at in range(count)]


def _sentence(text: str, start: int, names: Mapping[str, Kind]) -> Sentence:
    language = detect(text, "en")
    words = words_of(text, language)
    tokens = tokens_of(words)
    matches = list(_matches(tokens, names, language))
    hints = {
        token.start: hint
        for name, first, last in matches
        for token, hint in zip(
            tokens[first:last], labels_of(names[name].lower(), last - first), strict=True
        )
    }
    *labels, sort = _model(language).labels(attributes(words, word_classes(language), hints))
    for name, first, last in matches:
        said = text[tokens[first].start : tokens[last - 1].end]
        if _is_surely(said, name, names[name]) and not _is_in_a_name(labels, first, last):
            labels[first:last] = labels_of(names[name].lower(), last - first)
    if text.endswith(("?", "？")):
        sort = "question"
    spans = tuple(_spans(text, tokens, labels))
    return Sentence(text, start, language, sort if sort in SORTS else "fact", spans, tuple(words))


def _matches(
    tokens: Sequence[Token], names: Mapping[str, Kind], language: str
) -> Iterator[tuple[str, int, int]]:
    """Where the names stand among the tokens. Of two that overlap, the longer is taken."""
    texts = [token.text for token in tokens]
    taken: set[int] = set()
    for name in sorted(names, key=lambda name: (-len(name), name)):
        wanted = [token.text for token in tokens_of(words_of(name, language))]
        for first in range(len(texts) if wanted and names[name] is not Kind.TOPIC else 0):
            last = first + len(wanted)
            if texts[first:last] == wanted and taken.isdisjoint(range(first, last)):
                taken.update(range(first, last))
                yield name, first, last


def _is_surely(said: str, name: str, kind: Kind) -> bool:
    """For "will" beside a known Will, and for things, the tagger has the last word."""
    if kind not in (Kind.PERSON, Kind.PLACE) or len(name) < 2:
        return False
    if HAN.match(name):
        return fold_in_place(said) == fold_in_place(name)
    return not said.islower()


def _is_in_a_name(labels: Sequence[str], first: int, last: int) -> bool:
    """As York is in New York, or as 妹妹 is a role. Such a reading is left as it is."""
    inner = labels[first + 1 : last]
    runs_on = labels[first][0] == "+" or (last < len(labels) and labels[last][0] == "+")
    whole = all(label[0] == "+" for label in inner) and labels[first].lstrip("+") in KINDS
    return whole and (runs_on or labels[first] == "role")


def _spans(text: str, tokens: Sequence[Token], labels: Sequence[str]) -> Iterator[Span]:
    runs: list[tuple[str, int, int]] = []
    previous = OUTSIDE
    for token, label in zip(tokens, labels, strict=True):
        bare = label.lstrip("+")
        if bare == previous and label not in KINDS and runs:
            runs[-1] = (*runs[-1][:2], token.end)
        else:
            runs.append((bare, token.start, token.end))
        previous = bare
    for label, start, end in runs:
        wordless = label in KINDS and not any(each.isalnum() for each in text[start:end])
        if label != OUTSIDE and label not in SORTS and not wordless:
            yield Span(label, start, end, text[start:end])
