"""A real room and agent, whose speech models are stood in for by notes: one pitch to a phrase."""

import asyncio
from contextlib import asynccontextmanager
from itertools import groupby
from unittest.mock import patch

import numpy as np

from jeremy.app.voice import open_room
from jeremy.core.errors import UnavailableError
from jeremy.doors.room import RoomState
from jeremy.doors.speech import Speech
from jeremy.models.hub import ModelHub
from jeremy_voice.audio import RATE, Audio, loudness, to_pcm
from jeremy_voice.vad import FRAME, VoiceDetector
from jeremy_voice.whisper import Transcript
from tests.kit import eventually, household
from tests.rigs.sound_card import ScriptedCard

_FIRST_BIN, _BINS_APART = 60, 4


class Notes(Speech):
    def __init__(self, parts):
        super().__init__(parts.settings, ModelHub(parts.settings.models), parts.speech_work)
        self._recognizer = self
        self._phrases = []
        self.spoken = []
        self.voiceless = False
        self.misread = {}  # What a skim makes of a phrase.

    def note(self, phrase, seconds=0.5, gain=0.2):
        if phrase not in self._phrases:
            self._phrases.append(phrase)
        cycles = (_FIRST_BIN + _BINS_APART * self._phrases.index(phrase)) / FRAME
        return (gain * np.sin(2 * np.pi * cycles * np.arange(int(seconds * RATE)))).astype("f")

    async def recognize(self, language, samples, opening=""):
        frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
        bins = [np.abs(np.fft.rfft(frame)).argmax() for frame in frames if loudness(frame) > 0.01]
        heard = [(n - _FIRST_BIN) // _BINS_APART for n, run in groupby(bins) if len(list(run)) > 3]
        return Transcript(" ".join(self._phrases[n] for n in heard if n >= 0).strip(), "en")

    async def skim(self, language, samples, opening=""):
        text = (await self.recognize(language, samples)).text
        return Transcript(self.misread.get(text, text), "en")

    async def spot(self, samples):
        return await self.recognize(None, samples)

    async def synthesize(self, text, language=None):
        if self.voiceless:
            raise UnavailableError("The voice is broken.")
        self.spoken.append(text)
        yield Audio(to_pcm(self.note(text, 1.2)))


class Stage:
    def __init__(self, house, card):
        self.house, self.card, self.speech = house, card, house.parts.speech
        self.room, self.controls = house.parts.room, house.parts.controls
        self.turns = []
        house.parts.agent.answered.listen(self.turns.append)

    async def say(self, *script):
        """Phrases, pauses in seconds, and ready samples."""
        parts = [
            self.speech.note(part)
            if isinstance(part, str)
            else np.zeros(int(part * RATE), "f")
            if np.isscalar(part)
            else part
            for part in script
        ]
        await self.card.say(np.concatenate(parts))

    async def ask(self, *script):
        """Press the button, speak, and wait until the room is at rest again."""
        self.room.push_to_talk()
        await self.say(*script)
        await self.until(RoomState.IDLE, RoomState.MUTED)

    async def until(self, *states):
        async with asyncio.timeout(30):
            while self.room.state not in states:  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    @property
    def heard(self):
        return [turn.heard for turn in self.turns]


@asynccontextmanager
async def stage(folder, echo=0.0, speed=10, **settings):
    settings = {"follow_up_s": 0} | settings
    async with household(folder, attach=["control"], **settings) as house:
        parts, card = house.parts, ScriptedCard(speed=speed, echo=echo)
        await house.ask("turn off the porch light")  # So that the sentences have been loaded.
        parts.speech = Notes(parts)
        with patch.object(VoiceDetector, "is_speech", lambda _, frame: _is_a_phrase(frame)):
            open_room(parts, card)
            await eventually(lambda: parts.status.overall != "starting")
            yield Stage(house, card)


def _is_a_phrase(frame):
    """The chimes are all lower than the phrases."""
    return loudness(frame) > 0.01 and np.abs(np.fft.rfft(frame)).argmax() >= _FIRST_BIN
