"""Finds the memories that are most like another. It is far quicker than ranking for a question."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from jeremy.memory.index import Index
from jeremy.memory.matching import rarity
from jeremy.memory.model import Hit, Record
from jeremy.memory.stores.sqlite import SqliteStore
from jeremy.memory.vectors import best
from jeremy.memory.words import term_code

Told = Literal["earlier", "later", "any time"]
_WORTH_A_COSINE = 100
_NEWER = 0.01  # Among many that are equally alike, the latest come first.


def alike(
    store: SqliteStore,
    index: Index,
    record: Record,
    terms: Iterable[str],
    told: Told,
    viewer: str,
    limit: int,
) -> list[Hit]:
    """By these terms, and by meaning among those that were told earlier or later."""
    row = next((index.row_of[n] for n in store.with_ids([record.id])), None)
    if row is None:
        return []
    moments = index["sorts_at"]
    allowed = (index["owner"] == 0) | (index["owner"] == index.people.get(viewer, 0))
    words, total = np.zeros(index.size, np.float32), 0.0
    for term in sorted(terms):
        having = index.having(term_code(term))
        having = having[allowed[having]]
        total += (weight := rarity(len(having) or 1, index.size))
        words[having] += weight
    words /= total or 1
    if told != "any time":
        allowed &= moments >= moments[row] if told == "later" else moments <= moments[row]
    allowed[row] = False
    cosines = np.full(index.size, np.nan, np.float32)
    if told != "any time" and row in index.vectors:
        promising = np.zeros(index.size, np.bool_)
        promising[best(words * allowed, _WORTH_A_COSINE)] = True
        rows, values = index.vectors.nearest(index.vectors.get(row), promising)
        cosines[rows] = values
    scores = (words + np.nan_to_num(cosines)) * allowed
    scores += (scores > 0) * _NEWER * (moments - moments.min()) / (np.ptp(moments) or 1)
    top = [each for each in best(scores, limit).tolist() if scores[each] > 0]
    records = store.at(index["n"][top].tolist())
    return [
        Hit(
            records[int(index["n"][each])],
            score=float(scores[each]),
            words=float(words[each]),
            meaning=None if np.isnan(cosines[each]) else float(cosines[each]),
        )
        for each in top
    ]
