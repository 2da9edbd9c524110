"""A microphone and speaker in memory, for a real `Room`."""

import asyncio
import time
from collections import deque
from itertools import count

import numpy as np

from jeremy_voice.audio import RATE, to_pcm
from jeremy_voice.errors import DeviceError
from jeremy_voice.mixer import MIX_RATE, Mixer, Track
from jeremy_voice.vad import FRAME, FRAME_S


class ScriptedCard:
    """The microphone gives `tone`, plus what is being said, plus `echo` times the speaker.

    It runs at `speed` times real time. `played` has each audio with the moment that it started.
    """

    def __init__(self, tone=None, speed=1.0, echo=0.0):
        self.tone = np.random.default_rng(0).normal(0, 0.001, RATE) if tone is None else tone
        self._speed, self._echo = speed, echo
        self._said = np.zeros(0, np.float32)
        self._in_the_air = deque([0, 0])  # The echo comes two frames late.
        self.mixer = Mixer()
        self._began = None
        self.played = []
        self.plugged = True
        self.capturing = False
        self.openings = 0

    async def say(self, samples):
        """Return, once it is all said, the moment at which it began."""
        self._said, self._began = samples, None
        while len(self._said):  # noqa: ASYNC110
            await asyncio.sleep(FRAME_S / self._speed)
        return self._began

    async def capture(self):
        started = time.monotonic()
        self.openings += 1
        try:
            for number in count(1):
                due = started + number * FRAME_S / self._speed
                await asyncio.sleep(max(due - time.monotonic(), 0))
                if not self.plugged:
                    raise DeviceError("There is no microphone.")
                self.capturing = True
                if len(self._said) and self._began is None:
                    self._began = due - FRAME_S / self._speed
                frame = self.tone.take(np.arange(FRAME) + number * FRAME, mode="wrap")
                frame[: len(self._said)] += self._said[:FRAME]
                frame += self._echo * self._sound()
                self._said = self._said[FRAME:]
                yield to_pcm(frame)
        finally:
            self.capturing = False

    async def play(self, audio):
        if not audio.pcm:
            return
        self.played.append((time.monotonic(), audio))
        await self.stream(Track.of(audio))

    async def stream(self, track):
        with self.mixer.playing(track):
            while not track.ended:
                await asyncio.sleep(FRAME_S / self._speed)
                if not self.capturing:
                    self._sound()

    def _sound(self):
        """The speaker keeps the microphone's time, while there is one."""
        mixed = self.mixer.read(FRAME * MIX_RATE // RATE)
        self._in_the_air.append(mixed.reshape(FRAME, -1).mean(axis=1))
        return self._in_the_air.popleft()
