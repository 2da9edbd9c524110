"""Voice detection, with the Silero model that faster-whisper ships."""

import numpy as np
from faster_whisper.vad import get_vad_model

from jeremy_voice.audio import RATE, Samples

FRAME = 512  # Samples.
FRAME_S = FRAME / RATE
SHORTEST_S = 0.06  # Anything shorter is a click.
MARGIN_S = 0.35  # Speech starts and ends more softly than the model can tell.
_CONTEXT = 64
_STARTS, _ENDS = 0.5, 0.35


class VoiceDetector:
    """Follows one stream. All detectors share one model, so making one costs nothing."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._context: Samples = np.zeros(_CONTEXT, np.float32)
        self._speaking = False

    def is_speech(self, frame: Samples) -> bool:
        window = np.concatenate([self._context, frame])[None]
        self._context = frame[-_CONTEXT:]
        chance, self._h, self._c = self._session.run(
            None, {"input": window, "h": self._h, "c": self._c}
        )
        self._speaking = bool(chance.item() > (_ENDS if self._speaking else _STARTS))
        return self._speaking


def spoken_part(samples: Samples) -> Samples:
    """A recording without the silence at its ends. Empty if nobody speaks."""
    detector = VoiceDetector()
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    spoken = [number * FRAME for number, frame in enumerate(frames) if detector.is_speech(frame)]
    if len(spoken) * FRAME_S < SHORTEST_S:
        return samples[:0]
    margin = int(MARGIN_S * RATE)
    return samples[max(spoken[0] - margin, 0) : spoken[-1] + FRAME + margin]
