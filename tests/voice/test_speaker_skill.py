from contextlib import asynccontextmanager

import pytest

from jeremy.core.plan import Change
from jeremy.core.request import Door, Route
from tests.kit import household


@asynccontextmanager
async def speaker(folder, television="turn_off", **settings):
    async with household(folder, attach=["control"], **settings) as house:
        await house.home.apply(
            Change(entity_id="media_player.tv", service=f"media_player.{television}")
        )
        house.controls = house.parts.controls
        yield house


@pytest.mark.parametrize(
    ("text", "volume"),
    [
        ("Set your volume to 30%.", 30),
        ("volume forty five percent", 45),
        ("Speak up, please", 95),
        ("um could you talk a little more quietly", 65),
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
        assert (await house.ask("turn the volume down")).actions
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
        assert (await house.ask("stop")).reply == "Okay, I'll be quiet."
        assert (await house.ask("be quiet", door=Door.ROOM)).reply == ""


@pytest.mark.parametrize(
    ("on", "off", "yes"),
    [
        ("turn on guest mode", "turn off guest mode", "yes"),
        ("my parents are here, go into guest mode", "okay you can exit guest mode", "yes"),
        ("进入访客模式", "退出访客模式", "确定"),
    ],
)
async def test_guest_mode_goes_on_at_once_and_off_only_when_confirmed(tmp_path, on, off, yes):
    async with speaker(tmp_path) as house:
        await house.ask(on)
        await house.ask("undo that")
        assert house.controls.values.guest
        assert (await house.ask(off)).expects_answer and house.controls.values.guest
        await house.ask(yes)
        assert not house.controls.values.guest


async def test_with_a_pin_a_guest_cannot_end_guest_mode(tmp_path):
    async with speaker(tmp_path, confirm="pin", pin="4821") as house:
        for text in (
            "turn on guest mode",
            "turn off guest mode",
            "yes",
            "don't turn off guest mode",
        ):
            await house.ask(text)
        assert house.controls.values.guest
        for text in ("turn off guest mode", "4821"):
            await house.ask(text)
        assert not house.controls.values.guest
