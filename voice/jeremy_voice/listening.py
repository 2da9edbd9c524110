"""One utterance, from a stream of audio to its words.

Transcribing starts as soon as a pause does, and what the words turn out to be decides how long the
pause has to last. Time is counted in audio, so a stream may arrive at any speed.

Where there is a judge, a quick skim comes before each careful draft. The judge is told that it is
one, and it can only give an early answer, which can be taken back. The final words are a draft's.
"""

import asyncio
import heapq
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import Enum

from jeremy_voice.audio import RATE, Samples, loudness, to_samples
from jeremy_voice.errors import AudioTooLongError
from jeremy_voice.language import is_unfinished, words
from jeremy_voice.speakable import speakable
from jeremy_voice.vad import FRAME, FRAME_S, MARGIN_S, SHORTEST_S, VoiceDetector
from jeremy_voice.whisper import Transcript

MAX_SPEECH_S = 30.0
_SKIM_AFTER_S = 0.03
_DRAFT_AFTER_S = 0.09
_HEAD_START_S = 0.25  # For synthesizing the answer to a skim, before the draft that checks it.
_AMENDABLE_S = 1.0
_WAKE_TAIL_S = 0.2  # A wake word can be detected this long before it ends.
_BACKGROUND = 0.3  # Speech this much quieter than the speaker's is a television, or next door.
_SYLLABLE_FRAMES = 3  # A television's peaks come up to that level too, but for less long.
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


def _as_said(transcript: Transcript) -> list[str]:
    """So that "5 minutes" is the same as "five minutes"."""
    return words(speakable(transcript.text, transcript.language))


class Listening:
    """Feed it PCM, and await `heard()` for the end of speech, or `finish()` if you know it."""

    def __init__(
        self,
        transcribe: Transcriber,
        judge: Judge | None = None,
        *,
        skim: Transcriber | None = None,
        wake: Wake | None = None,
        patience_s: float = 5.0,
    ) -> None:
        self._transcribe = transcribe
        self._judge = judge
        self._skim = skim if judge else None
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
        self._loud_run = 0
        self._draft: asyncio.Task[tuple[Transcript, Pause]] | None = None
        self._draft_after_s = _DRAFT_AFTER_S
        self._skimming: asyncio.Task[tuple[Transcript, Pause]] | None = None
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
        self._go_on()

    async def heard(self) -> Heard:
        """Wait for the end of speech. Raises `AudioTooLongError` past `MAX_SPEECH_S`."""
        while True:
            self._changed.clear()
            if self._too_long():
                raise AudioTooLongError(f"Speech is limited to {MAX_SPEECH_S:g} seconds.")
            if self._start is None and (self._now - self._origin) * FRAME_S > self._patience_s:
                return Heard("")
            if self._draft and self._draft.done():
                heard = self._settle(*self._draft.result())
            else:
                heard = self._answer_to_skim()
            if heard:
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
        for task in (self._skimming, self._draft):
            if task and not task.cancel() and not task.cancelled():
                task.exception()  # Nobody is left to tell.
        self._skimming, self._draft, self._draft_after_s = None, None, _DRAFT_AFTER_S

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
        self._loud_run = self._loud_run + 1 if level >= self._loudest[0] * _BACKGROUND else 0
        if self._loud_run >= _SYLLABLE_FRAMES or not self._loudest[0]:
            self._loud_end = self._now
        if (self._now - self._loud_end) * FRAME_S < _BACKGROUND_S:
            self._end = self._now
            if (self._draft or self._skimming) and self.on_resuming:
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

    def _go_on(self) -> None:
        """Begin the reading that the pause has become long enough for."""
        self._changed.set()
        if self._start is None or self._draft:
            return
        if self._skim and not self._skimming and not self._answered:
            if self._paused_s() >= _SKIM_AFTER_S:
                self._draft_after_s = math.inf
                reading = self._read(self._skim, self.audio, self._opening, skimmed=True)
                self._skimming = asyncio.create_task(reading)
                self._skimming.add_done_callback(self._skimmed)
        elif self._paused_s() >= self._draft_after_s:
            self._begin_draft()

    def _skimmed(self, task: asyncio.Task[tuple[Transcript, Pause]]) -> None:
        if task is self._skimming:
            if self._early_skim() is None:
                self._draft_after_s = _SKIM_AFTER_S  # So at once, unless speech is resuming.
            self._go_on()

    def _early_skim(self) -> Transcript | None:
        """A skim that failed is passed over. The draft meets the same fault, and raises it."""
        task = self._skimming
        if not task or not task.done() or task.cancelled() or task.exception():
            return None
        transcript, pause = task.result()
        return transcript if pause is Pause.EARLY else None

    def _answer_to_skim(self) -> Heard | None:
        transcript, paused_s = self._early_skim(), self._paused_s()
        if transcript is None or self._answered or paused_s < Pause.EARLY.value:
            return None
        self._answered = transcript
        self._draft_after_s = min(paused_s + _HEAD_START_S, _AMENDABLE_S)
        self._go_on()
        return Heard(transcript.text, transcript.language, early=True)

    def _begin_draft(self) -> asyncio.Task[tuple[Transcript, Pause]]:
        self._draft = asyncio.create_task(self._read(self._transcribe, self.audio, self._opening))
        self._draft.add_done_callback(lambda _: self._changed.set())
        return self._draft

    async def _read(
        self, transcribe: Transcriber, pcm: bytes, opening: str, *, skimmed: bool = False
    ) -> tuple[Transcript, Pause]:
        if len(pcm) < RATE // 5 or not self._past_wake_word():
            return Transcript("", ""), Pause.UNKNOWN
        transcript = replace(await transcribe(to_samples(pcm), opening), skimmed=skimmed)
        pause = await self._judge(transcript) if self._judge and transcript.text else Pause.UNKNOWN
        if pause is not Pause.EARLY and is_unfinished(transcript.text, transcript.language):
            pause = Pause.UNFINISHED
        return transcript, pause

    def _settle(self, transcript: Transcript, pause: Pause) -> Heard | None:
        paused_s = self._paused_s()
        if self._answered:
            if same := _as_said(transcript) == _as_said(self._answered):
                transcript = self._answered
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
