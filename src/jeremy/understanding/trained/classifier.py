"""A linear model over hashed features, with one column for each intent and each choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Classifier:
    """The weights are sparse: feature `keys[n]` has those from `starts[n]` to `starts[n + 1]`."""

    labels: tuple[str, ...]
    keys: NDArray[np.int64]
    starts: NDArray[np.int64]
    columns: NDArray[np.uint16]
    weights: NDArray[np.int8]
    bias: NDArray[np.float32]
    scale: float  # Of the weights. Scores are calibrated: their softmax is a probability.

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(path) as arrays:
            return cls(
                labels=tuple(map(str, arrays["labels"])),
                keys=arrays["key_steps"].cumsum(dtype=np.int64),
                starts=np.concatenate(([0], arrays["counts"].cumsum(dtype=np.int64))),
                columns=arrays["columns"],
                weights=arrays["weights"],
                bias=arrays["bias"],
                scale=float(arrays["scale"]),
            )

    def save(self, path: Path) -> None:
        """Steps and counts compress far better than the running totals do."""
        np.savez_compressed(
            path,
            labels=np.array(self.labels),
            key_steps=np.diff(self.keys, prepend=0).astype(np.uint32),
            counts=np.diff(self.starts).astype(np.uint16),
            columns=self.columns,
            weights=self.weights,
            bias=self.bias,
            scale=np.array(self.scale),
        )

    def scores(self, features: Sequence[int]) -> dict[str, float]:
        """Features that were never seen count toward the length, so strange words lower a score."""
        totals = np.zeros(len(self.labels))
        places = np.searchsorted(self.keys, features).clip(max=len(self.keys) - 1)
        for place in places[self.keys[places] == features]:
            row = slice(self.starts[place], self.starts[place + 1])
            totals[self.columns[row]] += self.weights[row]
        totals = totals * self.scale / np.sqrt(len(features)) + self.bias
        return dict(zip(self.labels, totals.tolist(), strict=True))


def choice_label(topic: str, slot: str, value: str) -> str:
    return f"{topic}.{slot}={value}"
