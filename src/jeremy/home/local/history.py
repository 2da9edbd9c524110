"""A month of Jeremy's own readings, written in batches to spare an SD card."""

import asyncio
import logging
from datetime import datetime
from pathlib import Path

from jeremy.core.database import open_database, storage_errors
from jeremy.core.errors import StorageError
from jeremy.home.model import Entity, Sample

_LOGGER = logging.getLogger(__name__)
_MIGRATIONS = [
    "CREATE TABLE samples (entity TEXT, at REAL, state TEXT NOT NULL, PRIMARY KEY (entity, at))"
    " WITHOUT ROWID"
]
SAVE_EVERY_S = 60
_STEADY_S = 900
_KEPT_S = 31 * 24 * 3600
_MOST_ROWS = 500_000
_MOST_UNSAVED = 20_000
_CLOSEST_S = 60  # Between two numbers of one sensor.
_GAP_S = 2 * _STEADY_S  # A steady value is noted again in half of this, so more means "was off".
_Row = tuple[str, float, str]


class History:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._db = open_database(path, _MIGRATIONS)
        self._in_use = asyncio.Lock()
        self._pruned_to_s = 0.0
        self._unsaved: list[_Row] = []
        self._last: dict[str, tuple[float, str]] = {}

    def note(self, entity: Entity, now: datetime) -> None:
        last_s, last_state = self._last.get(entity.id, (0.0, ""))
        drifting = entity.domain == "sensor" and "unavailable" not in (entity.state, last_state)
        wait_s = _STEADY_S if entity.state == last_state else _CLOSEST_S if drifting else 0
        if abs(now.timestamp() - last_s) >= wait_s and len(self._unsaved) < _MOST_UNSAVED:
            self._last[entity.id] = now.timestamp(), entity.state
            self._unsaved.append((entity.id, now.timestamp(), entity.state))

    async def between(self, entity_id: str, start: datetime, end: datetime) -> list[Sample]:
        """As `Home.history`. While Jeremy wasn't running, the state is `unavailable`."""
        first_s, last_s = start.timestamp() - _GAP_S, end.timestamp()
        async with self._in_use:
            rows = await asyncio.to_thread(self._read, entity_id, first_s, last_s)
            rows += [
                r[1:] for r in self._unsaved if r[0] == entity_id and first_s <= r[1] <= last_s
            ]
        rows.sort(key=lambda row: row[0])
        ends_s = [*(at_s for at_s, _ in rows[1:]), last_s]
        samples: list[Sample] = []
        for (at_s, state), until_s in zip(rows, ends_s, strict=False):
            _extend(samples, start, at_s, state)
            if until_s - at_s > _GAP_S:
                _extend(samples, start, at_s + _STEADY_S, "unavailable")
        return samples

    async def save(self, now: datetime) -> None:
        async with self._in_use:
            rows = list(self._unsaved)
            try:
                await asyncio.to_thread(self._write, rows, now.timestamp() - _KEPT_S)
            except StorageError as error:
                _LOGGER.warning("The sensors' history wasn't saved. %s", error)
            else:
                del self._unsaved[: len(rows)]

    def close(self) -> None:
        self._db.close()

    def _read(self, entity_id: str, first_s: float, last_s: float) -> list[tuple[float, str]]:
        query = "SELECT at, state FROM samples WHERE entity = ? AND at BETWEEN ? AND ?"
        with storage_errors(self._path):
            return [(r[0], r[1]) for r in self._db.execute(query, (entity_id, first_s, last_s))]

    def _write(self, rows: list[_Row], oldest_s: float) -> None:
        with storage_errors(self._path), self._db:
            self._db.executemany("INSERT OR REPLACE INTO samples VALUES (?, ?, ?)", rows)
            if abs(oldest_s - self._pruned_to_s) < _STEADY_S:  # Pruning sorts the whole table.
                return
            self._pruned_to_s = oldest_s
            self._db.execute(
                "DELETE FROM samples WHERE at < ?"
                " OR at <= (SELECT at FROM samples ORDER BY at DESC LIMIT 1 OFFSET ?)",
                (oldest_s, _MOST_ROWS),
            )


def _extend(samples: list[Sample], start: datetime, at_s: float, state: str) -> None:
    if at_s <= start.timestamp():
        samples[:] = [Sample(start, state)]
    elif not samples or samples[-1].state != state:
        samples.append(Sample(datetime.fromtimestamp(at_s, start.tzinfo), state))
