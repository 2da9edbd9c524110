"""One structured record of each turn, kept for a set time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from jeremy.core.database import open_database, rewrite, storage_errors
from jeremy.core.ports import Forgotten
from jeremy.core.reply import HOUSEHOLD, PUBLIC, Origin
from jeremy.core.request import Action, Door, Response, Route
from jeremy.core.turn import Turn
from jeremy.language.text import fold

T = TypeVar("T")
_LOGGER = logging.getLogger(__name__)
_MIGRATIONS = [
    "CREATE TABLE turns (id INTEGER PRIMARY KEY, at REAL NOT NULL, record TEXT NOT NULL);"
    "CREATE INDEX turns_by_time ON turns (at)",
    # Format 1 doesn't say whose a private turn is. It is nobody's until `trace_origins` has run.
    "UPDATE turns SET record = json_set(record, '$.owners', json_array(''))"
    " WHERE json_extract(record, '$.private')",
]
_MOST = 20_000


class ToolRecord(BaseModel):
    name: str
    arguments: dict[str, Any]
    ok: bool


class TurnRecord(BaseModel):
    at: datetime
    door: Door
    conversation_id: str
    area: str | None
    heard: str
    reply: str
    route: Route
    intent: str
    refusal: str
    tools: list[ToolRecord]
    actions: list[Action]
    memories: list[str]
    timings_ms: dict[str, float]
    private: bool
    owners: list[str] = []
    meaning: str = ""
    confidence: float | None = None

    @classmethod
    def of(cls, turn: Turn, response: Response) -> "TurnRecord":
        """If nobody may have the words, everything that could hold them is left out."""
        trace, wordless = turn.trace, response.origin.is_nobodys
        origin = HOUSEHOLD if wordless else response.origin
        return cls(
            at=turn.now,
            door=turn.request.door,
            conversation_id=response.conversation_id,
            area=response.area,
            heard="" if wordless else response.heard,
            reply="" if wordless else response.reply,
            route=response.route,
            intent=response.intent,
            refusal=trace.refusal,
            tools=[
                ToolRecord(
                    name=step.tool,
                    arguments={}
                    if wordless
                    else step.call.model_dump(mode="json", exclude_defaults=True, fallback=str),
                    ok=step.result.ok,
                )
                for step in trace.steps
            ],
            actions=list(response.actions),
            memories=sorted(origin.memories),
            timings_ms=dict(response.timings_ms),
            private=origin.household,
            owners=sorted(origin.owners),
            meaning="" if wordless else response.meaning,
            confidence=response.confidence,
        )

    @property
    def origin(self) -> Origin:
        return Origin(frozenset(self.memories), self.private, frozenset(self.owners))

    def holds(self, forgotten: Forgotten) -> bool:
        return covers(forgotten, self.origin, self.at, f"{self.heard} {self.reply} {self.tools}")


def covers(forgotten: Forgotten, origin: Origin, at: datetime, words: str) -> bool:
    """Whether something that was said is to be erased."""
    if not origin.memories.isdisjoint(forgotten.memory_ids):
        return True
    if forgotten.period and forgotten.period[0] <= at <= forgotten.period[1]:
        return True
    # Somebody may have said the memory's very words in a turn that didn't keep them.
    folded = fold(words)
    return any(text and text in folded for text in (fold(t).strip(" .。") for t in forgotten.texts))


class Records:
    """Writes happen off the turn's path, and one that fails costs only its record."""

    def __init__(self, path: Path, keep: timedelta) -> None:
        self._path = path
        self._keep = keep
        self._db = open_database(path, _MIGRATIONS)
        self._thread = ThreadPoolExecutor(1, "records")

    def add(self, record: TurnRecord) -> None:
        if self._keep:
            row = record.at.timestamp(), record.model_dump_json(fallback=str)
            self._write("INSERT INTO turns (at, record) VALUES (?, ?)", row)

    def prune(self, now: datetime) -> None:
        self._write(
            "DELETE FROM turns WHERE at <= ? OR id <= (SELECT max(id) FROM turns) - ?",
            ((now - self._keep).timestamp(), _MOST),
        )

    async def latest(
        self, limit: int, wanted: Callable[[TurnRecord], bool] | None = None
    ) -> list[TurnRecord]:
        """Newest first."""

        def read() -> list[TurnRecord]:
            with closing(self._db.execute("SELECT record FROM turns ORDER BY id DESC")) as rows:
                records = (TurnRecord.model_validate_json(row["record"]) for row in rows)
                return list(islice(filter(wanted, records), limit))

        return await asyncio.wrap_future(self._submit(read))

    async def trace_origins(self, look_up: Callable[[Iterable[str]], Awaitable[Origin]]) -> None:
        """Give the private turns of format 1 their origins. `look_up` takes ids of memories."""

        def read() -> dict[int, TurnRecord]:
            rows = self._db.execute(
                "SELECT id, record FROM turns"
                " WHERE json_extract(record, '$.owners[0]') = '' ORDER BY id"
            )
            return {row[0]: TurnRecord.model_validate_json(row[1]) for row in rows}

        def write(rows: list[tuple[str, int]]) -> None:
            with self._db:
                self._db.executemany("UPDATE turns SET record = ? WHERE id = ?", rows)

        rows, last = [], PUBLIC
        last_in: dict[str, Origin] = {}  # By conversation.
        for id_, record in (await asyncio.wrap_future(self._submit(read))).items():
            if record.route is Route.DECLINED and record.heard and not record.tools:
                continue  # A secret that was told with no name stays nobody's.
            origin = await look_up(record.memories)
            # These passed earlier words on without their sources.
            tools = {tool.name for tool in record.tools}
            if record.route is Route.MODEL or tools & {"say_again", "explain"}:
                origin |= last_in.get(record.conversation_id, PUBLIC)
            if "explain" in tools:
                origin |= last
            last = last_in[record.conversation_id] = origin
            record.memories = sorted(origin.memories.union(record.memories))
            record.owners = sorted(origin.owners)
            rows.append((record.model_dump_json(fallback=str), id_))
        await asyncio.wrap_future(self._submit(lambda: write(rows)))

    def erase(self, forgotten: Forgotten) -> Awaitable[None]:
        """It starts at once, and is done when the words are gone from the file and its log."""

        def erase() -> None:
            rows = self._db.execute("SELECT id, record FROM turns").fetchall()
            ids = [(r[0],) for r in rows if TurnRecord.model_validate_json(r[1]).holds(forgotten)]
            with self._db:
                self._db.executemany("DELETE FROM turns WHERE id = ?", ids)
            rewrite(self._db, self._path)

        return asyncio.wrap_future(self._submit(erase))

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    def _write(self, statement: str, values: tuple[Any, ...]) -> None:
        def write() -> None:
            with self._db:
                self._db.execute(statement, values)

        def report(done: Future[None]) -> None:
            if error := done.exception():
                _LOGGER.warning("The turn records can't be written. %s", error)

        self._submit(write).add_done_callback(report)

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        def guarded() -> T:
            with storage_errors(self._path):
                return work()

        return self._thread.submit(guarded)
