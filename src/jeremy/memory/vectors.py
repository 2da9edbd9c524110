"""Unit vectors in RAM, a byte to a dimension."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from jeremy.models.embedder import Vectors

_SCALE = 254  # No component of a sentence vector comes near a half.
_SCAN_UP_TO = 4000  # Past this, signs alone pick the rows that are compared in full.
_SHORTLIST = 600
_SAMPLE = 256

Rows = NDArray[np.intp]


def pack(vector: Vectors) -> bytes:
    return bytes(np.rint(vector * _SCALE).clip(-127, 127).astype(np.int8).tobytes())


def best(scores: NDArray[np.floating | np.integer], count: int) -> Rows:
    """The places of the highest scores, highest first."""
    # A sample gives a floor that at least `count` reach, which spares sorting the rest.
    sample = scores[:: max(len(scores) // (count * 20), 1)]
    floor = np.partition(sample, -count)[-count] if len(sample) > count else -np.inf
    above, level = np.flatnonzero(scores > floor), np.flatnonzero(scores == floor)[-count:]
    top = np.concatenate([above, level])
    return top[np.argsort(-scores[top], kind="stable")[:count]]


def _signs(values: NDArray[np.int8] | Vectors) -> NDArray[np.uint64]:
    bits = np.packbits(values > 0, axis=1)
    return np.pad(bits, ((0, 0), (0, -bits.shape[1] % 8))).view(np.uint64)


class VectorTable:
    """Vectors under integer keys."""

    def __init__(self, expected: int = 0) -> None:
        self._size = 0
        self._keys = np.zeros(expected, np.intp)
        self._values = np.zeros((0, 0), np.int8)
        self._signs = np.zeros((0, 0), np.uint64)  # A row for each 64 dimensions.

    def __contains__(self, key: int) -> bool:
        return bool((self._keys[: self._size] == key).any())

    def add(self, keys: Sequence[int], packed: Sequence[bytes]) -> None:
        if not keys:
            return
        values = np.frombuffer(b"".join(packed), np.int8).reshape(len(keys), -1)
        signs = _signs(values).T
        start, end = self._size, self._size + len(keys)
        if end > len(self._values):
            room = max(end, len(self._keys)) * 5 // 4 + 256
            old_values, old_signs = self._values[:start], self._signs[:, :start]
            self._keys = np.resize(self._keys, room)
            self._values = np.zeros((room, values.shape[1]), np.int8)
            self._signs = np.zeros((len(signs), room), np.uint64)
            if start:
                self._values[:start], self._signs[:, :start] = old_values, old_signs
        self._keys[start:end], self._values[start:end] = keys, values
        self._signs[:, start:end] = signs
        self._size = end

    def nearest(
        self, vector: Vectors, among: NDArray[np.bool_] | None = None
    ) -> tuple[Rows, Vectors]:
        """Keys and cosines: of all in a small table, else of the nearest and of those `among`."""
        places = np.arange(self._size)
        if self._size > _SCAN_UP_TO:
            distances = np.zeros(self._size, np.int16)
            for signs, own in zip(self._signs, _signs(vector[None])[0], strict=True):
                distances += np.bitwise_count(signs[: self._size] ^ own)
            if among is not None:
                distances[among[self._keys[: self._size]]] = -1
            places = np.flatnonzero(distances < 0)
            places = best(-distances, _SHORTLIST + len(places))
        return self._keys[places], self._cosines(places, vector)

    def get(self, key: int) -> Vectors:
        place = np.flatnonzero(self._keys[: self._size] == key)[0]
        vector: Vectors = self._values[place] / np.float32(_SCALE)
        return vector

    def typical(self, vector: Vectors) -> float:
        """The cosine of an ordinary row."""
        sample = np.arange(0, self._size, max(self._size // _SAMPLE, 1))
        return float(self._cosines(sample, vector).mean()) if self._size else 0.0

    def _cosines(self, places: Rows, vector: Vectors) -> Vectors:
        if not len(places):
            return np.zeros(0, np.float32)
        # einsum stays on this thread, where a matrix product would wake every core.
        products: Vectors = np.einsum("ij,j->i", self._values[places].astype(np.float32), vector)
        return products / np.float32(_SCALE)
