"""Trains one language's reader of requests: its classifier and its slot taggers."""

import json
import lzma
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from zlib import crc32

import joblib
import numpy as np
import pycrfsuite
from scipy import sparse

from jeremy.language import mood
from jeremy.language.phrasebook import Phrasebook
from jeremy.understanding.slots import UNSAID, chosen_slots, tagged_slots
from jeremy.understanding.trained.classifier import choice_label
from jeremy.understanding.trained.features import sentence_features, token_features
from jeremy.understanding.trained.parser import FOLLOW_UP, weights_folder
from jeremy.understanding.trained.tagger import tags_of
from jeremy.understanding.utterance import read_utterance
from training import linear, public, statements
from training.examples import Example, example_files, intent_classes, read_examples
from training.staleness import digest, marking_sources, request_sources

_OWN_WEIGHT = 1.5  # Of each form of one of the project's examples, against a public row.
_DRAFT_SHARPNESS = 4.5
_TAGGER = {"c1": 0.08, "c2": 0.02, "max_iterations": 60, "feature.possible_transitions": True}


def train(language: str, data: Path, cache: Path | None = None, *, draft: bool = False) -> None:
    """A draft skips calibration, which takes as long as the rest. It doesn't count as fresh."""
    memory, code = joblib.Memory(cache, verbose=0), digest(marking_sources(language))
    features = memory.cache(_features)
    sources = [*map(read_examples, example_files(language)), statements.read_examples(language)]
    batches = [list(_with_variants(source, language)) for source in sources]
    examples = [example for batch in batches for example in batch]
    blocks = [features([(e.text, e.names) for e in batch], language, code) for batch in batches]
    own = len(examples)
    rows = [row for path in _public_files(data, language) for row in public.read_rows(path)]
    blocks.append(memory.cache(_public_features)([row.text for row in rows], language, code))
    matrix = sparse.vstack(blocks).tocsr()
    kept, mapped = _mapped(rows, examples, matrix)
    matrix, examples = matrix[[*range(own), *kept]], examples + mapped
    labels = np.array([FOLLOW_UP if e.follow_up else e.intent for e in examples])
    counts = np.where(np.arange(len(examples)) < own, _OWN_WEIGHT, 1.0)
    groups = np.array([at // 2 if at < own else at for at in range(len(examples))])
    factor = _DRAFT_SHARPNESS if draft else linear.sharpness(matrix, labels, counts, groups)
    columns = [linear.fit(matrix, labels, counts), *_choices(examples, own, matrix, counts)]

    folder = weights_folder(language)
    folder.mkdir(exist_ok=True)
    linear.packed(columns, factor).save(folder / "intents.npz")
    for old in folder.glob("slots-*"):
        old.unlink()
    for topic, tagged in _by_topic(examples).items():
        model = memory.cache(_tagger)([tuple(each) for each in tagged], language, code)
        (folder / f"slots-{topic}.crf.xz").write_bytes(model)
    manifest = {
        "sources": "draft" if draft else digest(request_sources(language)),
        "own_examples": own // 2,
        "public_examples": len(mapped),
        "sharpness": factor,
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")


def _public_files(data: Path, language: str) -> list[Path]:
    if not (paths := sorted(data.glob(f"*-{language}-train.jsonl"))):
        raise ValueError(f"{data} has no *-{language}-train.jsonl. See docs/training.md.")
    return paths


def _with_variants(examples: Iterable[Example], language: str) -> Iterator[Example]:
    """Each example, and then as it might also come: after a filler, in a home that doesn't know its
    names, and with or without a question mark."""
    fillers = Phrasebook("common").data(language)["fillers"]
    for example in examples:
        yield example
        dice = crc32(example.text.encode())
        lead = f"{fillers[dice // 8 % len(fillers)]} " if dice % 2 else ""
        bare = example.text.rstrip("?？")
        ending = "?" if bare == example.text and mood.is_question(bare) else ""
        shift = len(lead)
        yield example._replace(
            text=lead + bare + ending,
            slots=tuple((slot, (a + shift, b + shift)) for slot, (a, b) in example.slots or ()),
            names=()
            if dice // 2 % 4 == 0
            else tuple((a + shift, b + shift) for a, b in example.names),
        )


def _features(sentences: Sequence[tuple], language: str, code: str) -> sparse.csr_matrix:
    """`code` is only for the cache's key."""
    utterances = (read_utterance(text, language, names=names) for text, names in sentences)
    return linear.matrix([sentence_features(each) for each in utterances])


def _public_features(texts: Sequence[str], language: str, code: str) -> sparse.csr_matrix:
    """A recogniser writes question marks and MASSIVE has none, so half the questions get one."""
    bare = (text.rstrip("?？") for text in texts)
    asked = (t + "?" if crc32(t.encode()) % 2 and mood.is_question(t) else t for t in bare)
    return _features([(text, ()) for text in asked], language, code)


def _mapped(
    rows: Sequence[public.Row], own: Sequence[Example], matrix: sparse.csr_matrix
) -> tuple[list[int], list[Example]]:
    """The public rows that have an intent, and their places in the matrix.

    Where a label covers several intents, the project's examples of those decide.
    """
    mapping, places = public.read_mapping(), defaultdict(list)
    for at, row in enumerate(rows, len(own)):
        if row.label in mapping:
            places[row.label].append(at)
    own_labels = np.array([FOLLOW_UP if each.follow_up else each.intent for each in own])
    found = {}
    for label, ats in places.items():
        candidates = mapping[label]["intent"]
        intents = candidates[:1] * len(ats)
        if len(candidates) > 1 and len(known := np.flatnonzero(np.isin(own_labels, candidates))):
            columns = linear.fit(matrix[known], own_labels[known], np.ones(len(known)))
            intents = [columns[0][n] for n in linear.scores(columns, matrix[ats]).argmax(axis=1)]
        for at, intent in zip(ats, intents, strict=True):
            found[at] = public.as_example(rows[at - len(own)], intent, mapping[label])
    return sorted(found), [found[at] for at in sorted(found)]


def _choices(
    examples: Sequence[Example], own: int, matrix: sparse.csr_matrix, counts: np.ndarray
) -> Iterator[linear.Columns]:
    """A public row says nothing of a choice that its label doesn't settle."""
    heads: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    for at, example in enumerate(examples):
        kind, given = intent_classes()[example.intent], dict(example.choices)
        for slot in chosen_slots(kind):
            if at < own or slot in given:
                heads[kind.topic, slot][at] = choice_label(
                    kind.topic, slot, given.get(slot, UNSAID)
                )
    for _, labels in sorted(heads.items()):
        ats = list(labels)
        yield linear.fit(matrix[ats], np.array(list(labels.values())), counts[ats])


def _by_topic(examples: Iterable[Example]) -> dict[str, list[Example]]:
    topics = defaultdict(list)
    for example in examples:
        kind = intent_classes()[example.intent]
        if example.slots is not None and tagged_slots(kind):
            topics[kind.topic].append(example)
    return {topic: found for topic, found in topics.items() if any(e.slots for e in found)}


def _tagger(examples: Sequence[tuple], language: str, code: str) -> bytes:
    trainer = pycrfsuite.Trainer(params=_TAGGER, verbose=False)
    for example in map(Example._make, examples):
        utterance = read_utterance(example.text, language, names=example.names)
        tags = tags_of(utterance.tokens, example.slots or ())
        trainer.append(token_features(utterance, example.intent), tags)
    with tempfile.NamedTemporaryFile() as file:
        trainer.train(file.name)
        return lzma.compress(Path(file.name).read_bytes())
