"""Sentence vectors from a small BERT model, run by ONNX Runtime."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.settings import Settings

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_TOKENS = 128
GRAPH = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
PIECES = "sentencepiece.bpe.model"  # A third of the memory that the same TOKENIZER takes.
_CHECKPOINT = ("config.json", "model.safetensors")
_VARIANT = "int8"
_MULTILINGUAL_VOCABULARY = 100_000  # English models have about 30,000 tokens.

Vectors = NDArray[np.float32]


class Embedder:
    """Loading and `embed` block. `embed` may be called from several threads."""

    def __init__(self, name: str, folder: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Speech needs the other cores, and texts are short.
        options.enable_cpu_mem_arena = False
        self.name = name
        try:
            self._session = onnxruntime.InferenceSession(
                folder / GRAPH, options, providers=["CPUExecutionProvider"]
            )
            read = _pieces if (folder / PIECES).exists() else _word_pieces
            self._tokenize, vocabulary = read(folder)
        except Exception as error:  # Neither library has a base class for its errors.
            raise UnavailableError(f"The embedder in {folder} won't load. Delete it.") from error
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        self.multilingual = vocabulary > _MULTILINGUAL_VOCABULARY

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each of at least one text."""
        # One at a time: in a quantized batch, each vector would depend on the others.
        return np.stack([self._embed(text) for text in texts])

    def _embed(self, text: str) -> Vectors:
        ids = np.array([self._tokenize(text)], dtype=np.int64)
        given = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        mean: Vectors = states[0].mean(axis=0)
        return mean / np.float32(np.linalg.norm(mean))


def _word_pieces(folder: Path) -> tuple[Callable[[str], list[int]], int]:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return (lambda text: tokenizer.encode(text).ids), tokenizer.get_vocab_size()


def _pieces(folder: Path) -> tuple[Callable[[str], list[int]], int]:
    from sentencepiece import SentencePieceProcessor

    pieces = SentencePieceProcessor(model_file=str(folder / PIECES))
    start, end, unknown = 0, 2, 3  # XLM-RoBERTa's ids; the rest are SentencePiece's plus one.

    def tokenize(text: str) -> list[int]:
        ids = pieces.encode(text)[: MAX_TOKENS - 2]
        return [start, *(piece + 1 if piece else unknown for piece in ids), end]

    return tokenize, pieces.vocab_size()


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
    if settings.embedder.lower() == "auto" and hub.has(MULTILINGUAL, _CHECKPOINT, _VARIANT):
        await _fetch(hub, MULTILINGUAL, progress)  # A bilingual home has moved to it.


async def load_embedder(hub: ModelHub, name: str, progress: Progress = quiet) -> Embedder:
    return await asyncio.to_thread(Embedder, name, await _fetch(hub, name, progress))


async def _fetch(hub: ModelHub, name: str, progress: Progress) -> Path:
    ready = (GRAPH, TOKENIZER)
    if name == ENGLISH or (name != MULTILINGUAL and hub.has(name, ready)):
        return await hub.fetch(name, ready, progress)
    tokenizer = PIECES
    if name != MULTILINGUAL and not hub.has(name, (*_CHECKPOINT, PIECES), _VARIANT):
        offered = await hub.list_files(name)
        if GRAPH in offered:
            return await hub.fetch(name, ready, progress)
        tokenizer = PIECES if PIECES in offered else TOKENIZER
    return await hub.convert(name, (*_CHECKPOINT, tokenizer), _VARIANT, _convert, progress)


async def _convert(source: Path, target: Path) -> None:
    """In a child process, which gives its memory back and can be stopped."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "jeremy.models.embedder_convert", source, target),
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, errors = await child.communicate()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        cause = errors.decode(errors="replace").strip().rpartition("\n")[2] or "out of memory"
        raise BadInputError(f"Can't convert the embedder in {source}: {cause}")
