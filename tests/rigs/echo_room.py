"""A speaker and a microphone in a reverberant room, each on its own clock, and music to play."""

import numpy as np
import soxr

from jeremy_voice.audio import RATE, loudness
from jeremy_voice.mixer import MIX_RATE
from jeremy_voice.vad import FRAME

MIX_FRAME = FRAME * MIX_RATE // RATE
_SIZE = 18 * FRAME  # A frame and the room's response.


class Loudspeaker:
    """Plays `samples` round and round, and hands what it plays to `tap`, as the mixer does."""

    def __init__(self, samples, tap):
        self._samples, self._tap, self._at = samples, tap, 0
        self.volume = 1.0

    def read(self, count):
        block = (
            self.volume * self._samples[np.arange(self._at, self._at + count) % len(self._samples)]
        )
        self._at += count
        self._tap(block)
        return block


class EchoRoom:
    """The speaker distorts a little. `gain` is the echo's level, as a share of what is played."""

    def __init__(self, seed, delay_s=0.15, drift_ppm=80, reverberation_s=0.4, gain=1.0):
        random = np.random.default_rng(seed)
        decay = np.exp(-6.9 * np.arange(RATE // 2) / (RATE * reverberation_s))
        response = random.normal(0, 1, len(decay)) * decay
        response[:40] = 0
        response *= 0.7 / np.linalg.norm(response)  # 3 dB under the direct sound.
        response[0] = 1
        self._spectrum = np.fft.rfft(response / np.linalg.norm(response), _SIZE)
        self._ringing = np.zeros(_SIZE)
        self._speed = 1 + drift_ppm / 1e6
        self._resampler = soxr.ResampleStream(MIX_RATE * self._speed, RATE, 1)
        self._in_the_air = np.zeros(int(delay_s * RATE), "f")
        self._owed = 0.0
        self.gain = gain

    def frame(self, play):
        """The echo in the microphone's next frame. `play(count)` gives the speaker's samples."""
        self._owed += self._speed
        while self._owed > 0:
            self._owed -= 1
            bent = np.tanh(np.asarray(play(MIX_FRAME), "f"))
            self._in_the_air = np.append(self._in_the_air, self._resampler.resample_chunk(bent))
        dry, self._in_the_air = self._in_the_air[:FRAME], self._in_the_air[FRAME:]
        self._ringing += np.fft.irfft(np.fft.rfft(dry, len(self._ringing)) * self._spectrum)
        echo, self._ringing = self._ringing[:FRAME], np.pad(self._ringing[FRAME:], (0, FRAME))
        return (self.gain * echo).astype("f")

    def lose(self, count):
        """As a sound card does when it is served too late."""
        self._in_the_air = self._in_the_air[count:]


def music(seed, seconds):
    """Chords, a bass, a tune and drums, at `MIX_RATE` and a loudness of 0.1."""
    random = np.random.default_rng(seed)
    beat = int(MIX_RATE * random.uniform(0.22, 0.32))
    time_s = np.arange(2 * beat, dtype="f") / MIX_RATE
    envelope = np.minimum(time_s / 0.005, 1) * (1 - time_s / time_s[-1]) ** 2
    scale = 55 * 2 ** (np.add.outer(12 * np.arange(5), [0, 2, 4, 5, 7, 9, 11]).ravel() / 12)
    notes = [
        envelope * sum(np.sin(np.float32(2 * np.pi * hz * n) * time_s) / n for n in range(1, 9))
        for hz in scale
    ]
    drums = [random.normal(0, 1, 2 * beat) * np.exp(-time_s / ring_s) for ring_s in (0.02, 0.07)]
    song = np.zeros(int(seconds * MIX_RATE) + 2 * beat, "f")
    for number, start in enumerate(range(0, len(song) - 2 * beat, beat)):
        if number % 8 == 0:
            root = random.integers(7)
        sound = notes[random.integers(19, 31)] + drums[number % 4 == 2]
        if number % 2 == 0:
            sound += notes[root] + sum(notes[root + step] for step in (14, 16, 18)) / 2
        song[start : start + 2 * beat] += sound
    return 0.1 / loudness(song) * song[: -2 * beat]
