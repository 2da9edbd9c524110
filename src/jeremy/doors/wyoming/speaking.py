"""Text-to-speech. The first sentence is sent while the next is made."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from pydantic import BaseModel
from sentence_stream import SentenceBoundaryDetector
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.tts import SynthesizeChunk, SynthesizeStop, SynthesizeStopped

from jeremy.core.errors import TooLargeError
from jeremy.doors.speech import MAX_SPOKEN_CHARS, Speech
from jeremy.doors.wyoming.peer import IDLE_S, Peer, fields
from jeremy.language.text import detect, read_tag

# A reply has one format, though its sentences may come from two voices.
_FORMAT = 22050, 2, 1
_CHUNK_BYTES = 4096


class _Voice(BaseModel):
    name: str | None = None
    language: str | None = None


class _Start(BaseModel):
    voice: _Voice | None = None


class _Text(BaseModel):
    text: str


async def speak(peer: Peer, event: Event, speech: Speech) -> None:
    async def whole() -> AsyncIterator[str]:
        yield fields(event, _Text).text

    await _say(peer, whole(), _language(event, speech), speech)


async def speak_stream(peer: Peer, event: Event, speech: Speech) -> None:
    await _say(peer, _sentences(peer), _language(event, speech), speech)
    await peer.write(SynthesizeStopped())


def _language(event: Event, speech: Speech) -> str:
    """A voice that isn't one of those offered is taken as no choice."""
    voice = fields(event, _Start).voice or _Voice()
    if voice.name in ("en", "zh", speech.language):
        return str(voice.name)
    return read_tag(voice.language)[0] if voice.language else speech.language


async def _sentences(peer: Peer) -> AsyncIterator[str]:
    """The whole text comes once more, as `synthesize`, for older services. It is passed over."""
    splitter, length = SentenceBoundaryDetector(), 0
    while not SynthesizeStop.is_type((event := await peer.read(IDLE_S)).type):
        if SynthesizeChunk.is_type(event.type):
            text = fields(event, _Text).text
            if (length := length + len(text)) > MAX_SPOKEN_CHARS:
                raise TooLargeError(f"The text is over the limit of {MAX_SPOKEN_CHARS} characters.")
            for sentence in splitter.add_chunk(text):
                yield sentence
    yield splitter.finish()


async def _say(peer: Peer, texts: AsyncIterator[str], language: str, speech: Speech) -> None:
    started = False
    async for text in texts:
        # Jeremy answers in the language it was asked in, whichever the pipeline's voice is.
        async with aclosing(speech.synthesize(text, detect(text, language))) as sounds:
            async for sound in sounds:
                chunk = AudioChunk(sound.rate, 2, 1, sound.pcm)
                await _send(peer, AudioChunkConverter(*_FORMAT).convert(chunk).audio, started)
                started = True
    if not started:  # Home Assistant takes no audio at all for a failure.
        await _send(peer, bytes(_CHUNK_BYTES), started)
    await peer.write(AudioStop())


async def _send(peer: Peer, pcm: bytes, started: bool) -> None:
    if not started:
        await peer.write(AudioStart(*_FORMAT))
    starts = range(0, len(pcm), _CHUNK_BYTES)
    await peer.write(*(AudioChunk(*_FORMAT, pcm[at : at + _CHUNK_BYTES]) for at in starts))
