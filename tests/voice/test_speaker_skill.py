from contextlib import asynccontextmanager

import pytest

from jeremy.core.plan import Change
from jeremy.core.request import Door, Route
from jeremy.skills.speaker import SpeakerSkill
from tests.kit import household


@asynccontextmanager
async def speaker(folder, television="turn_off"):
    async with household(folder, attach=[]) as house:
        await house.home.apply(
            Change(entity_id="media_player.tv", service=f"media_player.{television}")
        )
        house.controls = house.parts.controls
        house.parts.agent.add(SpeakerSkill(house.controls, house.home, lambda: True, lambda: False))
        yield house


@pytest.mark.parametrize(
    ("text", "volume"),
    [
        ("Set your volume to 30%.", 30),
        ("volume forty five percent", 45),
        ("Speak up, please", 95),
        ("a bit quieter", 65),
        ("turn the volume to max", 100),
        ("把你的音量调到百分之三十五", 35),
        ("小声一点", 65),
    ],
)
async def test_volume(tmp_path, text, volume):
    async with speaker(tmp_path) as house:
        assert f"{volume}%" in (await house.ask(text)).reply
        assert house.controls.values.volume == volume


async def test_quieter_never_goes_silent(tmp_path):
    async with speaker(tmp_path) as house:
        for _ in range(8):
            await house.ask("quieter")
        assert house.controls.values.volume == 10


async def test_a_playing_television_has_what_is_not_addressed_to_jeremy(tmp_path):
    async with speaker(tmp_path, "media_play") as house:
        assert (await house.ask("turn the volume down")).route is Route.NONE
        await house.ask("turn your volume down")
        assert house.controls.values.volume == 65


@pytest.mark.parametrize("text", ["don't mute the microphone", "is the mic off", "别关麦克风"])
async def test_what_is_not_a_command_mutes_nothing(tmp_path, text):
    async with speaker(tmp_path) as house:
        await house.ask(text)
        assert not house.controls.values.muted


async def test_a_satellite_does_not_mute_another_room(tmp_path):
    async with speaker(tmp_path) as house:
        assert (await house.ask("stop listening", door=Door.WYOMING)).route is Route.DECLINED
        assert not house.controls.values.muted


async def test_stop_is_answered_except_in_the_room(tmp_path):
    async with speaker(tmp_path) as house:
        assert (await house.ask("stop")).reply == "Stopped."
        assert (await house.ask("be quiet", door=Door.ROOM)).reply == ""
