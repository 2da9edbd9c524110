"""A cross-encoder, which reads a question and a passage together, run by ONNX Runtime."""

import asyncio
import hashlib
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np

from jeremy.core.errors import UnavailableError
from jeremy.models import embedder
from jeremy.models.bert import CHECKPOINT, PIECES, TOKENIZER, Tokens, convert, open_model
from jeremy.models.embedder import Vectors, choose_embedder
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.settings import Settings

ENGLISH = "cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
MAX_TOKENS = 96  # Of each of the two texts.
_FILES = {ENGLISH: (*CHECKPOINT, TOKENIZER), MULTILINGUAL: (*CHECKPOINT, PIECES)}
_TUNINGS = Path(__file__).parent / "tunings"


@dataclass(frozen=True)
class Side:
    """One of the two texts, as the model read it."""

    tokens: Tokens
    states: Vectors  # By depth, token and dimension. Depth 0 is the token out of context.


@dataclass(frozen=True)
class Judgment:
    answers: float  # That the second text answers the first, as a logit.
    changes: float  # That they are two statements, of which one changes the other.
    summary: Vectors  # The state that both are made from.
    first: Side
    second: Side


class Judge:
    """Loading and `read` block. `read` may be called from several threads."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.multilingual = name == MULTILINGUAL
        try:
            self._session, self._tokenizer = open_model(folder)
        except Exception as error:
            raise UnavailableError(f"The judge in {folder} won't load. Delete it.") from error

    def read(self, first: str, second: str) -> Judgment:
        marks = self._tokenizer
        one, two = marks.split(first, MAX_TOKENS), marks.split(second, MAX_TOKENS)
        opening = [marks.start, *one.ids, *marks.between]
        ids = np.array([[*opening, *two.ids, marks.end]], np.int64)
        sides = (np.arange(ids.size) >= len(opening)).astype(np.int64)[None]
        scores, states = self._session.run(None, {"input_ids": ids, "token_type_ids": sides})
        return Judgment(
            float(scores[0, 0]),
            float(scores[0, 1]),
            states[-1, 0],
            Side(one, states[:, 1 : 1 + len(one.ids)]),
            Side(two, states[:, len(opening) : -1]),
        )


def choose_judge(settings: Settings, *, multilingual: bool = False) -> str | None:
    """The judge reads the languages that the embedder does, and is off when that is."""
    if (chosen := choose_embedder(settings)) is None:
        return None
    multilingual = multilingual or chosen == embedder.MULTILINGUAL
    default = choose_embedder(settings.model_copy(update={"embedder": "auto"}))
    return ENGLISH if default == embedder.ENGLISH and not multilingual else MULTILINGUAL


def has_judge(hub: ModelHub, name: str) -> bool:
    return hub.has(name, _FILES[name], _variant(name))


async def fetch_judge(hub: ModelHub, settings: Settings, progress: Progress = quiet) -> None:
    """Get the files that these settings will need, without loading them."""
    if name := choose_judge(settings):
        await _fetch(hub, name, progress)
        if has_judge(hub, MULTILINGUAL):
            await _fetch(hub, MULTILINGUAL, progress)  # A bilingual home has moved to it.


async def load_judge(hub: ModelHub, name: str, progress: Progress = quiet) -> Judge:
    return await asyncio.to_thread(Judge, name, await _fetch(hub, name, progress))


async def _fetch(hub: ModelHub, name: str, progress: Progress) -> Path:
    converter = partial(convert, tuning=tuning_path(name))
    return await hub.convert(name, _FILES[name], _variant(name), converter, progress)


def tuning_path(name: str) -> Path:
    return _TUNINGS / f"{name.rpartition('/')[2]}.npz"


@cache
def _variant(name: str) -> str:
    """The tuning is folded into the weights, so another tuning is another model on disk."""
    return f"judge-{hashlib.sha256(tuning_path(name).read_bytes()).hexdigest()[:8]}"
