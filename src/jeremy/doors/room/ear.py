"""The room's microphone: Jeremy's own sound taken out, the wake word, and who listens."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from jeremy.core.signal import Signal
from jeremy.doors.room.mouth import Mouth
from jeremy.doors.speech import Speech
from jeremy_voice.audio import RATE, Audio, loudness, to_samples
from jeremy_voice.echo import EchoCanceller
from jeremy_voice.language import contains
from jeremy_voice.listening import Wake
from jeremy_voice.mixer import Mixer

_RECENT_BYTES = 2 * RATE * 12 // 10  # A wake word, and the moment that it takes to detect it.
_ECHO_S = 1.0  # How long after playing something its detection can come.
_FLOOR_DB = -60


class Ear:
    def __init__(self, speech: Speech, mouth: Mouth, mixer: Mixer) -> None:
        self._speech = speech
        self._detector = speech.wake_detector()
        self._recent = b""
        self._sink: Callable[[bytes], None] | None = None
        self._raw = False
        self._canceller = EchoCanceller()
        mixer.taps.append(self._canceller.reference.add)
        self._echo_bytes = 0  # For how long nothing but Jeremy's own sound has been heard.
        self._deaf_until = 0.0
        self._said: deque[tuple[float, Audio]] = deque(maxlen=2)  # With when each has died away.
        self.woken: Signal[Wake] = Signal()
        self.phrase = self._detector.phrase
        mouth.saying.listen(self._own_voice)
        mouth.stopped.listen(self._own_voice_stopped)

    @property
    def level(self) -> float:
        """From 0, which is -60 dB or less, to 1."""
        decibels = 20 * math.log10(max(loudness(to_samples(self._recent[-RATE // 2 :])), 1e-6))
        return max(1 - decibels / _FLOOR_DB, 0.0)

    @property
    def hears_speaker(self) -> bool:
        """Whether Jeremy's own sound may be reaching the microphone."""
        return self._canceller.is_active

    def feed(self, pcm: bytes) -> None:
        speaking = any(time.monotonic() < until for until, _ in self._said)
        for heard in self._canceller.clean(pcm, speaking=speaking):
            self._recent = (self._recent + heard.pcm)[-_RECENT_BYTES:]
            self._echo_bytes = self._echo_bytes + len(heard.pcm) if heard.only_echo else 0
            if self._detector.feed(heard.pcm) and not self._is_own_voice():
                self.woken.send(Wake(self.phrase, self._recent))
            elif self._sink and not self._raw:
                self._sink(heard.gated)
        if self._sink and self._raw:
            self._sink(pcm)

    def reset(self) -> None:
        """Capture has ended. Nothing that was heard stays, and a listener hears a long pause."""
        if self._sink:
            self._sink(bytes(4 * RATE))
        self._recent = b""
        self._canceller.reset()
        self._detector = self._speech.wake_detector()

    def connect(self, sink: Callable[[bytes], None] | None, *, raw: bool = False) -> None:
        """Send what is heard from now on to `sink`, and no longer to the one before.

        Unless it is `raw`, it has none of Jeremy's own sound.
        """
        self._sink, self._raw = sink, raw

    @contextmanager
    def feeding(self, sink: Callable[[bytes], None], *, raw: bool = False) -> Iterator[None]:
        self.connect(sink, raw=raw)
        try:
            yield
        finally:
            if self._sink == sink:
                self.connect(None)

    def _own_voice(self, piece: tuple[str, Audio]) -> None:
        text, audio = piece
        until = time.monotonic() + audio.duration_s + _ECHO_S
        if contains(text, self.phrase.split()[-1]):
            self._deaf_until = until
        self._said.append((until, audio))

    def _is_own_voice(self) -> bool:
        """Whether Jeremy has just said or played the wake word, or something like it."""
        if self._echo_bytes >= _RECENT_BYTES // 2:
            return True
        now = time.monotonic()
        return now < self._deaf_until or any(
            now < until and self._speech.wake_detector().nearly_in(audio)
            for until, audio in self._said
        )

    def _own_voice_stopped(self, _: None) -> None:
        until = time.monotonic() + _ECHO_S
        self._deaf_until = min(self._deaf_until, until)
        self._said = deque(((min(end, until), audio) for end, audio in self._said), maxlen=2)
