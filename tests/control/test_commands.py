"""What a command does to the demo home."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from jeremy.core.request import Request
from tests.kit import household


def calls(response):
    return [
        (a.entity_id.partition(".")[2], a.service.partition(".")[2], a.data)
        for a in response.actions
    ]


@pytest.mark.parametrize(
    ("sentence", "device", "service", "data"),
    [
        ("dim the bed light to forty percent", "bed_light", "turn_on", {"brightness_pct": 40}),
        ("把客厅灯调到百分之三十五", "living_room_lamp", "turn_on", {"brightness_pct": 35}),
        ("set the bed light to 0%", "bed_light", "turn_off", {}),
        ("turn the bed light all the way down", "bed_light", "turn_on", {"brightness_pct": 1}),
        ("make the bed light warm white", "bed_light", "turn_on", {"color_temp_kelvin": 2700}),
        ("set the bed light to 3500 kelvin", "bed_light", "turn_on", {"color_temp_kelvin": 3500}),
        ("make the bed light warmer", "bed_light", "turn_on", {"color_temp_kelvin": 3000}),
        ("turn of the desk lamp", "desk_lamp", "turn_off", {}),
        ("turn on the sealing fan", "ceiling_fan", "turn_on", {}),
        ("make the ceiling fan oscillate", "ceiling_fan", "oscillate", {"oscillating": True}),
        ("關閉書房檯燈。", "desk_lamp", "turn_off", {}),
        ("打开客厅等", "living_room_lamp", "turn_on", {}),
        ("把 porch light 打开", "porch_light", "turn_on", {}),
        ("打开 TV", "tv", "turn_on", {}),
        (
            "close the bedroom curtains a bit",
            "bedroom_curtains",
            "set_cover_position",
            {"position": 80},
        ),
        ("stop the curtains", "bedroom_curtains", "stop_cover", {}),
        (
            "set the thermostat to 68 fahrenheit",
            "thermostat",
            "set_temperature",
            {"temperature": 20},
        ),
        ("mute the TV", "tv", "volume_mute", {"is_volume_muted": True}),
        ("turn it up", "tv", "volume_set", {"volume_level": 0.4}),
        ("start movie night", "movie_night", "turn_on", {}),
        ("切换到观影模式", "movie_night", "turn_on", {}),
        ("run the party time script", "party_time", "turn_on", {}),
        ("it's dark in the kitchen, turn on the light", "kitchen_light", "turn_on", {}),
        ("pop the porch light on", "porch_light", "turn_on", {}),
        ("the desk lamp is on turn it off", "desk_lamp", "turn_off", {}),
        ("书房台灯还开着关掉", "desk_lamp", "turn_off", {}),
        ("门开了，打开落地灯", "standing_light", "turn_on", {}),
    ],
)
async def test_a_command_makes_one_call(house, sentence, device, service, data):
    assert calls(await house.ask(sentence)) == [(device, service, data)]


async def test_a_devices_own_sources_can_be_chosen(house):
    house.home.set_state("media_player.tv", attributes={"source_list": ["HDMI 1", "Netflix"]})
    response = await house.ask("switch the TV to hdmi 1")
    assert calls(response) == [("tv", "select_source", {"source": "HDMI 1"})]
    assert not (await house.ask("switch the TV to hdmi 2")).actions


async def test_a_thermostat_with_a_band_moves_both_ends(house):
    band = {"temperature": None, "target_temp_low": 19, "target_temp_high": 23}
    house.home.set_state("climate.thermostat", "heat_cool", band)
    response = await house.ask("turn the thermostat up by two degrees")
    assert response.actions[0].data == {"target_temp_low": 21, "target_temp_high": 25}


async def test_an_exception_stays_and_only_lit_lights_are_called(house):
    house.home.set_state("light.kitchen_light", "on")
    response = await house.ask("turn off all the lights except the bed light")
    assert calls(response) == [("kitchen_light", "turn_off", {}), ("desk_lamp", "turn_off", {})]


async def test_an_exception_belongs_to_its_own_command(house):
    await house.ask("turn off all the lights except the kitchen and close all the windows")
    assert house.state("cover.kitchen_window") == "closed"


async def test_a_group_that_holds_the_exception_is_left_alone(house):
    house.home.set_state("light.desk_lamp", attributes={"entity_id": ["light.bed_light"]})
    await house.ask("turn off all the lights except the bed light")
    assert house.state("light.desk_lamp") == "on"


async def test_a_condition_is_checked_first(house):
    unmet = await house.ask("if it's below 5 degrees outside turn on the heater")
    assert "6.5" in unmet.reply
    assert not unmet.actions
    met = await house.ask("if it's below 10 degrees outside turn on the heater")
    assert calls(met) == [("heater", "turn_on", {})]


@pytest.mark.parametrize(
    "sentence",
    [
        "if the desk lamp is on turn it off",
        "turn off the desk lamp if it's on",
        "如果台灯开着就把它关掉",
    ],
)
async def test_it_can_mean_the_device_in_the_other_half_of_a_condition(house, sentence):
    await house.ask("turn on the porch light")
    assert calls(await house.ask(sentence)) == [("desk_lamp", "turn_off", {})]


async def test_a_command_can_share_a_sentence_with_another_request(tmp_path):
    async with household(tmp_path, attach=["control", "questions"]) as house:
        response = await house.ask("turn on the porch light and add eggs to the shopping list")
        assert [service for _, service, _ in calls(response)] == ["turn_on", "add_item"]
        response = await house.ask("turn on the heater and tell me the temperature in the office")
        assert "19.5" in response.reply
        assert house.state("switch.heater") == "on"


async def test_a_sentence_is_done_whole_or_not_at_all(house):
    response = await house.ask("turn on the porch light and the attic light")
    assert not response.actions
    assert "room" in response.reply


async def test_the_speakers_room_is_the_default(house):
    assert calls(await house.ask("lights on", area="Kitchen")) == [("kitchen_light", "turn_on", {})]


async def test_a_value_out_of_range_is_declined_with_the_range(house):
    response = await house.ask("set the thermostat to 45")
    assert (response.reply, response.actions) == ("That has to be between 7 and 30.", ())


async def test_a_device_that_cant_is_named(house):
    response = await house.ask("make the kitchen light red")
    assert (response.reply, response.actions) == ("I can't do that with the Kitchen Light.", ())


async def test_a_time_is_never_dropped(house):
    assert not (await house.ask("turn on the kitchen light at 11 pm")).actions


COMMANDS = st.sampled_from(
    ["turn on the porch light", "open the office window", "start the vacuum"]
)
ENGLISH = "turn on off the lights all except and no if kitchen to 50 % , ? it"
WORDS = st.sampled_from([*ENGLISH.split(), *"把灯关了", "除了", "以外", "不对", "一点"])
quick = settings(
    max_examples=150, deadline=None, suppress_health_check=list(HealthCheck), derandomize=True
)


async def plan_for(house, text):
    return await house.parts.agent.plan(house.parts.agent.open_turn(Request(text)))


@quick
@given(text=st.one_of(st.text(max_size=40), st.lists(WORDS, max_size=12).map(" ".join)))
async def test_any_text_gives_no_plan_or_one_for_real_devices(house, caplog, text):
    plan = await plan_for(house, text)
    assert not [record for record in caplog.records if record.exc_info]
    changes = [change for call in (plan.calls if plan else ()) for change in call.home_changes()]
    assert all(change.entity_id in house.home.entities for change in changes)


@quick
@given(
    command=COMMANDS,
    place=st.integers(1, 5),
    stray=st.sampled_from(["never", "zebra", "maybe", "不"]),
)
async def test_a_word_that_isnt_understood_is_never_passed_over(house, command, place, stray):
    words = command.split()
    words.insert(place, stray)
    plan = await plan_for(house, " ".join(words))
    assert plan is None or plan.offer or not plan.calls
