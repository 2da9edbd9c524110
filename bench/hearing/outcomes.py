"""Whether a spoken command ends as it should, and a television to say it over."""

import tempfile
from pathlib import Path

import numpy as np

from bench.voice.corpus import Clip
from bench.voice.timing import Utterance
from jeremy.core.request import Route
from jeremy_voice.audio import RATE, Samples, loudness
from jeremy_voice.vad import FRAME, VoiceDetector, spoken_part
from tests.kit import household

ROOM = "Office"
_BELOW_DB = 10
_GOES_ON_S = 8


class Outcomes:
    """Each sentence is typed into a fresh home."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._known: dict[str, tuple | None] = {}

    async def is_right(self, said: str, heard: str) -> bool:
        """The words that were said are understood, and those heard do and answer the same."""
        wanted = await self._of(said)
        return bool(wanted and heard) and await self._of(heard) == wanted

    async def _of(self, text: str) -> tuple | None:
        if text not in self._known:
            with tempfile.TemporaryDirectory() as folder:
                async with household(Path(folder), home=self._home) as house:
                    response = await house.ask(text, area=ROOM)
            # In a fresh home, unlike requests can get one reply: "You have no timers."
            outcome = response.actions or response.intent, response.reply.lower()
            self._known[text] = None if response.route is Route.NONE else outcome
        return self._known[text]


def _level(samples: Samples) -> float:
    """Of the speech alone, without its pauses."""
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return loudness(np.concatenate(list(filter(VoiceDetector().is_speech, frames))))


class Television:
    """Talk that begins before a command, and goes on after it."""

    def __init__(self, recordings: list[Samples]) -> None:
        parts = [part for part in map(spoken_part, recordings) if len(part)]
        self._talk = np.concatenate([part / _level(part) for part in parts])

    def behind(self, clip: Clip, seed: int) -> Samples:
        voice = np.pad(Utterance.of(clip).samples, (0, _GOES_ON_S * RATE))
        start = np.random.default_rng(seed).integers(len(self._talk))
        talk = self._talk.take(np.arange(len(voice)) + start, mode="wrap")
        level = _level(clip.samples) * 10 ** (-_BELOW_DB / 20)
        return (voice + level * talk).astype(np.float32)
