"""Home Assistant's own pipeline, with wyoming-faster-whisper, Assist and wyoming-piper."""

import asyncio
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from bench.voice.corpus import HUB, SETTINGS, Corpus, progress
from bench.voice.timing import Timing, Utterance
from jeremy.home.fixture import read_fixture
from jeremy.home.names import Names
from jeremy.home.simulated import SimulatedHome
from jeremy.models.piper import fetch_piper
from jeremy.models.whisper import fetch_whisper
from jeremy_voice.audio import RATE
from tests.kit import VirtualClock, eventually
from tests.rigs.homeassistant import HomeAssistant
from tests.rigs.sound_card import ScriptedCard
from tests.rigs.stock_voice import piper_server, whisper_server

_LIMIT_S = 40


def prompt_names(corpus: Corpus) -> list[str]:
    """The English names that Jeremy's prompt is made from."""
    home = SimulatedHome(read_fixture(corpus.home), VirtualClock())
    return [name for name in Names(home).spoken() if name[0].isascii()]


@asynccontextmanager
async def _tapped(port: int, chunk_times: list[float]):
    """A port that leads to Piper and notes its audio, so that Home Assistant's conversion to MP3
    isn't counted against the stock chain."""

    async def copy(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if b'"audio-chunk"' in data:
                    chunk_times.append(time.monotonic())
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_piper, to_piper = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, to_piper), copy(from_piper, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1]


async def _pipeline(admin) -> str:
    async def engines():
        ids = {entity_id.partition(".")[0]: entity_id for entity_id in await admin.states()}
        return {"stt", "tts"} <= ids.keys() and ids

    ids = await eventually(engines)
    pipeline = await admin.command(
        "assist_pipeline/pipeline/create",
        **dict.fromkeys(("language", "conversation_language", "stt_language"), "en"),
        **dict.fromkeys(("tts_voice", "wake_word_entity", "wake_word_id")),
        name="Stock",
        conversation_engine="conversation.home_assistant",
        stt_engine=ids["stt"],
        tts_engine=ids["tts"],
        tts_language="en_US",
    )
    return pipeline["id"]


async def measure(corpus: Corpus, utterances: list[Utterance], threads: int) -> list[Timing | None]:
    model, voice = await fetch_whisper(HUB, SETTINGS), await fetch_piper(HUB, SETTINGS)
    chunk_times: list[float] = []
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        whisper = await enter(whisper_server(model, threads, prompt_names(corpus)))
        piper = await enter(_tapped(await enter(piper_server(voice)), chunk_times))
        core = await asyncio.to_thread(stack.enter_context, HomeAssistant())
        admin = await enter(core.admin())
        await admin.load(read_fixture(corpus.home))
        await admin.add_wyoming(whisper)
        await admin.add_wyoming(piper)
        pipeline, timings = await _pipeline(admin), []
        for utterance in [utterances[-1], *utterances]:
            card = ScriptedCard(corpus.room_tone)
            async with asyncio.timeout(_LIMIT_S):
                timings.append(await _turn(admin, pipeline, card, chunk_times, utterance))
            progress(f"stock: {timings[-1]}")
        return timings[1:]  # The first only warms up.


async def _turn(admin, pipeline: str, card, chunk_times, said: Utterance) -> Timing | None:
    events = await admin.subscribe(
        "assist_pipeline/run",
        pipeline=pipeline,
        start_stage="stt",
        end_stage="tts",
        input={"sample_rate": RATE},
    )
    handler = bytes([(await events.get())["data"]["runner_data"]["stt_binary_handler_id"]])
    at, data = {}, {}

    async def stream() -> None:
        async for pcm in card.capture():
            if "stt-vad-end" not in at:
                await admin.socket.send_bytes(handler + pcm)

    chunk_times.clear()
    saying, streaming = asyncio.create_task(card.say(said.samples)), asyncio.create_task(stream())
    try:
        while not at.keys() & {"tts-end", "error"}:
            event = await events.get()
            at[event["type"]], data[event["type"]] = time.monotonic(), event["data"]
        if "error" in at or "stt-vad-end" not in at:
            return None
        async with admin.http.get(data["tts-end"]["tts_output"]["url"]) as response:
            await response.content.readany()
            sounded = min([*chunk_times, time.monotonic()])  # A cached reply never reaches Piper.
            await response.read()
        ended = await saying + said.end_s
    finally:
        saying.cancel()
        streaming.cancel()
    stages_s = {
        "pause": at["stt-vad-end"] - ended,
        "stt": at["stt-end"] - at["stt-vad-end"],
        "agent": at["intent-end"] - at["stt-end"],
        "tts": sounded - at["intent-end"],
    }
    return Timing(data["stt-end"]["stt_output"]["text"], stages_s, stages_s["stt"])
