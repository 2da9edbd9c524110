"""Takes Jeremy's own voice out of what the microphone heard.

This is for the moments when it listens while it sounds: after an early answer, and during an alarm.
It fits the room's echo to a second or two alone, so there is nothing to train or to drift.
"""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jeremy_voice.audio import RATE, Audio, Samples, to_pcm, to_samples

_SIZE, _HOP = 512, 128
_WINDOW = np.hanning(_SIZE + 1)[:-1]
_TAPS = range(-2, 14, 2)  # In hops after the direct sound: about 100 ms of reflections.
_MAX_DELAY = RATE * 6 // 10
_BLOCK_BYTES = 2 * RATE * 6 // 10


def _spectra(samples: Samples) -> Any:
    frames = sliding_window_view(np.pad(samples, _SIZE), _SIZE)[::_HOP]
    return np.fft.rfft(frames * _WINDOW)


def _waveform(spectra: Any, length: int) -> Samples:
    samples = np.zeros(length + 2 * _SIZE, np.float32)
    for number, frame in enumerate(np.fft.irfft(spectra) * _WINDOW):
        samples[number * _HOP : number * _HOP + _SIZE] += frame
    return samples[_SIZE:-_SIZE] / np.float32(np.square(_WINDOW).sum() / _HOP)


def _delay(heard: Samples, played: Samples) -> int:
    size = 1 << (2 * len(heard)).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played[: len(heard)], size).conj()
    likeness = np.fft.irfft(cross / (np.abs(cross) + 1e-9) ** 0.8)
    return int(np.abs(likeness[: min(_MAX_DELAY, len(heard))]).argmax())


def without_echo(heard: Samples, played: Samples, left_over: float = 0.25) -> Samples:
    """`played` was handed to the speaker at the moment when `heard` begins.

    What remains is silenced too, wherever it has under `left_over` of the echo's power.
    """
    aligned = np.pad(played, (_delay(heard, played), len(heard)))[: len(heard)]
    mixed, source = _spectra(heard), _spectra(aligned)
    padded = np.pad(source, ((_TAPS.stop, _TAPS.stop), (0, 0)))
    taps = np.stack([padded[_TAPS.stop - tap :][: len(source)] for tap in _TAPS], axis=-1)

    # For each frequency, the least-squares mix of delayed copies that explains the most.
    gram = np.einsum("tfa,tfb->fab", taps.conj(), taps)
    gram += np.eye(len(_TAPS)) * (1e-4 * gram[:, :1, :1].real + 1e-6)
    weights = np.linalg.solve(gram, np.einsum("tfa,tf->fa", taps.conj(), mixed)[..., None])
    echo = np.einsum("tfa,fa->tf", taps, weights[..., 0])
    rest = mixed - echo

    def power(spectra: Any) -> Any:
        return np.convolve(np.square(np.abs(spectra)).sum(axis=1), np.ones(25))[12:-12]

    rest[power(rest) < left_over * power(echo)] = 0
    return _waveform(rest, len(heard))


class EchoFilter:
    """Passes the microphone on untouched until something plays, and then cleaned, in blocks."""

    def __init__(self) -> None:
        self._played = bytearray()
        self._heard = bytearray()
        self._passed = 0
        self._until = 0  # The length of `_heard` at which the echo has died away.

    def playing(self, audio: Audio) -> None:
        self._played += audio.at(RATE).pcm
        self._until = len(self._played) + 2 * _MAX_DELAY

    def stopped(self) -> None:
        """Playing was cut short."""
        del self._played[len(self._heard) :]
        self._until = len(self._heard) + _MAX_DELAY

    def clean(self, pcm: bytes) -> bytes:
        if not self._played:
            return pcm
        self._heard += pcm
        over = len(self._heard) >= self._until
        if not over and len(self._heard) - self._passed < _BLOCK_BYTES:
            return b""
        cleaned = to_pcm(without_echo(to_samples(self._heard), to_samples(self._played)))
        new, self._passed = cleaned[self._passed :], len(cleaned)
        if over:
            self._played, self._heard, self._passed = bytearray(), bytearray(), 0
        return new
