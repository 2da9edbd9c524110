"""Trains the graph's taggers from `language/*/statements.txt`."""

import io
import lzma
import random
import re
import struct
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pycrfsuite

from jeremy import language as languages
from jeremy.language.phrasebook import LANGUAGES
from jeremy.memory.tagging import features
from jeremy.memory.tagging.features import (
    CLASSES_FILE,
    WordClasses,
    attributes,
    tokens_of,
    words_of,
)
from jeremy.memory.tagging.tagger import KINDS, OUTSIDE, SORTS, WEIGHTS_FILE, labels_of, sentences
from training import staleness

DIGEST_FILE = "graph.digest"
_COPIES = 10
_SETTINGS = {"c1": 0.2, "c2": 0.3, "max_iterations": 70, "feature.possible_transitions": True}
_SWAPPED = 0.7
_SPOKEN = 0.4  # The share of copies with no capitals or punctuation.
_MADE_UP = 0.2  # Of swapped names, which teaches it to go by the words around them.
_KNOWN = 0.2
_KNOWN_BY_CHANCE = 0.015  # As "will" is, where somebody is called Will.
_FEATURES_POINTER = 28  # Where a model file's header gives the place of its features.
_FEATURE = np.dtype([("type_and_ends", "<u4", 3), ("weight", "<f8")])
_WEIGHT_STEP = 1 / 64
_LABELLED = re.compile(r"\[([^\]]+)\]\((\w+)\)")
_PUNCTUATION = re.compile(r"[,.!?:，。！？：]")

Piece = tuple[str, str]  # Some words and their label.


@dataclass(frozen=True)
class Example:
    sort: str
    pieces: tuple[Piece, ...]


def folder_of(language: str) -> Path:
    return Path(languages.__file__).parent / language


def digest(language: str) -> str:
    """Of all that the weights depend on."""
    sources = [folder_of(language) / "statements.txt", Path(features.__file__), Path(__file__)]
    return staleness.digest(sources)


def train() -> None:
    from training.word_classes import group_words

    for language in LANGUAGES:
        classes, table = WordClasses(group_words(language)), io.BytesIO()
        np.save(table, classes.table)
        weights = folder_of(language) / "weights"
        (weights / CLASSES_FILE).write_bytes(lzma.compress(table.getvalue()))
        (weights / WEIGHTS_FILE).write_bytes(lzma.compress(fit(language, classes)))
        (weights / DIGEST_FILE).write_text(f"{digest(language)}\n")


def read_examples(language: str) -> tuple[list[Example], list[Piece]]:
    """The sentences, and the further names that may take the place of theirs."""
    examples, names, section = [], [], ""
    for line in (folder_of(language) / "statements.txt").read_text("utf-8").splitlines():
        if line.startswith("## "):
            section = line[3:]
        elif not line or line.startswith("#"):
            continue
        elif section in SORTS:
            examples += [Example(section, _pieces(part)) for _, part in sentences(line)]
        else:
            names += [(name, section.removeprefix("more ")) for name in line.split(", ")]
    return examples, names


def fit(language: str, classes: WordClasses) -> bytes:
    examples, names = read_examples(language)
    chance = random.Random(0)
    alike = defaultdict(list)
    for piece in dict.fromkeys([*names, *(each for one in examples for each in one.pieces)]):
        alike[_sort_of_name(piece)].append(piece[0])
    trainer = pycrfsuite.Trainer("lbfgs", _SETTINGS, verbose=False)
    for example in examples:
        for copy in range(_COPIES):
            pieces = list(_varied(example.pieces, alike, chance) if copy else example.pieces)
            if copy and chance.random() < _SPOKEN:
                pieces = _spoken(pieces)
            rows, labels = _sequence(pieces, language, classes, chance)
            trainer.append(rows, [*labels, example.sort])
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(str(model := Path(folder) / "model"))
        return rounded(model.read_bytes())


def rounded(model: bytes) -> bytes:
    """CRFsuite writes 64-bit weights, whose last digits would be a third of the packed file."""
    content = bytearray(model)
    (chunk,) = struct.unpack_from("<I", content, _FEATURES_POINTER)
    (count,) = struct.unpack_from("<I", content, chunk + 8)
    weights = np.frombuffer(content, _FEATURE, count, chunk + 12)["weight"]
    weights[:] = np.round(weights / _WEIGHT_STEP) * _WEIGHT_STEP
    return bytes(content)


def _pieces(line: str) -> tuple[Piece, ...]:
    parts = _LABELLED.split(line)
    pieces = []
    for at in range(0, len(parts), 3):
        pieces += [(parts[at], OUTSIDE), tuple(parts[at + 1 : at + 3])]
    return tuple(piece for piece in pieces if piece and piece[0])


def _sort_of_name(piece: Piece) -> tuple[str, bool]:
    """Leeds takes the place of Cork, and "shed" that of "drawer"."""
    text, label = piece
    return label, label != "thing" and text[0].isupper()


def _varied(
    pieces: Sequence[Piece], alike: dict[tuple[str, bool], list[str]], chance: random.Random
) -> Iterator[Piece]:
    for at, (text, label) in enumerate(pieces):
        if label in KINDS and chance.random() < _SWAPPED:
            choices = alike[_sort_of_name((text, label))]
            text = chance.choice(choices)
            if label in ("person", "place") and not text.islower() and chance.random() < _MADE_UP:
                text = _blend(text, chance.choice(choices))
        yield (text[0].upper() + text[1:] if at == 0 else text), label


def _blend(first: str, second: str) -> str:
    """A name that no dictionary has."""
    return first[: (len(first) + 1) // 2].rstrip() + second[len(second) // 2 :].lstrip()


def _spoken(pieces: Sequence[Piece]) -> list[Piece]:
    bare = ((t if label == "value" else _PUNCTUATION.sub("", t), label) for t, label in pieces)
    return [(text.lower(), label) for text, label in bare]


def _sequence(
    pieces: Sequence[Piece], language: str, classes: WordClasses, chance: random.Random
) -> tuple[list[list[str]], list[str]]:
    words = words_of("".join(text for text, _ in pieces), language)
    starts = [token.start for token in tokens_of(words)]
    labels, known, end = [], {}, 0
    for text, label in pieces:
        start, end = end, end + len(text)
        own = [at for at in starts if start <= at < end]
        labels += labels_of(label, len(own))
        if label in KINDS and chance.random() < _KNOWN:
            known |= zip(own, labels_of(KINDS[label].lower(), len(own)), strict=True)
    for at in starts:
        if chance.random() < _KNOWN_BY_CHANCE:
            known.setdefault(at, chance.choice(("thing", "thing", "place", "event", "person")))
    return attributes(words, classes, known), labels
