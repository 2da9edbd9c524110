"""Cuts a note into pieces short enough to say, and ranks them against a question."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import PurePath

from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import detect
from jeremy.memory.notes import read_notes, with_subject
from jeremy.memory.notes.aloud import sentences_of, without_addresses
from jeremy.memory.words import terms

MAX_CHARS = 300
_BOOK = Phrasebook("notes")
_TITLE_WEIGHT = 0.9  # A word in the passage says more than one in its heading.


@dataclass(frozen=True, slots=True)
class Passage:
    file: str  # Its path within the folder.
    subject: str  # What it is about, if its words don't say.
    words: str
    terms: frozenset[str]
    title_terms: frozenset[str]  # Of the file's name and of all that it stands under.
    is_open_task: bool = False  # Its words say so too.
    score: float = 0.0  # The share of the question that it covers, from 0 to 1.

    @property
    def text(self) -> str:
        """What it says, fit to stand alone."""
        return with_subject(self.subject, self.words)


def split_note(file: str, text: str) -> list[Passage]:
    @cache
    def title_terms(under: tuple[str, ...]) -> frozenset[str]:
        return frozenset(terms(" ".join((PurePath(file).stem, *under))))

    passages = []
    for note in read_notes(text, file):
        for piece in _pieces(without_addresses(" ".join(note.words.split()))):
            own, titles = frozenset(terms(piece)), title_terms(note.under)
            if note.is_open_task:
                piece = _BOOK.say(detect(piece, "en"), "open_task", text=piece)
            passages.append(Passage(file, note.subject, piece, own, titles, note.is_open_task))
    return passages


def rank(passages: Sequence[Passage], query: str, limit: int) -> list[Passage]:
    """The best of those that share a word with the query. Rare words count for more."""
    asked = set(terms(query))
    sharing = [p for p in passages if asked & p.terms or asked & p.title_terms]
    counts = Counter(term for p in sharing for term in asked & (p.terms | p.title_terms))
    # A pair of characters that no note has is most likely the seam between two words.
    asked -= {t for t in asked if len(t) == 2 and not t.isascii() and not counts[t]}
    weights = {term: math.log(2 + len(passages) / max(counts[term], 1)) for term in asked}

    def score(passage: Passage) -> float:
        own = sum(weights[term] for term in asked & passage.terms)
        titled = sum(weights[term] for term in asked & passage.title_terms - passage.terms)
        return round((own + _TITLE_WEIGHT * titled) / sum(weights.values()), 3)

    return [replace(p, score=score(p)) for p in heapq.nlargest(limit, sharing, key=score)]


def _pieces(block: str) -> Iterator[str]:
    piece = ""
    for sentence in sentences_of(block):
        if piece and len(piece) + len(sentence) >= MAX_CHARS:
            yield piece
            piece = ""
        piece += f" {sentence}" if piece[-1:].isascii() and piece else sentence
        while len(piece) > MAX_CHARS:
            cut = piece.rfind(" ", MAX_CHARS // 2, MAX_CHARS) + 1 or MAX_CHARS
            yield piece[:cut].strip()
            piece = piece[cut:]
    if piece.strip():
        yield piece.strip()
