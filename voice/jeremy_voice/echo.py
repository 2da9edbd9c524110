"""Takes all that Jeremy plays out of what the microphone hears."""

import math
from collections import deque
from copy import copy
from dataclasses import dataclass

import numpy as np

from jeremy_voice.audio import RATE, Samples, to_pcm, to_samples
from jeremy_voice.echo_path import BLOCK, MAX_DELAY, EchoPath
from jeremy_voice.reference import Reference

# In samples.
_TAIL = MAX_DELAY + RATE // 2  # After this much silence, no echo is left.
_USUAL_DELAY = RATE // 16
_SAME_DELAY = 3
# In blocks, of 16 ms.
_HELD = 50
_CHIME = 32
_JUDGED = 16
_REPLAYED = 64
_FIRST_SEARCHES = (24, _HELD)
_HANGOVER = 20
_THOROUGH_EVERY = 4  # Searches.
# Shares of power.
_CANCELLED = 0.1
_CLEARLY_LESS = 0.7
_LEAST_LEAK, _MOST_LEAK = 0.002, 0.06
_STANDS_OUT = 6.0
_REVERBERATION = 0.8  # What is left a block later.
_NOISE_RISE = 1.01
_QUIETEST = 1e-7


@dataclass(frozen=True)
class Cleaned:
    pcm: bytes
    only_echo: bool = False  # What is left is no more than the canceller usually misses.

    @property
    def gated(self) -> bytes:
        """For a voice detector, to which a faint echo of speech is still speech."""
        return bytes(len(self.pcm)) if self.only_echo else self.pcm


def _energy(samples: Samples) -> float:
    return float(np.vdot(samples, samples))


def _speech_energy(samples: Samples) -> float:
    """The middle pitches count for more than a song's bass and cymbals."""
    return _energy(samples[2:] - samples[:-2])


class _Gate:
    """Tells another sound from the remains of an echo, by the share that usually remains."""

    def __init__(self) -> None:
        self._leak = _MOST_LEAK
        self._echo = self._rest = 0.0
        self._noise = math.inf
        self._open_blocks = 0

    def is_shut(self, heard: Samples, rest: Samples) -> bool:
        echo = _speech_energy(heard - rest)
        self._echo = max(echo, self._echo * _REVERBERATION)
        left = min(_speech_energy(rest), _speech_energy(heard))
        self._rest += (left - self._rest) / 3
        self._noise = min(self._noise * _NOISE_RISE, max(left, self._rest, _QUIETEST))
        usual = self._leak * self._echo
        self._open_blocks = max(self._open_blocks - 1, 0)
        if self._rest > _STANDS_OUT * (usual + self._noise):
            self._open_blocks = min(self._open_blocks + _HANGOVER // 4, _HANGOVER)
        is_audible = usual > self._noise / 4
        if is_audible:
            rise = 1.005 if self._open_blocks else 1.06
            leak = self._leak * (rise if self._rest > usual + self._noise else 0.97)
            self._leak = min(max(leak, _LEAST_LEAK), _MOST_LEAK)
        return is_audible and not self._open_blocks


class EchoCanceller:
    """Give the mixer's signal to `reference.add`, and the microphone's to `clean`."""

    def __init__(self) -> None:
        self.reference = Reference()
        self._path = EchoPath(self.reference)
        self._proven: EchoPath | None = None  # The path as it was when it last worked well.
        self._delay = float(_USUAL_DELAY)
        self._silent = _TAIL  # Samples heard since the speaker last had sound.
        self._begin()

    def _begin(self) -> None:
        self._unread: Samples = np.zeros(0, np.float32)
        self._heard: deque[Samples] = deque(maxlen=_REPLAYED)
        self._left: deque[float] = deque(maxlen=_REPLAYED)  # The energy of each, once cleaned.
        self._snapshots: deque[EchoPath] = deque(maxlen=_JUDGED)
        self._gate = _Gate()
        self._blocks = self._loud_blocks = self._failing_blocks = self._searches = self._held = 0

    @property
    def is_active(self) -> bool:
        """Whether the speaker's sound may be reaching the microphone."""
        return self._silent < _TAIL

    def clean(self, pcm: bytes, *, speaking: bool = False) -> list[Cleaned]:
        """While nothing plays, `pcm` is passed on as it is.

        `speaking` says that the sound is speech. Its first 0.8 s are then held back, and cleaned
        with hindsight: a speaker that has just been opened has a new delay.
        """
        end = self.reference.end
        if self.reference.collect():
            if not self.is_active:
                self._begin()
                if not 0 < self.reference.end - self._path.position < MAX_DELAY:
                    self._path.position = end - self._delay
                self._path = (self._proven or self._path).at(self._path.position)
            self._silent = 0
        if not self.is_active:
            self._path.skip(len(pcm) // 2)
            return [Cleaned(pcm)]
        self._unread = np.concatenate([self._unread, to_samples(pcm)])
        cleaned = []
        while len(self._unread) >= BLOCK:
            block, self._unread = self._unread[:BLOCK], self._unread[BLOCK:]
            cleaned += self._clean_block(block, speaking=speaking)
        self._silent += len(pcm) // 2
        if not self.is_active and len(self._unread):
            self._path.skip(len(self._unread))
            cleaned.append(Cleaned(to_pcm(self._unread)))
        return cleaned

    def reset(self) -> None:
        """The microphone has closed. What it heard is dropped, and the room is remembered."""
        self._silent = _TAIL
        self._begin()

    def _clean_block(self, heard: Samples, *, speaking: bool) -> list[Cleaned]:
        rest = self._path.cancel(heard)
        self._heard.append(heard)
        self._left.append(_energy(rest))
        self._blocks += 1
        self._loud_blocks += self._silent < 4 * BLOCK
        self._check_path()
        if self._blocks <= _HELD and (speaking or self._held):
            self._held += 1
            return self._release() if self._blocks == _HELD else []
        # A chime isn't taken for speech, and the gate could cut off a word that begins under it.
        return [self._judge(heard, rest, gated=speaking or self._loud_blocks > _CHIME)]

    def _release(self) -> list[Cleaned]:
        heard = np.stack(self._heard)[-self._held :]
        rest = heard - self._path.recent_echo(heard.size).reshape(heard.shape)
        return [self._judge(*pair, gated=True) for pair in zip(heard, rest, strict=True)]

    def _judge(self, heard: Samples, rest: Samples, *, gated: bool) -> Cleaned:
        only_echo = self._gate.is_shut(heard, rest) and gated
        # A path that is wrong adds an echo of its own.
        return Cleaned(to_pcm(heard if _energy(rest) > 2 * _energy(heard) else rest), only_echo)

    def _check_path(self) -> None:
        self._snapshots.append(copy(self._path))
        heard = sum(map(_energy, list(self._heard)[-_JUDGED:]))
        works = sum(list(self._left)[-_JUDGED:]) < _CANCELLED * heard
        self._failing_blocks = max(self._failing_blocks + (-1 if works else 1), 0)
        if works and not self._failing_blocks:
            # The oldest, since the newest may already have learnt from a jump in the delay.
            self._proven, self._searches = self._snapshots[0], 0
        elif not works and self._blocks in _FIRST_SEARCHES:
            self._search(thorough=True)
        elif self._failing_blocks >= _REPLAYED and self._silent < MAX_DELAY // 2:
            self._failing_blocks, self._searches = 0, self._searches + 1
            self._search(thorough=self._searches % _THOROUGH_EVERY == 0)

    def _search(self, *, thorough: bool) -> None:
        """Try the known room at a new delay, and then a new room, on what was just heard.

        A song that repeats itself matches at wrong delays too, so only doing better counts. Unless
        `thorough`, an unchanged delay isn't tried: the likely cause is that somebody is talking.
        """
        heard = np.concatenate(self._heard)
        played = self.reference.read(self.reference.end - len(heard) - self._delay, len(heard))
        if not played.any():
            return
        gain = min(_energy(heard) / _energy(played), 100)
        fresh = EchoPath(self.reference, gain, self._proven.drift if self._proven else 0)
        for path in filter(None, (self._proven, fresh)):
            if (position := path.locate(heard)) is None:
                continue
            if not thorough and abs(position + len(heard) - self._path.position) < _SAME_DELAY:
                return
            trial = path.at(position)
            left = [_energy(trial.cancel(block)) for block in self._heard]
            if sum(left) < _CLEARLY_LESS * sum(self._left):
                self._path, self._left = trial, deque(left, _REPLAYED)
                self._snapshots.clear()
                self._delay = max(self.reference.end - trial.position, 0)
                if sum(left) < _CANCELLED * _energy(heard):
                    return
