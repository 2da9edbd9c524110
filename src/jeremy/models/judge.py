"""A cross-encoder, which reads a question and a passage together, run by ONNX Runtime."""

import asyncio
from dataclasses import dataclass
from functools import partial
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
_VARIANT = "judge-int8"


@dataclass(frozen=True)
class Side:
    """One of the two texts, as the model read it."""

    tokens: Tokens
    states: Vectors  # By depth, token and dimension. Depth 0 is the token out of context.


@dataclass(frozen=True)
class Judgment:
    score: float  # How relevant the second text is to the first, as a logit.
    summary: Vectors  # The state that the score is made from.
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
        score, states = self._session.run(None, {"input_ids": ids, "token_type_ids": sides})
        return Judgment(
            score.item(),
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
    return hub.has(name, _FILES[name], _VARIANT)


async def fetch_judge(hub: ModelHub, settings: Settings, progress: Progress = quiet) -> None:
    """Get the files that these settings will need, without loading them."""
    if name := choose_judge(settings):
        await _fetch(hub, name, progress)
        if has_judge(hub, MULTILINGUAL):
            await _fetch(hub, MULTILINGUAL, progress)  # A bilingual home has moved to it.


async def load_judge(hub: ModelHub, name: str, progress: Progress = quiet) -> Judge:
    return await asyncio.to_thread(Judge, name, await _fetch(hub, name, progress))


async def _fetch(hub: ModelHub, name: str, progress: Progress) -> Path:
    return await hub.convert(name, _FILES[name], _VARIANT, partial(convert, "judge"), progress)
