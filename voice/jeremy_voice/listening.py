"""One utterance, from a stream of audio to its words.

Transcribing starts as soon as a pause does, and what the words turn out to be decides how long the
pause has to last. Time is counted in audio, so a stream may arrive at any speed.
"""

import asyncio
import heapq
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum

from jeremy_voice.audio import RATE, Samples, loudness, to_samples
from jeremy_voice.errors import AudioTooLongError
from jeremy_voice.language import is_unfinished, words
from jeremy_voice.vad import FRAME, FRAME_S, MARGIN_S, SHORTEST_S, VoiceDetector
from jeremy_voice.whisper import Transcript

MAX_SPEECH_S = 30.0
_DRAFT_AFTER_S = 0.09
_AMENDABLE_S = 1.0
_WAKE_TAIL_S = 0.2  # A wake word can be detected this long before it ends.
_BACKGROUND = 0.15  # Speech this much quieter than the speaker's is a television, or next door.
_BACKGROUND_S = 1.2
_LOUDEST_FRAMES = 6  # The speaker's level is the least of these, so a chime or a bang isn't it.


class Pause(Enum):
    """The seconds of silence that end an utterance, by what it says."""

    EARLY = 0.22  # It can be answered, and amended if more follows.
    WHOLE = 0.8
    UNKNOWN = 1.0
    UNFINISHED = 1.8


Transcriber = Callable[[Samples, str], Awaitable[Transcript]]  # The audio and its opening words.
Judge = Callable[[Transcript], Awaitable[Pause]]


@dataclass(frozen=True)
class Heard:
    text: str  # Empty if nothing was said.
    language: str | None = None
    early: bool = False  # More may follow. The next `heard()` gives the whole.


@dataclass(frozen=True)
class Wake:
    """The wake word that began an utterance, and the audio up to its detection."""

    phrase: str
    pcm: bytes


class Listening:
    """Feed it PCM, and await `heard()` for the end of speech, or `finish()` if you know it."""

    def __init__(
        self,
        transcribe: Transcriber,
        judge: Judge | None = None,
        *,
        wake: Wake | None = None,
        patience_s: float = 5.0,
    ) -> None:
        self._transcribe = transcribe
        self._judge = judge
        self._patience_s = patience_s
        self._detector = VoiceDetector()
        self._pcm = bytearray(wake.pcm if wake else b"")
        self._opening = f"{wake.phrase}," if wake else ""
        # Positions are counts of frames.
        self._origin = len(self._pcm) // (2 * FRAME)
        self._now = 0
        self._start: int | None = None
        self._end = 0  # Of the latest speech.
        self._loud_end = 0
        self._loudest = [0.0] * _LOUDEST_FRAMES  # A heap.
        self._run = 0
        self._draft: asyncio.Task[tuple[Transcript, Pause]] | None = None
        self._answered: Transcript | None = None
        self._changed = asyncio.Event()
        self.on_resuming: Callable[[], object] | None = None  # Called as speech follows a pause.
        self.feed(b"")

    @property
    def started(self) -> bool:
        """Whether anything has been said, the wake word aside."""
        return self._start is not None and self._past_wake_word()

    @property
    def audio(self) -> bytes:
        """The speech so far."""
        if self._start is None:
            return b""
        first = 0 if self._opening else max(self._start - int(MARGIN_S / FRAME_S), 0)
        last = min(self._now, self._end + int(MARGIN_S / FRAME_S))
        return bytes(self._pcm[2 * FRAME * first : 2 * FRAME * last])

    def feed(self, pcm: bytes) -> None:
        if self._too_long():
            return
        self._pcm += pcm
        while len(self._pcm) >= (end := 2 * FRAME * (self._now + 1)):
            self._step(to_samples(self._pcm[end - 2 * FRAME : end]))
        if self._start is not None and self._draft is None and self._paused_s() >= _DRAFT_AFTER_S:
            self._begin_draft()
        self._changed.set()

    async def heard(self) -> Heard:
        """Wait for the end of speech. Raises `AudioTooLongError` past `MAX_SPEECH_S`."""
        while True:
            self._changed.clear()
            if self._too_long():
                raise AudioTooLongError(f"Speech is limited to {MAX_SPEECH_S:g} seconds.")
            if self._start is None and (self._now - self._origin) * FRAME_S > self._patience_s:
                return Heard("")
            if (
                self._draft
                and self._draft.done()
                and (heard := self._settle(*self._draft.result()))
            ):
                return heard
            await self._changed.wait()

    async def finish(self) -> Heard:
        """The audio has ended. If it ended in a pause, the words are usually ready already."""
        if self._too_long():
            raise AudioTooLongError(f"Speech is limited to {MAX_SPEECH_S:g} seconds.")
        if self._start is None:
            return Heard("")
        transcript, _ = await (self._draft or self._begin_draft())
        return Heard(transcript.text, transcript.language)

    def close(self) -> None:
        """Give up any work that is under way."""
        if self._draft and not self._draft.cancel() and not self._draft.cancelled():
            self._draft.exception()  # Nobody is left to tell.
        self._draft = None

    def _step(self, frame: Samples) -> None:
        self._now += 1
        self._run = self._run + 1 if self._detector.is_speech(frame) else 0
        if self._run * FRAME_S >= SHORTEST_S:
            self._spoke(loudness(frame))
        only_woken = self._now > self._origin and not self._past_wake_word()
        if only_woken and (self._start is None or self._paused_s() > _WAKE_TAIL_S):
            self._forget()

    def _spoke(self, level: float) -> None:
        if self._start is None:
            self._start, self._loudest = self._now - self._run, [0.0] * _LOUDEST_FRAMES
        if self._now > self._origin:
            heapq.heappushpop(self._loudest, level)
        if level >= self._loudest[0] * _BACKGROUND:
            self._loud_end = self._now
        if (self._now - self._loud_end) * FRAME_S < _BACKGROUND_S:
            self._end = self._now
            if self._draft and self.on_resuming:
                self.on_resuming()
            self.close()
        else:
            self._end = self._loud_end

    def _forget(self) -> None:
        """What came so far was only the wake word, or a noise. Go on waiting."""
        self.close()
        self._start, self._opening = None, ""
        # Keep the wake word's last sound out of the lead-in of what follows.
        self._pcm[: 2 * FRAME * self._end] = bytes(2 * FRAME * self._end)

    def _past_wake_word(self) -> bool:
        return not self._opening or (self._end - self._origin) * FRAME_S > _WAKE_TAIL_S

    def _paused_s(self) -> float:
        # Speech that has only just begun again holds the clock until it proves to be a click.
        pending = self._run if self._run * FRAME_S < SHORTEST_S else 0
        return (self._now - self._end - pending) * FRAME_S

    def _too_long(self) -> bool:
        if self._start is None:
            return self._now * FRAME_S > 2 * MAX_SPEECH_S
        spoken_s, total_s = (self._end - self._start) * FRAME_S, self._now * FRAME_S
        return spoken_s > MAX_SPEECH_S or total_s > 2 * MAX_SPEECH_S

    def _begin_draft(self) -> asyncio.Task[tuple[Transcript, Pause]]:
        self._draft = asyncio.create_task(self._read(self.audio, self._opening))
        self._draft.add_done_callback(lambda _: self._changed.set())
        return self._draft

    async def _read(self, pcm: bytes, opening: str) -> tuple[Transcript, Pause]:
        if len(pcm) < RATE // 5 or not self._past_wake_word():
            return Transcript("", ""), Pause.UNKNOWN
        transcript = await self._transcribe(to_samples(pcm), opening)
        pause = await self._judge(transcript) if self._judge and transcript.text else Pause.UNKNOWN
        if pause is not Pause.EARLY and is_unfinished(transcript.text, transcript.language):
            pause = Pause.UNFINISHED
        return transcript, pause

    def _settle(self, transcript: Transcript, pause: Pause) -> Heard | None:
        paused_s = self._paused_s()
        if self._answered:
            same = words(transcript.text) == words(self._answered.text)
            needed_s = _AMENDABLE_S if same else max(pause.value, Pause.WHOLE.value)
            return Heard(transcript.text, transcript.language) if paused_s >= needed_s else None
        if paused_s < pause.value:
            return None
        if not transcript.text:
            self._forget()
            return None
        early = pause is Pause.EARLY and paused_s < _AMENDABLE_S
        self._answered = transcript if early else None
        return Heard(transcript.text, transcript.language, early)
