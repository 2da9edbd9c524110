"""The sounds that Jeremy makes beside speech."""

import numpy as np

from jeremy_voice.audio import RATE, Audio, to_pcm


def _notes(pitches_hz: tuple[int, ...], each_s: float, gain: float) -> Audio:
    """Struck notes. A pitch of 0 is a rest."""
    time_s = np.arange(int(each_s * RATE)) / RATE
    envelope = np.minimum(time_s / 0.005, 1) * (1 - time_s / each_s) ** 2
    notes = [gain * envelope * np.sin(2 * np.pi * pitch * time_s) for pitch in pitches_hz]
    return Audio(to_pcm(np.concatenate(notes).astype(np.float32)))


LISTENING = _notes((880, 1319), 0.07, 0.2)
FAILURE = _notes((440, 330), 0.16, 0.4)
ATTENTION = _notes((659, 880, 0), 0.18, 0.4)
# The rests leave room for "stop" to be heard by a microphone beside the speaker.
ALARM = _notes((1047, 1319, 1568, 1319, 1568, 0, 0, 0, 0, 0, 0, 0), 0.15, 0.6)
