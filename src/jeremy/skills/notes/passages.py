"""Cuts a note into pieces short enough to say, and ranks them against a question."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from jeremy.memory.words import terms

MAX_CHARS = 300
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_ITEM = re.compile(r"(?:[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?")
_RULE = re.compile(r"[-=*_|: ]+|```.*")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ -].*\n){1,50}?---\n")
_UNSPEAKABLE = re.compile(r"\x1b\[[0-9;]*m|\x00")  # As in text saved from a terminal.
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_FULL_STOPS = tuple(".!?。！？")
_TITLE_WEIGHT = 0.9  # A word in the passage says more than one in its heading.


@dataclass(frozen=True)
class Passage:
    file: str  # Its path within the folder.
    text: str
    terms: frozenset[str]
    title_terms: frozenset[str]  # Of the file's name and the headings above.
    score: float = 0.0  # The share of the question that it covers, from 0 to 1.


def split_note(file: str, text: str) -> list[Passage]:
    name = PurePath(file).stem
    return [
        Passage(file, piece, frozenset(terms(piece)), frozenset(terms(f"{name} {headings}")))
        for headings, block in _blocks(text)
        for piece in _pieces(_LINK.sub(r"\1", block).replace("**", "").replace("`", ""))
    ]


def rank(passages: Sequence[Passage], query: str) -> list[Passage]:
    """Those that share a word with the query, best first. Rare words count for more."""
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

    return sorted((replace(p, score=score(p)) for p in sharing), key=lambda p: -p.score)


def _blocks(text: str) -> Iterator[tuple[str, str]]:
    """Each paragraph, list item and table row, with the headings above it."""
    headings: dict[int, str] = {}
    block: list[str] = []
    lines = _FRONT_MATTER.sub("", _UNSPEAKABLE.sub("", text)).splitlines()
    for line in [*(" ".join(each.split()) for each in lines), ""]:
        heading, item = _HEADING.fullmatch(line), _ITEM.match(line)
        # A line goes on from the one before only if that was wrapped in mid-sentence.
        wrapped = bool(block) and line[:1].islower() and ":" not in line
        if block and (not wrapped or block[-1].endswith(_FULL_STOPS)):
            yield " ".join(headings.values()), " ".join(block)
            block = []
        if heading:
            depth = len(heading[1])
            headings = {d: title for d, title in headings.items() if d < depth}
            headings[depth] = heading[2]
        elif line and not _RULE.fullmatch(line):
            cells = line[item.end() if item else 0 :].lstrip("> ").strip("|").split("|")
            block.append(", ".join(cell.strip() for cell in cells))


def _pieces(block: str) -> Iterator[str]:
    piece = ""
    for sentence in _SENTENCE_END.split(block):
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
