"""Wake words and commands over Jeremy's own speech and music, through the room's own ear."""

import time
from collections import Counter
from types import SimpleNamespace

import numpy as np
import soxr

from bench.voice.corpus import Clip, Corpus, plain, progress
from jeremy.core.signal import Signal
from jeremy.doors.room.ear import Ear
from jeremy.doors.room.player import DUCKED_GAIN
from jeremy.doors.speech import Speech
from jeremy_voice.audio import RATE, Samples, loudness, to_pcm
from jeremy_voice.listening import Listening, Wake
from jeremy_voice.mixer import MIX_RATE, Mixer
from jeremy_voice.vad import FRAME, FRAME_S
from tests.rigs.echo_room import EchoRoom, Loudspeaker, music

_LOUDER_DB = (0, 10)
_ALONE_S = 30 * 60  # Shared among the trials, as the time before the person speaks.
_LEAST_ALONE_S = 2.0
_VOICE, _PLAYED, _ROOM_TONE = 0.03, 0.1, 0.001  # Loudness.
_SAYS_IT_AT_S = 6


def _spoken(samples: Samples, level: float) -> Samples:
    """Trimmed, with the frames that are within 25 dB of the loudest at this level."""
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    levels = frames.std(axis=1)
    [loud] = np.nonzero(levels > levels.max() / 18)
    return frames[max(loud[0] - 4, 0) : loud[-1] + 5].ravel() * level / loudness(frames[loud])


class _Trial:
    """A canceller that knows nothing yet, in a room of its own. It isn't told what is being said,
    so Jeremy's speech is as hard as a radio's."""

    def __init__(self, speech: Speech, word: str, played: Samples, louder_db: int, seed: int):
        random = np.random.default_rng(seed)
        self._room = EchoRoom(
            seed,
            delay_s=random.uniform(0.07, 0.35),
            drift_ppm=random.uniform(-150, 150),
            reverberation_s=random.uniform(0.25, 0.5),
            gain=_VOICE / _PLAYED * 10 ** (louder_db / 20),
        )
        mixer = Mixer()
        self._ear = Ear(
            SimpleNamespace(wake_detector=lambda: speech.wake_detector(word)),
            SimpleNamespace(saying=Signal(), stopped=Signal()),
            mixer,
        )
        self._speaker = Loudspeaker(played, *mixer.taps)
        self._speech = speech
        self.listening: Listening | None = None
        self.wakes: list[Wake] = []
        self.ear_s = 0.0
        self._ear.woken.listen(self.wakes.append)

    def hear(self, near: Samples) -> None:
        for frame in near[: len(near) // FRAME * FRAME].reshape(-1, FRAME):
            pcm = to_pcm(frame + self._room.frame(self._speaker.read))
            started = time.thread_time()
            self._ear.feed(pcm)
            self.ear_s += time.thread_time() - started

    def answer_the_next_wake(self) -> None:
        self._ear.woken.listen(self._listen)

    def _listen(self, wake: Wake) -> None:
        if self.listening is None:
            self._speaker.volume = DUCKED_GAIN
            self.listening = self._speech.listen(wake=wake)
            self._ear.connect(self.listening.feed)


async def over_own_sound(corpus: Corpus, speech: Speech, talk: Samples) -> dict:
    """`talk` is a minute or more of synthesized speech."""
    talk = soxr.resample(_spoken(talk, _PLAYED), RATE, MIX_RATE)
    tone = corpus.room_tone * _ROOM_TONE / loudness(corpus.room_tone)
    commands = corpus.clips("commands", needed=False)
    cases = [(clip, db) for clip in corpus.clips("wake") for db in _LOUDER_DB]
    longest_s = max(2 * _ALONE_S / len(cases) - _LEAST_ALONE_S, _LEAST_ALONE_S) + 2 * FRAME_S
    waits_s = np.random.default_rng(0).permutation(
        np.linspace(_LEAST_ALONE_S, longest_s, len(cases))
    )
    passed, tried, sums = Counter(), Counter(), Counter()

    def note(measure: str, *, success: bool) -> None:
        tried[measure] += 1
        passed[measure] += success

    for seed, ((clip, louder_db), wait_s) in enumerate(zip(cases, waits_s, strict=True)):
        kind = ("speech", "music")[seed // 2 % 2]
        played = np.roll(talk, -seed * 7 * MIX_RATE) if kind == "speech" else music(seed, 30)
        says_it = kind == "speech" and wait_s > _SAYS_IT_AT_S + 4
        if says_it:
            own = soxr.resample(_spoken(clip.samples, _PLAYED), RATE, MIX_RATE)[: 3 * MIX_RATE]
            played = np.insert(played, _SAYS_IT_AT_S * MIX_RATE, own)
        trial = _Trial(speech, clip.text, played, louder_db, seed)
        trial.hear(alone := np.resize(tone, int(wait_s * RATE) // FRAME * FRAME))
        sums.update(alone_s=len(alone) / RATE, ear_s=trial.ear_s)
        sums.update(self_wakes=len(trial.wakes), said_it=int(says_it))

        # Each recording is followed by a command at one of its two levels.
        has_command = commands and seed % 2 == seed // 4 % 2
        command = commands[seed // 2 % len(commands)] if has_command else None
        trial.answer_the_next_wake()
        trial.hear(_request(clip, command, tone))
        note(f"woke, {kind} {louder_db} dB louder", success=trial.listening is not None)
        if trial.listening and command:
            text = (await trial.listening.finish()).text
            note("exact commands", success=plain(text) == plain(command.text))
            if plain(text) != plain(command.text):
                progress(f"{command.text!r} was heard as {text!r}")
        if trial.listening:
            trial.listening.close()
        else:
            progress(f"Missed over {kind} {louder_db} dB louder, after {wait_s:.1f} s")
        if seed % 10 == 9:
            progress(f"{dict(passed)} of {dict(tried)}, {dict(sums)}")
    return {measure: f"{passed[measure]} of {tried[measure]}" for measure in sorted(tried)} | {
        "own_sound_alone_minutes": round(sums["alone_s"] / 60, 1),
        "wake_words_in_own_sound": sums["said_it"],
        "self_wakes": sums["self_wakes"],
        "ear_percent_of_a_core": round(100 * sums["ear_s"] / sums["alone_s"], 1),
    }


def _request(wake: Clip, command: Clip | None, tone: Samples) -> Samples:
    parts = [_spoken(clip.samples, _VOICE) for clip in (wake, command) if clip]
    near = np.pad(np.concatenate(parts), (0, RATE if command else RATE // 2))
    return near + np.resize(tone, len(near))
