"""No part of a request is lost: a second time, an end, a day left out, a correction."""

from datetime import datetime, timedelta

import pytest

from tests.kit import household
from tests.schedule.kit import PARTS, heard_after, london, reply, scheduled

WEEKDAYS = "set an alarm for 7 am every weekday"


async def moments(house, days):
    """When anything goes off in the coming days, as "Thu 07:00". It is now Wednesday, 10 AM."""
    found = []

    async def announce(announcement):
        found.append(house.clock.now().strftime("%a %H:%M"))
        return True

    def changed(change):
        found.append(f"{house.clock.now():%a %H:%M} {change.new.state}")

    house.announce = announce
    house.parts.home.state_changed.listen(changed)
    end = house.clock.now() + timedelta(days=days)
    while entries := await scheduled(house):
        if (due := datetime.fromisoformat(entries[0]["due"])) > end:
            break
        house.clock.jump(seconds=(due - house.clock.now()).total_seconds() - 60)
        await house.clock.advance(seconds=61)
    return ", ".join(found)


@pytest.mark.parametrize(
    ("said", "days", "expected"),
    [
        ("remind me to take my pills every day at 8 am and 8 pm", 1, "Wed 20:00, Thu 08:00"),
        ("每天早上八点和晚上八点提醒我吃药", 1, "Wed 20:00, Thu 08:00"),
        ("remind me to drink water every hour until noon", 1, "Wed 11:00, Wed 12:00"),
        ("每小时提醒我喝水，到中午十二点为止", 1, "Wed 11:00, Wed 12:00"),
        ("remind me at 9 pm every day for two days to gargle", 3, "Wed 21:00, Thu 21:00"),
        ("set an alarm for 7 every day except Thursday", 2, "Fri 07:00"),
        ("除了周四每天七点叫我起床", 2, "Fri 07:00"),
        ("I have a meeting at 3, remind me 15 minutes before", 1, "Wed 14:45"),
        ("下午三点开会，提前十分钟提醒我", 1, "Wed 14:50"),
        ("remind me tomorrow that the meeting is at 3", 1, "Thu 09:00"),
        ("remind me to call at 5 and remind me to cook at 6", 1, "Wed 17:00, Wed 18:00"),
        (
            "turn on the heater tomorrow at 6 am and turn it off at 8",
            1,
            "Thu 06:00 on, Thu 08:00 off",
        ),
        (
            "每天晚上七点打开门廊灯，十一点关掉",
            2,
            "Wed 19:00 on, Wed 23:00 off, Thu 19:00 on, Thu 23:00 off",
        ),
        (
            "turn on the heater at 11 pm every day except Thursday and turn it off at 6",
            2,
            "Wed 23:00 on, Thu 06:00 off",
        ),
        ("set a reminder for 8 every day to take my pills", 1, "Thu 08:00"),
        ("at 10 pm tell me if the front door is locked", 1, "Wed 22:00"),
        ("at 10 pm tell me if the garage door is open", 1, ""),
        ("remind me to call Bob at 5|you don't need to remind me about Bob anymore", 1, ""),
        ("remember to wake me up at 7", 1, "Thu 07:00"),
        ("keep the heater on until noon", 1, "Wed 12:00 off"),
        (f"{WEEKDAYS}|cancel my alarm for tomorrow", 2, "Fri 07:00"),
        (f"{WEEKDAYS}|don't wake me up on Friday", 5, "Thu 07:00, Mon 07:00"),
        (f"{WEEKDAYS}|change tomorrow's alarm to 8", 2, "Thu 08:00, Fri 07:00"),
        (f"{WEEKDAYS}|push my alarm back half an hour", 2, "Thu 07:30, Fri 07:30"),
        (f"{WEEKDAYS}|no, 8", 2, "Thu 08:00, Fri 08:00"),
        (f"{WEEKDAYS}|change my alarm to 8|cancel that", 1, "Thu 08:00"),
        ("每天早上七点叫我起床|明天不用叫我了", 2, "Fri 07:00"),
        ("set alarms for 7 am and 8 am|cancel all my alarms except the 7 am one", 1, "Thu 07:00"),
        ("set an alarm for 8 am|cancel the 9 am alarm for tomorrow", 1, "Thu 08:00"),
        ("set an alarm for 9 am|don't wake me up before 9", 1, "Thu 09:00"),
        ("set a timer for 10 minutes|actually make it fifteen", 1, "Wed 10:15"),
        ("set a timer for 10 minutes|wait a second", 1, "Wed 10:10"),
        ("倒计时十分钟|改成五分钟", 1, "Wed 10:05"),
    ],
)
async def test_it_goes_off_at_just_these_times_after_a_restart(tmp_path, said, days, expected):
    async with household(tmp_path, PARTS) as house:
        for text in said.split("|"):
            await house.ask(text)
    async with household(tmp_path, PARTS) as house:
        if said.startswith("keep"):
            house.home.set_state("switch.heater", "on")
        assert await moments(house, days) == expected


async def test_these_set_nothing(house):
    for text in (
        "I have a meeting at 3, don't remind me",
        "the meeting is at 3, you don't need to remind me",
        "明天三点开会，不用提前十分钟提醒我",
        "don't leave the heater on until 11",
        "I leave the heater on for an hour",
        "how do I remind Tom to do his homework at 4",
    ):
        assert (await house.ask(text)).actions == ()
        assert await scheduled(house) == [], text


async def test_a_length_in_the_task_is_no_end_to_the_repeat(house):
    said = await reply(house, "remind me every hour to stretch for 5 minutes")
    assert said == "I'll remind you every hour: stretch for 5 minutes."


@pytest.mark.parametrize(
    "text",
    ["turn on the heater for ten minutes", "turn on the heater, and turn it off in ten minutes"],
)
async def test_a_power_cut_does_not_leave_the_heater_on(tmp_path, text):
    async with household(tmp_path, PARTS) as house:
        await house.ask(text)
    home = tmp_path / "home.yaml"
    home.write_text("entities: [{name: Heater, id: switch.heater, state: unavailable}]")
    async with household(tmp_path, PARTS, london(3, 4, 12), home=home) as house:
        assert await heard_after(house, minutes=3) == []
        house.home.set_state("switch.heater", "on")
        assert await heard_after(house, minutes=1) == [
            "This was due at 10:10 AM. I was to turn off the Heater, and have done it now."
        ]
        assert house.state("switch.heater") == "off"


async def test_a_late_ending_turns_nothing_on(tmp_path):
    async with household(tmp_path, PARTS) as house:
        await house.ask("turn off the heater for ten minutes")
    async with household(tmp_path, PARTS, london(3, 4, 12)) as house:
        await house.clock.advance(minutes=1)
        assert "too late" in house.announced[0].text
        assert house.state("switch.heater") == "off"


async def test_a_routine_can_be_described_and_its_phrase_led_into(house):
    await house.ask(
        "create a routine called bedtime that turns on the heater and locks the front door"
    )
    await house.ask("it's bedtime")
    assert house.state("switch.heater") == "on"
