"""Asking memory. Nothing here changes it.

`viewer` is the speaker whose private memories may be seen. Pass it only for a caller that holds
the token and has named that speaker.
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from jeremy.core.clock import Clock
from jeremy.core.reply import Origin
from jeremy.memory.doubting import JUDGED, with_doubts
from jeremy.memory.library import Library
from jeremy.memory.likeness import Told, alike
from jeremy.memory.model import Fact, Hit, Kind, Listing, Node, Period, Record
from jeremy.memory.origins import origin_of
from jeremy.memory.query import MAX_QUERY_CHARS, Query, read_query
from jeremy.memory.sharing import Sharing
from jeremy.memory.words import name_id, owner_of, person_key, term_code
from jeremy.memory.worker import Worker
from jeremy.models.embedder import Embedder, Vectors
from jeremy.models.judge import Judge

T = TypeVar("T")


@dataclass(frozen=True)
class Subgraph:
    nodes: dict[Node, int]  # With the number of memories of each.
    facts: list[Fact]
    together: list[tuple[str, str, int]]  # Two node ids, and how many memories name both.
    total: int  # Of nodes, with those that the limit left out.


class Reader:
    def __init__(self, library: Library, worker: Worker, clock: Clock) -> None:
        self.sharing: Sharing | None = None
        self._library = library
        self._store = library.store
        self._graph = library.store.graph
        self._worker = worker
        self._clock = clock

    @property
    def embedder(self) -> Embedder | None:
        return self._library.embedder

    async def recall(
        self,
        query: str,
        limit: int = 5,
        *,
        speaker: str | None = None,
        viewer: str | None = None,
        period: Period | None = None,
        graph: bool = True,
        judge: Judge | None = None,
    ) -> list[Hit]:
        """Best first. `speaker` is who "I" is, and `period` replaces the dates in the query."""
        key, gathered = person_key(viewer), max(limit, JUDGED) if judge else limit

        def job() -> list[Hit]:
            asked = self._query(query, key, speaker, period)
            return self._library.ranker().recall(asked, key, gathered, graph=graph)

        hits = await self._read(job)
        return (await asyncio.to_thread(with_doubts, hits, query, judge))[:limit] if judge else hits

    async def candidates(self, query: str) -> tuple[list[Record], dict[str, Vectors]]:
        """What `recall` chooses from, with each one's signals before they are weighted."""

        def job() -> tuple[list[Record], dict[str, Vectors]]:
            ranking = self._library.ranker().rank(self._query(query, ""), "", graph=True)
            numbers = self._library.index["n"][ranking.rows].tolist()
            records = self._store.at(numbers)
            return [records[n] for n in numbers], ranking.signals

        return await self._read(job)

    async def alike(
        self, record: Record, terms: Iterable[str], told: Told, limit: int, *, viewer: str | None
    ) -> list[Hit]:
        """The other memories that are most like this one, best first."""
        key = person_key(viewer)
        return await self._worker.run(
            lambda: alike(self._store, self._library.index, record, terms, told, key, limit)
        )

    async def term_counts(
        self, terms: Iterable[str], *, viewer: str | None = None
    ) -> dict[str, int]:
        """How many memories have each term."""

        def job() -> dict[str, int]:
            index = self._library.index
            own = index.people.get(person_key(viewer), 0)
            owners = {term: index["owner"][index.having(term_code(term))] for term in terms}
            return {term: int(((o == 0) | (o == own)).sum()) for term, o in owners.items()}

        return await self._worker.run(job)

    async def records(self, ids: Iterable[str], *, viewer: str | None = None) -> list[Record]:
        """In the order given, without those that are gone or may not be seen."""
        wanted = list(dict.fromkeys(ids))
        found = {r.id: r for r in (await self._read(lambda: self._store.with_ids(wanted))).values()}
        records = (found[each] for each in wanted if each in found)
        return [record for record in records if owner_of(record) in ("", person_key(viewer))]

    async def origin(self, ids: Iterable[str]) -> Origin:
        """Of words that were drawn from these memories, private ones too."""
        return origin_of((await self._read(lambda: self._store.with_ids(ids))).values())

    async def page(
        self, *, viewer: str | None = None, offset: int = 0, limit: int = 50, **filters: Any
    ) -> list[Record]:
        """Newest first. `filters` are the fields of a `Listing`."""
        listing = Listing(**filters)
        return await self._read(lambda: self._store.page(listing, viewer or "", offset, limit))

    async def count(self, *, viewer: str | None = None, **filters: Any) -> int:
        return await self._read(lambda: self._store.count(Listing(**filters), viewer or ""))

    async def unenriched(self, limit: int) -> list[Record]:
        return await self._read(lambda: self._store.unenriched(limit))

    async def named(self, text: str, *, viewer: str | None = None) -> list[Node]:
        """The known nodes that a text names, longest name first."""
        return await self._read(lambda: self._library.named(text, person_key(viewer)))

    async def node(self, name_or_id: str, *, viewer: str | None = None) -> Node | None:
        ids = (name_or_id, name_id(name_or_id))
        found = await self._read(lambda: self._graph.nodes(ids, person_key(viewer)))
        return next(iter(found.values()), None)

    async def nodes_of(self, memory_id: str, *, viewer: str | None = None) -> list[Node]:
        def job() -> list[Node]:
            ids = [node for node, _ in self._graph.mentioned_by(memory_id)]
            return list(dict.fromkeys(self._graph.nodes(ids, person_key(viewer)).values()))

        return await self._read(job)

    async def facts(
        self, node_id: str, *, viewer: str | None = None, history: bool = False
    ) -> list[Fact]:
        """With the node at either end, newest first. `history` adds those that are closed."""
        key = person_key(viewer)
        return await self._read(lambda: self._graph.facts_about(node_id, key, history=history))

    async def facts_of(self, memory_id: str) -> list[Fact]:
        return await self._read(lambda: self._graph.facts_of(memory_id))

    async def history(self, fact_id: str, *, viewer: str | None = None) -> list[Fact]:
        """Every fact with this one's subject and predicate, oldest first."""
        return await self._read(lambda: self._graph.history(fact_id, person_key(viewer)))

    async def subgraph(
        self,
        limit: int,
        *,
        around: str | None = None,
        kind: Kind | None = None,
        viewer: str | None = None,
        history: bool = True,
    ) -> Subgraph:
        """People, then the nodes with the most memories, or with the most in common with `around`.

        Without `history`, a node is left out once nothing that was said of it still holds.
        """
        key = person_key(viewer)

        def job() -> Subgraph:
            every = self._graph.busiest(key, around, kind, history=history)
            counts = dict(list(every.items())[:limit])
            nodes = self._graph.nodes(counts, key)
            return Subgraph(
                {nodes[node_id]: count for node_id, count in counts.items()},
                self._graph.facts_among(counts, key),
                self._graph.shared_memories(counts, key),
                len(every),
            )

        return await self._read(job)

    async def stats(self) -> dict[str, Any]:
        vectors = self._library.vectors
        stats = await self._read(
            lambda: (
                self._store.counts()
                | {"embedder": vectors.model or None, "embedded": vectors.count()}
            )
        )
        if self.sharing:
            return stats | {"store": "neo4j", "waiting": await self.sharing.waiting()}
        return stats | {"store": "sqlite", "waiting": 0}

    def _query(
        self, text: str, viewer: str, speaker: str | None = None, period: Period | None = None
    ) -> Query:
        text = text[:MAX_QUERY_CHARS]
        named, speakers = self._library.named(text, viewer), self._library.index.people
        now, region = self._clock.now(), self._clock.region
        return read_query(text, now, region, named, speakers, speaker, period)

    async def _read(self, job: Callable[[], T]) -> T:
        await self._catch_up()
        return await self._worker.run(job)

    async def _catch_up(self) -> None:
        if self.sharing:
            await self.sharing.catch_up()
