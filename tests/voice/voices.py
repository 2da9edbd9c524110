"""Piper's voice, standing in for a person's."""

import numpy as np

from jeremy_voice.audio import RATE, decode, to_pcm, to_samples
from jeremy_voice.language import contains


def silence(seconds):
    return np.zeros(int(seconds * RATE), "f")


async def voiced(speech, text, heard_as=None):
    """Piper never says a thing the same way twice, so take a saying that is clear by itself."""
    for _ in range(8):
        speech.forget_phrases()
        wav = await speech.wav(text)
        if contains(await speech.transcribe(wav, "en"), heard_as or text):
            return 0.5 * np.trim_zeros(to_samples(decode(wav, max_s=60)))
    raise AssertionError(f"Whisper never understood {text!r}")


async def voiced_wake_word(speech):
    for _ in range(20):
        speech.forget_phrases()
        samples = 0.5 * to_samples(decode(await speech.wav("Hey Jarvis,"), max_s=5))
        samples = samples[: np.nonzero(np.abs(samples) > 0.005)[0][-1]]
        streams = (np.concatenate([silence(s), samples, silence(1)]) for s in (1, 1.01, 1.02))
        if all(speech.wake_detector().feed(to_pcm(stream)) for stream in streams):
            return samples
    raise AssertionError("Piper's wake word was never detected")
