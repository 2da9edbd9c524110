"""The stored vectors of memories and of single words, with the name of the model that made them."""

from collections.abc import Iterable, Iterator

from jeremy.memory.model import Record
from jeremy.memory.stores.sqlite import SqliteStore

_BATCH = 2000


class StoredVectors:
    def __init__(self, store: SqliteStore) -> None:
        self._store = store
        self._db = store.db

    @property
    def model(self) -> str:
        return self._store.meta("embedder")

    def start_again(self, model: str) -> None:
        self._db.execute("DELETE FROM vectors")
        self._db.execute("DELETE FROM word_vectors")
        self._store.set_meta("embedder", model)

    def put(self, n: int, vector: bytes, words: Iterable[tuple[int, bytes]]) -> None:
        """An empty vector says that the model can't read this memory's language."""
        self._db.execute("REPLACE INTO vectors VALUES (?, ?)", (n, vector))
        self._db.executemany("REPLACE INTO word_vectors VALUES (?, ?)", words)

    def missing(self, after: int, limit: int) -> dict[int, Record]:
        rows = self._db.execute(
            """SELECT n FROM memories WHERE n > ? AND n NOT IN (SELECT memory FROM vectors)
            ORDER BY n LIMIT ?""",
            (after, limit),
        )
        return self._store.at(row[0] for row in rows)

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM vectors").fetchone()[0])

    def of_memories(self) -> Iterator[list[tuple[int, bytes]]]:
        return self._batches("SELECT * FROM vectors WHERE length(vector)")

    def of_words(self) -> Iterator[list[tuple[int, bytes]]]:
        return self._batches("SELECT * FROM word_vectors")

    def drop_words(self, codes: Iterable[int]) -> None:
        self._db.executemany("DELETE FROM word_vectors WHERE code = ?", [(c,) for c in codes])

    def _batches(self, query: str) -> Iterator[list[tuple[int, bytes]]]:
        cursor = self._db.execute(query)
        while rows := cursor.fetchmany(_BATCH):
            yield [(key, vector) for key, vector in rows]
