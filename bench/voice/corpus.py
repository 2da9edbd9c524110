"""Recordings, synthesized speech and scoring, for the benchmarks of hearing."""

import csv
import hashlib
import re
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.core.files import write_atomically
from jeremy.core.status import State
from jeremy.home.fixture import DEMO_HOME
from jeremy.models.hub import ModelHub
from jeremy.models.machine import usable_cores
from jeremy.models.piper import fetch_voice
from jeremy.settings import load_settings
from jeremy_voice.audio import RATE, Samples, decode, loudness, to_samples
from jeremy_voice.language import words
from jeremy_voice.numerals import numerals
from jeremy_voice.synthesis import Piper
from tests.kit import SKILLS, Household, eventually, household

SETTINGS = load_settings({})
THREADS = SETTINGS.speech_threads or min(usable_cores(), 4)
HUB = ModelHub(SETTINGS.models, SETTINGS.hub_url)
_OTHER_VOICES = ("en_US-john-medium", "en_US-kristin-medium", "en_US-ljspeech-medium")
_SYNTHESIZED = Path(__file__).parents[2] / ".cache" / "synthesized"


@dataclass(frozen=True)
class Clip:
    text: str
    samples: Samples


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Corpus:
    """`data` holds `commands`, `wake`, `other` and `noise`, directly or under `speech`, or it is
    one of those. Each has audio files and a transcripts.tsv with `file` and `transcript`."""

    def __init__(self, data: Path | None) -> None:
        if data is None:
            raise BadInputError(
                "Give --data, a folder of recordings: see docs/benchmarks/voice.md."
            )
        self._data = data
        homes = (folder / "house.yaml" for folder in (data, *data.parents[:2]))
        self.home = next((home for home in homes if home.is_file()), DEMO_HOME)
        noises = [clip.samples for clip in self.clips("noise", needed=False)]
        self.noises = noises or [np.random.default_rng(0).normal(0, 0.003, 10 * RATE).astype("f")]
        self.room_tone = max(self.noises, key=len)

    def clips(self, kind: str, *, needed: bool = True) -> list[Clip]:
        folders = [self._data / kind, self._data / "speech" / kind]
        folders.append(self._data if needed else self._data.parent / kind)
        table = next((t for f in folders if (t := f / "transcripts.tsv").is_file()), None)
        if table is None:
            if needed:
                raise BadInputError(f"{self._data} has no {kind}/transcripts.tsv.")
            return []
        with table.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        return [Clip(row["transcript"] or "", read(table.parent / row["file"])) for row in rows]

    @asynccontextmanager
    async def jeremy(self, **settings: object) -> AsyncIterator[Household]:
        """The program in this home, with its models loaded and no language model."""
        chosen = SETTINGS.model_dump(include={"models", "hub_url", "whisper", "voice"})
        chosen |= {"home": self.home, "speech_threads": THREADS} | settings
        with tempfile.TemporaryDirectory() as folder:
            async with household(Path(folder), (*SKILLS, "voice"), **chosen) as house:
                status = house.parts.status
                await eventually(lambda: status.overall != "starting", 1800)
                for part in ("whisper", "voice"):
                    if status.reports[part].state is not State.OK:
                        raise UnavailableError(status.reports[part].detail)
                yield house


def read(path: Path) -> Samples:
    return to_samples(decode(path.read_bytes(), max_s=3600))


class Speakers:
    """Piper voices at several pitches, in rooms with echo and noise. The same on every run."""

    def __init__(self, voices: list[Piper], noises: list[Samples]) -> None:
        self.voices = voices
        self._noises = noises

    @classmethod
    async def load(cls, noises: list[Samples], names: Sequence[str] = _OTHER_VOICES) -> "Speakers":
        voices = []
        for name in names:
            try:
                voices.append(Piper(await fetch_voice(HUB, name), THREADS))
            except UnavailableError as error:
                progress(f"Going on without {name}. {error}")
        if not voices:
            raise UnavailableError("There is no voice to synthesize speech with.")
        return cls(voices, noises)

    def say(self, text: str, seed: int, *, keep: bool = True) -> Samples:
        """Dry, with no silence at its ends."""
        voice = self.voices[seed % len(self.voices)]
        path = _SYNTHESIZED / f"{hashlib.sha256(f'{voice.name} {text}'.encode()).hexdigest()}.wav"
        if keep and not path.exists():
            write_atomically(path, voice.say(text).at(RATE).wav())
        samples = read(path) if keep else to_samples(voice.say(text).at(RATE).pcm)
        samples = samples[: np.nonzero(np.abs(samples) > 0.01)[0][-1]]
        return self.pitched(samples, seed)

    def pitched(self, dry: Samples, seed: int) -> Samples:
        return soxr.resample(dry, RATE, RATE * np.random.default_rng(seed).uniform(0.92, 1.1))

    def in_a_room(self, dry: Samples, seed: int, snr_db: tuple[int, int] = (10, 25)) -> Samples:
        """With half a second of the room before and after."""
        random = np.random.default_rng(seed)
        decay = np.exp(-6.9 * np.arange(RATE // 2) / (RATE * random.uniform(0.15, 0.4)))
        response = random.normal(0, 0.02, len(decay)) * decay
        response[0] = 1
        size = len(dry) + RATE
        fast = 1 << size.bit_length()
        spectrum = np.fft.rfft(np.pad(dry, RATE // 2), fast) * np.fft.rfft(response, fast)
        wet = np.fft.irfft(spectrum)[:size]
        noise = self._noises[random.integers(len(self._noises))]
        noise = noise.take(np.arange(size) + random.integers(len(noise)), mode="wrap")
        gain = loudness(dry) / loudness(noise) * 10 ** (-random.uniform(*snr_db) / 20)
        return (0.3 * (wet + gain * noise)).astype(np.float32)


def plain(text: str) -> list[str]:
    """The words, with case, punctuation and the spelling of numbers set aside."""
    text = re.sub(r"(\d)\.5\b", r"\1 and a half", text.lower())
    text = re.sub(r"\b([ap])\.m\b", r"\1m", text)
    return [word.replace("'", "") for word in words(numerals("en").spell(text))]
