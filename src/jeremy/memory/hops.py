"""What the graph adds to recall: the memories that are one and two hops from a query."""

from dataclasses import dataclass

import numpy as np

from jeremy.memory.index import Index
from jeremy.memory.matching import Matches, rarity
from jeremy.memory.model import Kind
from jeremy.memory.query import Query
from jeremy.memory.stores.sqlite import SqliteStore
from jeremy.memory.vectors import Rows
from jeremy.memory.words import digest
from jeremy.models.embedder import Vectors

_SEEDS = 6
_MANY_NEW = 4
_MAX_NAMED = 8
_MAX_MENTIONS = 60  # A node with more says little about any one of its memories.
_TIE = {Kind.PERSON: 1.0, Kind.PLACE: 0.7, Kind.EVENT: 0.7, Kind.THING: 0.5, Kind.TOPIC: 0.3}


@dataclass(frozen=True)
class Hops:
    """Arrays by row, from 0 to about 1."""

    named: Vectors  # It mentions a node that the query names, by any of its names.
    near: Vectors  # It shares a node with a good match, or is often recalled with one.
    chain: Vectors  # With the memory at the other end of a node, it matches more than either.
    asked_kind: Vectors  # It names a place and the query asks where, or a person and it asks who.
    new_nodes: Vectors  # It brought names into the graph.

    @classmethod
    def none(cls, size: int) -> "Hops":
        return cls(*np.zeros((5, size), np.float32))


def mentioning(store: SqliteStore, index: Index, node_id: str, limit: int) -> Rows:
    return np.array([index.row_of[n] for n in store.graph.mentioning(node_id, limit)], np.intp)


def hop(query: Query, likely: Rows, matches: Matches, store: SqliteStore, index: Index) -> Hops:
    """`likely` are the best matches so far, best first."""
    hops = Hops.none(index.size)
    speakers = {digest(key) for key in index.people}
    for n, name, mentioned_as, is_new in store.graph.named_in(index["n"][likely].tolist()):
        if name not in speakers:
            row = index.row_of[n]
            hops.new_nodes[row] = min(hops.new_nodes[row] + is_new / _MANY_NEW, 1)
            hops.asked_kind[row] = max(hops.asked_kind[row], mentioned_as in query.asks_for)

    rarest = rarity(1, index.size)
    for node in query.nodes[:_MAX_NAMED]:
        rows = mentioning(store, index, node.id, _MAX_MENTIONS)
        # Words have already found the name as it was asked. What is new is its other names.
        news = 1 - matches.words[rows] if node.aliases else 0.2
        hops.named[rows] = np.maximum(
            hops.named[rows], news * rarity(len(rows), index.size) / rarest
        )

    asked = {node.id for node in (*query.nodes, *query.people)}
    seeds = likely[:_SEEDS]
    records = store.at(index["n"][seeds].tolist())
    for seed in seeds.tolist():
        n, share = int(index["n"][seed]), matches.related[seed]
        quality = float(matches.scaled(matches.related[seed]) + matches.meaning[seed]) / 2
        for node_id, kind in store.graph.steps_from(n):
            rows = mentioning(store, index, node_id, _MAX_MENTIONS)
            rows = rows[rows != seed]
            if node_id in asked or not 0 < len(rows) < _MAX_MENTIONS - 1:
                continue
            tie = _TIE[kind] / len(rows) ** 0.25
            hops.near[rows] = np.maximum(hops.near[rows], tie * quality)
            both = np.maximum(matches.by_term[:, rows], matches.by_term[:, [seed]])
            gain = matches.share(both) - np.maximum(matches.related[rows], share)
            gain = tie * matches.scaled(gain)
            hops.chain[rows] = np.maximum(hops.chain[rows], gain)
            hops.chain[seed] = max(hops.chain[seed], gain.max())
        ties = records[n].associations
        for other, record in store.with_ids(ties).items():
            row, times = index.row_of[other], ties[record.id]
            hops.near[row] = max(hops.near[row], quality * times / (times + 1))
    return hops
