"""A home whose devices are numbered, branded, grouped or limited, asked from its kitchen."""

from pathlib import Path

import pytest

from tests.control.test_commands import calls
from tests.kit import household

HOME = Path(__file__).with_name("awkward_home.yaml")


@pytest.fixture
async def house(tmp_path):
    parts = ["control", "questions", "schedule"]
    async with household(tmp_path, attach=parts, home=HOME, area="Kitchen") as house:
        yield house


def band(low, high):
    return [("band", "set_temperature", {"target_temp_low": low, "target_temp_high": high})]


def temperature(device, degrees):
    return [(device, "set_temperature", {"temperature": degrees})]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("boost the hot water", temperature("tank", 57)),
        ("turn the boiler on", [("boiler", "turn_on", {})]),
        ("set the snug thermostat between 18 and 23", band(18, 23)),
        ("set the snug thermostat to heat to 20 and cool to 25", band(20, 25)),
        ("set the nest thermostat to 23ºC", temperature("nest", 23)),
        ("把空调调到二十五度五", temperature("split", 25.5)),
        ("把空调调到二十四度半", temperature("split", 24.5)),
        ("空调调高两度一下", temperature("split", 24)),
        ("空调风速调小", [("split", "set_fan_mode", {"fan_mode": "medium"})]),
        ("close the office blinds", [("slats", "close_cover_tilt", {})]),
        ("toggle the kitchen lights", [("hob", "toggle", {}), ("sink", "toggle", {})]),
        ("turn off the kitchen lights except the sink pendant", [("hob", "turn_off", {})]),
        ("set spot one to two percent", [("spot_1", "turn_on", {"brightness_pct": 2})]),
        ("change spot 2 from 50% to 20%", [("spot_2", "turn_on", {"brightness_pct": 20})]),
        ("turn on spots 1 and 2", [("spot_1", "turn_on", {}), ("spot_2", "turn_on", {})]),
        ("turn on spot twelve", [("spot_12", "turn_on", {})]),
        ("打开二号筒灯", [("down_2", "turn_on", {})]),
        ("把筒灯1调到三成", [("down_1", "turn_on", {"brightness_pct": 30})]),
        ("turn it up", [("kitchen", "volume_set", {"volume_level": 0.3})]),
        ("volume four", [("kitchen", "volume_set", {"volume_level": 0.4})]),
        (
            "we're off out turn everything off downstairs",
            [("hob", "turn_off", {}), ("sink", "turn_off", {}), ("kitchen", "turn_off", {})],
        ),
        ("drop in on the office", []),
        (
            "play this everywhere",
            [("child", "join", {"group_members": ["media_player.kitchen"]})],
        ),
    ],
)
async def test_a_sentence_makes_just_these_calls(house, sentence, expected):
    assert calls(await house.ask(sentence)) == expected


async def test_an_initial_is_offered_as_the_one_name_that_it_starts(house):
    assert (await house.ask("set terrace W to 50%")).reply == "Shall I set the Terrace West to 50%?"


async def test_a_brand_that_two_kinds_of_device_share_is_asked_about(house):
    asked = await house.ask("turn the nest up a bit")
    assert asked.reply == "Which one: the Nest Thermostat or the Nest Audio?"


async def test_the_heating_is_any_thermostat_until_it_is_taught(house):
    assert (await house.ask("turn the heating up")).expects_answer
    assert calls(await house.ask("the nest")) == temperature("nest", 19)
    taught = await house.ask("when I say the heating I mean the nest")
    assert taught.reply == 'Okay, "heating" now means the Nest Thermostat.'
    assert calls(await house.ask("turn the heating up")) == temperature("nest", 20)


async def test_a_nickname_is_kept_whole_and_replies_use_it(house):
    await house.ask("call the tradfri bulb the hall light")
    assert (await house.ask("turn off the tradfri bulb")).reply == "Turned off the hall light."


async def test_a_nickname_for_one_of_several_waits_for_which(house):
    assert (await house.ask("refer to the nest as Bob")).expects_answer
    await house.ask("the speaker")
    assert calls(await house.ask("pause Bob")) == [("child", "media_pause", {})]


async def test_an_alarm_clock_is_not_the_burglar_alarm(house):
    assert "disarm" in (await house.ask("turn off the alarm")).reply
    await house.ask("no")
    await house.ask("set an alarm for 10:05 am")
    await house.clock.advance(minutes=5)
    for words in ("turn off the alarm", "turn off my alarms"):
        assert "disarm" not in (await house.ask(words)).reply
