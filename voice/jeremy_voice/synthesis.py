"""Text to speech."""

import json
import subprocess
from collections import OrderedDict
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice

from jeremy_voice.audio import Audio, Samples, decode, to_pcm
from jeremy_voice.errors import ModelError
from jeremy_voice.language import ESPEAK, data
from jeremy_voice.prepared import Prepared, stamp

_PEAK = 0.9
_SILENT = 0.01
_KEPT_LEAD_S = 0.02
_GAP_S = 0.1
_SHORT_PHONEME_IDS = 120  # About fifty letters.
_CACHE_BYTES = 8_000_000  # Three minutes of speech.


class Voice(Protocol):
    name: str
    rate: int

    def say(self, text: str) -> Audio:
        """Synthesize a piece of speakable text. Call it from one thread at a time."""


class _Session(onnxruntime.InferenceSession):  # type: ignore[misc]
    """Its arena makes speech a fifth quicker, but would keep the memory of the longest sentence."""

    def run(self, outputs: None, inputs: dict[str, Any]) -> Any:
        options = onnxruntime.RunOptions()
        if inputs["input"].size > _SHORT_PHONEME_IDS:
            options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        return super().run(outputs, inputs, options)


def _session(threads: int, model: Path, optimized: Path | None = None) -> _Session:
    """Most of loading is optimizing the graph, and the result can be saved as `optimized`."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning would slow Whisper.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if optimized is None:
        return _Session(model, options, ["CPUExecutionProvider"])
    # The last level is for this processor alone, and is left to each loading.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(optimized)
    _Session(model, options, ["CPUExecutionProvider"])
    return _session(threads, optimized)


class Piper:
    def __init__(self, model: Path, threads: int, prepared: Prepared | None = None) -> None:
        # Piper varies its speech at random. Seeded, a run can be repeated.
        onnxruntime.set_seed(0)
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            session = (prepared or Prepared()).get(
                f"voice-{config.espeak_voice}",
                (model, stamp(model), onnxruntime.__version__),
                partial(_session, threads, model),
                partial(_session, threads),
            )
        except Exception as error:  # ONNX Runtime's errors have no other common base.
            raise ModelError(f"The Piper voice {model} can't be loaded: {error}") from error
        self._voice = PiperVoice(session, config, download_dir=model.parent)
        self.name = model.stem
        self.rate = config.sample_rate

    def say(self, text: str) -> Audio:
        with ESPEAK:
            sentences = self._voice.phonemize(text)
        parts = []
        for phonemes in filter(None, sentences):
            samples = self._voice.phoneme_ids_to_audio(self._voice.phonemes_to_ids(phonemes))
            flat = np.asarray(samples, np.float32).ravel()
            parts.append(self._shaped(flat, runs_on=len(sentences) == 1 and text[-1].isalpha()))
        return Audio(b"".join(parts), self.rate)

    def _shaped(self, samples: Samples, *, runs_on: bool) -> bytes:
        """At an even level, with no silence before it, and a breath after unless it runs on."""
        samples = samples * (_PEAK / max(float(np.abs(samples).max()), 1e-4))
        audible, kept = np.abs(samples) > _SILENT, int(_KEPT_LEAD_S * self.rate)
        start = max(int(audible.argmax()) - kept, 0)
        if runs_on:
            return to_pcm(samples[start : len(samples) - int(audible[::-1].argmax()) + kept])
        return to_pcm(np.pad(samples[start:], (0, int(_GAP_S * self.rate))))


class Espeak:
    """The espeak-ng program: robotic, but better than silence when Piper has no voice."""

    rate = 22_050

    def __init__(self, language: str) -> None:
        self._voice = data(language).get("espeak_program", language)
        self.name = f"espeak-ng {self._voice}"
        self.say("1")

    def say(self, text: str) -> Audio:
        command = ["espeak-ng", "-v", self._voice, "--stdin", "--stdout"]
        try:
            done = subprocess.run(
                command, input=text.encode(), capture_output=True, check=True, timeout=20
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise ModelError(f"espeak-ng is missing, or can't speak {self._voice}.") from error
        return Audio(decode(done.stdout, max_s=300)).at(self.rate)


class PhraseCache:
    """The pieces said most recently. They are kept in memory only."""

    def __init__(self, max_bytes: int = _CACHE_BYTES) -> None:
        self._max_bytes = max_bytes
        self._audio: OrderedDict[tuple[str, str], Audio] = OrderedDict()

    def get(self, voice: Voice, text: str) -> Audio | None:
        if audio := self._audio.get((voice.name, text)):
            self._audio.move_to_end((voice.name, text))
        return audio

    def keep(self, voice: Voice, text: str, audio: Audio) -> None:
        self._audio[voice.name, text] = audio
        while sum(len(kept.pcm) for kept in self._audio.values()) > self._max_bytes:
            self._audio.popitem(last=False)

    def clear(self) -> None:
        self._audio.clear()
