import asyncio
from contextlib import closing
from unittest.mock import AsyncMock

import numpy as np
import pytest
from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStop

from jeremy.core.ports import Announcement, Forgotten
from jeremy.core.status import State
from jeremy.doors.room import RoomState
from jeremy.doors.room.state import LIMITS_S
from jeremy.doors.wyoming.hearing import transcribe
from jeremy_voice import sounds
from jeremy_voice.audio import RATE, to_pcm, to_samples
from jeremy_voice.listening import Heard, Pause
from jeremy_voice.vad import FRAME, FRAME_S
from tests.kit import eventually
from tests.voice.stage import stage

TIMER = Announcement("Your timer is done.", "en", alarm=True)


async def test_a_request_is_done_and_answered(tmp_path):
    async with stage(tmp_path) as room:
        states = []
        room.room.state_changed.listen(states.append)
        await room.ask("turn on the porch light")
        assert room.house.state("light.porch_light") == "on"
        assert room.speech.spoken == [room.turns[0].reply]
        assert states == ["listening", "thinking", "speaking", "idle"]
        assert not (tmp_path / "data" / "recordings").exists()


async def test_a_wake_and_then_silence_leaves_nothing(tmp_path):
    async with stage(tmp_path) as room:
        await room.ask(0.1)
        assert room.turns == []
        assert [audio.duration_s for _, audio in room.card.played] == [sounds.LISTENING.duration_s]


@pytest.mark.parametrize("pause_s", [0.2, 0.6, 1.4])
async def test_an_unfinished_sentence_is_waited_for(tmp_path, pause_s):
    async with stage(tmp_path) as room:
        await room.ask("turn on the", pause_s, "porch light")
        assert room.heard == ["turn on the porch light"]


@pytest.mark.parametrize("echo", [0, 0.8])
async def test_an_early_answer_is_taken_back_when_the_sentence_goes_on(tmp_path, echo):
    async with stage(tmp_path, echo, speed=2) as room:
        await room.ask("turn on the porch light", 0.7, "no wait the standing light")
        assert len(room.turns) == 2
        assert room.house.state("light.porch_light") == "off"
        assert room.house.state("light.standing_light") == "on"


@pytest.mark.parametrize("echo", [0, 1])
@pytest.mark.parametrize("said", ["don't turn on the porch light", "turn on the standing light"])
async def test_an_answer_to_a_wrong_skim_is_taken_back(tmp_path, said, echo):
    async with stage(tmp_path, echo, speed=2) as room:
        room.speech.misread[said] = "turn on the porch light"
        await room.ask(said)
        assert room.heard == ["turn on the porch light", said]
        assert room.house.state("light.porch_light") == "off"


async def test_a_skim_never_moves_what_cannot_be_taken_back(tmp_path):
    async with stage(tmp_path, speed=2) as room:
        room.speech.misread["turn on the porch light"] = "lock the front door"
        await room.ask("turn on the porch light")
        assert room.heard == ["turn on the porch light"]


@pytest.mark.parametrize(
    ("said", "skimmed"),
    [
        ("set the bed light to 15%", "set the bed light to fifty percent"),
        ("is the porch light on", "isn't the porch light on"),
    ],
)
async def test_a_number_or_a_negation_is_not_taken_from_a_skim(tmp_path, said, skimmed):
    async with stage(tmp_path, speed=2) as room:
        room.speech.misread[said] = skimmed
        await room.ask(said)
        assert room.heard == [said]


async def test_a_skim_that_is_passed_over_is_followed_by_the_draft_at_once(tmp_path):
    async with stage(tmp_path) as room:
        judge = AsyncMock(side_effect=lambda heard: Pause.WHOLE if heard.skimmed else Pause.EARLY)
        with closing(room.speech.listen(None, judge)) as listening:
            listening.feed(to_pcm(room.speech.note("dim it by 5", 20 * FRAME_S)) + bytes(2 * FRAME))
            await eventually(lambda: judge.await_count == 2)  # With no more audio.
            listening.feed(bytes(2 * 7 * FRAME))
            assert await listening.heard() == Heard("dim it by 5", "en", early=True)


async def test_a_satellite_never_gets_a_skim(tmp_path):
    async with stage(tmp_path) as room:
        said = "don't turn on the porch light"
        room.speech.misread[said] = "turn on the porch light"
        chunk = AudioChunk(RATE, 2, 1, to_pcm(room.speech.note(said)) + bytes(RATE))
        peer = AsyncMock()
        peer.read.side_effect = [chunk.event(), AudioStop().event()]
        await transcribe(peer, Transcribe().event(), room.speech)
        assert peer.write.await_args.args[0].text == said


async def test_the_echo_of_an_early_answer_is_not_more_of_the_sentence(tmp_path):
    async with stage(tmp_path, echo=1, speed=2, follow_up_s=1) as room:
        await room.ask("turn on the porch light")
        assert room.heard == ["turn on the porch light"]
        assert len(room.speech.spoken) == 1


async def test_a_cough_over_an_early_answer_has_it_said_again(tmp_path):
    async with stage(tmp_path, speed=2) as room:
        await room.ask("turn on the porch light", 0.7, "")
        assert room.speech.spoken == [room.turns[0].reply] * 2
        assert room.house.state("light.porch_light") == "on"


async def test_a_television_does_not_keep_it_listening(tmp_path):
    async with stage(tmp_path) as room:
        room.room.push_to_talk()
        television = room.speech.note("and now the news", 25, gain=0.05)
        saying = asyncio.create_task(room.say("turn on the porch light", television))
        await eventually(lambda: room.turns)
        assert not saying.done()
        saying.cancel()


async def test_a_bang_does_not_make_the_speaker_a_television(tmp_path):
    async with stage(tmp_path) as room:
        bang, slowly = room.speech.note("", 0.1, gain=0.9), room.speech.note("turn on", 3, 0.05)
        await room.ask(bang, slowly, room.speech.note("the porch light", gain=0.05))
        assert room.heard == ["turn on the porch light"]


async def test_a_question_back_needs_no_wake_word(tmp_path):
    async with stage(tmp_path) as room:
        room.room.push_to_talk()
        await room.say("unlock the front door")
        await room.until(RoomState.SPEAKING)
        assert room.house.state("lock.front_door") == "locked"
        await room.until(RoomState.LISTENING)
        await room.say("yes")
        await room.until(RoomState.IDLE)
        assert room.house.state("lock.front_door") == "unlocked"


async def test_a_follow_up_needs_no_wake_word_and_other_talk_gets_no_reply(tmp_path):
    async with stage(tmp_path, follow_up_s=10) as room:
        room.room.push_to_talk()
        for words in ("turn on the porch light", "turn it off"):
            await room.say(words)
            await room.until(RoomState.SPEAKING)
            await room.until(RoomState.LISTENING)
        await room.say("so anyway as she was telling me")
        await room.until(RoomState.IDLE)
        assert room.house.state("light.porch_light") == "off"
        assert len(room.speech.spoken) == 2


async def test_the_button_interrupts_and_stop_then_ends_it(tmp_path):
    async with stage(tmp_path) as room:
        await room.room.announce(Announcement("A long story.", "en"))
        await room.ask("stop")
        assert room.turns == []
        assert room.speech.spoken == []


async def test_an_alarm_rings_until_stop_even_over_a_television(tmp_path):
    async with stage(tmp_path, echo=0.5) as room:
        assert await room.room.announce(TIMER)
        await room.say(room.speech.note("and now the news", 8))
        assert room.room.state is RoomState.RINGING
        assert TIMER.text in room.speech.spoken
        async with asyncio.timeout(30):  # At this speed, a busy machine skips some of it.
            while room.room.state is RoomState.RINGING:
                await room.say("and now the news", room.speech.note("stop", gain=0.5))


async def test_what_is_left_of_the_chime_is_not_transcribed(tmp_path):
    async with stage(tmp_path, echo=1) as room:
        room.speech.voiceless, room.speech.spot = True, AsyncMock()
        await room.room.announce(TIMER)
        await eventually(lambda: len(room.card.played) == 5)
        room.speech.spot.assert_not_called()


async def test_an_alarm_that_says_stop_does_not_stop_itself(tmp_path):
    async with stage(tmp_path, echo=1) as room:
        await room.room.announce(Announcement("Stop the oven.", "en", alarm=True))
        await eventually(lambda: len(room.card.played) == 4)
        assert room.room.stop()


@pytest.mark.parametrize("state", [RoomState.RINGING, RoomState.THINKING])
async def test_no_state_lasts_for_ever(tmp_path, monkeypatch, state):
    monkeypatch.setitem(LIMITS_S, state, 0.2)
    async with stage(tmp_path) as room:
        if state is RoomState.RINGING:
            await room.room.announce(TIMER)
            await room.until(RoomState.IDLE)
        else:
            room.house.parts.agent.ask = lambda *_: asyncio.Event().wait()
            await room.ask("turn on the porch light")
        assert room.card.played[-1][1].duration_s == sounds.FAILURE.duration_s


async def test_quiet_hours_soften_replies_and_spare_alarms(tmp_path):
    async with stage(tmp_path, quiet_hours="9:00-11:00") as room:
        assert not await room.room.announce(Announcement("The wash is done.", "en"))
        await room.ask("turn on the porch light")
        [(_, reply)] = room.card.played
        assert await room.room.announce(TIMER)
        await eventually(lambda: len(room.card.played) > 1)
        alarm = room.card.played[1][1]
        assert to_samples(reply.pcm).max() == pytest.approx(0.2 * 0.45**2, rel=0.05)
        assert to_samples(alarm.pcm).max() == pytest.approx(0.6 * 0.8**2, rel=0.1)


async def test_mute_stops_capture_and_survives_a_restart(tmp_path):
    async with stage(tmp_path) as room:
        await room.ask("mute the microphone")
        assert not room.card.capturing
    async with stage(tmp_path) as room:
        room.room.push_to_talk()
        assert (room.room.state, room.card.capturing) == (RoomState.MUTED, False)
        room.controls.set(muted=False)
        await room.until(RoomState.IDLE)


async def test_a_microphone_that_vanishes_is_reported_and_found_again(tmp_path):
    async with stage(tmp_path) as room:
        room.room.push_to_talk()
        room.card.plugged = False
        await room.until(RoomState.OFF)
        assert room.house.parts.status.reports["room"].state is State.FAILED
        room.card.plugged = True
        await room.until(RoomState.IDLE)
        await room.ask("turn on the porch light")
        assert room.house.parts.status.reports["room"].state is State.OK
        assert room.house.state("light.porch_light") == "on"


async def test_the_speakers_monitor_is_not_taken_for_a_microphone(tmp_path):
    async with stage(tmp_path, echo=1, speed=50) as room:
        reports, noise = room.house.parts.status.reports, room.card.tone
        room.card.tone = np.zeros_like(noise)
        await eventually(lambda: room.card.openings == 2, 60)
        assert "completely silent" in reports["room"].detail
        assert "Audio on the Configuration tab" in reports["room"].remedy
        await room.room.test_speaker()
        await eventually(lambda: "speaker's own output" in reports["room"].detail)
        assert (reports["room"].state, room.room.state) == (State.FAILED, RoomState.IDLE)
        room.card.tone = noise
        await eventually(lambda: reports["room"].state is State.OK)


async def test_it_listens_again_after_each_of_fifty_mixed_turns(tmp_path):
    async with stage(tmp_path, speed=50) as room:
        kinds = list(np.random.default_rng(0).choice(["ok", "silence", "voiceless", "mute"], 49))
        for kind in [*kinds, "ok"]:
            room.speech.voiceless = kind == "voiceless"
            if kind == "mute":
                room.room.push_to_talk()
                room.controls.set(muted=True)
                await room.until(RoomState.MUTED)
                room.controls.set(muted=False)
                await room.until(RoomState.IDLE)
            else:
                await room.ask(0.1 if kind == "silence" else "turn on the porch light")
        assert len(room.turns) == kinds.count("ok") + kinds.count("voiceless") + 1


async def test_audio_is_kept_when_asked_for_until_something_is_forgotten(tmp_path):
    async with stage(tmp_path, keep_audio=True) as room:
        await room.ask("turn on the porch light")
        assert len(list(tmp_path.rglob("*.wav"))) == 1
        await room.house.parts.forgotten.deliver(Forgotten())
        assert list(tmp_path.rglob("*.wav")) == []
