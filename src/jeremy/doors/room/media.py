"""Fetches the sound at a URL that Home Assistant has handed over, and nothing that it leads to.

No message quotes the URL, which may hold a token.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp

from jeremy.core.errors import BadInputError, TooLargeError, UnavailableError
from jeremy.doors.speech.worker import voice_errors
from jeremy_voice.audio import Audio, Samples, decode, decode_stream
from jeremy_voice.mixer import MIX_RATE

MAX_SOUND_S = 100
_MAX_SOUND_BYTES = 20_000_000
_STALLED_S = 30.0
_Read = Callable[[int], Coroutine[None, None, bytes]]


@asynccontextmanager
async def _opened(url: str) -> AsyncIterator[_Read]:
    if not url.lower().startswith(("http://", "https://")):
        raise BadInputError("Only an http or https address can be played.")

    async def read(size: int) -> bytes:
        async with asyncio.timeout(_STALLED_S):
            return await response.content.read(size)

    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session:
            async with asyncio.timeout(_STALLED_S):
                response = await session.get(url, allow_redirects=False)
            async with response:
                if response.status != HTTPStatus.OK:
                    raise UnavailableError(f"The media's server answered {response.status}.")
                yield read
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise UnavailableError(
            f"The media can't be fetched ({type(error).__name__}). "
            "Check that Jeremy can reach Home Assistant's local URL."
        ) from None


async def fetch_sound(url: str) -> Audio:
    """An announcement or a reply, whole."""
    content = bytearray()
    async with _opened(url) as read:
        while chunk := await read(65_536):
            content += chunk
            if len(content) > _MAX_SOUND_BYTES:
                raise TooLargeError(f"The sound is over the limit of {_MAX_SOUND_BYTES} bytes.")
    with voice_errors():
        return Audio(await asyncio.to_thread(decode, bytes(content), MAX_SOUND_S))


async def stream_music(url: str) -> AsyncGenerator[Samples, None]:
    """Frames for the mixer. No more is fetched than is asked for, so it may be endless."""
    loop = asyncio.get_running_loop()
    failures: list[Exception] = []

    def wait_for(size: int) -> bytes:
        """FFmpeg calls this, and would print whatever it raised."""
        try:
            return b"" if failures else asyncio.run_coroutine_threadsafe(read(size), loop).result()
        except (aiohttp.ClientError, TimeoutError) as error:
            failures.append(error)
            return b""

    async with _opened(url) as read:
        blocks = decode_stream(wait_for, MIX_RATE)
        with voice_errors():
            while (block := await asyncio.to_thread(next, blocks, None)) is not None:
                yield block
        if failures:
            raise failures[0]
