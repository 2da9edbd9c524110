"""What both chains are given, and how their times are summed up."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from bench.voice.corpus import Clip, plain
from jeremy_voice.audio import RATE, Samples, loudness
from jeremy_voice.vad import FRAME, VoiceDetector

_LEAD = RATE * 4 // 10
_FAINT = 10 ** (-25 / 20)


@dataclass(frozen=True)
class Utterance:
    text: str
    samples: Samples
    end_s: float  # Of the speech.

    @classmethod
    def of(cls, clip: Clip) -> "Utterance":
        """Speech ends with the last frame that is both voiced and within 25 dB of the loudest."""
        frames = clip.samples[: len(clip.samples) // FRAME * FRAME].reshape(-1, FRAME)
        detector, faint = VoiceDetector(), max(map(loudness, frames)) * _FAINT
        voiced = [n for n, f in enumerate(frames) if detector.is_speech(f) and loudness(f) > faint]
        first, last = (voiced[0], voiced[-1] + 1) if voiced else (0, len(frames))
        start = max(first * FRAME - _LEAD, 0)
        return cls(clip.text, clip.samples[start:], (last * FRAME - start) / RATE)


@dataclass(frozen=True)
class Timing:
    heard: str
    stages_s: dict[str, float]  # In order. They add up to the wait.
    stt_s: float


def summary(utterances: list[Utterance], timings: list[Timing | None]) -> dict:
    """A turn with no answer counts as wrong, and has no time."""
    answered = [timing for timing in timings if timing]
    waits_ms = [1000 * sum(timing.stages_s.values()) for timing in answered]
    pairs = zip(utterances, timings, strict=True)
    return {
        "median_ms": round(median(waits_ms)),
        "p95_ms": round(float(np.percentile(waits_ms, 95))),
        "stt_ms": round(1000 * median(timing.stt_s for timing in answered)),
        "exact": sum(1 for said, got in pairs if got and plain(got.heard) == plain(said.text)),
        "total": len(utterances),
        "unanswered": len(timings) - len(answered),
        "stages_ms": {
            stage: round(1000 * median(timing.stages_s[stage] for timing in answered))
            for stage in answered[0].stages_s
        },
    }
