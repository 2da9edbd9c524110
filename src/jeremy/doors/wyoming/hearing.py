"""Speech-to-text and wake words: the two uses of a stream of audio."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing

from pydantic import BaseModel, Field
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStop
from wyoming.event import Event
from wyoming.ping import Ping, Pong
from wyoming.wake import Detection, NotDetected

from jeremy.core.errors import TooLargeError
from jeremy.doors.speech import MAX_FILE_S, Speech
from jeremy.doors.speech.worker import voice_errors
from jeremy.doors.wyoming.peer import IDLE_S, MID_STREAM_S, Peer, fields
from jeremy_voice.audio import RATE, Converter


class _Transcribe(BaseModel):
    language: str | None = None


class _Detect(BaseModel):
    names: list[str] | None = None


class _Chunk(BaseModel):
    rate: int = Field(ge=4000, le=192_000)
    width: int = Field(ge=1, le=4)
    channels: int = Field(ge=1, le=8)
    timestamp: int | None = None


async def transcribe(peer: Peer, event: Event, speech: Speech) -> None:
    """Whisper runs during each pause, so the text is usually ready when the audio stops."""
    language = fields(event, _Transcribe).language or None
    with voice_errors(), closing(speech.listen(language)) as listening:
        heard_s = 0.0
        async for pcm, _ in _audio(peer, MID_STREAM_S):
            if (heard_s := heard_s + len(pcm) / (2 * RATE)) > MAX_FILE_S:
                raise TooLargeError(f"The audio is over the limit of {MAX_FILE_S} seconds.")
            listening.feed(pcm)
        heard = await listening.finish()
    await peer.write(Transcript(heard.text, language=language or heard.language))


async def detect(peer: Peer, event: Event, speech: Speech) -> None:
    """A name that isn't offered gets the household's wake word."""
    asked = fields(event, _Detect).names or ()
    names = [name for name in speech.wake_words if name in asked] or speech.wake_words[:1]
    detectors = {name: await asyncio.to_thread(speech.wake_detector, name) for name in names}
    detected = False
    # A satellite sends nothing here while its pipeline runs.
    async for pcm, timestamp in _audio(peer, IDLE_S):
        for name, detector in detectors.items():
            if await asyncio.to_thread(detector.feed, pcm):
                detected = True
                await peer.write(Detection(name, timestamp))
    if not detected:
        await peer.write(NotDetected())


async def _audio(peer: Peer, silence_s: float) -> AsyncIterator[tuple[bytes, int | None]]:
    """16 kHz mono PCM with its timestamp, until `audio-stop`."""
    converter, layout = None, None
    while not AudioStop.is_type((event := await peer.read(silence_s)).type):
        if Ping.is_type(event.type):
            await peer.write(Pong())
        elif AudioChunk.is_type(event.type):
            chunk = fields(event, _Chunk)
            with voice_errors():
                if converter is None or layout != (chunk.rate, chunk.width, chunk.channels):
                    layout = chunk.rate, chunk.width, chunk.channels
                    converter = Converter(*layout)
                pcm = converter.convert(event.payload or b"")
            yield pcm, chunk.timestamp
