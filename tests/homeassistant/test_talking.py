"""Whole conversations, judged by the states of a real Core."""

import pytest

from tests.homeassistant.kit import PARTS, becomes, connected
from tests.kit import eventually

pytestmark = pytest.mark.services


async def lit(admin):
    states = (await admin.states()).items()
    return {id_[6:] for id_, state in states if id_.startswith("light.") and state["state"] == "on"}


async def test_follow_ups_exceptions_and_undo(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        await house.ask("turn off all the lights except the bed light")
        assert await lit(admin) == {"bed_light"}
        await house.ask("turn on the porch light, no wait, the standing light")
        await house.ask("a bit dimmer")
        assert (await admin.states())["light.standing_light"]["attributes"]["brightness"] < 180
        await house.ask("and the kitchen too")
        await house.ask("打开门廊灯并关闭床头灯")
        assert {"porch_light", "bed_light"} & await lit(admin) == {"porch_light"}
        await house.ask("undo that")
        assert {"porch_light", "bed_light"} & await lit(admin) == {"bed_light"}


async def test_every_kind_of_device_takes_its_command(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        for text, entity_id, state in [
            ("set the sealing fan to forty percent", "fan.ceiling_fan", "on"),
            ("make the living room lamp red", "light.living_room_lamp", "on"),
            ("make the standing light warm white", "light.standing_light", "on"),
            ("close the bedroom curtains", "cover.bedroom_curtains", "closed"),
            ("open the garden sprinkler", "valve.garden_sprinkler", "open"),
            ("turn off the thermostat", "climate.thermostat", "off"),
            ("pause the TV", "media_player.tv", "paused"),
            ("start the robot vacuum", "vacuum.robot_vacuum", "cleaning"),
            ("run party time", "script.party_time", "off"),
            ("add eggs and bread to my shopping list", "todo.shopping_list", "3"),
            ("remove milk from my shopping list", "todo.shopping_list", "2"),
            ("add dentist to my calendar tomorrow at 3 pm", "calendar.family", "off"),
        ]:
            response = await house.ask(text)
            assert {(a.entity_id, a.ok) for a in response.actions} == {(entity_id, True)}, text
            assert await admin.state(entity_id) == state, text
        assert (await house.ask("activate movie night")).actions[0].ok
        assert len(await admin.calls("scene.movie_night")) == 1
        assert "bread" in (await house.ask("what's on my shopping list?")).reply.lower()
        assert "dentist" in (await house.ask("what's on my calendar tomorrow?")).reply.lower()
        assert "rain" in (await house.ask("what's the weather tomorrow?")).reply.lower()


async def test_questions_and_remarks_change_nothing(tmp_path, core, admin):
    before = {id_: state["state"] for id_, state in (await admin.states()).items()}
    async with connected(tmp_path, core) as house:
        for text in (
            "don't open the garage door",
            "should I open the garage door",
            "加湿器开着吗",
            "switch on the attic lights",
            "if it's below 2 degrees outside turn on the heater",
            "I'm cold",
        ):
            assert not (await house.ask(text)).actions, text
        assert "kitchen" in (await house.ask("which room is the warmest?")).reply.lower()
    assert {id_: state["state"] for id_, state in (await admin.states()).items()} == before


async def test_history_is_read_from_the_recorder(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        for reading in ("-31", "5"):
            await admin.set_state("sensor.outdoor_temperature", reading)

        async def knows():
            return "31" in (await house.ask("how cold did it get outside today?")).reply

        await eventually(knows)


async def test_a_door_waits_for_its_pin(tmp_path, core, admin):
    async with connected(tmp_path, core, confirm="pin", pin="4821") as house:
        for answer, state in (("yes", "locked"), ("1111", "locked"), ("4821", "unlocked")):
            await house.ask("unlock the front door")
            await house.ask(answer)
            assert await admin.state("lock.front_door") == state


async def test_a_delayed_command_happens_later(tmp_path, core, admin):
    async with connected(tmp_path, core, (*PARTS, "schedule")) as house:
        assert not (await house.ask("turn on the porch light in 2 seconds")).actions
        await becomes(admin, "light.porch_light", "on")
