"""Ranks memories by a weighted sum of signals."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jeremy.memory.hops import Hops, hop, mentioning
from jeremy.memory.index import Cue, Index
from jeremy.memory.matching import WEAK_SHARE, Matches, match
from jeremy.memory.model import Hit
from jeremy.memory.query import Query, name_keys
from jeremy.memory.stores.sqlite import SqliteStore
from jeremy.memory.vectors import Rows, best
from jeremy.models.embedder import Embedder, Vectors

# docs/benchmarks/memory.md says how these were set.
WEIGHTS = {
    "words": 0.3,
    "related": 0.4,
    "meaning": 1.9,
    "passage": 2.3,  # The terms that it and the turns around it have between them.
    "introduces": 0.7,  # It is the first in its conversation to use the terms.
    "answers": 1.8,  # The turn before it is a question that matches.
    "two_before": 0.8,
    "after": 0.2,
    "two_after": 0.5,
    "conversation": 2.5,  # The best match in its conversation.
    "person": 2.2,
    "in_period": 2.0,
    "near_period": 2.1,
    "tells_when": 1.7,
    "opens": 0.4,  # People bring their news first.
    "names": 0.5,
    "first_person": 0.2,
    "asks": -0.4,
    "named": 2.0,
    "near": 0.3,
    "chain": 2.0,
    "asked_kind": 0.9,
    "new_nodes": 0.4,
    "episodic": 0.4,
    "strength": 0.25,
    "faded": -0.4,
    "recent": 0.1,
}
_CLOSED = 2.0  # What a fact that no longer holds loses, or gains when the past is asked for.
_CROWDED = 0.3  # What each better turn of its conversation costs, when a list is asked for.
_CANDIDATES = 500
_LIKELY = 150
_MAX_ABOUT_PERSON = 500
_TOLD_WITHIN_S = 7 * 86400  # People tell of a day during the week after it.
_UNRELATED_COSINE = 0.15
_LINKED_FROM = 0.05


@dataclass(frozen=True)
class Ranking:
    """The candidates for one query, with every signal of each."""

    rows: Rows
    signals: dict[str, Vectors]
    matches: Matches


class Ranker:
    def __init__(self, store: SqliteStore, index: Index, embedder: Embedder | None) -> None:
        self._store = store
        self._index = index
        self._embedder = embedder

    def recall(self, query: Query, viewer: str, limit: int, *, graph: bool) -> list[Hit]:
        ranking = self.rank(query, viewer, graph=graph)
        signals, matches = ranking.signals, ranking.matches
        scores = np.sum([WEIGHTS[name] * values for name, values in signals.items()], axis=0)
        top = best(scores, limit + 50)
        numbers = self._index["n"][ranking.rows]
        closed = self._store.graph.closed(numbers[top].tolist())
        if graph and not query.names_past:
            scores[top] += np.isin(numbers[top], list(closed)) * (
                _CLOSED / 2 if query.asks_past else -_CLOSED
            )
        if query.asks_several:
            episodes = self._index["episode"][ranking.rows[top]]
            better = np.tril(episodes[:, None] == episodes, -1).sum(axis=1)
            scores[top] -= _CROWDED * better * self._index["dialogue"][episodes]
        top = top[best(scores[top], limit)]
        records = self._store.at(numbers[top].tolist())
        hits = []
        for place in top.tolist():
            row, n = ranking.rows[place], int(numbers[place])
            cosine = float(matches.cosines[row])
            hit = Hit(
                record=records[n],
                score=round(float(scores[place]), 4),
                words=min(float(matches.words[row]), 1.0),
                meaning=None if np.isnan(cosine) else cosine,
                current=n not in closed,
                linked=any(signals[name][place] > _LINKED_FROM for name in ("near", "chain")),
            )
            hits.append(hit)
        return hits

    def rank(self, query: Query, viewer: str, *, graph: bool) -> Ranking:
        index = self._index
        visible = (index["owner"] == 0) | (index["owner"] == index.people.get(viewer, 0))
        matches = match(query, index, visible, self._embedder)
        own = matches.overall()
        whole = {"person": self._person(query), **self._time(query)}
        rough = (6 * own + sum(WEIGHTS[name] * values for name, values in whole.items())) * visible
        hops = Hops.none(index.size)
        if graph:
            likely = best(rough, _LIKELY)
            hops = hop(query, likely[own[likely] > 0], matches, self._store, index)
        whole |= vars(hops)

        rows = best(rough + 2 * (hops.named + hops.near + hops.chain), _CANDIDATES)
        around = [
            self._step(rows[:100], way, steps) for way in ("before", "after") for steps in (1, 2)
        ]
        rows = np.unique(np.concatenate([rows, *around]))
        rows = rows[(rows >= 0) & visible[rows]]
        signals = {name: values[rows] for name, values in whole.items()}
        signals |= self._context(rows, matches, own)
        # Without some tie to the question, a memory is not a weak answer but no answer.
        tied = ("passage", "answers", "near_period", "in_period", "named", "near")
        keep = np.any([signals[name] > 0 for name in tied], axis=0)
        keep |= matches.cosines[rows] > _UNRELATED_COSINE
        keep |= (signals["person"] > 0) & bool(query.people)
        signals |= self._face(rows, query)
        signals["new_nodes"] *= index["dialogue"][index["episode"][rows]]
        signals |= {
            "words": matches.scaled(matches.words[rows]),
            "related": matches.scaled(matches.related[rows]),
            "meaning": matches.meaning[rows],
        }
        return Ranking(rows[keep], {name: v[keep] for name, v in signals.items()}, matches)

    def _step(self, rows: Rows, way: str, steps: int = 1) -> Rows:
        """The turns before or after these, or -1."""
        for _ in range(steps):
            rows = np.where(rows >= 0, self._index[way][rows], -1)
        return rows

    def _has(self, cue: Cue, rows: Rows | slice) -> NDArray[np.bool_]:
        return np.asarray(self._index["cues"][rows] & cue.value > 0)

    def _person(self, query: Query) -> Vectors:
        """How surely each memory is about a speaker that the query names, or about "me"."""
        index = self._index
        about = np.zeros(index.size, np.float32)
        wanted = [(name_keys(node), node.id) for node in query.people[:3]]
        for order, (keys, node_id) in enumerate(wanted or [({query.me}, "")] * bool(query.me)):
            spoke = np.isin(index["speaker"], [index.people[k] for k in keys if k in index.people])
            rows = np.flatnonzero(spoke)
            dialogue = index["dialogue"][index["episode"][rows]]
            sure = np.zeros(index.size, np.float32)
            sure[rows] = np.where(dialogue | self._has(Cue.FIRST_PERSON, rows), 1, 0.5)
            # In a conversation that they are part of, their name mostly addresses them.
            present = np.zeros(index.size, np.bool_)
            present[index["episode"][rows[dialogue]]] = True
            named = mentioning(self._store, index, node_id, _MAX_ABOUT_PERSON)
            addressed = present[index["episode"][named]] & self._has(Cue.CALLS_OUT, named)
            sure[named[~addressed]] = 1
            about = np.maximum(about, sure * (0.5 if order else 1))
        return about

    def _time(self, query: Query) -> dict[str, Vectors]:
        index = self._index
        inside, near = np.zeros((2, index.size), np.bool_)
        for period in query.periods:
            start, end = period.start.timestamp(), period.end.timestamp()
            said = index["said_at"]
            spoken_of = (index["about_start"] <= end) & (index["about_end"] > start)
            inside |= (said >= start) & (said < end)
            inside |= spoken_of & (index["about_start"] < max(end, start + 1))
            near |= (said >= start) & (said < end + _TOLD_WITHIN_S)
        return {
            "in_period": inside.astype(np.float32),
            "near_period": (near | inside).astype(np.float32),
        }

    def _context(self, rows: Rows, matches: Matches, own: Vectors) -> dict[str, Vectors]:
        """What a turn gets from the conversation around it."""
        episodes = self._index["episode"]
        before, two_before = self._step(rows, "before"), self._step(rows, "before", 2)
        after, two_after = self._step(rows, "after"), self._step(rows, "after", 2)
        dialogue = self._index["dialogue"][episodes[rows]]
        passage = matches.by_term[:, rows]
        for others in (before, two_before, after):
            passage = np.maximum(passage, matches.by_term[:, others] * ((others >= 0) & dialogue))
        shared = matches.share(passage)
        best_of = np.zeros(self._index.size, np.float32)
        np.maximum.at(best_of, episodes[rows], own[rows])
        introduces = np.zeros(self._index.size, np.float32)
        for weight, having in zip(matches.rarities, matches.exact, strict=True):
            having = having[best_of[episodes[having]] > 0]
            introduces[having[np.unique(episodes[having], return_index=True)[1]]] += weight
        return {
            "passage": shared / max(shared.max(initial=0), WEAK_SHARE),
            # When one person speaks twice of a thing, the second time may be a correction.
            "introduces": matches.scaled(np.where(dialogue, introduces[rows], matches.words[rows])),
            "opens": np.where(dialogue, 1 / (1 + self._index["turn"][rows] / 3), 0.5),
            "answers": own[before] * (before >= 0) * self._has(Cue.ASKS, before),
            "two_before": own[two_before] * (two_before >= 0) * dialogue,
            "after": own[after] * (after >= 0) * dialogue,
            "two_after": own[two_after] * (two_after >= 0) * dialogue,
            "conversation": best_of[episodes[rows]],
        }

    def _face(self, rows: Rows, query: Query) -> dict[str, Vectors]:
        """What makes a memory a likelier answer to anything."""
        index = self._index
        said = index["sorts_at"][rows]
        dialogue = index["dialogue"][index["episode"][rows]]
        signals = {
            "tells_when": self._has(Cue.TELLS_WHEN, rows) * query.asks_when,
            # In chat, these tell news from small talk. A note that was left is news anyway.
            "names": np.where(dialogue, self._has(Cue.NAMES, rows), 0.5),
            "first_person": np.where(dialogue, self._has(Cue.FIRST_PERSON, rows), 1),
            "episodic": np.where(dialogue, self._has(Cue.EPISODIC, rows), 0.5),
            "asks": self._has(Cue.ASKS, rows),
            "strength": np.log1p(index["uses"][rows]).clip(max=2),
            "faded": index["faded"][rows],
            "recent": np.argsort(np.argsort(said, kind="stable")) / max(len(rows), 1),
        }
        return {name: values.astype(np.float32) for name, values in signals.items()}
