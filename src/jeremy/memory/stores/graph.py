"""Reading the derived graph. A `viewer` is a folded speaker, or "" for anyone; None sees all."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import UTC, datetime

from jeremy.memory.model import HOUSEHOLD, Fact, Kind, Node, Relation
from jeremy.memory.stores.derive import KINDS

_VISIBLE = "(:viewer ISNULL OR owner IN ('', :viewer))"
_GIVEN = "(SELECT value FROM json_each(:given))"
# A role that two people have is a name of neither, and no node to show for that alone.
_BY_OWN_NAME = "(memory, name_id) NOT IN (SELECT memory, other FROM aliases)"
MAX_FACTS = 500


class Graph:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def _rows(self, query: str, given: Iterable[object], **values: object) -> list[sqlite3.Row]:
        return self._db.execute(query, {"given": json.dumps(list(given)), **values}).fetchall()

    def nodes(self, name_ids: Iterable[str], viewer: str | None) -> dict[str, Node]:
        """The node of each of these names that a visible memory has."""
        rows = self._rows(
            f"""SELECT * FROM names WHERE node IN (SELECT node FROM names WHERE id IN {_GIVEN})
            AND EXISTS (SELECT 1 FROM mentions WHERE name_id = id AND {_VISIBLE})
            ORDER BY id != node, id""",
            wanted := set(name_ids),
            viewer=viewer,
        )
        groups = defaultdict(list)
        for row in rows:
            groups[row["node"]].append(row)
        found: dict[str, Node] = {}
        for node_id, names in groups.items():
            kind = Kind(min((name["kind"] for name in names), key=KINDS.index))
            node = Node(node_id, names[0]["name"], kind, tuple(row["name"] for row in names[1:]))
            found |= dict.fromkeys(wanted & {node_id, *(name["id"] for name in names)}, node)
        return found

    def mentioned_by(self, memory_id: str) -> list[tuple[str, bool]]:
        """A memory's node ids, each with whether it is the speaker."""
        rows = self._db.execute(
            """SELECT DISTINCT node, spoke FROM memories JOIN mentions ON memory = n
            JOIN names ON names.id = name_id WHERE memories.id = ?""",
            (memory_id,),
        )
        return [(node, bool(spoke)) for node, spoke in rows]

    def mentioning(self, node_id: str, limit: int) -> list[int]:
        """The row numbers of the latest memories whose words name a node."""
        numbers: set[int] = set()
        for (name,) in self._db.execute("SELECT id FROM names WHERE node = ?", (node_id,)):
            latest = "SELECT memory FROM mentions WHERE name_id = ? AND spoke = 0 ORDER BY 1 DESC"
            numbers.update(row[0] for row in self._db.execute(f"{latest} LIMIT ?", (name, limit)))
        return sorted(numbers)[-limit:]

    def steps_from(self, n: int) -> list[tuple[str, Kind]]:
        """The nodes that a memory's words name."""
        rows = self._db.execute(
            """SELECT DISTINCT node, names.kind FROM mentions JOIN names ON id = name_id
            WHERE memory = ? AND spoke = 0 LIMIT 20""",
            (n,),
        )
        return [(node, Kind(kind)) for node, kind in rows]

    def named_in(self, numbers: Iterable[int]) -> list[tuple[int, str, str, bool]]:
        """Each memory's row number with a name's id, its kind there, and whether it is new."""
        rows = self._rows(
            f"""SELECT memory, name_id, kind, NOT EXISTS (SELECT 1 FROM mentions earlier
                WHERE name_id = own.name_id AND spoke = 0 AND memory < own.memory)
            FROM mentions own WHERE memory IN {_GIVEN} AND +spoke = 0""",
            numbers,
        )
        return [(n, name, kind, bool(is_new)) for n, name, kind, is_new in rows]

    def merged_names(self) -> set[str]:
        """The ids of the names that the user has merged."""
        return {name for pair in self._db.execute("SELECT * FROM merges") for name in pair}

    def lately_named(self, limit: int) -> list[str]:
        """People and places of the latest memories that anyone may hear, most mentioned first."""
        rows = self._db.execute(
            f"""SELECT names.name FROM mentions CROSS JOIN names ON id = name_id
            WHERE memory > (SELECT max(n) FROM memories) - 200 AND owner = ''
            AND names.kind IN ('{Kind.PERSON}', '{Kind.PLACE}') AND names.name != ?
            GROUP BY +id ORDER BY count(*) DESC LIMIT ?""",
            (HOUSEHOLD.name, limit),
        )
        return [row[0] for row in rows]

    def closed(self, numbers: Iterable[int]) -> set[int]:
        """Those of these memories that state facts, none of which still holds."""
        query = f"""SELECT memory FROM claims WHERE memory IN {_GIVEN}
            GROUP BY memory HAVING count(valid_to) = count(*)"""
        return {row[0] for row in self._rows(query, numbers)}

    def busiest(
        self, viewer: str, beside: str | None, kind: Kind | None, *, history: bool
    ) -> dict[str, int]:
        """Node ids with their number of memories, counting only those that also name `beside`.

        People come first. Among equals, the nodes of one memory stay together.
        """
        holding = """HAVING max(memory NOT IN (
            SELECT memory FROM claims GROUP BY memory HAVING count(valid_to) = count(*)))"""
        shared = """AND memory IN (SELECT memory FROM names JOIN mentions ON name_id = id
            WHERE node = :beside)"""
        rows = self._rows(
            f"""SELECT node, count(DISTINCT memory) FROM mentions JOIN names ON id = name_id
            WHERE {_VISIBLE} AND {_BY_OWN_NAME}
            AND (:kind ISNULL OR names.kind = :kind) {shared if beside else ""}
            GROUP BY node {"" if history else holding}
            ORDER BY node IS :beside DESC, max(names.kind = '{Kind.PERSON}') DESC,
                2 DESC, max(memory) DESC, node""",
            (),
            **{"viewer": viewer, "beside": beside, "kind": kind},
        )
        return {row[0]: row[1] for row in rows}

    def shared_memories(self, node_ids: Collection[str], viewer: str) -> list[tuple[str, str, int]]:
        """How many memories name both of each pair of these nodes, leaving out what is over."""
        rows = self._rows(
            f"""WITH past AS MATERIALIZED (
                SELECT memory, subject, target, valid_to FROM claims
                WHERE subject IN {_GIVEN} AND {_VISIBLE} AND (valid_to NOTNULL OR ended)
            ), named AS MATERIALIZED (
                SELECT DISTINCT node, memory FROM names JOIN mentions ON name_id = id
                WHERE node IN {_GIVEN} AND {_VISIBLE}
                AND memory NOT IN (SELECT memory FROM past WHERE valid_to NOTNULL))
            SELECT a.node, b.node, count(*) FROM named a JOIN named b USING (memory)
            WHERE a.node < b.node GROUP BY 1, 2
            HAVING a.node || b.node NOT IN (
                SELECT min(subject, target) || max(subject, target) FROM past)
            ORDER BY 3 DESC LIMIT {MAX_FACTS}""",
            node_ids,
            viewer=viewer,
        )
        return [(first, second, count) for first, second, count in rows]

    def facts_about(self, node_id: str, viewer: str, *, history: bool) -> list[Fact]:
        held = "" if history else "AND valid_to ISNULL"
        where = f"(subject IN {_GIVEN} OR target IN {_GIVEN}) {held}"
        return self._facts(where, [node_id], viewer)

    def facts_among(self, node_ids: Collection[str], viewer: str) -> list[Fact]:
        where = f"subject IN {_GIVEN} AND +target IN {_GIVEN} AND valid_to ISNULL"
        return self._facts(where, node_ids, viewer)

    def facts_of(self, memory_id: str) -> list[Fact]:
        where = f"memory IN (SELECT n FROM memories WHERE id IN {_GIVEN})"
        return self._facts(where, [memory_id], None)

    def facts(self, fact_ids: Collection[str]) -> list[Fact]:
        return self._facts(f"fact IN {_GIVEN}", fact_ids, None)

    def history(self, fact_id: str, viewer: str) -> list[Fact]:
        where = f"""(subject, predicate) IN
            (SELECT subject, predicate FROM claims WHERE fact IN {_GIVEN} AND {_VISIBLE})"""
        return self._facts(where, [fact_id], viewer)[::-1]

    def _facts(self, where: str, given: Iterable[str], viewer: str | None) -> list[Fact]:
        """The latest facts that have a claim which fits, newest first."""
        rows = self._rows(
            f"""SELECT * FROM claims WHERE fact IN (
                SELECT fact FROM claims WHERE {where} AND {_VISIBLE} AND fact NOTNULL
                GROUP BY fact ORDER BY max(sorts_at) DESC LIMIT {MAX_FACTS})
            ORDER BY sorts_at, memory_id, n""",
            given,
            viewer=viewer,
        )
        support = defaultdict(list)
        for row in rows:
            support[row["fact"]].append(row)
        nodes = self.nodes({row[end] for row in rows for end in ("subject", "target")}, viewer)
        return [_fact(claims, nodes) for claims in reversed(support.values())]

    def counts(self) -> dict[str, int]:
        nodes = "SELECT count(*) FROM names WHERE id = node"
        facts = "SELECT count(DISTINCT fact) FROM claims WHERE valid_to"
        queries = {"nodes": nodes, "facts": f"{facts} ISNULL", "closed_facts": f"{facts} NOTNULL"}
        return {name: self._db.execute(query).fetchone()[0] for name, query in queries.items()}


def _fact(claims: list[sqlite3.Row], nodes: dict[str, Node]) -> Fact:
    first = claims[0]
    has_node = any(claim["object_name"] for claim in claims)
    end_s = first["valid_to"] and max(first["valid_to"], first["said_at"])  # The clock can go back.
    return Fact(
        id=first["fact"],
        subject=nodes[first["subject"]],
        relation=Relation(first["relation"]),
        predicate=first["predicate"],
        object=nodes.get(first["target"]) if has_node else None,
        value=first["value"],
        valid_from=datetime.fromtimestamp(first["said_at"], UTC),
        valid_to=end_s and datetime.fromtimestamp(end_s, UTC),
        memory_ids=tuple(dict.fromkeys(claim["memory_id"] for claim in claims)),
        owner=first["owner"],
    )
