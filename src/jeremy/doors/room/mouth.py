"""The room's speaker: how loud it plays, and what the microphone is about to hear from it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing

from jeremy.core.controls import Controls
from jeremy.core.errors import UnavailableError
from jeremy.core.signal import Signal
from jeremy.doors.speech import Speech
from jeremy.doors.speech.worker import voice_errors
from jeremy_voice.audio import Audio
from jeremy_voice.devices import SoundCard

_LOGGER = logging.getLogger(__name__)
_QUIET_VOLUME = 45
_ALARM_VOLUME = 50  # An alarm is heard even after "volume zero".
_SYNTHESIS_LIMIT_S = 60.0
_PLAYER_STARTS_S = 2.0  # A player doesn't tell when a reply starts or ends.
_Piece = tuple[str, Audio]


def gain_of(volume: int) -> float:
    """Squared, equal steps of volume sound about equal."""
    return (volume / 100) ** 2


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
        self.other_player: Callable[[str], Awaitable[None]] | None = None  # It says the words.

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
                await self._card.play(audio.scaled(gain_of(volume)))
        except asyncio.CancelledError:
            self.stopped.send(None)
            raise
        finally:
            self.silent_since = time.monotonic()

    async def say(self, text: str, language: str | None) -> None:
        await self.speak(_once(text), language)

    async def speak(self, sentences: AsyncIterator[str], language: str | None) -> None:
        """If the other player can't be reached, the room's own speaker says it."""
        if self.other_player is None:
            await self._speak_here(sentences, language)
        elif text := " ".join([sentence async for sentence in sentences]):
            try:
                await self.other_player(text)
            except UnavailableError as error:
                _LOGGER.warning("The reply can't go to `reply_player`. %s", error)
                await self._speak_here(_once(text), language)
            else:
                await self._wait_out(text, language)

    async def _wait_out(self, text: str, language: str | None) -> None:
        """The other player has the same voice, so it takes as long."""
        pieces = [audio async for audio in self._speech.synthesize(text, language)]
        if pieces:
            whole = Audio(b"".join(piece.pcm for piece in pieces), pieces[0].rate)
            self.saying.send((text, whole))
            await asyncio.sleep(_PLAYER_STARTS_S + whole.duration_s)
        self.silent_since = time.monotonic()

    async def _speak_here(self, sentences: AsyncIterator[str], language: str | None) -> None:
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


async def _once(text: str) -> AsyncIterator[str]:
    yield text
