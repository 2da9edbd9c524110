"""The memory and idle processor time of `jeremy serve --no-llm`, listening to a microphone."""

import asyncio
import tempfile
import time
from http import HTTPStatus
from pathlib import Path

import psutil

from bench.voice.corpus import plain, progress
from jeremy.core.errors import UnavailableError
from tests.kit import served
from tests.rigs.pulse import pulse_audio

_SETTLE_S = 10  # For what loads in the background.
_IDLE_S = 30
_TURNS, _MOST_TURNS_S = 200, 180
_REPORT_EVERY = 25
_REQUESTS = {
    "en": (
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
    ),
    "zh": (
        "打开厨房灯。",
        "厨房的温度是多少？",
        "把厨房灯调到百分之{n}。",
        "记住，{n}号箱子在车库里。",
        "{n}号箱子在哪里？",
        "{n}乘以十二等于多少？",
        "关掉厨房灯。",
        "现在几点？",
        "前门锁了吗？",
        "给我讲一个{n}条龙的故事。",
    ),
}
_MODELS = ("whisper", "voice", "embedder", "judge")


def _family(program: psutil.Process) -> list[psutil.Process]:
    return [program, *program.children(recursive=True)]


def _resident_mb(program: psutil.Process) -> int:
    return round(sum(process.memory_info().rss for process in _family(program)) / 1e6)


def _processor_s(program: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _family(program))


async def _speak(http, text: str) -> bytes:
    async with http.post("/api/speak", json={"text": text}, raise_for_status=True) as response:
        return await response.read()


async def _turn(http, text: str) -> None:
    """Jeremy's own voice asks, and the reply is synthesized too.

    What is misheard is typed as well, so that the skills and memory work whatever the voice is.
    """
    audio = {"data": await _speak(http, text), "headers": {"Content-Type": "audio/wav"}}
    async with http.post("/api/ask", **audio) as response:
        if response.status != HTTPStatus.BAD_REQUEST:  # Or no words were heard.
            response.raise_for_status()
        answer = await response.json()
    if plain(answer.get("heard", "")) != plain(text):
        async with http.post("/api/ask", json={"text": text}, raise_for_status=True) as response:
            answer = await response.json()
    await _speak(http, answer["reply"])


async def run(data: Path | None) -> dict:
    return {language: await _home(language) for language in _REQUESTS}


async def _home(language: str) -> dict:
    requests, flags = _REQUESTS[language], ("--demo", "--no-llm", "--language", language)
    with tempfile.TemporaryDirectory() as folder:
        async with (
            pulse_audio() as pulse,
            served(Path(folder), *flags, env=pulse.env) as (process, http),
        ):
            program = psutil.Process(process.pid)
            await asyncio.sleep(_SETTLE_S)
            if not await pulse.pactl("list", "short", "source-outputs"):
                raise UnavailableError(
                    f"Jeremy isn't listening:\n{Path(folder, 'log').read_text()}"
                )
            before_s = _processor_s(program)
            await asyncio.sleep(_IDLE_S)
            idle = (_processor_s(program) - before_s) / _IDLE_S
            resident_mb = [_resident_mb(program)]
            progress(f"{language}, idle: {idle:.1%} of a core, {resident_mb[0]} MB")
            deadline = time.monotonic() + _MOST_TURNS_S
            while (done := len(resident_mb) - 1) < _TURNS and time.monotonic() < deadline:
                round_number, request = divmod(done, len(requests))
                await _turn(http, requests[request].format(n=round_number + 11))
                resident_mb.append(_resident_mb(program))
            async with http.get("/api/status", raise_for_status=True) as response:
                parts = (await response.json())["parts"]
    figures = {
        "idle_percent_of_a_core": round(100 * idle, 2),
        "idle_mb": resident_mb[0],
        "most_mb": max(resident_mb),
        "turns": done,
        "mb_after_turns": {n: resident_mb[n] for n in range(0, done + 1, _REPORT_EVERY)[1:]},
        "models": {part["part"]: part["detail"] for part in parts if part["part"] in _MODELS},
    }
    progress(f"{language}: {figures}")
    return figures
