"""The judge's second look at what recall has found."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from jeremy.memory.model import Hit
from jeremy.memory.words import is_chinese
from jeremy.models.judge import Judge

JUDGED = 20
_UNDOUBTED = 1.0  # A logit: about three chances in four. It was chosen on LoCoMo.
_READ_CHARS = 1000  # More than the judge takes.


def with_doubts(hits: Sequence[Hit], query: str, judge: Judge) -> list[Hit]:
    """Each loses as much as the judge doubts that it answers, and none gains.

    The judge can't tell which of two answers holds now, so their order is left as it was, and a
    closed fact overtakes nothing. Those past the first `JUDGED` stay behind.
    """
    query = query[:_READ_CHARS]
    records = [hit.record for hit in hits[:JUDGED]]
    texts = [": ".join(filter(None, (r.speaker, r.content[:_READ_CHARS]))) for r in records]
    if not judge.multilingual and any(map(is_chinese, [query, *texts])):
        return list(hits)
    doubts = [max(0, _UNDOUBTED - judge.read(query, text).answers) for text in texts]
    doubts += [max(doubts, default=0)] * (len(hits) - len(doubts))
    judged, lowest = [], inf
    for hit, doubt in zip(hits, doubts, strict=True):
        score = round(hit.score - doubt, 4)
        lowest = min(lowest, score)
        judged.append(replace(hit, score=score if hit.current else lowest))
    return sorted(judged, key=lambda hit: -hit.score)
