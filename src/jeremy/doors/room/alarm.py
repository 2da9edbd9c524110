"""Rings until somebody says stop, which needs no wake word."""

import asyncio
from contextlib import suppress

from jeremy.core.errors import JeremyError
from jeremy.core.ports import Announcement
from jeremy.doors.room.ear import Ear
from jeremy.doors.room.mouth import Mouth
from jeremy.doors.speech import Speech
from jeremy_voice import sounds
from jeremy_voice.audio import RATE, to_samples
from jeremy_voice.language import says_stop
from jeremy_voice.vad import spoken_part

_RINGS = 3  # Between two sayings of what the alarm is for.
_EVERY_BYTES = 2 * RATE * 6 // 10
_WINDOW_BYTES = 2 * RATE * 2


class Alarm:
    """It looks for the word in each last two seconds: a television may never pause."""

    def __init__(self, announcement: Announcement, speech: Speech, ear: Ear, mouth: Mouth) -> None:
        self._announcement = announcement
        self._speech = speech
        self._ear = ear
        self._mouth = mouth
        self._window = b""
        self._new_bytes = 0
        self._due = asyncio.Event()
        self._deaf = False

    async def ring(self) -> None:
        with self._ear.feeding(self._feed, without_echo=False):
            tasks = [asyncio.create_task(work) for work in (self._sound(), self._until_stop())]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()

    async def _sound(self) -> None:
        text, language = self._announcement.text, self._announcement.language
        while True:
            await self._mouth.play(sounds.ALARM, alarm=True)
            # "Stop the oven" must not stop its own alarm.
            self._deaf = says_stop(text, language)
            with suppress(JeremyError):  # With no voice, it still rings.
                await self._mouth.say(text, language, alarm=True)
            for _ in range(_RINGS - 1):
                await self._mouth.play(sounds.ALARM, alarm=True)
                self._deaf = False

    def _feed(self, pcm: bytes) -> None:
        self._window = b"" if self._deaf else (self._window + pcm)[-_WINDOW_BYTES:]
        self._new_bytes += len(pcm)
        if self._new_bytes >= _EVERY_BYTES:
            self._due.set()

    async def _until_stop(self) -> None:
        while await self._due.wait():
            self._due.clear()
            self._new_bytes = 0
            samples = await asyncio.to_thread(spoken_part, to_samples(self._window))
            if len(samples):
                with suppress(JeremyError):
                    heard = await self._speech.recognize(None, samples)
                    if says_stop(heard.text, heard.language):
                        return
