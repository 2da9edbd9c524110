import pytest

from tests.kit import household
from tests.schedule.kit import PARTS, heard_after, london, reply, scheduled


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("turn on the porch light at 11 am", 60),
        ("In ten minutes, switch the porch light on.", 10),
        ("every day at half past ten in the morning turn on the porch light", 30),
        ("turn on the porch light at noon if it's below 10 degrees outside", 120),
        ("中午十二点打开门廊灯", 120),
        ("过半小时把门廊灯打开", 30),
        ("turn on the porch light at 10:30 am, no wait, at 11 am", 60),
        ("上午十一点，不对，中午十二点打开门廊灯", 120),
    ],
)
async def test_nothing_happens_until_the_time(house, text, minutes):
    assert (await house.ask(text)).actions == ()
    await house.clock.advance(minutes=minutes, seconds=-1)
    assert house.state("light.porch_light") == "off"
    assert await heard_after(house, seconds=1) == []
    assert house.state("light.porch_light") == "on"


@pytest.mark.parametrize(
    "text",
    [
        "don't turn on the heater at 5 pm",
        "should I turn on the heater at 5 pm",
        "I turned on the heater at 5",
        "turn on the heater yesterday at 5",
        "turn on the heater before 5 pm",
        "turn on the heater at 5 pm unless it rains cats",
        "turn on the heater tomorrow after lunch",
        "turn on the heater on February 30 at 5 pm",
        "turn on the attic lights at 5 pm",
        "run party time for ten minutes",
        "when the moon rises turn on the heater",
        "when the garage door opens don't turn on the heater",
        "when the garage door opens after 11 pm turn on the heater",
        "晚上八点不要打开电暖器",
        "车库门打开的时候不要打开电暖器",
    ],
)
async def test_what_is_not_wholly_understood_is_neither_done_nor_scheduled(house, text):
    assert (await house.ask(text)).actions == ()
    assert await scheduled(house) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("turn on the heater at sunset", "I couldn't tell when to do that"),
        ("turn on the heater in a bit", "I couldn't tell when to do that"),
        ("等会儿打开加湿器", "我没弄清该什么时候做"),
        ("add eggs to the shopping list at 5 pm", "I can only change a list now"),
    ],
)
async def test_a_time_that_cant_be_kept_is_declined_with_the_reason(house, text, reason):
    response = await house.ask(text)
    assert response.reply.startswith(reason)
    assert response.actions == ()
    assert await scheduled(house) == []


@pytest.mark.parametrize("text", ["turn on the lamp at sunset", "日落的时候打开 lamp"])
async def test_sunset_is_waited_for_where_the_home_has_the_sun(tmp_path, text):
    home = tmp_path / "home.yaml"
    home.write_text(
        "entities: [{id: sun.sun, name: Sun, state: above_horizon},"
        " {id: light.lamp, name: Lamp, state: 'off'}]"
    )
    async with household(tmp_path, PARTS, home=home) as house:
        await house.ask(text)
        assert house.state("light.lamp") == "off"
        house.home.set_state("sun.sun", "below_horizon", {})
        await house.clock.advance(seconds=5)
        assert house.state("light.lamp") == "on"


async def test_all_means_all_that_are_on_by_then(house):
    await house.ask("turn off all the lights except the bed light in an hour")
    await house.ask("turn on the porch light")
    await house.clock.advance(hours=1)
    assert (house.state("light.porch_light"), house.state("light.bed_light")) == ("off", "on")


@pytest.mark.parametrize(
    "text",
    [
        "turn on the heater for ten minutes",
        "turn on the heater until 10:10",
        "turn on the heater and turn it off in ten minutes",
        "打开电暖器十分钟",
        "打开电暖器，十分钟后关掉",
    ],
)
async def test_for_a_while(house, text):
    await house.ask(text)
    await house.clock.advance(minutes=9)
    assert house.state("switch.heater") == "on"
    await house.clock.advance(minutes=1)
    assert house.state("switch.heater") == "off"


@pytest.mark.parametrize("text", ["for ten minutes", "at 10:05 for five minutes"])
async def test_only_what_was_switched_off_comes_back_on(house, text):
    await house.ask(f"turn off all the lights {text}")
    await house.clock.advance(minutes=9)
    assert house.state("light.desk_lamp") == "off"
    await house.clock.advance(minutes=1)
    assert (house.state("light.desk_lamp"), house.state("light.porch_light")) == ("on", "off")


@pytest.mark.parametrize(
    "text",
    [
        "turn on the heater from 11 am to 12 pm",
        "turn on the heater at 11 and turn it off an hour later",
    ],
)
async def test_a_start_and_an_end(house, text):
    await house.ask(text)
    states = []
    for _ in range(3):
        await house.clock.advance(minutes=45)
        states.append(house.state("switch.heater"))
    assert states == ["off", "on", "off"]


async def test_a_condition_is_tested_when_the_time_comes(house):
    await house.ask("turn on the desk lamp")
    await house.ask("at 11 am if the heater is on turn it off")
    await house.ask("turn on the humidifier at 11 am if the garage door is closed")
    house.home.set_state("switch.heater", "on")
    house.home.set_state("cover.garage_door", "open")
    await house.clock.advance(hours=1)
    states = map(house.state, ("switch.heater", "switch.humidifier", "light.desk_lamp"))
    assert list(states) == ["off", "off", "on"]


async def test_the_answer_to_which_one_keeps_the_time(house):
    assert (await house.ask("turn on the light at 11 am")).expects_answer
    assert (await house.ask("the kitchen one")).actions == ()
    await house.clock.advance(hours=1)
    assert house.state("light.kitchen_light") == "on"


async def test_a_time_word_in_a_name_is_part_of_the_name(house):
    assert (
        await reply(house, "turn on movie night at 8 pm") == "Okay, at 8 PM I'll start Movie Night."
    )


async def test_unlocking_later_is_confirmed_now(house):
    assert (await house.ask("unlock the front door in 5 minutes")).expects_answer
    await house.ask("no")
    assert await scheduled(house) == []
    await house.ask("unlock the front door in 5 minutes")
    await house.ask("yes")
    assert house.state("lock.front_door") == "locked"
    await house.clock.advance(minutes=5)
    assert house.state("lock.front_door") == "unlocked"


async def test_an_unlock_that_would_end_a_while_is_confirmed_too(house):
    assert (await house.ask("lock the front door for 5 minutes")).expects_answer


async def test_what_was_never_confirmed_meets_the_gate_again(tmp_path):
    async with household(tmp_path, PARTS, confirm="off") as house:
        await house.ask("unlock the front door at 10:30 am")
    async with household(tmp_path, PARTS, london(3, 4, 10, 29)) as house:
        (said,) = await heard_after(house, minutes=1)
        assert "needs confirming" in said
        assert house.state("lock.front_door") == "locked"


async def test_a_failure_is_announced(house):
    await house.ask("turn on the heater in a minute")
    house.home.set_state("switch.heater", "unavailable")
    (said,) = await heard_after(house, minutes=1)
    assert said.startswith("It was time to turn on the Heater.")


async def change(house, entity_id, *states):
    heard = []
    for state in states:
        house.home.set_state(entity_id, state)
        heard += await heard_after(house, minutes=1)
    return heard


@pytest.mark.parametrize("text", ["tell me when the garage door opens", "车库门打开的时候告诉我"])
async def test_a_watch_goes_off_once(house, text):
    await house.ask(text)
    assert await change(house, "cover.garage_door", "unavailable", "closed") == []
    assert len(await change(house, "cover.garage_door", "open", "closed", "open")) == 1


async def test_a_question_is_no_watch(house):
    await house.ask("tell me if the garage door is open")
    await house.ask("tell me when the garage door was last opened")
    assert await scheduled(house) == []


async def test_a_reading_that_hovers_at_its_limit_does_not_chatter(house):
    await house.ask("notify me whenever the office temperature goes over 25")
    assert len(await change(house, "sensor.office_temperature", 25.1, 24.9, 25.1, 24.9)) == 1
    await house.clock.advance(minutes=30)
    assert await change(house, "sensor.office_temperature", 26) == [
        "Office Temperature is above 25 °C."
    ]


async def test_a_watch_on_what_is_already_so_waits_for_the_next_time(house):
    assert "already" in await reply(house, "let me know when the kitchen window opens")
    assert await change(house, "cover.kitchen_window", "unavailable", "open", "closed") == []
    assert len(await change(house, "cover.kitchen_window", "open")) == 1


async def test_watches_that_undo_each_other_come_to_rest(house):
    await house.ask("whenever the heater is on turn off the heater")
    await house.ask("whenever the heater is off turn on the heater")
    changes = []
    house.home.state_changed.listen(changes.append)
    await change(house, "switch.heater", "on")
    assert [each.new.state for each in changes] == ["on", "off", "on"]
