"""The records, in one SQLite file. Use it from one thread at a time, and write in `writing()`."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from jeremy.core.database import file_id, open_database, rewrite, storage_errors
from jeremy.core.errors import DamagedError, LostError, StorageError
from jeremy.core.state import is_lost, mark_used
from jeremy.memory.archive import merge_line, read_line, record_line, tombstone_line
from jeremy.memory.index import IndexRow, cues_of, packed_terms
from jeremy.memory.model import Listing, Merge, Record, Shard, Source
from jeremy.memory.stores.derive import Deriver
from jeremy.memory.stores.graph import Graph
from jeremy.memory.stores.schema import MIGRATIONS
from jeremy.memory.strength import fades_at
from jeremy.memory.words import TERMS_VERSION, name_key, owner_of, person_key, words_digest

_ORDER_STEP = timedelta(microseconds=10)  # A timestamp's float can tell it apart.
_REMEDY = (
    "To bring back what the backups hold, run `jeremy memory restore`, or use Restore in the "
    "panel's Memory."
)
_GIVEN = "(SELECT value FROM json_each(?))"
_INDEXED = """n, speaker, owner, conversation, said_at, coalesce(about_start, 0),
    coalesce(about_end, 0), uses, faded, sorts_at, cues, terms"""
_FILTERS = {
    "said_start": "said_at >= :said_start AND said_at < :said_end",
    "about_start": "about_end > :about_start AND about_start < :about_end",
    "conversation_id": "conversation = :conversation_id",
    "shard": "shard = :shard",
    "speaker": "speaker = :speaker",
    "node_id": """n IN (
        SELECT memory FROM names JOIN mentions ON name_id = id WHERE node = :node_id)""",
}


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    """As `storage_errors`, with the way to mend a damaged memory."""
    try:
        with storage_errors(path):
            yield
    except DamagedError as error:
        raise type(error)(path, _REMEDY) from error


class SqliteStore:
    def __init__(self, path: Path, back_up: Callable[[Iterable[str]], object]) -> None:
        self.path = path
        self._back_up = back_up
        self._rescued = False

        def before_migrating(old: sqlite3.Connection) -> None:
            back_up(export_lines(old))

        with file_errors(path):
            if is_lost(path):
                raise LostError(path)
            self.db = open_database(path, MIGRATIONS, before_migrating)
        self._opened = file_id(path)
        mark_used(path)
        self.graph = Graph(self.db)
        self._deriver = Deriver(self.db)
        try:
            with file_errors(path):
                if self.db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise DamagedError(path)
                self._renew_terms()
        except BaseException:
            self.db.close()
            raise

    def close(self) -> None:
        with suppress(LostError):
            self.check_presence()
        self.db.close()

    def check_presence(self) -> None:
        """A deleted file can be read for as long as it is open, so it is backed up at once."""
        if file_id(self.path) == self._opened:
            return
        if not self._rescued:
            with suppress(StorageError, sqlite3.Error):
                self._back_up(self.lines())
                self._rescued = True
        raise LostError(self.path)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which is on disk when the block ends."""
        self.check_presence()
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            yield

    def version(self) -> int:
        """A number that changes when another process writes."""
        return int(self.db.execute("PRAGMA data_version").fetchone()[0])

    def meta(self, key: str) -> str:
        row = self.db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else ""

    def set_meta(self, key: str, value: str) -> None:
        self.db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))

    def put(self, record: Record) -> IndexRow:
        """Add a record, or replace the one with its id."""
        old = self.numbered(f"id IN {_GIVEN}", [record.id])
        if old:
            ((n, before),) = old.items()
            self.replace({n: (before, record)})
        else:
            columns = _columns(record)
            names, places = ", ".join(columns), ", ".join(f":{name}" for name in columns)
            added = self.db.execute(f"INSERT INTO memories ({names}) VALUES ({places})", columns)
            n = added.lastrowid or 0
            self._deriver.add(n, record)
        row = self.db.execute(f"SELECT {_INDEXED} FROM memories WHERE n = ?", (n,)).fetchone()
        return IndexRow(*row)

    def replace(self, changes: Mapping[int, tuple[Record, Record]]) -> None:
        """By row number: the record that is there, and the one to take its place."""
        for n, (_, record) in changes.items():
            columns = _columns(record)
            given = ", ".join(f"{name} = :{name}" for name in columns)
            self.db.execute(f"UPDATE memories SET {given} WHERE n = {n}", columns)
        if read := {
            n: new for n, (old, new) in changes.items() if old.extraction != new.extraction
        }:
            self._deriver.remove(read)
            for n, record in read.items():
                self._deriver.add(n, record)

    def after(self, n: int, limit: int) -> dict[int, Record]:
        """The records that were stored next after this row number."""
        query = "SELECT n FROM memories WHERE n > ? ORDER BY n LIMIT ?"
        return self.at(row[0] for row in self.db.execute(query, (n, limit)))

    def erase(self, ids: Iterable[str]) -> list[Record]:
        """Leave tombstones, and give back the records that were there. Then call `scrub`."""
        ids = list(ids)
        gone = self.numbered(f"id IN {_GIVEN}", ids)
        self._deriver.remove(gone)
        self.db.executemany("DELETE FROM memories WHERE n = ?", [(n,) for n in gone])
        mark = "INSERT OR IGNORE INTO tombstones VALUES (?)"
        if self.db.executemany(mark, [(each,) for each in ids]).rowcount > 0:
            self.set_meta("unscrubbed", "yes")
        if gone:
            self.set_meta("erased", "yes")
        return list(gone.values())

    def scrub(self) -> None:
        rewrite(self.db, self.path)

    def untold(self) -> int:
        """How many erasures have yet to reach the copies outside memory, such as turn records."""
        return int(self.meta("untold") or 0)

    def count_untold(self, change: int) -> None:
        self.set_meta("untold", str(max(self.untold() + change, 0)))

    def merge(self, merge: Merge) -> bool:
        added = self.db.execute(
            "INSERT OR IGNORE INTO merges VALUES (?, ?)", (merge.keep, merge.other)
        )
        self._deriver.regroup()
        return added.rowcount > 0

    def numbered(self, where: str, given: Iterable[object]) -> dict[int, Record]:
        query = f"SELECT n, body FROM memories WHERE {where} ORDER BY sorts_at, id"
        rows = self.db.execute(query, (json.dumps(list(given)),))
        return {n: self._record(body) for n, body in rows}

    def at(self, numbers: Iterable[int]) -> dict[int, Record]:
        return self.numbered(f"n IN {_GIVEN}", numbers)

    def with_ids(self, ids: Iterable[str]) -> dict[int, Record]:
        return self.numbered(f"id IN {_GIVEN}", ids)

    def with_words(self, digest: str, near: datetime | None) -> dict[int, Record]:
        """Some records that have this `words_digest`: those said nearest a time, or the latest."""
        order = "abs(said_at - :near)" if near else "n DESC"
        rows = self.db.execute(
            f"SELECT n FROM memories WHERE digest = :digest ORDER BY {order} LIMIT 20",
            {"digest": digest, "near": near and near.timestamp()},
        )
        return self.at(row[0] for row in rows)

    def place_after_all(self, now: datetime) -> datetime | None:
        """The `sorts_at` of what is told now. A Pi has no battery, so its clock can be behind."""
        latest_s = self.db.execute("SELECT max(sorts_at) FROM memories").fetchone()[0]
        if latest_s is None or latest_s < now.timestamp():
            return None
        return datetime.fromtimestamp(latest_s, UTC) + _ORDER_STEP

    def place_before_told(self) -> datetime | None:
        """A `sorts_at` before all that people told, if they have told anything."""
        query = "SELECT sorts_at FROM memories WHERE source != ? ORDER BY sorts_at LIMIT 1"
        first = self.db.execute(query, (Source.IMPORT,)).fetchone()
        return datetime.fromtimestamp(first[0], UTC) - _ORDER_STEP if first else None

    def summaries(self, conversations: Iterable[str]) -> list[Record]:
        where = f"conversation IN {_GIVEN} AND source = '{Source.SUMMARY}'"
        return list(self.numbered(where, conversations).values())

    def unenriched(self, limit: int) -> list[Record]:
        latest = f"""SELECT n FROM memories WHERE NOT enriched AND source != '{Source.SUMMARY}'
            ORDER BY n DESC LIMIT ?"""
        return list(self.at(row[0] for row in self.db.execute(latest, (limit,))).values())[::-1]

    def fading(self, now: float, limit: int) -> list[Record]:
        due = "SELECT n FROM memories WHERE NOT faded AND fades_at < ? LIMIT ?"
        return list(self.at(row[0] for row in self.db.execute(due, (now, limit))).values())

    def page(self, listing: Listing, viewer: str | None, offset: int, limit: int) -> list[Record]:
        where, values = _filtered(listing, viewer)
        rows = self.db.execute(
            f"""SELECT body FROM memories WHERE {where}
            ORDER BY sorts_at DESC, id DESC LIMIT :limit OFFSET :offset""",
            values | {"limit": limit, "offset": offset},
        )
        return [self._record(body) for (body,) in rows]

    def count(self, listing: Listing, viewer: str | None) -> int:
        where, values = _filtered(listing, viewer)
        return int(
            self.db.execute(f"SELECT count(*) FROM memories WHERE {where}", values).fetchone()[0]
        )

    def is_forgotten(self, memory_id: str) -> bool:
        query = "SELECT 1 FROM tombstones WHERE id = ?"
        return self.db.execute(query, (memory_id,)).fetchone() is not None

    def tombstones(self) -> set[str]:
        return {row[0] for row in self.db.execute("SELECT id FROM tombstones")}

    def lines(self) -> Iterator[str]:
        """Each is read first, since one bad line would make a backup useless."""
        for line in export_lines(self.db):
            try:
                read_line(line)
            except ValidationError:
                raise DamagedError(self.path) from None
            yield line

    def check(self) -> None:
        """Read everything, to find damage that the quick check at the start can't."""
        self.check_presence()
        if self.db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise DamagedError(self.path)
        for _ in self.lines():
            pass

    def index_rows(self) -> Iterator[IndexRow]:
        rows = self.db.execute(f"SELECT {_INDEXED} FROM memories ORDER BY sorts_at, id")
        return (IndexRow(*row) for row in rows)

    def counts(self) -> dict[str, Any]:
        groups = self.db.execute(
            "SELECT owner, shard, faded, count(*) FROM memories GROUP BY 1, 2, 3"
        ).fetchall()
        return {
            "memories": sum(group[3] for group in groups),
            "shards": {s.value: sum(g[3] for g in groups if g["shard"] == s) for s in Shard},
            "private": sum(group[3] for group in groups if group["owner"]),
            "faded": sum(group[3] for group in groups if group["faded"]),
            **self.graph.counts(),
        }

    def _record(self, body: str) -> Record:
        try:
            return Record.model_validate_json(body)
        except ValidationError:  # SQLite has no checksums. The error would quote the words.
            raise DamagedError(self.path) from None

    def _renew_terms(self) -> None:
        if self.meta("terms") == TERMS_VERSION:
            return
        with self.writing():
            for n, body in self.db.execute("SELECT n, body FROM memories").fetchall():
                record = self._record(body)
                self.db.execute(
                    "UPDATE memories SET terms = ?, cues = ? WHERE n = ?",
                    (packed_terms(record), cues_of(record), n),
                )
            self.set_meta("embedder", "")  # Word vectors are kept by term.
            self.set_meta("terms", TERMS_VERSION)


def _columns(record: Record) -> dict[str, object]:
    about = record.extraction.period
    return {
        "id": record.id,
        "digest": words_digest(record),
        "speaker": name_key(record.speaker or ""),
        "owner": owner_of(record),
        "conversation": record.conversation_id,
        "shard": record.shard,
        "source": record.source,
        "said_at": record.said_at.timestamp(),
        "sorts_at": record.order[0].timestamp(),
        "about_start": about.start.timestamp() if about else None,
        # A moment lasts a second, so that a period which starts with it overlaps it.
        "about_end": max(about.end.timestamp(), about.start.timestamp() + 1) if about else None,
        "uses": record.uses,
        "fades_at": fades_at(record),
        "faded": record.faded,
        "enriched": record.enriched,
        "cues": cues_of(record),
        "terms": packed_terms(record),
        "body": record.model_dump_json(exclude_defaults=True),
    }


def _filtered(listing: Listing, viewer: str | None) -> tuple[str, dict[str, object]]:
    values: dict[str, object] = {
        "conversation_id": listing.conversation_id,
        "shard": listing.shard,
        "speaker": listing.speaker and name_key(listing.speaker),
        "node_id": listing.node_id,
    }
    for name, period in (("said", listing.said), ("about", listing.about)):
        if period:
            values[f"{name}_start"] = period.start.timestamp()
            values[f"{name}_end"] = period.end.timestamp()
    tests = [test for name, test in _FILTERS.items() if values.get(name) is not None]
    tests.append("(:viewer ISNULL OR owner IN ('', :viewer))")
    return " AND ".join(tests), values | {"viewer": viewer and person_key(viewer)}


def export_lines(db: sqlite3.Connection) -> Iterator[str]:
    """Everything that can't be derived, as the lines of an export."""
    for (memory_id,) in db.execute("SELECT id FROM tombstones ORDER BY id"):
        yield tombstone_line(memory_id)
    for (body,) in db.execute("SELECT body FROM memories ORDER BY id"):
        yield record_line(body)
    for keep, other in db.execute("SELECT keep, other FROM merges ORDER BY 1, 2"):
        yield merge_line(keep, other)
