"""The running program, with real models and PulseAudio, as a device of a real Core."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

import numpy as np
import pytest

from jeremy.core.activity import Activity
from jeremy.doors.speech import Speech
from jeremy.models.hub import ModelHub
from jeremy.settings import load_settings
from jeremy_voice.audio import RATE, Audio, to_pcm, to_samples
from jeremy_voice.language import contains
from tests.homeassistant.kit import becomes, events_of, prefer_jeremy
from tests.kit import eventually, served
from tests.rigs.pulse import pulse_audio
from tests.voice.voices import silence, voiced, voiced_wake_word

pytestmark = pytest.mark.services
HUM_HZ = 3000
HUM = Audio(to_pcm((0.4 * np.sin(2 * np.pi * HUM_HZ * np.arange(120 * RATE) / RATE)).astype("f")))
FULL = 0.4 * 0.8**2 / 2**0.5  # FFmpeg shares mono between two channels.


@pytest.fixture
async def speech():
    settings = load_settings({"language": "en"})
    speech = Speech(settings, ModelHub(settings.models), Activity())
    await speech.load_whisper()
    yield speech
    await speech.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def recorded(pcm):
    return bytes(pcm[: len(pcm) // 2 * 2])


def hum_levels(pcm):
    """For each tenth of a second, the hum's share of its full level."""
    samples, size = to_samples(recorded(pcm)), RATE // 10
    tenths = samples[: len(samples) // size * size].reshape(-1, size)
    return list((np.abs(np.fft.rfft(tenths)[:, HUM_HZ // 10]) / (size / 2) / FULL).round(2))


async def ready(admin):
    """The ids of the satellite and the player, once Core holds the key and both can be used."""

    async def found():
        states = await admin.states()
        entries = await admin.command("config/entity_registry/list")
        ids = sorted(entry["entity_id"] for entry in entries if entry["platform"] == "esphome")
        idle = [id_ for id_ in ids if states.get(id_, {}).get("state") == "idle"]
        return len(idle) == 2 and idle

    return await eventually(found, 120)


@asynccontextmanager
async def answering(admin, pulse, satellite, samples):
    async def answer():
        await becomes(admin, satellite, "listening")
        await pulse.say(to_pcm(np.concatenate([silence(0.3), samples, silence(1)])))

    async with asyncio.TaskGroup() as group:
        group.create_task(answer())
        yield


async def automations_speak_and_get_answers(admin, pulse, speech):
    satellite, _ = await ready(admin)
    yes, light = [await voiced(speech, s) for s in ("Yes, please.", "Turn on the porch light.")]
    target = {"target": {"entity_id": satellite}}
    question = {"entity_id": satellite, "question": "Tea?"}
    question["answers"] = [{"id": "yes", "sentences": ["yes please"]}]
    steps = {
        "announce": {"data": {"message": "The washing machine has finished."}, **target},
        "ask_question": {"data": question, "response_variable": "answer"},
        "start_conversation": {"data": {"start_message": "It is dark."}, **target},
    }
    done = {"event": "done", "event_data": {"answer": "{{ (answer | default({})).get('id') }}"}}
    await admin.automate(
        *(
            {
                "triggers": [{"trigger": "event", "event_type": name}],
                "actions": [{"action": f"assist_satellite.{name}", **step}, done],
            }
            for name, step in steps.items()
        )
    )
    finished = await events_of(admin, "done")

    async def run(name):
        await admin.command("fire_event", event_type=name)
        return (await finished())["answer"]

    async with pulse.recording() as pcm:
        await run("announce")
    assert contains(await speech.transcribe(Audio(recorded(pcm)).wav(), "en"), "washing machine")
    async with answering(admin, pulse, satellite, yes):
        assert await run("ask_question") == "yes"
    async with answering(admin, pulse, satellite, light):
        await run("start_conversation")
    await becomes(admin, "light.porch_light", "on")
    await becomes(admin, satellite, "idle")


async def a_file_plays_ducks_and_stops(admin, pulse, speech):
    _, player = await ready(admin)
    wake_word, stop = await voiced_wake_word(speech), await voiced(speech, "Stop it.")
    play = await voiced(speech, "Play morning song.")

    async def say_until(words, hum_level):
        """As a person would, say it again if nothing happens."""
        for _ in range(3):
            await pulse.say(to_pcm(np.concatenate([silence(1), wake_word, silence(0.2), words])))
            with suppress(AssertionError):
                return await eventually(lambda: hum_levels(pcm).count(hum_level) >= 5)
        raise AssertionError(f"The hum never played at {hum_level}: {hum_levels(pcm)}")

    async with pulse.recording() as pcm:
        await say_until(play, hum_level=1)
        del pcm[: len(recorded(pcm))]  # It started ducked, under the reply.
        await say_until(stop, hum_level=0.1)
        await becomes(admin, player, "idle")
        await eventually(lambda: hum_levels(pcm)[-1] == 0)


async def test_core_adds_the_speaker_uses_it_and_finds_it_again(
    tmp_path, core, admin, broker, speech
):
    wyoming, esphome = free_port(), free_port()
    for port in (esphome, urlsplit(core.url).port):  # Its ffmpeg fetches from its own URL.
        core.reach(port)
    (core.folder / "media").mkdir(exist_ok=True)
    (core.folder / "media" / "morning_song.wav").write_bytes(HUM.wav())
    flags = (
        *("--ha-url", core.url, "--ha-token", core.token, "--no-llm", "--embedder", "off"),
        *("--mqtt-url", f"mqtt://127.0.0.1:{broker.port}"),
        *("--wyoming-port", str(wyoming), "--esphome-port", str(esphome)),
    )
    async with pulse_audio() as pulse:
        jeremy = partial(served, tmp_path, *flags, env=pulse.env)
        async with jeremy():
            await admin.add_mqtt(broker.port)
            await eventually(lambda: admin.confirm_discovered("esphome"), 60)
            await admin.add_wyoming(wyoming)
            await prefer_jeremy(admin)
            await eventually((tmp_path / "data" / "esphome.json").exists)
            await automations_speak_and_get_answers(admin, pulse, speech)
            await asyncio.to_thread(core.stop)
            await asyncio.to_thread(core.start)
            async with core.admin() as again:
                await a_file_plays_ducks_and_stops(again, pulse, speech)
        async with jeremy("--reply-player", "media_player.tv") as (_, http), core.admin() as again:
            await ready(again)
            called = await events_of(again, "call_service")
            await http.post("/api/room/test")
            speak, play = [(await called())["service_data"] for _ in range(2)]
            assert (speak["entity_id"], play["entity_id"]) == ("tts.jeremy", ["media_player.tv"])
