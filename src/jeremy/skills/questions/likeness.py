"""The last way to find a sensor: by how alike its name and the words are in meaning."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from jeremy.home.model import Entity

# With all-MiniLM-L6-v2, "fish tank" is 0.54 like "Aquarium Temperature", and "oven" 0.27 like
# "Heating Oil Level".
_LEAST_LIKENESS = 0.42
_LEAST_LEAD = 0.1
_MOST_NEW_NAMES = 100  # In one turn, at a few milliseconds each.


class Embeds(Protocol):
    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]: ...


class Likeness:
    """`embedder` gives None while there is none."""

    def __init__(self, embedder: Callable[[], Embeds | None]) -> None:
        self._embedder = embedder
        self._used: Embeds | None = None
        self._vectors: dict[str, NDArray[np.float32]] = {}

    async def nearest(self, words: str, sensors: Sequence[Entity]) -> Entity | None:
        """Only one that is plainly nearer than the rest."""
        embedder = self._embedder()
        if embedder is None or not sensors:
            return None
        if embedder is not self._used:
            self._used, self._vectors = embedder, {}
        vectors, texts = self._vectors, [_text(sensor) for sensor in sensors]
        new = [text for text in texts if text not in vectors][:_MOST_NEW_NAMES]
        said, *made = await asyncio.to_thread(embedder.embed, [words, *new])
        vectors.update(zip(new, made, strict=True))
        scores = [float(said @ vectors[text]) if text in vectors else 0.0 for text in texts]
        best, second, *_ = sorted([*scores, 0.0], reverse=True)
        is_plain = best >= _LEAST_LIKENESS and best - second >= _LEAST_LEAD
        return sensors[scores.index(best)] if is_plain else None


def _text(sensor: Entity) -> str:
    device = sensor.device_name or ""
    return sensor.name if device in sensor.name else f"{device} {sensor.name}"
