"""The microphone and the speaker, through PortAudio."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from jeremy_voice.audio import RATE, Audio, Converter
from jeremy_voice.errors import DeviceError
from jeremy_voice.mixer import MIX_RATE, Mixer, Output, Track

T = TypeVar("T")
_BLOCK_S = 0.032
_STALLED_S = 3.0
_OPEN_S = 10.0
_KEPT_OPEN_S = 20.0
_QUEUED_BLOCKS = 300


class SoundCard(Protocol):
    mixer: Mixer

    def capture(self) -> AsyncGenerator[bytes, None]:
        """PCM until a `DeviceError`. Closing the generator releases the microphone."""

    async def play(self, audio: Audio) -> None:
        """Return when the last of it has gone to the speaker. Cancelling stops it at once."""

    async def stream(self, track: Track) -> None:
        """As `play`, but mixed with whatever else is playing, and not after it."""


def _sounddevice() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise DeviceError("PortAudio isn't installed (apt install libportaudio2).") from error
    return sounddevice


class PortAudioCard:
    """A device is named by a part of its name, never by its index, which changes on replugging."""

    def __init__(self, microphone: str | None = None, speaker: str | None = None) -> None:
        self._names = {"input": microphone, "output": speaker}
        # PortAudio isn't safe to call from two threads, and a dying device can block a call.
        self._thread = ThreadPoolExecutor(1, "sound")
        self._input: Any = None
        self._output: Any = None
        self._stale = False
        self.mixer = Mixer()
        self._signal: Output | None = None
        self._streams = 0
        self._playing = asyncio.Lock()
        self._closing: asyncio.TimerHandle | None = None

    async def capture(self) -> AsyncGenerator[bytes, None]:
        loop = asyncio.get_running_loop()
        blocks: asyncio.Queue[bytes] = asyncio.Queue()

        def captured(data: Any, *_: object) -> None:
            if blocks.qsize() < _QUEUED_BLOCKS:
                loop.call_soon_threadsafe(blocks.put_nowait, bytes(data))

        try:
            stream = await self._call(self._open_input, captured)
            converter = Converter(int(stream.samplerate), 2, stream.channels)
            while True:
                async with asyncio.timeout(_STALLED_S):
                    block = await blocks.get()
                yield converter.convert(block)
        except TimeoutError:
            self._stale = True
            raise DeviceError("The microphone has stopped.") from None
        finally:
            self._thread.submit(self._close_input)

    async def play(self, audio: Audio) -> None:
        async with self._playing:
            await self.stream(Track.of(audio))

    async def stream(self, track: Track) -> None:
        loop = asyncio.get_running_loop()
        read = asyncio.Event()
        if self._closing:
            self._closing.cancel()
        self._streams += 1
        try:
            await self._call(self._open_output)
            with self.mixer.playing(track, lambda: loop.call_soon_threadsafe(read.set)):
                while not (read.is_set() and track.ended):
                    read.clear()
                    async with asyncio.timeout(_STALLED_S):
                        await read.wait()
        except TimeoutError:
            self._stale = True
            self._thread.submit(self._close_output)
            raise DeviceError("The speaker has stopped.") from None
        finally:
            self._streams -= 1
            if not self._streams:
                self._closing = loop.call_later(
                    _KEPT_OPEN_S, self._thread.submit, self._close_output
                )

    async def close(self) -> None:
        if self._closing:
            self._closing.cancel()
        with suppress(DeviceError):
            await self._call(self._close_input)
            await self._call(self._close_output)
        self._thread.shutdown(wait=False)

    async def _call(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            async with asyncio.timeout(_OPEN_S):
                return await asyncio.wrap_future(self._thread.submit(work, *arguments))
        except TimeoutError:
            raise DeviceError("The sound system doesn't answer.") from None

    def _fill(self, block: Any, frames: int, *_: object) -> None:
        block[:] = self._signal.read(frames) if self._signal else bytes(len(block))

    def _open_input(self, callback: Callable[..., None]) -> Any:
        self._input = self._open("input", RATE, callback)
        return self._input

    def _open_output(self) -> None:
        if self._output is None or not self._output.active:
            self._close_output()
            stream = self._output = self._open("output", MIX_RATE, self._fill)
            self._signal = Output(self.mixer, int(stream.samplerate), stream.channels)

    def _open(self, kind: str, wanted_rate: int, callback: Callable[..., None]) -> Any:
        sd = _sounddevice()
        name = self._names[kind]
        what = "microphone" if kind == "input" else "speaker"
        try:
            if self._stale and self._input is None and not self.mixer.is_playing:
                # PortAudio keeps its first list of devices until it is restarted.
                self._close_output()
                sd._terminate()
                sd._initialize()
                self._stale = False
            device = sd.query_devices(name, kind)
            stream_type = sd.RawInputStream if kind == "input" else sd.RawOutputStream
            usual = (1, 2) if kind == "input" else (2, 1)
            for rate in (wanted_rate, int(device["default_samplerate"]), 48_000):
                for channels in (*usual, device[f"max_{kind}_channels"]):
                    with suppress(sd.PortAudioError):
                        stream = stream_type(
                            samplerate=rate,
                            blocksize=int(rate * _BLOCK_S),
                            device=device["index"],
                            channels=channels,
                            dtype="int16",
                            latency=2 * _BLOCK_S,
                            callback=callback,
                        )
                        stream.start()
                        return stream
            problem = f"The {what} {device['name']!r} can't be opened. Is it in use?"
        except (sd.PortAudioError, ValueError):
            problem = f"No single {what} matches {name!r}." if name else f"There is no {what}."
        self._stale = True
        raise DeviceError(problem)

    def _close_input(self) -> None:
        stream, self._input = self._input, None
        if stream is not None:
            stream.close()

    def _close_output(self) -> None:
        stream, self._output, self._signal = self._output, None, None
        if stream is not None:
            stream.close()
