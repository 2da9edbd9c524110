"""What Neo4j hasn't been told yet, and how much of what it holds has been read."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from jeremy.memory.archive import merge_line, record_line, tombstone_line
from jeremy.memory.model import Fact, Merge, Node, Record
from jeremy.memory.stores.sqlite import SqliteStore

# In this order, so that a fact arrives after the memory and the nodes that it joins.
_KINDS = ("forgotten", "merge", "memory", "node", "fact")
_EVERYTHING = """
SELECT 'forgotten', id FROM tombstones UNION ALL SELECT 'merge', keep || other FROM merges
UNION ALL SELECT 'memory', id FROM memories UNION ALL SELECT 'node', node FROM names
UNION ALL SELECT 'fact', fact FROM claims WHERE fact NOTNULL"""


@dataclass(frozen=True)
class Place:
    """How far one shared graph has got."""

    graph: str
    revision: int


@dataclass
class Changes:
    """The present state of some things that have changed. None stands for one that is gone."""

    numbers: list[int] = field(default_factory=list)
    lines: dict[str, str] = field(default_factory=dict)  # Export lines, by id.
    forgotten: list[str] = field(default_factory=list)
    merges: dict[str, Merge] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)
    mentions: list[tuple[str, str, bool]] = field(default_factory=list)  # Memory, node, spoke.
    nodes: dict[str, Node | None] = field(default_factory=dict)
    facts: dict[str, Fact | None] = field(default_factory=dict)


class Outbox:
    def __init__(self, store: SqliteStore) -> None:
        self._store = store
        self._db = store.db

    def place(self) -> Place:
        return Place(self._store.meta("graph"), int(self._store.meta("revision") or 0))

    def reach(self, place: Place) -> None:
        self._store.set_meta("graph", place.graph)
        self._store.set_meta("revision", str(place.revision))

    def join(self, graph: str) -> None:
        """Start with a graph that may hold none of this file."""
        self.reach(Place(graph, 0))
        self._db.execute(f"INSERT OR IGNORE INTO outbox (kind, id) {_EVERYTHING}")

    def clear(self) -> None:
        self._db.execute("DELETE FROM outbox")

    def is_empty(self) -> bool:
        return self._db.execute("SELECT 1 FROM outbox").fetchone() is None

    def waiting_memories(self) -> int:
        shared = self._store.meta("graph")
        source = "outbox WHERE kind = 'memory'" if shared else "memories"
        return int(self._db.execute(f"SELECT count(*) FROM {source}").fetchone()[0])

    def has(self, memory_id: str) -> bool:
        query = "SELECT 1 FROM outbox WHERE kind = 'memory' AND id = ?"
        return self._db.execute(query, (memory_id,)).fetchone() is not None

    def received(self, memory_ids: Iterable[str]) -> None:
        """These came from the graph, so they needn't go back."""
        query = "DELETE FROM outbox WHERE kind = 'memory' AND id = ?"
        self._db.executemany(query, [(memory_id,) for memory_id in memory_ids])

    def sent(self, changes: Changes) -> None:
        """What has changed again since has a new number, and so stays."""
        self._db.executemany("DELETE FROM outbox WHERE n = ?", [(n,) for n in changes.numbers])

    def next(self, limit: int) -> Changes:
        changes = Changes()
        ids: dict[str, list[str]] = {}
        for kind in _KINDS:
            query = "SELECT n, id FROM outbox WHERE kind = ? ORDER BY id LIMIT ?"
            rows = self._db.execute(query, (kind, limit - len(changes.numbers))).fetchall()
            changes.numbers += [row["n"] for row in rows]
            ids[kind] = [row["id"] for row in rows]
        graph = self._store.graph
        changes.forgotten = ids["forgotten"]
        changes.lines = {each: tombstone_line(each) for each in changes.forgotten}
        for pair in ids["merge"]:
            merge = Merge(keep=pair[: len(pair) // 2], other=pair[len(pair) // 2 :])
            changes.merges[pair] = merge
            changes.lines[pair] = merge_line(merge.keep, merge.other)
        for record in self._store.with_ids(ids["memory"]).values():
            changes.records.append(record)
            changes.lines[record.id] = record_line(record.model_dump_json(exclude_defaults=True))
            changes.mentions += [(record.id, *named) for named in graph.mentioned_by(record.id)]
        nodes = {node.id: node for node in graph.nodes(ids["node"], None).values()}
        changes.nodes = {each: nodes.get(each) for each in ids["node"]}
        facts = {fact.id: fact for fact in graph.facts(ids["fact"])}
        changes.facts = {each: facts.get(each) for each in ids["fact"]}
        return changes
