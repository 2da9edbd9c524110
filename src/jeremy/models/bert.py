"""What the small BERT models share: their files, their conversion and their tokenizers."""

import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jeremy.core.errors import BadInputError

GRAPH = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
PIECES = "sentencepiece.bpe.model"  # A third of the memory that the same TOKENIZER takes.
CHECKPOINT = ("config.json", "model.safetensors")


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    spans: list[tuple[int, int]]  # The characters of the text that each stands for.


class WordPieces:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.size: int = self._tokenizer.get_vocab_size()
        self.start, self.end = self._tokenizer.encode("").ids
        self.between = [self.end]

    def split(self, text: str, limit: int) -> Tokens:
        found = self._tokenizer.encode(text, add_special_tokens=False)
        return Tokens(found.ids[:limit], found.offsets[:limit])


class SentencePieces:
    """With XLM-RoBERTa's ids, which are SentencePiece's plus one, but for the first four."""

    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._pieces = SentencePieceProcessor(model_file=str(folder / PIECES))
        self.size: int = self._pieces.vocab_size()
        self.start, self.end, self._unknown = 0, 2, 3
        self.between = [self.end, self.end]

    def split(self, text: str, limit: int) -> Tokens:
        found = self._pieces.encode(text, out_type="offset_mapping")
        ids = [piece + 1 if piece else self._unknown for piece in found["ids"][:limit]]
        return Tokens(ids, found["offsets"][:limit])


def open_model(folder: Path) -> tuple[Any, WordPieces | SentencePieces]:
    """An ONNX Runtime session and its tokenizer. Neither library has a base class for errors."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Speech needs the other cores, and texts are short.
    options.enable_cpu_mem_arena = False
    providers = ["CPUExecutionProvider"]
    session = onnxruntime.InferenceSession(folder / GRAPH, options, providers=providers)
    return session, (SentencePieces if (folder / PIECES).exists() else WordPieces)(folder)


async def convert(source: Path, target: Path, tuning: Path | None = None) -> None:
    """In a child process, which gives its memory back and can be stopped. A judge has a tuning."""
    job, paths = ("judge", (source, target, tuning)) if tuning else ("embedder", (source, target))
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "jeremy.models.bert_convert", *paths),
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
        raise BadInputError(f"Can't convert the {job} in {source}: {cause}")
