"""With the real Whisper, Piper, voice detector and wake word."""

import asyncio
from contextlib import asynccontextmanager

import numpy as np
import pytest
import pytest_asyncio

from jeremy.app.voice import open_room
from jeremy.core.activity import Activity
from jeremy.core.errors import BadInputError
from jeremy.core.ports import Announcement
from jeremy.doors.room import RoomState
from jeremy.doors.speech import Speech
from jeremy.models.hub import ModelHub
from jeremy.settings import load_settings
from jeremy_voice.audio import RATE, Audio, to_pcm, to_samples
from jeremy_voice.language import contains, words
from jeremy_voice.vad import spoken_part
from tests.kit import eventually, household, served
from tests.rigs.pulse import pulse_audio
from tests.rigs.sound_card import ScriptedCard
from tests.voice.voices import silence, voiced, voiced_wake_word

pytestmark = [pytest.mark.services, pytest.mark.asyncio(loop_scope="module")]
NAMES = ["Porch Light", "Kitchen Light"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def speech():
    settings = load_settings({"language": "en", "voice": "auto", "wake_word": "hey_jarvis"})
    speech = Speech(settings, ModelHub(settings.models), Activity(), lambda: NAMES)
    await speech.load_whisper()
    yield speech
    await speech.close()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def wake_word(speech):
    return await voiced_wake_word(speech)


@asynccontextmanager
async def room(folder, speech, echo=0.0):
    async with household(folder, attach=["control"], follow_up_s=0) as house:
        house.parts.speech, house.card, house.turns = speech, ScriptedCard(echo=echo), []
        house.parts.agent.answered.listen(house.turns.append)
        open_room(house.parts, house.card)
        await house.card.say(silence(1))
        yield house


async def at_rest(house):
    await eventually(lambda: house.parts.room.state is RoomState.IDLE, 60)


async def test_a_long_dictation_is_transcribed_whole(speech):
    text = "The children have swimming lessons after school. " * 2 + (
        "We had dinner with some friends and talked about their trip to the mountains. "
        "The recycling is collected every other week, early in the morning. "
        "If it rains tomorrow we will go to the museum instead of the park. "
        "The winter clothes are stored in the basement."
    )
    heard = await speech.transcribe(await speech.wav(text))
    assert {"swimming", "mountains", "museum", "basement"} <= set(words(heard))


async def test_silence_and_noise_are_refused(speech):
    hiss = np.random.default_rng(0).normal(0, 0.05, 5 * RATE).astype("f")
    for samples, language in [(silence(5), "en"), (hiss, "en"), (hiss, "zh")]:
        with pytest.raises(BadInputError, match="silent"):
            await speech.transcribe(Audio(to_pcm(samples)).wav(), language)


async def test_a_reply_of_one_emoji_is_no_sound(speech):
    assert [audio async for audio in speech.synthesize("👍")] == []


async def test_a_stream_has_its_words_when_it_ends(speech):
    listening = speech.listen("en")
    listening.feed(to_pcm(np.concatenate([silence(1), await voiced(speech, "What time is it?")])))
    assert words((await listening.finish()).text) == words("What time is it?")


@pytest.mark.parametrize("gap_s", [0, 0.1, 0.5])
async def test_no_pause_is_needed_after_the_wake_word(tmp_path, speech, wake_word, gap_s):
    command = await voiced(speech, "Turn on the kitchen light.")
    async with room(tmp_path, speech, echo=0.5) as house:
        await house.card.say(np.concatenate([wake_word, silence(gap_s), command]))
        await at_rest(house)
        assert [words(turn.heard)[:2] for turn in house.turns] == [["turn", "on"]]
        assert house.state("light.kitchen_light") == "on"


async def test_its_own_voice_does_not_wake_it(tmp_path, speech, wake_word):
    async with room(tmp_path, speech, echo=1) as house:
        states = []
        house.parts.room.state_changed.listen(states.append)
        # The words that it is given don't show that it sounds like the wake word.
        audio = Audio(to_pcm(np.concatenate([silence(0.5), 2 * wake_word])))
        speech._voices.phrases.keep(await speech._voices.get("en"), "Hello.", audio)
        for text in ("Hello.", "Just say, hey Jarvis."):
            await house.parts.room.announce(Announcement(text, "en"))
            await at_rest(house)
            await house.card.say(silence(1.2))
        assert RoomState.LISTENING not in states


async def test_stop_ends_a_ringing_timer(tmp_path, speech):
    stop = await voiced(speech, "Okay, stop.", "stop")
    async with room(tmp_path, speech, echo=0.5) as house:
        await house.parts.room.announce(Announcement("Time is up.", "en", alarm=True))
        await house.card.say(silence(4))
        assert house.parts.room.state is RoomState.RINGING
        await house.card.say(np.concatenate([stop, silence(1)] * 2))
        await at_rest(house)


async def reply_to(pulse, speech, wake_word, request):
    """Speak into the null sink, and transcribe what comes out of the speaker."""

    def has_replied():
        recorded = to_samples(pcm[: len(pcm) // 2 * 2])
        return not recorded[-RATE:].any() and len(spoken_part(recorded))

    async with pulse.recording() as pcm:
        await pulse.say(to_pcm(np.concatenate([silence(1), wake_word, silence(0.2), request])))
        async with asyncio.timeout(60):
            while not has_replied():  # noqa: ASYNC110
                await asyncio.sleep(0.5)
    return await speech.transcribe(Audio(bytes(pcm[: len(pcm) // 2 * 2])).wav(), "en")


async def test_a_sound_server_with_no_microphone_is_reported_until_one_comes(tmp_path):
    async with (
        pulse_audio(echo=True) as pulse,
        served(tmp_path, "--demo", "--no-llm", env=pulse.env),
    ):

        def logged(words):
            return (tmp_path / "log").read_text().count(words)

        await eventually(lambda: logged("the input is completely silent"), 60)
        listened = logged("Listening for")
        await pulse.pactl("load-module", "module-sine-source", "source_name=microphone")
        await pulse.pactl("set-default-source", "microphone")
        await eventually(lambda: logged("Listening for") > listened, 60)


async def test_the_running_program_hears_answers_and_remembers(tmp_path, speech, wake_word):
    light = await voiced(speech, "Turn on the kitchen light.")
    question = await voiced(speech, "Where is the spare key?")
    flags = ("--demo", "--no-llm", "--follow-up-s", "0")
    async with pulse_audio() as pulse:
        async with served(tmp_path, *flags, env=pulse.env) as (process, http):
            assert contains(await reply_to(pulse, speech, wake_word, light), "kitchen")
            state = await http.post("/api/ask", json={"text": "Is the kitchen light on?"})
            assert (await state.json())["reply"].startswith("Yes")
            # As a person would, say it again if the confirmation shows that it was misheard.
            for _ in range(3):
                fact = await voiced(speech, "Remember that the spare key is under the blue pot.")
                if contains(await reply_to(pulse, speech, wake_word, fact), "spare key is under"):
                    break
            process.kill()
        async with served(tmp_path, *flags, env=pulse.env) as (_, http):
            assert contains(await reply_to(pulse, speech, wake_word, question), "under the blue")

            async def health():
                return (await (await http.get("/health")).json())["status"]

            async def is_degraded():
                return await health() == "degraded"

            await pulse.stop()
            await eventually(is_degraded)
            await pulse.start()
            await eventually(lambda: pulse.pactl("list", "short", "source-outputs"), 60)
            assert contains(await reply_to(pulse, speech, wake_word, light), "kitchen")

            await http.post("/api/ask", json={"text": "Mute the microphone."})

            async def is_released():
                return not await pulse.pactl("list", "short", "source-outputs")

            await eventually(is_released)
