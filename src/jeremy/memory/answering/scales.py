"""Holds one text against another, with whichever models there are. It blocks."""

from functools import lru_cache

import numpy as np

from jeremy.memory.answering.pronouns import BOOK
from jeremy.memory.answering.signals import Probe, Signals, alignment, overlap
from jeremy.memory.words import terms
from jeremy.models.embedder import Embedder, Vectors
from jeremy.models.judge import Judge


class Scales:
    """For one question: nothing that it has read outlives it. With no models, it goes by words."""

    def __init__(self, models: tuple[Judge, Embedder] | None) -> None:
        self._judge = models[0] if models else None
        self._embedder = models[1] if models else None
        self._weighed: dict[tuple[str, str], Signals] = {}
        self._cosines: dict[frozenset[str], float] = {}
        self._vectors: dict[str, Vectors] = {}

    def weigh(self, probe: Probe, text: str) -> Signals:
        key = probe.text, text
        if key not in self._weighed:
            having = set(terms(text))
            signals = self._weighed[key] = overlap(probe, text, having)
            if self._judge:
                judged = alignment(probe, self._judge.read(*key), having)
                signals.values |= judged.values
                signals.states = judged.states
        return Signals(dict(self._weighed[key].values), dict(self._weighed[key].states))

    def note_cosine(self, one: str, other: str, cosine: float | None) -> None:
        """Recall has it from the stored vectors, which saves running the embedder."""
        if cosine is not None:
            self._cosines.setdefault(frozenset((one, other)), cosine)

    def meaning(self, one: str, other: str) -> float:
        """From 0 for unrelated sentences to 1, on any embedder."""
        if not self._embedder:
            return 0.0
        cosine = self._cosines.get(frozenset((one, other)))
        if cosine is None:
            for text in {one, other} - self._vectors.keys():
                self._vectors[text] = self._embedder.embed([text])[0]
            cosine = float(self._vectors[one] @ self._vectors[other])
        floor = _unrelated_cosine(self._embedder)
        return (cosine - floor) / (1 - floor)


@lru_cache(maxsize=1)
def _unrelated_cosine(embedder: Embedder) -> float:
    vectors = embedder.embed(BOOK.data("en")["unrelated"])
    return float((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean())
