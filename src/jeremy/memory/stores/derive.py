"""Derives names, nodes and facts from records. The same records give the same graph, in any order.

A name's id is a digest of its key, and a node's id is that of its main name.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from jeremy.memory.model import Claim, Kind, Mention, Record, Source
from jeremy.memory.words import digest, name_id, owner_of

KINDS = list(Kind)


class _Slot(NamedTuple):
    """The claims that can close each other. A private one never closes what others can see."""

    subject: str
    predicate: str
    owner: str
    target: str


class Deriver:
    """Call it inside a transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def add(self, n: int, record: Record) -> None:
        owner, read = owner_of(record), record.extraction
        claims = [claim for claim in read.claims if claim.subject.name.strip()]
        mentions = [*read.mentions, *(m for c in claims for m in (c.subject, c.object) if m)]
        if record.event:
            # An imported note's title is a heading.
            kind = Kind.TOPIC if record.source is Source.IMPORT else Kind.EVENT
            mentions.append(Mention(name=record.event, kind=kind))
        if record.speaker:
            self._mention(n, owner, record.speaker, Kind.PERSON, spoke=True)
        joined = False
        for mention in mentions:
            # A nickname that was told in private must not rename anyone for the household.
            aliases = () if owner else mention.aliases
            for name in (mention.name, *aliases):
                self._mention(n, owner, name, mention.kind, spoke=False)
            for alias in aliases:
                joined = True
                self._db.execute(
                    "INSERT OR IGNORE INTO aliases VALUES (?, ?, ?)",
                    (n, name_id(mention.name), name_id(alias)),
                )
        if joined or self._is_merged(n):
            self.regroup()
        for slot in [self._claim(n, record, claim) for claim in claims]:
            self._settle(slot)

    def remove(self, numbers: Iterable[int]) -> None:
        """Take out all that rests on these memories, and reopen the facts that they closed."""
        names: set[str] = set()
        slots: set[_Slot] = set()
        for n in numbers:
            gone = "DELETE FROM mentions WHERE memory = ? RETURNING name_id"
            names.update(row[0] for row in self._db.execute(gone, (n,)))
            gone = "DELETE FROM claims WHERE memory = ? RETURNING subject, predicate, owner"
            slots.update(_Slot(row[0], row[1], row[2], "") for row in self._db.execute(gone, (n,)))
            self._db.execute("DELETE FROM aliases WHERE memory = ?", (n,))
        for name in names:
            self._rename(name)
        for slot in slots:
            self._settle(slot, whole=True)
        self.regroup()

    def regroup(self) -> None:
        """Give names that aliases and merges join one node, and the others their own."""
        merges, aliases = (
            [(keep, other) for keep, other in self._db.execute(query)]
            for query in ("SELECT * FROM merges", "SELECT DISTINCT keep, other FROM aliases")
        )
        wanted: dict[str, str] = {}
        for group, absorbed in _groups(merges + _undisputed(aliases, merges)):
            present = [name for name in group if self._node(name)]
            main = min(present, key=lambda name: (name in absorbed, name), default="")
            wanted |= dict.fromkeys(present, main)
        # A join can be undone by forgetting the words that made it.
        for (name,) in self._db.execute("SELECT id FROM names WHERE id != node").fetchall():
            wanted.setdefault(name, name)
        slots: set[_Slot] = set()
        for name, node in wanted.items():
            if (old := self._node(name)) == node:
                continue
            self._db.execute("UPDATE names SET node = ? WHERE id = ?", (node, name))
            for column, source in (("subject", "subject_name"), ("target", "object_name")):
                moved = self._db.execute(
                    f"UPDATE claims SET {column} = ? WHERE {column} = ? AND {source} = ? "
                    "RETURNING subject, predicate, owner",
                    (node, old, name),
                )
                for subject, predicate, owner in moved.fetchall():
                    slots |= {_Slot(each, predicate, owner, "") for each in (subject, old or "")}
        for slot in slots:
            self._settle(slot, whole=True)

    def _node(self, name: str) -> str | None:
        row = self._db.execute("SELECT node FROM names WHERE id = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def _is_merged(self, n: int) -> bool:
        """Whether it names one side of a merge, which may have arrived before it."""
        query = "SELECT 1 FROM merges, mentions WHERE memory = ? AND name_id IN (keep, other)"
        return self._db.execute(query, (n,)).fetchone() is not None

    def _mention(self, n: int, owner: str, name: str, kind: Kind, *, spoke: bool) -> None:
        if not (name := name.strip()):
            return
        key = name_id(name)
        self._db.execute(
            "INSERT OR IGNORE INTO mentions VALUES (?, ?, ?, ?, ?, ?)",
            (n, key, spoke, owner, name, kind),
        )
        known = self._db.execute("SELECT kind FROM names WHERE id = ?", (key,)).fetchone()
        if known is None:
            self._db.execute("INSERT INTO names VALUES (?, ?, ?, ?)", (key, key, name, kind))
        elif KINDS.index(kind) < KINDS.index(known[0]):
            self._db.execute("UPDATE names SET kind = ? WHERE id = ?", (kind, key))

    def _rename(self, key: str) -> None:
        """Spell a name as its first remaining mention does."""
        own = "FROM mentions WHERE name_id = :key"
        earliest = f"SELECT memory, name {own} AND spoke = :spoke ORDER BY memory LIMIT 1"
        firsts = [
            tuple(row)
            for spoke in (False, True)
            for row in self._db.execute(earliest, {"key": key, "spoke": spoke})
        ]
        if not firsts:
            self._db.execute("DELETE FROM names WHERE id = ?", (key,))
            return
        # A name can have thousands of mentions, and nearly always one still has its kind.
        same = f"SELECT kind {own} AND kind = (SELECT kind FROM names WHERE id = :key) LIMIT 1"
        kinds = self._db.execute(same, {"key": key}).fetchall()
        kinds = kinds or self._db.execute(f"SELECT DISTINCT kind {own}", {"key": key}).fetchall()
        kind = min((row[0] for row in kinds), key=KINDS.index)
        self._db.execute(
            "UPDATE names SET name = ?, kind = ? WHERE id = ?", (min(firsts)[1], kind, key)
        )

    def _claim(self, n: int, record: Record, claim: Claim) -> _Slot:
        subject = name_id(claim.subject.name)
        thing = name_id(claim.object.name) if claim.object and claim.object.name.strip() else None
        # A value is keyed as a name is, so "the shed" as words and as a node are one object.
        target = self._node(thing) if thing else claim.value and name_id(claim.value)
        slot = _Slot(
            self._node(subject) or subject, claim.predicate, owner_of(record), target or ""
        )
        closes_all = not target if claim.ended else claim.single
        self._db.execute(
            "INSERT INTO claims VALUES "
            "(NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)",
            (
                *(n, record.id, record.said_at.timestamp(), slot.owner, subject, thing),
                *(claim.relation, claim.predicate, claim.value, claim.ended, closes_all),
                *(slot.subject, slot.target, record.order[0].timestamp()),
            ),
        )
        return slot

    def _settle(self, slot: _Slot, *, whole: bool = False) -> None:
        """Replay a slot's claims in the order in which they were said."""
        where = "FROM claims WHERE subject = ? AND predicate = ? AND owner = ?"
        values: tuple[str, ...] = slot[:3]
        if not (whole or self._db.execute(f"SELECT 1 {where} AND closes_all", values).fetchone()):
            where, values = f"{where} AND target = ?", slot
        claims = self._db.execute(f"SELECT * {where} ORDER BY sorts_at, memory_id, n", values)
        rows = claims.fetchall()
        facts, ends = _replay(slot, rows)
        self._db.executemany(
            "UPDATE claims SET fact = ?, valid_to = ? WHERE n = ?",
            [
                (fact, ends.get(fact), row["n"])
                for row, fact in zip(rows, facts, strict=True)
                if (fact, ends.get(fact)) != (row["fact"], row["valid_to"])
            ],
        )


def _replay(
    slot: _Slot, claims: list[sqlite3.Row]
) -> tuple[list[str | None], dict[str | None, float]]:
    """The fact that each claim supports, and when each closed fact ended."""
    facts: list[str | None] = []
    ends: dict[str | None, float] = {}
    holding: dict[str, tuple[str, str]] = {}  # By target: the fact, and who last stated it.
    for claim in claims:
        target, memory = claim["target"], claim["memory_id"]
        closed = [target] if claim["ended"] and target in holding else []
        if claim["closes_all"]:
            # One sentence that gives two values doesn't correct itself.
            closed = [t for t, (_, by) in holding.items() if t != target and by != memory]
        for old in closed:
            ends[holding.pop(old)[0]] = claim["said_at"]
        if claim["ended"]:
            facts.append(None)
            continue
        held = holding.get(target)
        fact = held[0] if held else digest(memory, slot.subject, slot.predicate, target)
        holding[target] = (fact, memory)
        facts.append(fact)
    return facts, ends


def _undisputed(
    aliases: list[tuple[str, str]], merges: list[tuple[str, str]]
) -> list[tuple[str, str]]:
    """The aliases that only one node has. Two sisters are both "sister", and are two people."""
    holders = defaultdict(set)
    for keep, other in (*aliases, *merges, *((other, keep) for keep, other in merges)):
        holders[other].add(keep)
    sure = [(keep, other) for keep, other in aliases if len(holders[other]) == 1]
    node = {name: min(group) for group, _ in _groups(merges + sure) for name in group}
    return [
        (keep, other)
        for keep, other in aliases
        if len({node.get(holder, holder) for holder in holders[other]}) == 1
    ]


def _groups(links: list[tuple[str, str]]) -> Iterable[tuple[set[str], set[str]]]:
    """The connected names, with those that were put under another."""
    near = defaultdict(set)
    for keep, other in links:
        near[keep].add(other)
        near[other].add(keep)
    absorbed = {other for keep, other in links if keep != other}
    while near:
        group, waiting = set(), [next(iter(near))]
        while waiting:
            group.add(name := waiting.pop())
            waiting.extend(near.pop(name, ()))
        yield group, absorbed
