"""The media players beside Jeremy: ducking them, and replying through one."""

from contextlib import asynccontextmanager

import pytest
from pydantic import ValidationError

from jeremy.app import speaker
from jeremy.core.errors import UnavailableError
from jeremy.doors.room import RoomState, mouth
from jeremy.settings import Settings
from tests.kit import eventually
from tests.voice.stage import stage

TV = "media_player.tv"


@asynccontextmanager
async def beside_the_tv(folder, area="Living Room", **settings):
    async with stage(folder, area=area, no_room=False, **settings) as room:
        await speaker.attach(room.house.parts)
        home = room.house.parts.ducking.outer
        levels = [home.entities[TV].attributes["volume_level"]]
        home.state_changed.listen(
            lambda change: (
                change.new.id == TV and levels.append(change.new.attributes["volume_level"])
            )
        )
        yield room, levels


async def test_the_rooms_player_is_low_until_the_reply_ends(tmp_path):
    async with beside_the_tv(tmp_path, follow_up_s=30) as (room, levels):
        room.room.push_to_talk()
        await room.say("turn on the porch light")
        await room.until(RoomState.SPEAKING)
        assert levels[1:] == [pytest.approx(0.3 * levels[0], abs=0.01)]
        await room.until(RoomState.LISTENING)
        await eventually(lambda: levels[2:] == [levels[0]])
        assert len(room.turns[0].actions) == 1


async def test_louder_starts_from_the_usual_volume_and_stays(tmp_path):
    async with beside_the_tv(tmp_path) as (room, levels):
        await room.ask("turn up the TV volume")
        assert levels[1] < levels[0] < levels[-1]


async def test_another_rooms_player_is_left_alone(tmp_path):
    async with beside_the_tv(tmp_path, area="Garage") as (room, levels):
        await room.ask("turn on the porch light")
        assert len(levels) == 1


async def test_replies_go_to_the_other_player_or_else_to_the_speaker(tmp_path, monkeypatch):
    monkeypatch.setattr(mouth, "_PLAYER_STARTS_S", 0)
    sent = []

    async def player(text):
        if sent:
            raise UnavailableError("It is unplugged.")
        sent.append(text)

    async with stage(tmp_path) as room:
        room.room.speak_through(player)
        await room.ask("turn on the porch light")
        assert (sent, room.card.played) == ([room.turns[0].reply], [])
        await room.ask("turn off the porch light")
        assert len(room.card.played) == 1


def test_the_reply_player_has_to_be_a_player():
    with pytest.raises(ValidationError, match="entity id"):
        Settings(reply_player="Kitchen speaker")
