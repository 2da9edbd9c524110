"""What the speaker has played, kept so that its echo can be looked up."""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jeremy_voice.audio import RATE, Samples
from jeremy_voice.mixer import MIX_RATE

_STEP = MIX_RATE // RATE
_KEPT = 4 * MIX_RATE
_QUEUED_BLOCKS = 128  # Nothing collects them while the microphone is closed.
_REACH = 16 * _STEP  # Of the low-pass filter, to each side.
_CUTOFF = 0.95 / _STEP


class Reference:
    """Positions count samples at `RATE` on the speaker's clock, and may fall between two."""

    def __init__(self) -> None:
        self._queued: deque[Samples] = deque(maxlen=_QUEUED_BLOCKS)
        self._kept: Samples = np.zeros(0, np.float32)
        self._count = 0

    @property
    def end(self) -> float:
        return self._count / _STEP

    def add(self, samples: Samples) -> None:
        """Mono at `MIX_RATE`. This alone may be called from another thread."""
        self._queued.append(samples)

    def collect(self) -> bool:
        """Take in what was added, and tell whether any of it was sound."""
        blocks = [self._queued.popleft() for _ in range(len(self._queued))]
        if blocks:
            self._kept = np.concatenate([self._kept[-_KEPT:], *blocks])
            self._count += sum(map(len, blocks))
        return any(block.any() for block in blocks)

    def read(self, position: float, count: int) -> Samples:
        """At `RATE`. Silence stands for what is no longer kept, or not yet played."""
        whole, fraction = divmod(position * _STEP, 1)
        first = int(whole) - _REACH - (self._count - len(self._kept))
        span = np.zeros((count - 1) * _STEP + 2 * _REACH + 1, np.float32)
        known = self._kept[max(first, 0) : max(first + len(span), 0)]
        span[max(-first, 0) :][: len(known)] = known
        offsets = np.arange(-_REACH, _REACH + 1) - fraction
        window = np.cos(np.pi / 2 * offsets / (_REACH + 1)) ** 2
        kernel = (_CUTOFF * np.sinc(_CUTOFF * offsets) * window).astype(np.float32)
        samples: Samples = np.einsum(
            "ij,j->i", sliding_window_view(span, len(kernel))[::_STEP], kernel
        )
        return samples
