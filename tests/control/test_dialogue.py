"""Turns that build on each other: follow-ups, questions back, offers, undo and nicknames."""

import pytest

from tests.kit import household


def brightness(house, entity_id):
    return house.home.entities[entity_id].attributes["brightness"]


async def test_each_follow_up_builds_on_the_last(house):
    await house.ask("turn on the porch light")
    await house.ask("a bit dimmer")
    assert brightness(house, "light.porch_light") == 173
    await house.ask("and the kitchen too")
    assert brightness(house, "light.kitchen_light") == 173
    await house.ask("undo that")
    assert (house.state("light.kitchen_light"), house.state("light.porch_light")) == ("off", "on")


async def test_a_bit_more_goes_the_way_of_the_last_step(house):
    await house.ask("close the kitchen window a bit")
    assert (await house.ask("a bit more")).actions[0].data == {"position": 60}


async def test_a_value_can_be_corrected(house):
    await house.ask("set the thermostat to 22")
    assert (await house.ask("make that 24")).reply == "Set the Thermostat to 24 °C."


async def test_it_means_the_same_lamp_in_chinese(house):
    await house.ask("打开客厅灯")
    assert (await house.ask("把它关掉")).reply == "已关闭客厅灯。"


async def test_it_means_nothing_in_another_conversation(house):
    await house.ask("turn on the porch light")
    assert not (await house.ask("turn it off", conversation_id="other")).actions


async def test_a_correction_takes_the_last_turn_back(house):
    await house.ask("turn on the porch light")
    await house.ask("no, I meant the standing light")
    assert (house.state("light.porch_light"), house.state("light.standing_light")) == ("off", "on")


@pytest.mark.parametrize(
    ("answer", "changed"),
    [
        ("the office one", ["cover.office_window"]),
        ("书房的那个", ["cover.office_window"]),
        ("the first one", ["cover.kitchen_window"]),
        ("both", ["cover.kitchen_window", "cover.office_window"]),
        ("neither", []),
        ("the attic one", []),
    ],
)
async def test_it_asks_which_and_the_answer_finishes_it(house, answer, changed):
    asked = await house.ask("set the window to 50%")
    assert asked.reply == "Which one: the Kitchen Window or the Office Window?"
    assert asked.expects_answer
    assert [action.entity_id for action in (await house.ask(answer)).actions] == changed


@pytest.mark.parametrize(
    ("wish", "room", "offer"),
    [
        ("I'm cold", None, "Shall I set the Thermostat to 22 °C?"),
        ("I'm cold", "Office", "Shall I turn on the Heater?"),
        ("it's too dark in the kitchen", "Office", "Shall I turn on the Kitchen Light?"),
        ("我有点冷", None, "要我把空调调到22 °C吗？"),
    ],
)
async def test_a_wish_gets_an_offer_that_waits_for_a_yes(house, wish, room, offer):
    offered = await house.ask(wish, area=room)
    assert (offered.reply, offered.actions) == (offer, ())
    assert len((await house.ask("yes", area=room)).actions) == 1


async def test_a_name_that_is_only_near_is_offered(house):
    offered = await house.ask("turn off the desk lamb")
    assert (offered.reply, offered.actions) == ("Shall I turn off the Desk Lamp?", ())


@pytest.mark.parametrize(
    "command",
    [
        "set the desk lamp to 10%",
        "turn off the bed light",
        "turn on the heater",
        "close the bedroom curtains halfway",
        "set the thermostat to 25",
        "turn off the thermostat",
        "set the TV volume to 80",
        "pause the TV",
        "next track",
        "turn on the ceiling fan and open the office window",
    ],
)
async def test_undo_puts_things_back(house, command):
    def condition():
        keys = ("brightness", "current_position", "temperature", "volume_level", "media_track")
        return [(e.state, *map(e.attributes.get, keys)) for e in house.home.entities.values()]

    before = condition()
    await house.ask(command)
    assert condition() != before
    await house.ask("undo that")
    assert condition() == before


async def test_a_script_cant_be_undone_and_nothing_older_is_undone_in_its_place(house):
    await house.ask("turn on the heater")
    await house.ask("run party time")
    assert (await house.ask("undo")).reply == "I can't undo that."


async def test_undoing_a_lock_needs_the_same_confirmation_as_unlocking(house):
    house.home.set_state("lock.front_door", "unlocked")
    await house.ask("lock the front door")
    assert (await house.ask("undo that")).expects_answer
    assert house.state("lock.front_door") == "locked"


async def test_a_nickname_outlives_a_restart_until_it_is_forgotten(tmp_path):
    async with household(tmp_path, attach=["control"]) as house:
        await house.ask("call the standing light the big lamp")
    async with household(tmp_path, attach=["control"]) as house:
        assert (await house.ask("turn on the big lamp")).reply == "Turned on the big lamp."
        await house.ask("forget the nickname big lamp")
        assert not (await house.ask("turn off the big lamp")).actions


@pytest.mark.parametrize("nickname", ["the desk lamp", "the kitchen", "off", "don't", "everything"])
async def test_a_nickname_cant_take_over_other_words(house, nickname):
    assert (await house.ask(f"refer to the heater as {nickname}")).route == "declined"


async def test_a_guest_cant_teach(house):
    house.parts.controls.set(guest=True)
    await house.ask("把加湿器叫做小云")
    assert not (await house.ask("打开小云")).actions


async def test_a_damaged_nickname_file_is_reported_and_kept(tmp_path):
    path = tmp_path / "data" / "nicknames.json"
    path.parent.mkdir()
    path.write_text('{"version": 2}')
    async with household(tmp_path, attach=["control"]) as house:
        assert "nicknames.json" in house.parts.status.reports["nicknames"].detail
        await house.ask("call the standing light the big lamp")
    assert path.read_text() == '{"version": 2}'


@pytest.mark.parametrize(
    "words",
    [
        "turn on a light downstairs",
        "turn on one of the lights",
        "开一盏灯",
        "turn the bad light on",
    ],
)
async def test_one_of_several_or_a_doubtful_name_is_asked_about(house, words):
    response = await house.ask(words)
    assert (response.expects_answer, response.actions) == (True, ())


async def test_closing_everything_is_not_only_the_doors(house):
    await house.ask("close everything")
    covers = [each for each in house.home.entities.values() if each.domain == "cover"]
    assert {each.state for each in covers} == {"closed"}
