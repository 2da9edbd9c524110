"""What ranking needs of every memory, in RAM. A memory's place here is its row."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable
from enum import IntFlag, auto
from typing import NamedTuple

import numpy as np

from jeremy.memory.model import Record, Shard
from jeremy.memory.vectors import Rows, VectorTable
from jeremy.memory.words import has_cue, is_chinese, term_code, terms

_EPISODE_GAP_S = 1800
_TURNS_OF_A_DIALOGUE = 7  # Fewer, with no conversation named, may be unrelated notes.
_CALLED_OUT = re.compile(r"[A-Z][a-z]+ ?[-–,.!?]")
_INNER_CAPITAL = re.compile(r"[a-z] [A-Z][a-z]")
_COLUMNS = {
    "n": "i8",
    "speaker": "i4",
    "owner": "i4",
    "said_at": "f8",
    "about_start": "f8",
    "about_end": "f8",
    "uses": "i4",
    "faded": "?",
    "sorts_at": "f8",
    "cues": "i2",
    "length": "i4",
    "episode": "i4",  # The row that opened it.
    "turn": "i4",
    "before": "i4",  # -1 for none.
    "after": "i4",
    "dialogue": "?",  # Set on an episode's first row when it has several speakers.
}


class Cue(IntFlag):
    """What shows on the face of a memory's words."""

    ASKS = auto()
    FIRST_PERSON = auto()
    TELLS_WHEN = auto()
    NAMES = auto()
    EPISODIC = auto()
    CALLS_OUT = auto()  # As "Thanks, Ann!"
    CHINESE = auto()


class IndexRow(NamedTuple):
    n: int
    speaker: str
    owner: str
    conversation: str | None
    said_at: float
    about_start: float
    about_end: float
    uses: int
    faded: bool
    sorts_at: float
    cues: int
    terms: bytes


def text_of(record: Record) -> str:
    return ": ".join(filter(None, (record.event, record.antecedent, record.content)))


def packed_terms(record: Record) -> bytes:
    return np.array(sorted({term_code(t) for t in terms(text_of(record))}), "<u4").tobytes()


def cues_of(record: Record) -> int:
    text = record.content
    shown = {
        Cue.ASKS: "?" in text or "？" in text,
        Cue.FIRST_PERSON: has_cue(text, "first_person"),
        Cue.TELLS_WHEN: has_cue(text, "tells_when") or record.extraction.period,
        Cue.NAMES: _INNER_CAPITAL.search(text),
        Cue.CALLS_OUT: _CALLED_OUT.search(text),
        Cue.EPISODIC: record.shard is Shard.EPISODIC,
        Cue.CHINESE: is_chinese(text),
    }
    return sum(cue for cue, is_shown in shown.items() if is_shown)


class Index:
    """Rows are only added. After a deletion, make a new one."""

    def __init__(self, rows: Iterable[IndexRow]) -> None:
        self.size = 0
        self.people = {"": 0}  # Speakers and owners, numbered.
        self.row_of: dict[int, int] = {}
        self._table = {name: np.zeros(256, kind) for name, kind in _COLUMNS.items()}
        self._latest: dict[str | None, tuple[int, float, str, int, int]] = {}
        packed = bytearray()
        for row in rows:
            self._append(row)
            packed += row.terms
        codes = np.frombuffer(packed, "<u4")
        order = np.argsort(codes, kind="stable")
        self._codes = codes[order]
        self._rows = np.repeat(np.arange(self.size, dtype=np.int32), self["length"])[order]
        self._added: dict[int, array[int]] = defaultdict(lambda: array("i"))
        self.vectors = VectorTable(self.size)  # By row.
        self.words = VectorTable()  # By term code.
        self.embedded_words: set[int] = set()

    def __getitem__(self, column: str) -> np.ndarray:
        return self._table[column][: self.size]

    def put(self, row: IndexRow) -> None:
        """Add a memory, or take note of what can change in one."""
        if (place := self.row_of.get(row.n)) is not None:
            for column in ("uses", "faded", "cues", "about_start", "about_end"):
                self._table[column][place] = getattr(row, column)
            return
        for code in np.frombuffer(row.terms, "<u4").tolist():
            self._added[code].append(self.size)
        self._append(row)

    def having(self, code: int) -> Rows:
        """The rows that have a term, in order."""
        key = np.uint32(code)
        found = self._rows[self._codes.searchsorted(key) : self._codes.searchsorted(key, "right")]
        if code in self._added:
            found = np.concatenate([found, np.array(self._added[code], np.int32)])
        return found.astype(np.intp)

    def _append(self, row: IndexRow) -> None:
        place = self.size
        if place == len(self._table["n"]):
            self._table = {name: np.resize(old, place * 2) for name, old in self._table.items()}
        before, episode, turn = -1, place, 0
        if latest := self._latest.get(row.conversation):
            last, said_at, speaker, last_episode, last_turn = latest
            # With no conversation named, only a change of speaker shows that there is one.
            replies = bool(speaker and row.speaker and speaker != row.speaker)
            if abs(row.said_at - said_at) < _EPISODE_GAP_S and (row.conversation or replies):
                before, episode, turn = last, last_episode, last_turn + 1
                self._table["after"][last] = place
                if replies and (row.conversation or turn >= _TURNS_OF_A_DIALOGUE):
                    self._table["dialogue"][episode] = True
        self._latest[row.conversation] = (place, row.said_at, row.speaker, episode, turn)
        who = [self.people.setdefault(name, len(self.people)) for name in (row.speaker, row.owner)]
        values = (
            *(row.n, *who, row.said_at, row.about_start, row.about_end, row.uses, row.faded),
            *(row.sorts_at, row.cues, len(row.terms) // 4, episode, turn, before, -1, False),
        )
        for column, value in zip(self._table.values(), values, strict=True):
            column[place] = value
        self.row_of[row.n] = place
        self.size += 1
