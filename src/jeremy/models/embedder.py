"""Sentence vectors from a small BERT model, run by ONNX Runtime."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jeremy.core.errors import UnavailableError
from jeremy.models.bert import CHECKPOINT, GRAPH, PIECES, TOKENIZER, convert, open_model
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.settings import Settings

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_TOKENS = 128
_VARIANT = "int8"
_MULTILINGUAL_VOCABULARY = 100_000  # English models have about 30,000 tokens.

Vectors = NDArray[np.float32]


class Embedder:
    """Loading and `embed` block. `embed` may be called from several threads."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        try:
            self._session, self._tokenizer = open_model(folder)
        except Exception as error:
            raise UnavailableError(f"The embedder in {folder} won't load. Delete it.") from error
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        self.multilingual = self._tokenizer.size > _MULTILINGUAL_VOCABULARY

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each of at least one text."""
        # One at a time: in a quantized batch, each vector would depend on the others.
        return np.stack([self._embed(text) for text in texts])

    def _embed(self, text: str) -> Vectors:
        marks = self._tokenizer
        pieces = marks.split(text, MAX_TOKENS - 2).ids
        ids = np.array([[marks.start, *pieces, marks.end]], dtype=np.int64)
        given = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        mean: Vectors = states[0].mean(axis=0)
        return mean / np.float32(np.linalg.norm(mean))


def choose_embedder(settings: Settings, *, multilingual: bool = False) -> str | None:
    """The model's name, or None if it is switched off."""
    choice = settings.embedder.lower()
    if choice in ("off", "none", "false", "no"):
        return None
    if choice != "auto":
        return settings.embedder
    english = settings.language.lower().replace("_", "-").partition("-")[0] == "en"
    return ENGLISH if english and not multilingual else MULTILINGUAL


async def fetch_embedder(hub: ModelHub, settings: Settings, progress: Progress = quiet) -> None:
    """Get the files that these settings will need, without loading them."""
    if name := choose_embedder(settings):
        await _fetch(hub, name, progress)
    if settings.embedder.lower() == "auto" and hub.has(MULTILINGUAL, CHECKPOINT, _VARIANT):
        await _fetch(hub, MULTILINGUAL, progress)  # A bilingual home has moved to it.


async def load_embedder(hub: ModelHub, name: str, progress: Progress = quiet) -> Embedder:
    return await asyncio.to_thread(Embedder, name, await _fetch(hub, name, progress))


async def _fetch(hub: ModelHub, name: str, progress: Progress) -> Path:
    ready = (GRAPH, TOKENIZER)
    if name == ENGLISH or (name != MULTILINGUAL and hub.has(name, ready)):
        return await hub.fetch(name, ready, progress)
    tokenizer = PIECES
    if name != MULTILINGUAL and not hub.has(name, (*CHECKPOINT, PIECES), _VARIANT):
        offered = await hub.list_files(name)
        if GRAPH in offered:
            return await hub.fetch(name, ready, progress)
        tokenizer = PIECES if PIECES in offered else TOKENIZER
    return await hub.convert(name, (*CHECKPOINT, tokenizer), _VARIANT, convert, progress)
