"""Takes a known sound out of a short recording, by fitting its echo to that recording alone.

This is for the alarm. Its few pure notes teach `EchoCanceller` little, and Whisper finds words such
as "turn it off" in what that leaves of them.
"""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jeremy_voice.audio import RATE, Samples

_SIZE, _HOP = 512, 128
_WINDOW = np.hanning(_SIZE + 1)[:-1]
_TAPS = range(-2, 14, 2)  # In hops after the direct sound: about 100 ms of reflections.
_MAX_DELAY = RATE * 6 // 10
_LEFT_OVER = 0.01  # A voice across the room is far weaker than the alarm beside the microphone.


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


def without_echo(heard: Samples, played: Samples) -> Samples:
    """`played` was handed to the speaker at the moment when `heard` begins.

    What remains is silenced too, wherever it has under `_LEFT_OVER` of the echo's power.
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

    rest[power(rest) < _LEFT_OVER * power(echo)] = 0
    return _waveform(rest, len(heard))
