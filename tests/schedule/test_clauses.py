"""Joins, times and conditions, across skills. It is Wednesday 4 March 2026, 10 AM."""

import pytest

from jeremy.core.request import Route
from tests.kit import household
from tests.schedule.kit import PARTS, heard_after, london, reply, scheduled


def standing(house):
    entries = house.parts.agenda.entries.values()
    return ", ".join(f"{e.kind} {e.due:%H:%M}" if e.due else e.kind for e in entries)


@pytest.mark.parametrize(
    ("script", "changed", "left"),
    [
        ("turn off the desk lamp and set an alarm for seven am", "desk_lamp", "alarm 07:00"),
        ("turn off the desk lamp and set a timer|five minutes", "desk_lamp", "timer 10:05"),
        (
            "add jam to the shopping list and set a timer for an hour",
            "shopping_list",
            "timer 11:00",
        ),
        ("打开门廊灯，然后把果酱加到购物清单", "porch_light shopping_list", ""),
        ("turn on the porch light and turn off the desk lamp at 7 pm", "", "command 19:00"),
        ("remind me at 5 to call Bob and turn on the heater", "", "reminder 17:00"),
        ("if the garage door is closed set a timer for 5 minutes", "", "timer 10:05"),
        ("if the garage door is open set a timer for 5 minutes", "", ""),
        ("unless it's raining, turn on the heater", "heater", ""),
        ("turn on the porch light at 6 pm|make it 8", "", "command 20:00"),
        ("turn on the porch light at 6 pm|no, 7", "", "command 19:00"),
        ("turn on the porch light tomorrow|at 7", "", "command 07:00"),
        ("turn on the porch light at 8 am and 8 pm", "", "command 08:00, command 20:00"),
        ("wait ten minutes then turn off the desk lamp", "", "command 10:10"),
        ("set a sleep timer on the TV for 30 minutes", "", "command 10:30"),
        ("电暖器开到十二点", "heater", "command 12:00"),
        ("每天早上七点告诉我天气", "", "command 07:00"),
        ("tell me the weather at 5 pm", "", ""),
        ("run the morning briefing every weekday at seven", "", "routine 07:00"),
        ("每当后门打开时，打开门廊灯", "", "watch"),
        ("小明到家的时候提醒他给奶奶打电话", "", "watch"),
        ("明天早上八点如果下雨就提醒我带伞", "", "reminder 08:00"),
    ],
)
async def test_what_is_done_now_and_what_waits(house, script, changed, left):
    actions = [a for text in script.split("|") for a in (await house.ask(text)).actions]
    assert [action.entity_id.partition(".")[2] for action in actions] == changed.split()
    assert standing(house) == left


@pytest.mark.parametrize(
    "text",
    [
        "at 7 pm turn on the porch light and tell me the weather",
        "turn on the heater at 7 and turn it off at 9 every day",
        "when the back door is open for ten minutes turn on the heater",
        "when the back door opens set a timer for five minutes",
        "mute the microphone in ten minutes",
    ],
)
async def test_what_cannot_be_honoured_whole_is_declined(house, text):
    response = await house.ask(text)
    assert (response.route, response.actions) == (Route.DECLINED, ())
    assert await scheduled(house) == []


async def test_one_sensitive_part_holds_back_the_others(house):
    asked = await house.ask("unlock the front door and add jam to the shopping list")
    assert (asked.expects_answer, asked.actions) == (True, ())
    assert len((await house.ask("yes")).actions) == 2


async def test_a_question_is_answered_every_morning_after_a_restart(tmp_path):
    async with household(tmp_path, PARTS) as house:
        assert "every day at 9 AM" in await reply(house, "every morning tell me the weather")
    async with household(tmp_path, PARTS, london(3, 5, 8, 59)) as house:
        assert await heard_after(house, minutes=1) == [await reply(house, "what's the weather")]
        assert standing(house) == "command 09:00"


@pytest.mark.parametrize(
    "script",
    [
        "remind Alex to feed the cat when she gets home",
        "remind Alex when she gets home|feed the cat",
    ],
)
async def test_somebody_is_reminded_on_getting_home(house, script):
    house.home.set_state("person.alex", "not_home")
    for text in script.split("|"):
        await house.ask(text)
    assert await heard_after(house, minutes=1) == []
    house.home.set_state("person.alex", "home")
    assert await heard_after(house, minutes=1) == ["Reminder: Alex, feed the cat."]


@pytest.mark.parametrize(
    ("weather", "said"), [("rainy", ["Reminder: take a coat."]), ("sunny", [])]
)
async def test_a_reminder_is_said_only_if_its_condition_holds_then(house, weather, said):
    await house.ask("remind me to take a coat at 11 am if it's raining")
    (entry,) = house.parts.agenda.entries.values()
    house.home.set_state(entry.condition.entity_ids[0], weather)
    assert await heard_after(house, hours=1) == said
