"""The way from the speaker to the microphone: its delay, its drift and the room's response.

The response is a partitioned frequency-domain Kalman filter. Its steps shrink by themselves while
somebody talks, so it needs no detector of double talk.
"""

from copy import copy
from typing import Any

import numpy as np
from numpy.fft import irfft, rfft
from numpy.lib.stride_tricks import sliding_window_view

from jeremy_voice.audio import RATE, Samples
from jeremy_voice.reference import Reference

BLOCK = 256  # Samples.
MAX_DELAY = RATE
_PARTS = 20  # Blocks of response, which make 320 ms.
_TAPS = _PARTS * BLOCK
_LEAD = 128  # Taps before the strongest arrival, which needn't be the first.
_PRIOR = 0.7 ** np.arange(_PARTS, dtype=np.float32)[:, None]
_CHANGE = 1e-3  # The share of the response that is expected to change in a block.
_NOISE_FLOOR = 1e-7
_SLOPE = (1j * np.linspace(0, np.pi, BLOCK + 1)).astype(np.complex64)
# The loop that follows the speaker's clock settles in about a second.
_POSITION_GAIN, _DRIFT_GAIN, _TIMING_DOUBT = 0.3, 0.01, 200.0
_MAX_DRIFT = 500e-6
_CLEAR_PEAK = 7.0  # Standard deviations.
_SEARCHED_HZ = (200, 5000)


def _power(spectra: Any) -> Any:
    return spectra.real**2 + spectra.imag**2


class EchoPath:
    """Its arrays are replaced and never changed, so a shallow copy is a snapshot."""

    def __init__(self, reference: Reference, gain: float = 1.0, drift: float = 0.0) -> None:
        """`gain` is a guess at the echo's power, as a share of what is played."""
        self._reference = reference
        self.position = 0.0  # In the reference, of the next block that is heard.
        self.drift = drift  # How much faster the speaker's clock runs than the microphone's.
        self._weights: Any = np.zeros((_PARTS, BLOCK + 1), np.complex64)
        self._doubt: Any = np.float32(gain) * _PRIOR * np.ones(BLOCK + 1, np.float32)
        self._played: Any = np.zeros_like(self._weights)  # Newest first.
        self._near: Any = np.zeros(BLOCK + 1, np.float32)  # The power of all that isn't echo.

    def at(self, position: float) -> "EchoPath":
        """The same room, at another place in the reference."""
        moved = copy(self)
        moved.position = position
        before = self._reference.read(position - _TAPS - BLOCK, _TAPS + BLOCK)
        moved._played = rfft(sliding_window_view(before, 2 * BLOCK)[::BLOCK][::-1])
        return moved

    def skip(self, count: int) -> None:
        self.position += count * (1 + self.drift)

    def cancel(self, heard: Samples) -> Samples:
        """The next block without its echo. The path learns from it."""
        newest = rfft(self._reference.read(self.position - BLOCK, 2 * BLOCK))
        self._played = np.concatenate([newest[None], self._played[:-1]])
        self.skip(BLOCK)
        if not self._played.any():
            return heard
        spectrum = (self._played * self._weights).sum(axis=0)
        waves = irfft(np.stack([spectrum, spectrum * _SLOPE]))
        waves[:, :BLOCK] = 0
        waves[0, BLOCK:] = heard - waves[0, BLOCK:]
        error, slope = rfft(waves)
        self._near = (self._near + _power(error)) / 2 + _NOISE_FLOOR
        self._follow_clock(error, slope)
        self._learn(error)
        return np.asarray(waves[0, BLOCK:], np.float32)

    def recent_echo(self, count: int) -> Samples:
        """The echo in the last `count` samples, by all that has been learnt since."""
        start = self.position - count - self.drift * count / 2
        played = self._reference.read(start - _TAPS, _TAPS + count)
        size = 1 << len(played).bit_length()
        echo = irfft(rfft(played, size) * rfft(self._response(), size))
        return np.asarray(echo[_TAPS : len(played)], np.float32)

    def locate(self, heard: Samples) -> float | None:
        """The position at which `heard`, the latest audio, begins, if its echo shows that."""
        count = len(heard) + MAX_DELAY
        start = self._reference.end - count
        size = 1 << (count + len(heard)).bit_length()
        response = self._response() if self._weights.any() else np.arange(_TAPS) == _LEAD
        expected = rfft(self._reference.read(start, count), size) * rfft(response, size)
        # The ends are faded, or the two cuts would be taken for a match.
        fade = np.minimum(np.hanning(len(heard)) * 20, 1)
        cross = expected * rfft(heard * fade, size).conj()
        low, high = (hertz * size // RATE for hertz in _SEARCHED_HZ)
        cross[:low] = cross[high:] = 0
        likeness = np.abs(irfft(cross / (np.abs(cross) + 1e-12) ** 0.9)[: MAX_DELAY + _LEAD])
        peak = int(likeness[1:-1].argmax()) + 1
        before, top, after = likeness[peak - 1 : peak + 2]
        if top <= _CLEAR_PEAK * np.sqrt(np.mean(likeness**2)) or top <= max(before, after):
            return None
        between = float((after - before) / (2 * (2 * top - before - after)))
        return start + peak + between - self.drift * len(heard) / 2

    def _response(self) -> Any:
        return irfft(self._weights)[:, :BLOCK].ravel()

    def _follow_clock(self, error: Any, slope: Any) -> None:
        """An echo that comes a little early leaves an error in the shape of its own slope."""
        weighted = slope / self._near
        evidence = np.vdot(weighted, slope).real
        early = float(np.vdot(weighted, error).real / (evidence + _TIMING_DOUBT))
        self.position += _POSITION_GAIN * early
        self.drift = min(max(self.drift + _DRIFT_GAIN * early / BLOCK, -_MAX_DRIFT), _MAX_DRIFT)

    def _learn(self, error: Any) -> None:
        played = _power(self._played)
        step = self._doubt / ((self._doubt * played).sum(axis=0) + 2 * self._near)
        change = irfft(step * self._played.conj() * error)[:, :BLOCK]
        self._weights = self._weights + rfft(change, 2 * BLOCK)
        # The mean keeps it ready for pitches that haven't been played yet.
        strength = _power(self._weights)
        strength += strength.mean(axis=1, keepdims=True)
        self._doubt = self._doubt * (1 - _CHANGE - step * played / 8) + _CHANGE * strength
