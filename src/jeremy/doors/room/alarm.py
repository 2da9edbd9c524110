"""Rings until somebody says stop, which needs no wake word."""

import asyncio
from contextlib import suppress

import numpy as np

from jeremy.core.errors import JeremyError
from jeremy.core.ports import Announcement
from jeremy.doors.room.ear import Ear
from jeremy.doors.room.mouth import Mouth
from jeremy.doors.speech import Speech
from jeremy.language.text import simplified
from jeremy_voice import sounds
from jeremy_voice.audio import RATE, Audio, Samples, loudness, to_samples
from jeremy_voice.hindsight import without_echo
from jeremy_voice.language import says_stop
from jeremy_voice.vad import spoken_part

# In bytes of PCM.
_EVERY = 2 * RATE * 6 // 10
_WINDOW = 2 * RATE * 2
_ECHO = 2 * RATE * 6 // 10
_BURST, _AUDIBLE = 5, 0.01


def _last_speech(heard: bytes, played: bytes) -> Samples:
    """Both start at the same moment."""
    start = max(len(heard) - _WINDOW - _ECHO, 0)
    cleaned = without_echo(to_samples(heard[start:]), to_samples(played[start:]))
    cleaned = cleaned[-_WINDOW // 2 :]
    # The voice detector often misses one short word just after a chime, so any burst counts.
    levels = [loudness(part) for part in np.array_split(cleaned, 20)]
    is_burst = max(levels) > max(_BURST * np.median(levels), _AUDIBLE)
    return cleaned if is_burst else spoken_part(cleaned)


class Alarm:
    """It looks for the word in each last two seconds, since a television may never pause."""

    def __init__(self, announcement: Announcement, speech: Speech, ear: Ear, mouth: Mouth) -> None:
        self._announcement = announcement
        self._speech = speech
        self._ear = ear
        self._mouth = mouth
        self._words = b""  # What the alarm is for, once it has been synthesized.
        self._played = b""  # This round, which is played in one piece so that its echo lines up.
        self._heard = b""  # Since this round began.
        self._deaf = range(0)
        self._looked_at = 0
        self._windows: asyncio.Queue[tuple[bytes, bytes]] = asyncio.Queue(2)

    async def ring(self) -> None:
        jobs = (self._sound(), self._until_stop(), self._synthesize())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            with self._ear.feeding(self._feed, raw=True):
                done, _ = await asyncio.wait(tasks[:2], return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()

    async def _synthesize(self) -> None:
        with suppress(JeremyError):  # With no voice, it still rings.
            made = self._speech.synthesize(self._announcement.text, self._announcement.language)
            self._words = b"".join([audio.at(RATE).pcm async for audio in made])

    async def _sound(self) -> None:
        text, language = self._announcement.text, self._announcement.language
        while True:
            self._played = self._words + sounds.ALARM.pcm * (3 if self._words else 1)
            self._heard, self._looked_at = b"", 0
            # "Stop the oven" must not stop its own alarm.
            if self._words and says_stop(text, language):
                self._deaf = range(len(self._words) + _ECHO)
            await self._mouth.play(Audio(self._played), text, alarm=True)
            self._look()

    def _feed(self, pcm: bytes) -> None:
        self._heard += bytes(len(pcm)) if len(self._heard) in self._deaf else pcm
        if len(self._heard) - self._looked_at >= _EVERY:
            self._look()

    def _look(self) -> None:
        """On a slow machine, the oldest window is the one that is skipped."""
        if len(self._heard) > self._looked_at:
            self._looked_at = len(self._heard)
            if self._windows.full():
                self._windows.get_nowait()
            self._windows.put_nowait((self._heard, self._played))

    async def _until_stop(self) -> None:
        while True:
            samples = await asyncio.to_thread(_last_speech, *await self._windows.get())
            if len(samples):
                with suppress(JeremyError):
                    heard = await self._speech.spot(samples)
                    if says_stop(simplified(heard.text), heard.language):
                        return
