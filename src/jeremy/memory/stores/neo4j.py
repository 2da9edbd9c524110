"""The graph in a Neo4j server, which several Jeremys can share.

An `Entry` is a memory, a merge or a tombstone. It carries its export line and a revision, so that
a Jeremy can ask for what is new. Entities and relationships are derived from the entries.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote, urlsplit

from neo4j import AsyncGraphDatabase, AsyncSession, AsyncTransaction
from neo4j.exceptions import AuthError, DriverError, Neo4jError

from jeremy.core.errors import UnavailableError
from jeremy.memory.model import Fact, Kind, Record, Relation, new_id
from jeremy.memory.stores.outbox import Changes, Place

_TIMEOUT_S = 60  # A server that has just started takes a while to plan its first queries.
_CONNECT_TIMEOUT_S = 3
_KINDS = ":".join(Kind)
_SCHEMA = (
    "CREATE CONSTRAINT jeremy_id IF NOT EXISTS FOR (j:Jeremy) REQUIRE j.id IS UNIQUE",
    "CREATE CONSTRAINT entry_id IF NOT EXISTS FOR (e:Entry) REQUIRE e.id IS UNIQUE",
    "CREATE CONSTRAINT entity_id IF NOT EXISTS FOR (e:Entity) REQUIRE e.id IS UNIQUE",
    "CREATE INDEX entry_revision IF NOT EXISTS FOR (e:Entry) ON (e.revision)",
    *(
        f"CREATE INDEX fact_{r.lower()} IF NOT EXISTS FOR ()-[r:{r}]-() ON (r.fact)"
        for r in Relation
    ),
    "CALL db.awaitIndexes()",
)
_FORMAT = 2
_PLACE = """MERGE (j:Jeremy {id: 'memory'})
    ON CREATE SET j.graph = $graph, j.revision = 0, j.format = $format
    FOREACH (older IN CASE WHEN j.format < $format THEN [j] ELSE [] END | SET j.format = $format)
    RETURN j.graph, j.revision, j.format"""
# The write comes first: it takes the lock that makes the comparison safe.
_ADVANCE = """MATCH (j:Jeremy {id: 'memory'}) SET j.revision = j.revision + $steps
    RETURN j.graph = $graph AND j.revision = $revision + $steps"""
_SINCE = """MATCH (e:Entry) WHERE e.revision > $after AND e.revision <= $until
    RETURN e.revision, e.line ORDER BY e.revision LIMIT $limit"""

_EACH = "UNWIND $rows AS row "
_FORGET = f"""{_EACH} OPTIONAL MATCH (old:Entry {{id: row.id}}) DETACH DELETE old
    CREATE (e:Entry:Forgotten) SET e = row"""
_MERGE = f"{_EACH} MERGE (e:Entry {{id: row.id}}) SET e:Merge, e = row"
_MEMORY = f"""{_EACH} MERGE (m:Entry {{id: row.own.id}}) SET m:Memory, m = row.own
    WITH m, row
    CALL (m) {{ MATCH (m)-[old]-() WHERE old.fact IS NULL DELETE old }}
    FOREACH (id IN row.mentions | MERGE (e:Entity {{id: id}}) CREATE (m)-[:MENTIONS]->(e))
    FOREACH (id IN row.speakers | MERGE (e:Entity {{id: id}}) CREATE (e)-[:PARTICIPATES_IN]->(m))"""
_ASSOCIATE = f"""{_EACH} MATCH (a:Entry {{id: row.a}}) MATCH (b:Entry {{id: row.b}})
    WHERE b.content IS NOT NULL
    MERGE (a)-[tie:RELATES_TO]-(b) SET tie.recalled_together = row.times"""
_DROP_NODE = f"{_EACH} MATCH (e:Entity {{id: row}}) DETACH DELETE e"
# Labels and types can't be parameters. These come from the two enums, never from a user.
_ANY_FACT = " UNION ALL ".join(
    f"MATCH ()-[old:{relation} {{fact: row}}]->() USING INDEX old:{relation}(fact) RETURN old"
    for relation in Relation
)
_DROP_FACT = f"{_EACH} CALL (row) {{ {_ANY_FACT} }} DELETE old"
_NODE = {
    kind: f"{_EACH} MERGE (e:Entity {{id: row.id}}) REMOVE e:{_KINDS} SET e:{kind}, e = row"
    for kind in Kind
}
_FACT = {
    (relation, label): f"""{_EACH} MATCH (a:Entity {{id: row.subject}})
        MATCH (b:{label} {{id: row.object}}) CREATE (a)-[new:{relation}]->(b) SET new = row.own"""
    for relation in Relation
    for label in ("Entity", "Entry")
}

# The driver logs each query with its parameters, which are what was said.
logging.getLogger("neo4j").setLevel(logging.ERROR)


class Neo4jGraph:
    """Every method raises `UnavailableError` when the server can't be used."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        self._driver = AsyncGraphDatabase.driver(
            self.address,
            auth=(unquote(parts.username), unquote(parts.password or ""))
            if parts.username
            else None,
            connection_timeout=_CONNECT_TIMEOUT_S,
            telemetry_disabled=True,
            notifications_min_severity="OFF",
        )
        self._database = parts.path.strip("/") or None
        self._has_schema = False

    async def close(self) -> None:
        await self._driver.close()

    async def place(self) -> Place:
        async with self._session() as session:
            for statement in () if self._has_schema else _SCHEMA:
                await (await session.run(statement)).consume()
            self._has_schema = True
            result = await session.run(_PLACE, graph=new_id(), format=_FORMAT)
            graph, revision, version = await result.single(strict=True)
        if version > _FORMAT:
            raise UnavailableError(f"Neo4j at {self.address} is used by a newer Jeremy. Upgrade.")
        return Place(graph, revision)

    async def since(self, after: int, until: int, limit: int) -> tuple[list[str], int]:
        """The next export lines, and the revision that they reach."""
        async with self._session() as session:
            rows = await (await session.run(_SINCE, after=after, until=until, limit=limit)).values()
        return [line for _, line in rows], rows[-1][0] if len(rows) == limit else until

    async def send(self, changes: Changes, place: Place) -> Place | None:
        """Write all or nothing. None says that another Jeremy has written since `place`."""
        steps = len(changes.lines) + 1
        async with self._session() as session, await session.begin_transaction() as work:
            result = await work.run(
                _ADVANCE, steps=steps, graph=place.graph, revision=place.revision
            )
            if await result.values() != [[True]]:
                await work.rollback()
                return None
            await _write(work, changes, place.revision)
        return Place(place.graph, place.revision + steps)

    @asynccontextmanager
    async def _session(self) -> AsyncIterator[AsyncSession]:
        try:
            async with (
                asyncio.timeout(_TIMEOUT_S),
                self._driver.session(database=self._database) as session,
            ):
                yield session
        except AuthError as error:
            raise UnavailableError(f"Neo4j at {self.address} refuses the password.") from error
        except Neo4jError as error:
            raise UnavailableError(f"Neo4j at {self.address} refuses: {error.code}.") from None
        except (DriverError, OSError, ValueError) as error:  # ValueError is an unknown host.
            self._has_schema = False
            raise UnavailableError(f"Neo4j at {self.address} doesn't answer.") from error


async def _write(work: AsyncTransaction, changes: Changes, revision: int) -> None:
    async def each(statement: str, rows: list[Any]) -> None:
        if rows:
            await work.run(statement, rows=rows)

    entries = {
        entry: {"id": entry, "line": line, "revision": number}
        for number, (entry, line) in enumerate(changes.lines.items(), revision + 1)
    }
    await each(_FORGET, [entries[entry] for entry in changes.forgotten])
    await each(_MERGE, [entries[entry] for entry in changes.merges])
    memories: dict[str, dict[str, Any]] = {
        record.id: {"own": entries[record.id] | _shown(record), "mentions": [], "speakers": []}
        for record in changes.records
    }
    for memory, node, spoke in changes.mentions:
        memories[memory]["speakers" if spoke else "mentions"].append(node)
    await each(_MEMORY, list(memories.values()))
    ties = [
        (r.id, other, times) for r in changes.records for other, times in r.associations.items()
    ]
    await each(_ASSOCIATE, [{"a": a, "b": b, "times": times} for a, b, times in ties])

    await each(_DROP_NODE, [node_id for node_id, node in changes.nodes.items() if node is None])
    for kind, statement in _NODE.items():
        nodes = [node for node in changes.nodes.values() if node and node.kind is kind]
        await each(
            statement, [{"id": n.id, "name": n.name, "aliases": list(n.aliases)} for n in nodes]
        )

    await each(_DROP_FACT, list(changes.facts))
    for (relation, label), statement in _FACT.items():
        facts = [f for f in changes.facts.values() if f and f.relation is relation]
        await each(statement, [_edge(f) for f in facts if bool(f.object) == (label == "Entity")])


def _shown(record: Record) -> dict[str, Any]:
    """What Neo4j Browser shows of a memory."""
    shown = {"content", "event", "shard", "speaker", "private", "conversation_id", "ref", "uses"}
    return record.model_dump(mode="json", include=shown) | {"said_at": _moment(record.said_at)}


def _edge(fact: Fact) -> dict[str, Any]:
    """A fact whose object is only words points at the memory that has them."""
    return {
        "subject": fact.subject.id,
        "object": fact.object.id if fact.object else fact.memory_ids[0],
        "own": {
            "fact": fact.id,
            "predicate": fact.predicate,
            "value": fact.value,
            "valid_from": _moment(fact.valid_from),
            "valid_to": fact.valid_to and _moment(fact.valid_to),
            "memories": list(fact.memory_ids),
            "private": bool(fact.owner),
        },
    }


def _moment(moment: datetime) -> datetime:
    """The driver knows only the standard library's fixed offsets."""
    return moment.astimezone(UTC)
