"""The room as an ESPHome device, driven by the client that Home Assistant uses."""

import asyncio
import base64
import random
from contextlib import asynccontextmanager, suppress

import numpy as np
import pytest
from aioesphomeapi import (
    APIClient,
    InvalidEncryptionKeyAPIError,
    MediaPlayerCommand,
    MediaPlayerState,
    RequiresEncryptionAPIError,
)
from aioesphomeapi import VoiceAssistantEventType as Event
from aiohttp import web
from aiohttp.test_utils import TestServer

from jeremy.app import speaker
from jeremy.core.status import State
from jeremy.doors.esphome import session
from jeremy.doors.room import RoomState
from jeremy_voice import sounds
from jeremy_voice.audio import RATE, Audio, loudness, to_pcm, to_samples
from tests.kit import eventually
from tests.voice.stage import stage

KEY = base64.b64encode(bytes(range(32))).decode()
HUM = Audio(to_pcm((0.5 * np.sin(2 * np.pi * 250 * np.arange(RATE) / RATE)).astype("f")))
FULL = loudness(to_samples(HUM.pcm)) * 0.8**2
MUSIC = FULL / 2**0.5  # FFmpeg shares mono between two channels.


class Core:
    """Home Assistant's side. `heard` has the audio of each run of its pipeline."""

    def __init__(self, room, files):
        self.room, self.files = room, files
        self.heard, self.stops, self.states, self.played = [], [], [], []
        room.card.mixer.taps.append(self.played.append)

    def url(self, name):
        return str(self.files.make_url(f"/{name}"))

    def client_with(self, key=None):
        return APIClient("127.0.0.1", self.room.house.parts.esphome_port, None, noise_psk=key)

    async def connect(self, key=None):
        self.client = self.client_with(key)
        await self.client.connect(login=True)
        self.client.subscribe_states(self.states.append)
        self.client.subscribe_voice_assistant(
            handle_start=self._start, handle_stop=self._stop, handle_audio=self._audio
        )

    async def announce(self, name, **options):
        send = self.client.send_voice_assistant_announcement_await_response
        return (await send(self.url(name), 30, **options)).success

    def tell(self, event, **data):
        self.client.send_voice_assistant_event(Event[f"VOICE_ASSISTANT_{event}"], data)

    async def command(self, state, **command):
        self.states.clear()
        self.client.media_player_command(1, **command)
        await self.shows(state)

    async def shows(self, state):
        await eventually(lambda: self.states and self.states[-1].state is MediaPlayerState[state])

    async def plays_at(self, level):
        await eventually(
            lambda: self.played and loudness(self.played[-1]) == pytest.approx(level, rel=0.05)
        )

    async def _start(self, *_):
        self.heard.append(bytearray())
        return 0

    async def _audio(self, pcm, _=None):
        self.heard[-1] += pcm

    async def _stop(self, aborted):
        self.stops.append(aborted)
        self.tell("RUN_END")


async def serve_file(request):
    name = request.match_info["name"]
    if name == "moved":
        raise web.HTTPFound("/hum")
    if name == "radio":
        response = web.StreamResponse()
        await response.prepare(request)
        with suppress(ConnectionError):
            await response.write(HUM.wav()[:40] + b"\xff" * 4)
            while True:
                await response.write(HUM.pcm)
    files = {"hum": HUM.wav(), "silence": Audio(bytes(RATE)).wav(), "list": b"#EXTM3U\nhum\n"}
    return web.Response(body=files[name]) if name in files else web.Response(status=404)


@asynccontextmanager
async def device(folder, key=None, **settings):
    app = web.Application()
    app.router.add_get("/{name}", serve_file)
    async with TestServer(app) as files, stage(folder, **settings) as room:
        await speaker.attach(room.house.parts)
        core = Core(room, files)
        await core.connect(key)
        try:
            yield room, core
        finally:
            await core.client.disconnect(force=True)


async def test_music_plays_pauses_and_follows_the_volume(tmp_path):
    async with device(tmp_path) as (room, core):
        await core.command("PLAYING", media_url=core.url("radio"))
        await core.plays_at(MUSIC)
        await core.command("PAUSED", command=MediaPlayerCommand.PAUSE)
        await core.plays_at(0)
        await core.command("PAUSED", volume=0.4)
        await core.command("PLAYING", command=MediaPlayerCommand.PLAY)
        await core.plays_at(MUSIC / 4)
        assert room.controls.values.volume == 40
        await core.command("PLAYING", command=MediaPlayerCommand.MUTE)
        await core.plays_at(0)
        await core.command("IDLE", command=MediaPlayerCommand.STOP)
        await core.command("IDLE", media_url=core.url("hum"))


async def test_music_is_low_until_the_reply_ends_and_stop_ends_it(tmp_path):
    async with device(tmp_path, follow_up_s=30) as (room, core):
        await core.command("PLAYING", media_url=core.url("radio"))
        await core.plays_at(MUSIC)
        steps = []
        room.room.ducking.listen(steps.append)
        room.room.state_changed.listen(steps.append)
        room.room.push_to_talk()
        await core.plays_at(MUSIC / 10)
        await room.say("turn on the porch light")
        await room.until(RoomState.IDLE)
        assert steps == [True, "listening", "thinking", "speaking", False, "idle"]
        await core.plays_at(MUSIC)
        await room.ask("stop")
        await core.shows("IDLE")
        assert room.house.state("media_player.tv") == "playing"


async def test_only_audio_at_the_very_address_is_played(tmp_path):
    async with device(tmp_path) as (_, core):
        (tmp_path / "hum.wav").write_bytes(HUM.wav())
        for url in (*map(core.url, ("moved", "list", "gone")), (tmp_path / "hum.wav").as_uri()):
            await core.command("IDLE", media_url=url)
        assert not await core.announce("moved")
        assert max(map(loudness, core.played)) < MUSIC * 0.9
        assert await core.announce("hum", preannounce_media_id=core.url("gone"))
        assert max(map(loudness, core.played)) > FULL * 0.9


async def test_a_conversation_is_heard_only_after_a_chime_whatever_the_volume(tmp_path):
    async with device(tmp_path, quiet_hours="9:00-11:00") as (room, core):
        room.controls.set(volume=0)
        assert await core.announce("silence", start_conversation=True)
        for turn, goes_on in enumerate("10", 1):
            await eventually(lambda turn=turn: len(core.heard) == turn)
            chime = room.card.played[-1][1]
            assert chime.duration_s == sounds.LISTENING.duration_s
            assert to_samples(chime.pcm).max() > 0.04
            await room.say("yes please")
            core.tell("STT_END", text="yes please")
            core.tell("INTENT_END", continue_conversation=goes_on)
            core.tell("TTS_START", text="Right.")
            core.tell("TTS_END", url=core.url("hum"))
            core.tell("RUN_END")
        await room.until(RoomState.IDLE)
        assert [to_samples(pcm).max() > 0.1 for pcm in core.heard] == [True, True]
        assert room.turns == []


async def test_mute_wins_and_leaves_no_question_waiting(tmp_path):
    async with device(tmp_path) as (room, core):
        await core.announce("hum", start_conversation=True)
        await eventually(lambda: any(core.heard))
        room.controls.set(muted=True)
        await eventually(lambda: core.stops == [True])
        assert await core.announce("hum", start_conversation=True)
        await eventually(lambda: core.stops == [True, False])
        assert core.heard[1] == b""


async def test_a_peer_that_goes_while_it_listens_frees_the_room(tmp_path):
    async with device(tmp_path) as (room, core):
        await core.announce("hum", start_conversation=True)
        await room.until(RoomState.LISTENING)
        await core.client.disconnect(force=True)
        await eventually(lambda: room.room.state is RoomState.IDLE, 10)


async def test_once_it_has_a_key_nobody_comes_in_without_it(tmp_path):
    async with device(tmp_path) as (_, core):
        pairing = core.client_with(base64.b64encode(bytes(32)).decode())
        await pairing.connect()
        assert not await pairing.noise_encryption_set_key(b"c2hvcnQ=")
        assert await pairing.noise_encryption_set_key(KEY.encode())
        await eventually(lambda: not core.client.is_connected)
    async with device(tmp_path, KEY) as (_, core):
        with pytest.raises(RequiresEncryptionAPIError):
            await core.client_with().connect()
        with pytest.raises(InvalidEncryptionKeyAPIError):
            await core.client_with(base64.b64encode(bytes(32)).decode()).connect()
        assert await core.announce("hum")
        assert await core.client.noise_encryption_set_key(b"")
        await core.connect()
    (tmp_path / "data" / "esphome.json").write_text("{")
    async with stage(tmp_path) as room:
        await speaker.attach(parts := room.house.parts)
        assert (parts.status.reports["esphome"].state, parts.esphome_port) == (State.FAILED, None)


async def test_a_malformed_or_silent_peer_harms_nothing(tmp_path, monkeypatch, caplog):
    seeded, hello = random.Random(0), b"\0\0\1"
    starts = (b"", b"\0", b"\1", b"\1\0\0\1\0\x05", b"\1\0\0\1\0\x31", hello, hello + b"\0\x08A")
    junk = [start + seeded.randbytes(seeded.randrange(80)) for start in starts * 12]
    async with device(tmp_path) as (room, core):
        monkeypatch.setattr(session, "HELLO_S", 0.2)
        for sent in [b"", *junk, b"GET / HTTP/1.1\r\n\r\n", hello + b"\0\xff\xff\x7f\1"]:
            port = room.house.parts.esphome_port
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            with suppress(ConnectionError):
                if sent:
                    writer.write(sent)
                    writer.write_eof()
                await asyncio.wait_for(reader.read(), 30)
            writer.close()
        assert await core.announce("hum")
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
