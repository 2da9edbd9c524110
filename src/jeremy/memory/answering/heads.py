"""The small models that turn signals into probabilities. `training/answers.py` fits them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from jeremy.memory.answering.signals import Signals
from jeremy.models.embedder import Vectors

WEIGHTS = Path(__file__).parent / "weights"
WORDS = "words"  # The name of the heads for when there is no judge.


@dataclass(frozen=True)
class Head:
    """One hidden layer over the signals' values, beside a linear reading of the judge's states."""

    values: NDArray[np.str_]  # The names of its inputs.
    states: NDArray[np.str_]
    hidden: Vectors  # The last row is the bias.
    output: Vectors  # Of the hidden units, the values, the states and a bias.

    def __call__(self, rows: Sequence[Signals]) -> list[float]:
        if not rows:
            return []
        values, states = inputs(rows, self.values.tolist(), self.states.tolist())
        ones = np.ones((len(rows), 1), np.float32)
        units = np.tanh(np.hstack([values, ones]) @ self.hidden)
        logits = np.hstack([units, values, states, ones]) @ self.output
        return [float(each) for each in (1 + np.tanh(logits / 2)) / 2]


@dataclass(frozen=True)
class Heads:
    answers: Head  # A candidate answers the question, or did when it was said.
    revises: Head  # A later statement changes something that an earlier one says.
    replaces: Head  # It changes the very thing that is asked.

    def save(self, name: str) -> None:
        parts = {
            f"{role.name}.{part}": array
            for role in fields(self)
            for part, array in vars(getattr(self, role.name)).items()
        }
        np.savez_compressed(_path(name), **parts)

    @classmethod
    def read(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        parts = [part.name for part in fields(Head)]
        return cls(*(Head(*(arrays[f"{role.name}.{p}"] for p in parts)) for role in fields(cls)))


def inputs(
    rows: Sequence[Signals], values: Sequence[str], states: Sequence[str]
) -> tuple[Vectors, Vectors]:
    nothing = np.zeros(0, np.float32)
    return (
        np.array([[row.values[name] for name in values] for row in rows], np.float32),
        np.array([np.hstack([nothing, *(row.states[name] for name in states)]) for row in rows]),
    )


@cache
def heads_for(name: str) -> Heads:
    """`name` is a judge's, or `WORDS`."""
    with np.load(_path(name)) as arrays:
        return Heads.read(arrays)


def _path(name: str) -> Path:
    return WEIGHTS / f"{name.rpartition('/')[2]}.npz"
