"""Repeats beyond the daily and weekly ones. It is Wednesday 4 March 2026, 10 AM."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.request import Route
from jeremy.language.times.model import MonthDay, Repeat
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.repeats import shifted
from jeremy.skills.schedule.store import SavedItems, ScheduleFile
from tests.kit import WEDNESDAY_MORNING, household
from tests.schedule.kit import heard_after, reply, scheduled


def coming(house, count):
    """The first times of everything that is on disk."""
    file, times = ScheduleFile(house.parts.settings.data / "schedule.db"), []
    for entry in SavedItems(file, "entries", Entry).items.values():
        moment = house.clock.now()
        assert entry.due == entry.next_after(moment)
        for _ in range(count):
            if moment := moment and entry.next_after(moment):
                times.append(moment)
    file.close()
    return [f"{moment:%m-%d %H}" for moment in sorted(times)[:count]]


@pytest.mark.parametrize(
    ("script", "times"),
    [
        ("remind me to pay on the first Monday of every month", "04-06 09,05-04 09,06-01 09"),
        ("remind me every last Friday of the month at 3 pm to pay", "03-27 15,04-24 15,05-29 15"),
        ("每个月第二个星期三提醒我交房租", "03-11 09,04-08 09,05-13 09"),
        ("remind me every second Tuesday to pay", "03-10 09,03-24 09,04-07 09"),
        ("每隔一周的周二提醒我倒垃圾", "03-10 09,03-24 09,04-07 09"),
        ("set an alarm for 7 every day from Monday to Thursday", "03-05 07,03-09 07,03-10 07"),
        ("remind me to stretch every day until Friday", "03-05 09,03-06 09"),
        ("remind me to stretch every day until Friday at 8", "03-05 08,03-06 08"),
        ("remind me to stretch every day from Monday at 8 am", "03-09 08,03-10 08,03-11 08"),
        ("starting Friday, remind me every 3 days at 8 pm to run", "03-06 20,03-09 20,03-12 20"),
        ("remind me every day at 8 from Monday to run for 2 days", "03-09 08,03-10 08"),
        ("remind me every 2 hours starting at 3 pm to drink", "03-04 15,03-04 17,03-04 19"),
        ("从下周一开始每天早上八点提醒我吃药", "03-09 08,03-10 08,03-11 08"),
        ("remind me every Friday at 5 to file notes from Monday", "03-06 17,03-13 17,03-20 17"),
        ("remind me to take my pills twice a day|8 am and 8 pm", "03-04 20,03-05 08,03-05 20"),
        ("twice a day at 8 am and 8 pm, remind me to run", "03-04 20,03-05 08,03-05 20"),
        ("提醒我一天三次吃药|早上八点，中午十二点，晚上六点", "03-04 12,03-04 18,03-05 08"),
        ("remind me to take my pills three times a day|8 am and 8 pm", ""),
        ("remind me at 5 that the dog eats twice a day", "03-04 17"),
    ],
)
async def test_when_it_comes(house, script, times):
    for text in script.split("|"):
        await house.ask(text)
    assert ",".join(coming(house, 3)) == times


async def test_a_later_start_is_told_and_outlasts_a_new_hour(house):
    told = await reply(house, "from Monday on, wake me up at 7 every day")
    assert told == "Your alarm will ring every day at 7 AM (the first time on Monday at 7 AM)."
    await house.ask("change my alarm to 8")
    assert coming(house, 2) == ["03-09 08", "03-10 08"]
    assert await heard_after(house, days=4) == []
    assert len(await heard_after(house, days=2)) == 2


@given(
    st.sampled_from([1, 2, 3, 4, -1]), st.integers(0, 6), st.integers(0, 900), st.integers(-7, 7)
)
def test_a_weekday_of_the_month_and_the_days_beside_it(nth, weekday, days, moved):
    day = MonthDay(nth=nth, weekday=weekday)
    repeat = Repeat(unit="month", origin="2026-03-31T09:00", month_day=day)
    now = WEDNESDAY_MORNING + timedelta(days=days)
    due = repeat.after(now)
    assert now < due <= now + timedelta(weeks=5)
    assert due.weekday() == weekday
    is_last = (due + timedelta(weeks=1)).month != due.month
    assert is_last if nth < 0 else (due.day + 6) // 7 == nth
    by = timedelta(days=moved)
    assert shifted(repeat, due, due + by).after(due + by) == repeat.after(due) + by


@pytest.mark.parametrize(
    ("text", "hour"),
    [
        ("after dinner remind me to take my pills", "at 7"),
        ("five times a day, remind me to stretch", "at 7"),
        ("饭后提醒我吃药", "晚上七点"),
        ("农历八月提醒我给妈妈打电话", "晚上七点"),
    ],
)
async def test_a_time_that_cannot_be_read_is_asked_for_and_not_noted(tmp_path, text, hour):
    async with household(tmp_path, embedder="off") as house:
        assert (await house.ask(text)).expects_answer
        await house.ask(hour)
        assert coming(house, 2) == ["03-04 19"]
        assert await house.parts.memory.page() == []


@pytest.mark.parametrize(
    "text",
    ["after dinner don't remind me to run", "my kids remind me to run", "妈妈出门前提醒我带伞了"],
)
async def test_talk_of_reminding_sets_nothing(house, text):
    assert not (await house.ask(text)).expects_answer
    assert await scheduled(house) == []


@pytest.mark.parametrize(
    "text",
    [
        "twice a day turn on the porch light",
        "after lunch set a timer for ten minutes",
        "每天两次打开风扇",
        "午饭后定个十分钟的计时器",
    ],
)
async def test_a_command_at_an_unknown_time_is_declined_and_not_noted(tmp_path, text):
    async with household(tmp_path, embedder="off") as house:
        response = await house.ask(text)
        assert (response.route, response.actions) == (Route.DECLINED, ())
        assert await scheduled(house) == await house.parts.memory.page() == []


async def test_a_check_for_a_part_of_the_day_asks_for_the_hour(house):
    asked = await reply(house, "tomorrow morning let me know if the garage door is open")
    assert asked == "At what time?"
    await house.ask("seven")
    assert coming(house, 1) == ["03-05 07"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('remind me at 8 to tell my son "I love you"', 'tell your son "I love you".'),
        ("八点提醒我看《我和我的祖国》", "看《我和我的祖国》。"),
    ],
)
async def test_a_quotation_in_a_reminder_is_not_turned_round(house, text, words):
    assert (await reply(house, text)).endswith(words)
