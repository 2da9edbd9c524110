"""How well each memory matches a query by itself: in words, in related words and in meaning."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jeremy.memory.index import Index
from jeremy.memory.query import Query
from jeremy.memory.vectors import Rows, best
from jeremy.memory.words import is_chinese, is_embeddable, term_code
from jeremy.models.embedder import Embedder, Vectors

_MAX_TERMS = 24
_RELATED_WORDS = 30
_RELATED_FROM = 0.35  # The cosine under which two words have nothing to do with each other.
_WORTH_A_COSINE = 400  # How many of the best matches in words are also compared in meaning.
# When the best match is weaker than these, it isn't scaled up to look like a good one.
WEAK_SHARE = 0.25
_WEAK_COSINE_LEAD = 0.15


@dataclass(frozen=True)
class Matches:
    """Arrays by row, which are zero for memories that the viewer may not see."""

    rarities: Vectors  # Of each term. They sum to 1.
    exact: list[Rows]  # The rows that have each term.
    by_term: Vectors  # For each term and row: 1 if it is there, and less for a related word.
    words: Vectors  # The share of the terms that is there.
    related: Vectors  # The same, with related words counted.
    cosines: Vectors  # NaN where there is none.
    meaning: Vectors  # From 0 for an ordinary cosine to 1 for the best.

    def share(self, by_term: Vectors) -> Vectors:
        """Of the terms, weighted by rarity, for each column."""
        shares: Vectors = np.einsum("i,ij->j", self.rarities, by_term)
        return shares

    def scaled(self, shares: Vectors) -> Vectors:
        return shares / np.float32(max(self.related.max(initial=0), WEAK_SHARE))

    def overall(self) -> Vectors:
        return (self.scaled(self.words + self.related) + self.meaning) / np.float32(3)


def rarity(count: int, total: int) -> float:
    """BM25's weight for a term that `count` memories have."""
    return float(np.log(1 + (total - count + 0.5) / (count + 0.5)))


def match(
    query: Query, index: Index, visible: NDArray[np.bool_], embedder: Embedder | None
) -> Matches:
    codes = {word: term_code(term) for term, word in query.terms.items()}
    found = [(word, index.having(code)) for word, code in codes.items()]
    found = [(word, rows[visible[rows]]) for word, rows in found]
    if len(found) > _MAX_TERMS:
        found = sorted(found, key=lambda pair: len(pair[1]) or index.size)[:_MAX_TERMS]
    rarities = np.array([rarity(len(rows) or 1, index.size) for _, rows in found], np.float32)
    rarities /= rarities.sum() or 1
    by_term = np.zeros((len(found), index.size), np.float32)
    words, related = np.zeros((2, index.size), np.float32)
    for (word, rows), weight, closeness in zip(found, rarities, by_term, strict=True):
        if embedder and is_embeddable(word):
            is_known = codes[word] in index.embedded_words
            sense = index.words.get(codes[word]) if is_known else embedder.embed([word])[0]
            _mark_related(closeness, sense, index)
            closeness *= visible
        closeness[rows] = 1
        words[rows] += weight
        related += weight * closeness

    cosines = np.full(index.size, np.nan, np.float32)
    meaning = np.zeros(index.size, np.float32)
    if embedder and (embedder.multilingual or not is_chinese(query.topic)):
        vector = embedder.embed([query.topic])[0]
        promising = np.zeros(index.size, np.bool_)
        promising[best(related, _WORTH_A_COSINE)] = True
        rows, values = index.vectors.nearest(vector, promising)
        rows, values = rows[visible[rows]], values[visible[rows]]
        cosines[rows] = values
        lead = (values - index.vectors.typical(vector)).clip(0)
        meaning[rows] = lead / max(lead.max(initial=0), _WEAK_COSINE_LEAD)
    return Matches(rarities, [rows for _, rows in found], by_term, words, related, cosines, meaning)


def _mark_related(closeness: Vectors, vector: Vectors, index: Index) -> None:
    """So that "sports" finds "squash" in a long memory that is mostly about other things."""
    codes, cosines = index.words.nearest(vector)
    for place in best(cosines, _RELATED_WORDS)[::-1]:
        if cosines[place] > _RELATED_FROM:
            rows = index.having(int(codes[place]))
            closeness[rows] = min((cosines[place] - _RELATED_FROM) / (1 - _RELATED_FROM), 1)
