"""A PulseAudio server of our own, whose null sinks stand in for a room."""

import asyncio
import os
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from jeremy_voice.audio import RATE
from tests.kit import eventually

_RAW = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=50")


class Pulse:
    """A program started with `env` hears what is said into `air`, and plays into `speaker`."""

    def __init__(self, folder):
        self.env = os.environ | {
            "JEREMY_ESPHOME_PORT": "0",  # A Jeremy with a speaker serves it.
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_RUNTIME_PATH": str(folder),
            "PULSE_STATE_PATH": str(folder),
            "PULSE_COOKIE": str(folder / "cookie"),
        }

    async def say(self, pcm):
        player = await self._start("pacat", "--device=air", *_RAW, stdin=asyncio.subprocess.PIPE)
        await player.communicate(pcm)

    @asynccontextmanager
    async def recording(self):
        """The PCM that reaches the speaker, growing as it does."""
        pcm = bytearray()
        recorder = await self._start(
            "parec", "--device=@DEFAULT_MONITOR@", *_RAW, stdout=asyncio.subprocess.PIPE
        )

        async def read():
            while block := await recorder.stdout.read(4096):
                pcm.extend(block)

        reader = asyncio.create_task(read())
        try:
            yield pcm
        finally:
            recorder.terminate()
            await reader
            await recorder.wait()

    async def pactl(self, *arguments):
        process = await self._start(
            "pactl", *arguments, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.DEVNULL
        )
        return (await process.communicate())[0].decode()

    async def start(self, *, echo=False):
        """With `echo` there is one sink, so the microphone hears the speaker at full strength."""
        socket = self.env["PULSE_SERVER"].removeprefix("unix:")
        sinks = ("air",) if echo else ("air", "speaker")
        self._server = await self._start(
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
            *(f"--load=module-null-sink sink_name={name} norewinds=1" for name in sinks),
            stderr=asyncio.subprocess.DEVNULL,
        )

        async def has_sinks():
            return sinks[-1] in await self.pactl("list", "short", "sinks")

        await eventually(has_sinks)
        await self.pactl("set-default-source", "air.monitor")
        await self.pactl("set-default-sink", sinks[-1])

    async def stop(self):
        self._server.terminate()
        await self._server.wait()

    def _start(self, *command, **pipes):
        return asyncio.create_subprocess_exec(*command, env=self.env, **pipes)


@asynccontextmanager
async def pulse_audio(*, echo=False):
    with tempfile.TemporaryDirectory(prefix="pulse-") as folder:
        pulse = Pulse(Path(folder))
        await pulse.start(echo=echo)
        try:
            yield pulse
        finally:
            await pulse.stop()
