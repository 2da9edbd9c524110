"""Adds music, speech and alarms into the one signal that the speaker plays."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
import soxr

from jeremy_voice.audio import Audio, Samples, to_pcm, to_samples

MIX_RATE = 48_000
_FADE_S = 0.08  # A quicker change of gain clicks.


class Track:
    """Stereo frames at `MIX_RATE`, in rows. One thread writes them while the speaker's reads."""

    def __init__(self, gain: float = 1.0) -> None:
        self.gain = gain
        self.paused = False
        self._reached_gain = gain
        self._lock = threading.Lock()
        self._blocks: deque[Samples] = deque()
        self._frames = 0
        self._whole = False

    @classmethod
    def of(cls, audio: Audio) -> "Track":
        track = cls()
        mono = to_samples(audio.at(MIX_RATE).pcm)
        track.write(np.broadcast_to(mono[:, None], (len(mono), 2)))
        track.finish()
        return track

    @property
    def buffered_s(self) -> float:
        return self._frames / MIX_RATE

    @property
    def ended(self) -> bool:
        return self._whole and not self._frames

    def write(self, frames: Samples) -> None:
        with self._lock:
            self._blocks.append(frames)
            self._frames += len(frames)

    def finish(self) -> None:
        """Nothing more will be written."""
        self._whole = True

    def read(self, count: int) -> Samples:
        """Silence makes up for what hasn't been written yet."""
        frames = np.zeros((count, 2), np.float32)
        filled = 0
        with self._lock:
            while self._blocks and filled < count and not self.paused:
                block = self._blocks.popleft()
                part, rest = block[: count - filled], block[count - filled :]
                frames[filled : filled + len(part)] = part
                filled += len(part)
                if len(rest):
                    self._blocks.appendleft(rest)
            self._frames -= filled
        start, most = self._reached_gain, count / MIX_RATE / _FADE_S
        self._reached_gain += min(max(self.gain - start, -most), most)
        frames *= np.linspace(start, self._reached_gain, count, dtype=np.float32)[:, None]
        return frames


class Mixer:
    def __init__(self) -> None:
        # It is replaced and never changed, since the speaker's thread walks it.
        self._tracks: tuple[tuple[Track, Callable[[], object]], ...] = ()
        # Each is given all that is played, as mono at `MIX_RATE`, on the speaker's thread.
        self.taps: list[Callable[[Samples], object]] = []

    @property
    def is_playing(self) -> bool:
        return bool(self._tracks)

    @contextmanager
    def playing(self, track: Track, on_read: Callable[[], object] = lambda: None) -> Iterator[None]:
        """`on_read` is called on the speaker's thread, after each block."""
        self._tracks += ((track, on_read),)
        try:
            yield
        finally:
            self._tracks = tuple(each for each in self._tracks if each[0] is not track)

    def read(self, count: int) -> Samples:
        mixed = np.zeros((count, 2), np.float32)
        for track, on_read in self._tracks:
            mixed += track.read(count)
            on_read()
        mixed.clip(-1, 1, out=mixed)
        for tap in self.taps:
            tap(mixed.mean(axis=1))
        return mixed


class Output:
    """The mixer's signal, at the rate and with the channels that a device takes."""

    def __init__(self, mixer: Mixer, rate: int, channels: int) -> None:
        self._mixer = mixer
        self._channels = channels
        self._resampler = soxr.ResampleStream(MIX_RATE, rate, 2) if rate != MIX_RATE else None
        self._ready: Samples = np.zeros((0, 2), np.float32)

    def read(self, count: int) -> bytes:
        while len(self._ready) < count:
            frames = self._mixer.read(count)
            if self._resampler:
                frames = self._resampler.resample_chunk(frames)
            self._ready = np.concatenate([self._ready, frames])
        frames, self._ready = self._ready[:count], self._ready[count:]
        if self._channels != 2:
            frames = frames.mean(axis=1).repeat(self._channels)
        return to_pcm(frames)
