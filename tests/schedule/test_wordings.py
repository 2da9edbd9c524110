"""Requests as people say them, and the manual's. It is Wednesday 4 March 2026, 10 AM."""

import pytest

from tests.kit import household
from tests.schedule.kit import reply, scheduled

PASTA = "start a 10 minute pasta timer"
NOODLES = "定一个十分钟的面条计时器"
SEVEN = "wake me up at 7"
BINS = "remind me tomorrow to take out the bins"


@pytest.fixture
async def house(tmp_path):
    """With every skill, since any of them might take a sentence."""
    async with household(tmp_path, embedder="off") as house:
        yield house


def standing(house):
    return ", ".join(
        f"{entry.kind} {entry.due:%d %H:%M} {entry.label}".strip() if entry.due else "waiting"
        for entry in house.parts.agenda.entries.values()
    )


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("alarm set for 2pm please", "alarm 04 14:00"),
        ("蒸鱼定个八分钟", "timer 04 10:08 蒸鱼"),
        ("alert me in 20 minutes", "timer 04 10:20"),
        ("remind me to ring the vet|tomorrow about half nine", "reminder 05 09:30 ring the vet"),
        ("set a timer for 5 minutes|halt my timer", ""),
        ("set a timer for 1:30|an hour and a half", "timer 04 11:30"),
        ("set a timer for 5 pm", "alarm 04 17:00"),
        ("set a timer for one hour and 30 minutes", "timer 04 11:30"),
        ("set a timer for 5 minutes, no, 10 minutes", "timer 04 10:10"),
        ("Set an alarm for 7, no wait, 8", "alarm 04 20:00"),
        ("明天下午7到8点提醒我练琴", "reminder 05 19:00 练琴"),
        (
            "remind me about parents' evening on Friday at half seven",
            "reminder 06 19:30 parents' evening",
        ),
        (
            "remind me on the 1st and 15th to pay the nanny",
            "reminder 01 09:00 pay the nanny, reminder 15 09:00 pay the nanny",
        ),
        (
            "remind me tonight at 9 to watch The Day After Tomorrow",
            "reminder 04 21:00 watch The Day After Tomorrow",
        ),
        (
            "set a timer for an hour and a half for the chicken"
            " and remind me to baste it in forty minutes",
            "timer 04 11:30 chicken, reminder 04 10:40 baste it",
        ),
        ("remind Ella to feed the rabbit at 4", "reminder 04 16:00 Ella, feed the rabbit"),
        ("add yoga to my calendar every Monday at 6 pm|yes", "reminder 09 18:00 yoga"),
        ("add yoga to my calendar every Monday at 6 pm|no", ""),
        (f"{SEVEN}|and one at 7:30 too", "alarm 05 07:00, alarm 05 07:30"),
        (f"{SEVEN}|wake me at 8|cancel my alarm|the 7 am one", "alarm 05 08:00"),
        (f"{SEVEN}|wake me at 8|cancel my alarm|the second one", "alarm 05 07:00"),
        (f"{SEVEN}|wake me at 8|cancel my alarms|no", "alarm 05 07:00, alarm 05 08:00"),
        (f"{SEVEN}|wake me at 8|cancel my alarms|yes", ""),
        (f"{SEVEN}|change my alarm|half past six", "alarm 05 06:30"),
        (f"{BINS}|move my reminder to Friday", "reminder 06 09:00 take out the bins"),
        (f"{BINS}|cancel the reminder about the bins", ""),
        (f"{BINS}|cancel the reminder about the dentist", "reminder 05 09:00 take out the bins"),
        (f"{PASTA}|add 2 minutes to the pasta timer", "timer 04 10:12 pasta"),
        (f"{PASTA}|pause the pasta timer", "waiting"),
        (f"{NOODLES}|面条计时器再加两分钟", "timer 04 10:12 面条"),
        (f"{NOODLES}|暂停面条计时器", "waiting"),
        (f"{NOODLES}|暂停面条计时器|继续面条计时器", "timer 04 10:10 面条"),
        (f"{NOODLES}|计时五分钟|取消所有计时器", ""),
        ("wake me up at 6:30|make it 8", "alarm 05 08:00"),
        ("明天早上六点半叫我起床|改成八点", "alarm 05 08:00"),
        ("明天早上六点半叫我起床|把闹钟改到七点", "alarm 05 07:00"),
        ("明天早上六点半叫我起床|闹钟推迟半小时", "alarm 05 07:00"),
        ("定一个每个工作日早上八点的闹钟|取消明天的闹钟", "alarm 06 08:00"),
        ("定一个每个工作日早上八点的闹钟|取消八点的闹钟", ""),
        ("set an alarm for 8 am every weekday|skip tomorrow's alarm", "alarm 06 08:00"),
        ("明天提醒我倒垃圾", "reminder 05 09:00 倒垃圾"),
        ("明天提醒我倒垃圾|取消倒垃圾的提醒", ""),
        ("remind me to lock up when the back door closes", "waiting"),
        ("后门关上的时候提醒我锁门", "waiting"),
        ("turn on the heater at 6 pm|make it 8", "command 04 20:00"),
        ("turn on the heater at 6 pm|cancel that", ""),
        ("turn on the heater at 6 pm|cancel all scheduled commands", ""),
        ("晚上十一点关闭厨房灯|取消所有定时任务", ""),
        ("tell me when the garage door opens|cancel all watches", ""),
        ("车库门打开的时候告诉我|取消所有通知", ""),
    ],
)
async def test_what_stands_afterwards(house, script, expected):
    for text in script.split("|"):
        assert (await house.ask(text)).actions == ()
    assert standing(house) == expected
    assert await house.parts.memory.page() == []


@pytest.mark.parametrize(
    ("before", "question", "answer"),
    [
        (
            "alarm set for 2pm please",
            "is my alarm set for tomorrow morning",
            "You have no alarms then.",
        ),
        (SEVEN, "what alarms do I have", "An alarm rings tomorrow at 7 AM."),
        (BINS, "what reminders do I have tomorrow", "Tomorrow at 9 AM: take out the bins."),
        (NOODLES, "还剩多少时间", "面条计时器还剩10分钟。"),
        ("明天七点叫我起床", "我有哪些闹钟", "有闹钟。"),
        ("明天提醒我倒垃圾", "明天有什么提醒", "：倒垃圾。"),
        ("计时五分钟", "我错过了什么", "你没有错过什么。"),
        ("turn on the heater at 6 pm", "what's scheduled", "At 6 PM I'll turn on the Heater."),
        ("晚上六点打开电暖器", "有哪些定时任务", "打开电暖器。"),
        ("tell me when the garage door opens", "what are you watching for", "is open."),
        ("车库门打开的时候告诉我", "有哪些通知", "我会告诉你。"),
    ],
)
async def test_questions_are_answered_from_the_schedule(house, before, question, answer):
    await house.ask(before)
    assert (await reply(house, question)).endswith(answer)


async def test_each_request_about_two_timers_follows_the_last(house):
    await house.ask("can you set a timer for pasta eleven minutes")
    await house.ask("and er another for the bread eight minutes")
    assert await reply(house, "how long on the pasta") == "Your pasta timer has 11 minutes left."
    await house.ask("add two more minutes")
    assert standing(house) == "timer 04 10:13 pasta, timer 04 10:08 bread"


@pytest.mark.parametrize("text", ["再睡五分钟", "five more minutes", "snooze until 10:35"])
async def test_an_alarm_that_has_rung_is_put_off(house, text):
    await house.ask("set an alarm for 10:30 am")
    await house.clock.advance(minutes=30)
    await house.ask(text)
    assert standing(house) == "alarm 04 10:35"


@pytest.mark.parametrize(
    "text",
    [
        "set an alarm for 8 am Pacific time",
        "remind me to water the cactus twice a week",
        "remind me on February 30 to renew the permit",
        "set an alarm for next week",
    ],
)
async def test_a_time_that_is_not_wholly_read_is_asked_about(house, text):
    assert (await house.ask(text)).expects_answer
    assert await scheduled(house) == []
