"""Finds the words of an intent's slots, with its topic's conditional random field."""

import lzma
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import pycrfsuite

from jeremy.language.patterns import Span
from jeremy.understanding.utterance import Token

OUTSIDE = "O"


class Tagger:
    def __init__(self, path: Path) -> None:
        self._model = lzma.decompress(path.read_bytes())  # crfsuite reads it in place.
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(self._model)

    def spans(self, tokens: Sequence[Token], features: list[list[str]]) -> dict[str, list[Span]]:
        spans: dict[str, list[Span]] = defaultdict(list)
        last = ""
        for token, tag in zip(tokens, self._tagger.tag(features), strict=True):
            edge, _, slot = tag.partition("-")
            if edge == "I" and slot == last:
                spans[slot][-1] = spans[slot][-1][0], token.end
            elif slot:
                spans[slot].append((token.start, token.end))
            last = slot
        return dict(spans)


def tags_of(tokens: Sequence[Token], slots: Iterable[tuple[str, Span]]) -> list[str]:
    """What `Tagger.spans` should be given for these slots."""
    tags = [OUTSIDE] * len(tokens)
    for slot, (start, end) in slots:
        inside = [n for n, token in enumerate(tokens) if start < token.end and token.start < end]
        for n in inside:
            tags[n] = f"{'B' if n == inside[0] else 'I'}-{slot}"
    return tags
