"""Fits one of the answerer's heads."""

from collections.abc import Sequence

import numpy as np
from scipy import linalg, optimize, special

from jeremy.memory.answering.heads import Head, inputs
from jeremy.memory.answering.signals import Signals

_UNITS = 16
_STEPS = 150
_DIRECTIONS = 64  # Of each of the judge's states: those in which it varies most.
# What large weights cost, set by cross-validation.
_DECAY = {"hidden": 20.0, "values": 8.0, "states": 1.0}


def fit(rows: Sequence[tuple[Signals, bool]], without: tuple[str, ...] = ()) -> Head:
    """It isn't shown the signals whose names have any of `without` in them."""
    signals, labels = [row for row, _ in rows], np.array([label for _, label in rows], np.float32)
    value_names, state_names = (
        [name for name in sorted(each) if not any(part in name for part in without)]
        for each in (signals[0].values, signals[0].states)
    )
    values, states = inputs(signals, value_names, state_names)
    mean, spread = values.mean(axis=0), np.maximum(values.std(axis=0), 0.2)
    ones = np.ones((len(rows), 1), np.float32)
    scaled = np.hstack([(values - mean) / spread, ones])
    each_state = np.split(states, len(state_names), axis=1) if state_names else []
    directions = linalg.block_diag(np.zeros((0, 0), np.float32), *map(_directions, each_state))
    centre = states.mean(axis=0)
    states = (states - centre) @ directions
    direct = np.hstack([scaled[:, :-1], states, ones])
    cut = scaled.shape[1] * _UNITS
    costs = [_DECAY["hidden"], _DECAY["values"], _DECAY["states"], 0]
    decay = np.repeat(costs, [cut + _UNITS, len(value_names), states.shape[1], 1])

    def parts(flat: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        hidden, top, linear = np.split(flat.astype(np.float32), [cut, cut + _UNITS])
        return hidden.reshape(-1, _UNITS), top, linear

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        hidden, top, linear = parts(flat)
        units = np.tanh(scaled @ hidden)
        logits = units @ top + direct @ linear
        errors = special.expit(logits) - labels
        inner = scaled.T @ (np.outer(errors, top) * (1 - units**2))
        slope = np.concatenate([inner.ravel(), errors @ units, errors @ direct])
        surprise = (np.logaddexp(0, logits) - labels * logits).sum(dtype=np.float64)
        return surprise + decay @ flat**2 / 2, slope + decay * flat

    start = np.zeros(len(decay))
    start[: cut + _UNITS] = np.random.default_rng(0).normal(0, 0.1, cut + _UNITS)
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    hidden, top, linear = parts(found.x)
    # The scaling goes into the weights, so that a head takes the values as they are.
    hidden[:-1] /= spread[:, None]
    hidden[-1] -= mean @ hidden[:-1]
    of_values, of_states = linear[: len(spread)] / spread, directions @ linear[len(spread) : -1]
    bias = linear[-1:] - mean @ of_values - centre @ of_states
    names = (np.array(each, np.str_) for each in (value_names, state_names))
    return Head(*names, hidden, np.concatenate([top, of_values, of_states, bias]))


def _directions(states: np.ndarray) -> np.ndarray:
    centred = states - states.mean(axis=0)
    return np.linalg.eigh(centred.T @ centred)[1][:, -_DIRECTIONS:]
