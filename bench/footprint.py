"""The memory and idle processor time of `jeremy serve --no-llm`, listening to a microphone."""

import asyncio
import tempfile
from pathlib import Path

import psutil

from bench.voice.corpus import progress
from jeremy.core.errors import UnavailableError
from tests.kit import served
from tests.rigs.pulse import pulse_audio

_IDLE_S = 60
_TURNS = 500
_REQUESTS = (
    "Turn on the kitchen light.",
    "What's the temperature in the kitchen?",
    "Set the kitchen light to {n} percent.",
    "Remember that box number {n} is in the garage.",
    "Where is box number {n}?",
    "What is {n} times twelve?",
    "Turn off the kitchen light.",
    "What time is it?",
    "Is the front door locked?",
    "Tell me a story about {n} dragons.",
)


def _family(program: psutil.Process) -> list[psutil.Process]:
    return [program, *program.children(recursive=True)]


def _resident_mb(program: psutil.Process) -> int:
    return round(sum(process.memory_info().rss for process in _family(program)) / 1e6)


def _processor_s(program: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _family(program))


async def _spoken_turn(http, text: str) -> None:
    """Jeremy's own voice asks, and the reply is synthesized too."""
    async with http.post("/api/speak", json={"text": text}, raise_for_status=True) as response:
        wav = await response.read()
    audio = {"data": wav, "headers": {"Content-Type": "audio/wav"}}
    async with http.post("/api/ask", **audio, raise_for_status=True) as response:
        reply = (await response.json())["reply"]
    async with http.post("/api/speak", json={"text": reply}, raise_for_status=True) as response:
        await response.read()


async def run(data: Path | None) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            pulse_audio() as pulse,
            served(Path(folder), "--demo", "--no-llm", env=pulse.env) as (process, http),
        ):
            program = psutil.Process(process.pid)
            await asyncio.sleep(15)  # For what loads in the background.
            if not await pulse.pactl("list", "short", "source-outputs"):
                raise UnavailableError(
                    f"Jeremy isn't listening:\n{Path(folder, 'log').read_text()}"
                )
            before_s = _processor_s(program)
            await asyncio.sleep(_IDLE_S)
            idle = (_processor_s(program) - before_s) / _IDLE_S
            resident_mb = [_resident_mb(program)]
            progress(f"Idle: {idle:.1%} of a core, {resident_mb[0]} MB")
            for number in range(_TURNS):
                round_number, request = divmod(number, len(_REQUESTS))
                await _spoken_turn(http, _REQUESTS[request].format(n=round_number + 11))
                resident_mb.append(_resident_mb(program))
                if number % 50 == 49:
                    progress(f"{number + 1} turns: {resident_mb[-1]} MB")
    return {
        "idle_percent_of_a_core": round(100 * idle, 2),
        "idle_mb": resident_mb[0],
        "most_mb": max(resident_mb),
        "mb_after_turns": {turns: resident_mb[turns] for turns in range(100, _TURNS + 1, 100)},
    }
