"""Wake word detection with microWakeWord."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from jeremy_voice.audio import RATE, Audio
from jeremy_voice.errors import ModelError

BUILT_IN = tuple(model.value for model in Model)
USUAL_SENSITIVITY = 0.5
_SILENCE = bytes(2 * RATE)
_REST_BYTES = 2 * RATE  # One saying stays above the cutoff for a while. It counts once.


@dataclass(frozen=True)
class WakeWord:
    """`name` is a built-in one, or the path of a microWakeWord manifest beside its model."""

    name: str
    sensitivity: float = USUAL_SENSITIVITY  # From 0 to 1.

    def load(self) -> MicroWakeWord:
        built_in = re.sub(r"[\s,-]+", "_", self.name.strip().lower())
        if built_in in BUILT_IN:
            return MicroWakeWord.from_builtin(Model(built_in))
        path = Path(self.name.replace(".tflite", ".json")).expanduser()
        if not path.is_file():
            raise ModelError(
                f"The wake word {self.name!r} is neither one of {', '.join(BUILT_IN)} "
                "nor a microWakeWord .json file."
            )
        try:
            # TensorFlow Lite crashes on a file that isn't one of its models.
            model = path.parent / json.loads(path.read_bytes())["model"]
            if model.read_bytes()[4:8] != b"TFL3":
                raise ValueError(f"{model.name} isn't a TensorFlow Lite model")
            return MicroWakeWord.from_config(path)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{path} isn't a usable microWakeWord file: {error}.") from error


class WakeDetector:
    """Follows one stream."""

    def __init__(self, word: WakeWord) -> None:
        self._model = word.load()
        self._features = MicroWakeWordFeatures()
        self._resting_bytes = 0
        self.name: str = self._model.id
        self.phrase: str = self._model.wake_word
        # Each quarter of the range doubles or halves the doubt that the model's author allowed.
        doubt = (1 - self._model.probability_cutoff) * 16 ** (word.sensitivity - USUAL_SENSITIVITY)
        self._cutoff = min(max(1 - doubt, 0.3), 0.99)

    def feed(self, pcm: bytes) -> bool:
        """Whether the wake word has just ended."""
        chance = self._chance(pcm)
        if self._resting_bytes > 0:
            self._resting_bytes -= len(pcm)
            return False
        if chance <= self._cutoff:
            return False
        self._resting_bytes = _REST_BYTES
        return True

    def nearly_in(self, audio: Audio) -> bool:
        """Whether a whole recording holds something that could be taken for the wake word."""
        return self._chance(_SILENCE + audio.at(RATE).pcm + _SILENCE) > self._cutoff / 2

    def _chance(self, pcm: bytes) -> float:
        features = self._features.process_streaming(pcm)
        return max((self._model.process_streaming_prob(f) or 0.0 for f in features), default=0.0)
