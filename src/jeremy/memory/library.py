"""The store and its index, kept in step. Everything here blocks, and runs on one thread."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, time

from jeremy.memory.index import Cue, Index, text_of
from jeremy.memory.model import Draft, Entry, Merge, Node, Record, Shard, Source, Tombstone
from jeremy.memory.notes.drafts import NoteDraft, diary_day, note_id
from jeremy.memory.ranking import Ranker
from jeremy.memory.stores.sqlite import SqliteStore
from jeremy.memory.stores.vectors import StoredVectors
from jeremy.memory.strength import strengthened
from jeremy.memory.vectors import pack
from jeremy.memory.words import (
    digest,
    is_chinese,
    is_embeddable,
    name_candidates,
    spelled_terms,
    spelling,
    term_code,
    words_digest,
)
from jeremy.models.embedder import Embedder

_ALIKE = ("ref", "shard", "antecedent")
_FEW = 20
_MAX_NEW_WORDS = 100  # Of one memory. Each takes a run of the embedder.


class Library:
    def __init__(self, store: SqliteStore) -> None:
        self.store = store
        self.vectors = StoredVectors(store)
        self.embedder: Embedder | None = None
        self._index: Index | None = None
        self._version = store.version()
        self._embedded_up_to = 0

    @property
    def index(self) -> Index:
        """Made again after a deletion, and after another process has written."""
        if (version := self.store.version()) != self._version or self._index is None:
            self._version = version
            self._index = None  # Two at once would double the RAM.
            self._index = self._load_index()
        return self._index

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            with self.store.writing():
                yield
        except BaseException:
            self._index = None  # It may hold what was rolled back.
            self._embedded_up_to = 0
            raise

    def ranker(self) -> Ranker:
        return Ranker(self.store, self.index, self._usable_embedder())

    def named(self, text: str, viewer: str) -> list[Node]:
        """The known nodes that a text names, longest name first."""
        keys = {digest(key): key for key in name_candidates(text)}
        found = self.store.graph.nodes(keys, viewer)
        longest_first = sorted(found, key=lambda name: (-len(keys[name]), name))
        return list(dict.fromkeys(found[name] for name in longest_first))

    def put(self, record: Record, *, embed: bool = False) -> None:
        row = self.store.put(record)
        if self._index:
            self._index.put(row)
        if embed and self._usable_embedder():
            self._embed(row.n, record)

    def replace(self, changes: Mapping[int, tuple[Record, Record]]) -> None:
        """As the store's."""
        self.store.replace(changes)
        if any(text_of(old) != text_of(new) for old, new in changes.values()):
            self._index = None

    def repeated(self, new: Record, *, dated: bool) -> Record | None:
        """The record that says the same in the same words, if it still holds."""
        earlier = self._worded_as(new, new.said_at if dated else None)
        closed = self.store.graph.closed(earlier)
        for n, record in reversed(earlier.items()):
            apart_s = abs(record.said_at.timestamp() - new.said_at.timestamp())
            same_time = apart_s <= (0 if dated else _repeatable_for_s(record))
            alike = all(getattr(record, name) == getattr(new, name) for name in _ALIKE)
            if (
                alike
                and same_time
                and n not in closed
                and record.extraction.period == new.extraction.period
            ):
                return record
        return None

    def note_outcome(self, note: Draft) -> str:
        """As `outcome`. The same words under another date of a diary are another note."""
        day, forms = diary_day(note), note.forms() if isinstance(note, NoteDraft) else [note]
        for form in forms:
            earlier = self._worded_as(form, note.said_at).values()
            if any(day in (None, record.said_at.date()) for record in earlier):
                return "known"
        forgotten = any(self.store.is_forgotten(note_id(form)) for form in forms)
        return "forgotten" if forgotten else "added"

    def place_of_note(self, day: datetime | None, now: datetime) -> datetime:
        """Its `sorts_at`. Nothing shows a note to be newer than what was told on its day.

        One with no date, or with one yet to come, may be older than all that was told.
        """
        if day and day.date() <= now.date():
            return datetime.combine(day.date(), time(), now.tzinfo)
        return self.store.place_before_told() or self.store.place_after_all(now) or now

    def take(self, entries: Sequence[Entry], *, replace: bool) -> list[Record]:
        """Apply entries from elsewhere, and give the records that their tombstones erased."""
        erased = self.erase([entry.id for entry in entries if isinstance(entry, Tombstone)])
        if len(entries) > _FEW:
            self._index = None  # They may be out of order, so conversations are pieced anew.
        for entry in entries:
            if isinstance(entry, Merge):
                self.store.merge(entry)
            elif isinstance(entry, Record):
                outcome = self.outcome(entry)
                if outcome == "added" or (outcome == "known" and replace):
                    self.put(entry)
        return erased

    def outcome(self, entry: Entry) -> str:
        """What taking it does to a memory, or "" if it concerns none."""
        if isinstance(entry, Merge):
            return ""
        if self.store.with_ids([entry.id]):
            return "erased" if isinstance(entry, Tombstone) else "known"
        if isinstance(entry, Tombstone):
            return ""
        return "forgotten" if self.store.is_forgotten(entry.id) else "added"

    def erase(self, ids: Sequence[str]) -> list[Record]:
        if not ids:
            return []
        gone = self.store.erase(ids)
        # So that a note stays forgotten when its file is imported again.
        self.store.erase([note_id(record) for record in gone if record.source is Source.IMPORT])
        conversations = {record.conversation_id for record in gone if record.conversation_id}
        gone += self.store.erase(record.id for record in self.store.summaries(conversations))
        if gone:
            self.store.count_untold(1)
            self._index = None
            codes = {term_code(t) for record in gone for t, _ in spelled_terms(text_of(record))}
            unused = {code for code in codes if not len(self.index.having(code))}
            self.vectors.drop_words(unused)  # A word can be told from its vector.
            self.index.embedded_words -= unused
        return gone

    def strengthen(self, groups: Iterable[tuple[Sequence[str], datetime]]) -> None:
        for ids, moment in groups:
            records = self.store.with_ids(ids).values()
            for record in records:
                # A public record mustn't show that a private one exists.
                beside = [other.id for other in records if record.private or not other.private]
                self.put(strengthened(record, moment, beside))

    def chinese_share(self) -> float:
        cues = self.index["cues"]
        return float((cues & Cue.CHINESE.value > 0).mean()) if len(cues) else 0.0

    def use_embedder(self, embedder: Embedder) -> None:
        if self.vectors.model != embedder.name:
            with self.writing():
                self.vectors.start_again(embedder.name)
            self._index = None
        self.embedder = embedder
        self._embedded_up_to = 0

    def embed_some(self, limit: int) -> int:
        """Give vectors to some of the memories that lack them, and tell how many."""
        if not self._usable_embedder():
            return 0
        missing = self.vectors.missing(self._embedded_up_to, limit)
        if missing:
            with self.writing():
                for n, record in missing.items():
                    self._embed(n, record)
        self._embedded_up_to = max(missing, default=int(self.index["n"].max(initial=0)))
        return len(missing)

    def _worded_as(self, draft: Draft, near: datetime | None) -> dict[int, Record]:
        found = self.store.with_words(words_digest(draft), near)
        return {n: record for n, record in found.items() if spelling(record) == spelling(draft)}

    def _usable_embedder(self) -> Embedder | None:
        """None if another process has since filled the file with another model's vectors."""
        return self.embedder if self.embedder and self.embedder.name == self.vectors.model else None

    def _embed(self, n: int, record: Record) -> None:
        assert self.embedder is not None
        index, text = self.index, text_of(record)
        new: dict[int, str] = {}
        for term, word in spelled_terms(text):
            code = term_code(term)
            if is_embeddable(word) and code not in index.embedded_words:
                new.setdefault(code, word)
        codes = list(new)[:_MAX_NEW_WORDS]
        words = [pack(self.embedder.embed([new[code]])[0]) for code in codes]
        readable = self.embedder.multilingual or not is_chinese(text)
        vector = pack(self.embedder.embed([text])[0]) if readable else b""
        self.vectors.put(n, vector, zip(codes, words, strict=True))
        index.words.add(codes, words)
        index.embedded_words.update(codes)
        if vector:
            index.vectors.add([index.row_of[n]], [vector])

    def _load_index(self) -> Index:
        index = Index(self.store.index_rows())
        for batch in self.vectors.of_memories():
            batch = [(n, vector) for n, vector in batch if n in index.row_of]
            index.vectors.add([index.row_of[n] for n, _ in batch], [vector for _, vector in batch])
        for batch in self.vectors.of_words():
            index.words.add([code for code, _ in batch], [vector for _, vector in batch])
            index.embedded_words.update(code for code, _ in batch)
        return index


def _repeatable_for_s(record: Record) -> float:
    """Said in the morning and again at night, "I took my pill" is two pills."""
    if record.shard is not Shard.EPISODIC:
        return math.inf
    return 24 * 3600 if record.extraction.period else 3600
