"""Speech through the Wyoming port: real Whisper, Piper and wake words, and a real Core."""

import asyncio

import pytest
from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.tts import Synthesize, SynthesizeChunk, SynthesizeStart, SynthesizeStop
from wyoming.wake import Detect

from jeremy.core.ports import Announcement
from jeremy.doors.wyoming import hearing
from jeremy_voice.audio import decode
from tests.homeassistant.kit import PARTS, assist_through, connected, started
from tests.kit import eventually, household

pytestmark = pytest.mark.services
SPEAKING = (*PARTS, "voice")
SECOND = bytes(32_000)


async def spoken(house, text):
    return decode(await house.parts.speech.wav(text, "en"), 30)


async def run_pipeline(admin, pcm, **run):
    """The data of each event of one run, by type."""
    queue = await admin.subscribe(
        "assist_pipeline/run", end_stage="tts", input={"sample_rate": 16000}, timeout=200, **run
    )
    events = {"run-start": (await queue.get())["data"]}
    channel = bytes([events["run-start"]["runner_data"]["stt_binary_handler_id"]])
    for at in range(0, len(pcm), 1024):
        await admin.socket.send_bytes(channel + pcm[at : at + 1024])
    await admin.socket.send_bytes(channel)
    while (event := await queue.get())["type"] != "run-end":
        assert event["type"] != "error", event
        events[event["type"]] = event["data"]
    return events


async def exchange(port, messages, last):
    async with AsyncTcpClient("127.0.0.1", port) as client:
        for message in messages:
            await client.write_event(message.event())
        events = [await client.read_event()]
        while events[-1].type not in (last, "error"):
            events.append(await client.read_event())
    return events


def streamed(pcm, rate=16000, channels=1):
    chunks = (AudioChunk(rate, 2, channels, pcm[at : at + 2048]) for at in range(0, len(pcm), 2048))
    return [AudioStart(rate, 2, channels), *chunks, AudioStop()]


async def test_a_pipeline_runs_from_audio_to_audio_in_the_room_that_asked(tmp_path, core, admin):
    async with connected(tmp_path, core, SPEAKING, area="office") as house:
        await assist_through(house, admin)
        await started(house)
        pcm = SECOND + await spoken(house, "Turn on the lights.") + SECOND * 2
        events = await run_pipeline(admin, pcm, start_stage="stt", device_id=admin.devices["puck"])
        assert "turn on the light" in events["stt-end"]["stt_output"]["text"].lower()
        assert await admin.state("light.kitchen_light") == "on"

        audio = await (await admin.http.get(events["tts-end"]["tts_output"]["url"])).read()
        assert "kitchen" in (await house.parts.speech.transcribe(audio, "en")).lower()


async def test_an_announcement_goes_to_the_satellite_that_asked(tmp_path, core, admin):
    async with connected(tmp_path, core, SPEAKING) as house:
        await assist_through(house, admin)
        tea = Announcement("The tea is ready.", "en", admin.devices["puck"])
        assert await house.parts.announcer.announce(tea)
        said = await eventually(lambda: admin.calls("assist_satellite.puck"))
        assert [call["message"] for call in said] == ["The tea is ready."]

        await admin.set_state("assist_satellite.puck", "unavailable")
        assert not await house.parts.announcer.announce(tea)


async def test_core_hears_a_wake_word_through_the_port(tmp_path, core, admin):
    async with connected(tmp_path, core, SPEAKING) as house:
        await assist_through(house, admin)
        await started(house)
        # Piper never says it the same way twice, so there are several tries.
        tries = ("Okay, Nahboo.", "Okay Nahboo!", "Okay nabu.", "OK, Nah boo.", "Okay, Naboo.")
        pcm = SECOND + b"".join([await spoken(house, text) + SECOND for text in tries])
        another = [Detect(["alexa"]), *streamed(pcm)]
        assert len(await exchange(house.parts.wyoming_port, another, "not-detected")) == 1
        queue = await admin.subscribe(
            "assist_pipeline/run",
            start_stage="wake_word",
            end_stage="stt",
            input={"sample_rate": 16000, "timeout": 100},
        )
        channel = bytes([(await queue.get())["data"]["runner_data"]["stt_binary_handler_id"]])
        for at in range(0, len(pcm), 1024):
            await admin.socket.send_bytes(channel + pcm[at : at + 1024])

        async def woken():
            await admin.socket.send_bytes(channel + bytes(1024))
            event = {} if queue.empty() else queue.get_nowait()
            return event.get("type") == "wake_word-end" and event["data"]["wake_word_output"]

        assert (await eventually(woken))["wake_word_id"] == "okay_nabu"


async def test_streamed_text_is_said_once_and_before_it_has_all_come(tmp_path):
    async with household(tmp_path, ("voice", "links")) as house:
        await started(house)
        port, text = house.parts.wyoming_port, "The kettle has boiled. Your tea is waiting."
        async with AsyncTcpClient("127.0.0.1", port) as client:
            for message in (
                SynthesizeStart(),
                SynthesizeChunk(text[:9]),
                SynthesizeChunk(text[9:]),
            ):
                await client.write_event(message.event())
            events = [await client.read_event()]
            for message in (Synthesize(text), SynthesizeStop()):
                await client.write_event(message.event())
            while events[-1].type != "synthesize-stopped":
                events.append(await client.read_event())
        said_s = sum(len(event.payload or b"") for event in events) / 2 / events[0].data["rate"]
        once_s = len(await spoken(house, text)) / len(SECOND)
        assert 0.75 < said_s / once_s < 1.33

        wordless = await exchange(port, [Synthesize("🙂")], "audio-stop")
        assert [event.type for event in wordless] == ["audio-start", "audio-chunk", "audio-stop"]


async def test_a_peer_that_goes_silent_times_out_and_the_next_is_heard(tmp_path, monkeypatch):
    async with household(tmp_path, ("voice", "links")) as house:
        await started(house)
        port, pcm = house.parts.wyoming_port, await spoken(house, "Turn on the porch light.")
        with monkeypatch.context() as quickly:
            quickly.setattr(hearing, "MID_STREAM_S", 0.3)
            cut = await exchange(port, [Transcribe(), *streamed(pcm)[:5]], "transcript")
        assert "Nothing arrived" in cut[-1].data["text"]
        heard, silence = await asyncio.gather(
            exchange(port, [Transcribe(language="en-GB"), *streamed(pcm)], "transcript"),
            exchange(port, streamed(SECOND * 6, 48000, 2), "transcript"),
        )
        assert "porch light" in heard[-1].data["text"].lower()
        assert silence[-1].data["text"] == ""
