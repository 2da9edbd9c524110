"""Groups a language's words by the vectors that the embedder has for them."""

import asyncio
import re
from pathlib import Path
from zlib import crc32

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper
from sentencepiece import SentencePieceProcessor
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from jeremy.language.text import simplified
from jeremy.models.embedder import ENGLISH, GRAPH, MULTILINGUAL, PIECES, TOKENIZER, _fetch
from jeremy.models.hub import ModelHub, quiet
from jeremy.settings import load_settings

_SOURCES = {"en": (ENGLISH, "[a-z]{2,}"), "zh": (MULTILINGUAL, "[\u4e00-\u9fff]+")}
_GROUPS = (48, 200, 800)
_DIMENSIONS = 128


def group_words(language: str) -> NDArray[np.uint32]:
    """The table of a `WordClasses`."""
    model, spelling = _SOURCES[language]
    folder = asyncio.run(_fetch(ModelHub(load_settings({}).models), model, quiet))
    rows = {
        crc32(word.encode()): row
        for word, row in _vocabulary(folder).items()
        if re.fullmatch(spelling, word) and simplified(word) == word
    }
    codes = sorted(rows)
    tables = onnx.load(folder / GRAPH).graph.initializer
    table = numpy_helper.to_array(max(tables, key=lambda each: np.prod(each.dims)))
    vectors = table[[rows[code] for code in codes]].astype(np.float32)
    with threadpool_limits(1):  # With several threads, sums differ from run to run.
        vectors = normalize(vectors - vectors.mean(axis=0))
        vectors = normalize(PCA(_DIMENSIONS, random_state=0).fit_transform(vectors))
        groups = [KMeans(n, max_iter=30, random_state=0).fit_predict(vectors) for n in _GROUPS]
    return np.array([codes, *groups], np.uint32)


def _vocabulary(folder: Path) -> dict[str, int]:
    if not (folder / PIECES).exists():
        return Tokenizer.from_file(str(folder / TOKENIZER)).get_vocab()
    pieces = SentencePieceProcessor(model_file=str(folder / PIECES))
    # The model's rows are SentencePiece's ids plus one.
    return {pieces.id_to_piece(n): n + 1 for n in range(pieces.vocab_size())}
