"""The room's speaker: how loud it plays, and what the microphone is about to hear from it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing

from jeremy.core.controls import Controls
from jeremy.core.signal import Signal
from jeremy.doors.speech import Speech
from jeremy.doors.speech.worker import voice_errors
from jeremy_voice.audio import Audio
from jeremy_voice.devices import SoundCard

_QUIET_VOLUME = 45
_ALARM_VOLUME = 50  # An alarm is heard even after "volume zero".
_SYNTHESIS_LIMIT_S = 60.0
_Piece = tuple[str, Audio]


class Mouth:
    def __init__(
        self, card: SoundCard, speech: Speech, controls: Controls, is_quiet: Callable[[], bool]
    ) -> None:
        self._card = card
        self._speech = speech
        self._controls = controls
        self.is_quiet = is_quiet
        self.saying: Signal[_Piece] = Signal()  # The text and audio of speech, as it starts.
        self.stopped: Signal[None] = Signal()  # A sound was cut short.
        self.silent_since = 0.0  # On the monotonic clock.

    async def play(self, audio: Audio, text: str = "", *, alarm: bool = False) -> None:
        """`text` is the words in the audio, if it has any."""
        if text:
            self.saying.send((text, audio))
        volume = self._controls.values.volume
        if alarm:
            volume = max(volume, _ALARM_VOLUME)
        elif self.is_quiet():
            volume = min(volume, _QUIET_VOLUME)
        try:
            with voice_errors():
                # Squared, equal steps of volume sound about equal.
                await self._card.play(audio.scaled((volume / 100) ** 2))
        except asyncio.CancelledError:
            self.stopped.send(None)
            raise
        finally:
            self.silent_since = time.monotonic()

    async def say(self, text: str, language: str | None) -> None:
        async def once() -> AsyncIterator[str]:
            yield text

        await self.speak(once(), language)

    async def speak(self, sentences: AsyncIterator[str], language: str | None) -> None:
        """Each piece is synthesized while the one before it plays."""
        playing: asyncio.Future[None] = asyncio.ensure_future(asyncio.sleep(0))
        try:
            async for sentence in sentences:
                async with aclosing(self._speech.synthesize(sentence, language)) as made:
                    while audio := await asyncio.wait_for(anext(made, None), _SYNTHESIS_LIMIT_S):
                        await playing
                        playing = asyncio.create_task(self.play(audio, sentence))
            await playing
        except BaseException:
            playing.cancel()
            raise
