import pytest

from jeremy.core.plan import Change
from tests.schedule.kit import heard_after, reply, scheduled


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("set a timer for 5 minutes", 300),
        ("Could you start a ninety-second timer, please?", 90),
        ("make a timer for 2 and a half minutes", 150),
        ("set a second timer for half an hour", 1800),
        ("tea timer 3 min", 180),
        ("倒计时十分钟", 600),
        ("幫我定一個一分半鐘的計時器", 90),
    ],
)
async def test_a_timer_rings_on_the_second(house, text, seconds):
    await house.ask(text)
    assert await heard_after(house, seconds=seconds - 1) == []
    assert len(await heard_after(house, seconds=1)) == 1
    assert house.announced[0].alarm


@pytest.mark.parametrize(
    "text",
    [
        "don't set a timer for 5 minutes",
        "should I set a timer for 5 minutes",
        "I set a timer for 5 minutes yesterday",
        "set a timer for 0 seconds",
        "set a timer for 9999 hours",
        "remind me yesterday to pay",
        "remind me every 5 seconds to blink",
        "remind me where the key is",
        "不要设置五分钟的计时器",
        "不要定明天七点的闹钟",
        "明天不用叫我起床",
        "别在八点提醒我吃药",
    ],
)
async def test_nothing_is_set_that_was_not_asked_for(house, text):
    await house.ask(text)
    assert await scheduled(house) == []


async def test_a_paused_timer_keeps_its_time(house):
    await house.ask("set a pasta timer for 10 minutes")
    await house.clock.advance(minutes=4)
    assert (
        await reply(house, "pause the timer") == "Your pasta timer is paused, with 6 minutes left."
    )
    assert await heard_after(house, minutes=30) == []
    await house.ask("add two minutes")
    await house.ask("resume the pasta timer")
    assert await reply(house, "how much time is left") == "Your pasta timer has 8 minutes left."
    assert "can't change" in await reply(house, "take 20 minutes off the timer")
    assert await heard_after(house, minutes=8) == ["Your pasta timer is done."]


async def test_it_asks_which_of_several(house):
    await house.ask("set a pasta timer for 10 minutes and an egg timer for 3 minutes")
    assert await reply(house, "cancel the timer") == "Which one: the pasta timer, or the egg timer?"
    assert await reply(house, "the eggs") == "I've cancelled the egg timer."
    assert "can't find" in await reply(house, "cancel the rice timer")
    await house.ask("timer for 1 minute")
    assert await reply(house, "cancel all my timers") == "I've cancelled 2 timers."
    assert await heard_after(house, minutes=11) == []


async def test_stopping_the_one_that_rings_leaves_the_other(house):
    await house.ask("计时三分钟")
    await house.ask("计时十分钟")
    await house.clock.advance(minutes=3)
    assert await reply(house, "关掉计时器") == "已停止3分钟的计时器。"
    assert await heard_after(house, minutes=7) == ["10分钟的计时器时间到了。"]


async def rung_beside_a_television(house):
    await house.home.apply(Change(entity_id="media_player.tv", service="media_player.media_play"))
    await house.ask("set a timer for a minute", device_id="kitchen")
    await house.clock.advance(minutes=1)


@pytest.mark.parametrize(
    "text", ["stop", "Okay, stop it.", "stop, stop!", "turn it off", "停", "停下吧", "关掉"]
)
async def test_a_bare_stop_is_for_what_has_just_rung(house, text):
    await rung_beside_a_television(house)
    assert "1" in await reply(house, text, device_id="kitchen")
    assert house.state("media_player.tv") == "playing"
    await house.ask("stop", device_id="kitchen")
    assert house.state("media_player.tv") != "playing"


@pytest.mark.parametrize(
    ("text", "device_id", "seconds"),
    [("stop", "kitchen", 90), ("stop", "study", 5), ("stop the tv", "kitchen", 5)],
)
async def test_any_other_stop_is_for_the_television(house, text, device_id, seconds):
    await rung_beside_a_television(house)
    await house.clock.advance(seconds=seconds)
    await house.ask(text, device_id=device_id)
    assert house.state("media_player.tv") != "playing"


async def test_it_is_what_was_spoken_of_since_the_timer_rang(house):
    await rung_beside_a_television(house)
    await house.ask("turn on the kitchen light", device_id="kitchen")
    await house.ask("turn it off", device_id="kitchen")
    assert house.state("light.kitchen_light") == "off"


async def test_it_sounds_where_it_was_set(house):
    await house.ask("set a timer for a minute", device_id="kitchen-satellite")
    await house.clock.advance(minutes=1)
    assert [each.device_id for each in house.announced] == ["kitchen-satellite"]


async def test_it_asks_for_what_is_missing(house):
    assert await reply(house, "set a timer") == "For how long?"
    assert await reply(house, "five") == "Timer set for 5 minutes."
    assert await reply(house, "set an alarm for tomorrow") == "At what time?"
    assert await reply(house, "six") == "Your alarm will ring tomorrow at 6 AM."
    assert await reply(house, "remind me in an hour") == "What should I remind you of?"
    assert await reply(house, "to stretch") == "I'll remind you in 1 hour: stretch."
    await house.ask("cancel that")
    assert [entry["kind"] for entry in await scheduled(house)] == ["timer", "alarm"]


async def test_snoozing_and_stopping_keep_a_repeating_alarm(house):
    await house.ask("set an alarm for 10:30 am every weekday")
    assert await heard_after(house, minutes=30) == ["This is your 10:30 AM alarm."]
    await house.ask("snooze")
    assert len(await heard_after(house, minutes=9)) == 1
    assert await reply(house, "turn off the alarm") == "I've stopped the alarm."
    assert [entry["due"] for entry in await scheduled(house)] == ["2026-03-05T10:30:00+00:00"]
    assert "every weekday at 9 AM" in await reply(house, "change my alarm to 9")


@pytest.mark.parametrize(
    ("text", "due", "words"),
    [
        ("remind me to call my Mum at 5", "03-04T17:00", "call your Mum"),
        ("tomorrow remind me to call Bob at 3 pm", "03-05T15:00", "call Bob"),
        ("remind me at 5 to book a table for Friday", "03-04T17:00", "book a table for Friday"),
        ("remind me on Friday about the {rent}", "03-06T09:00", "the {rent}"),
        ("remind me to unlock the front door at 9 pm", "03-04T21:00", "unlock the front door"),
        ("明天提醒我下午两点给我妈打电话", "03-05T14:00", "给你妈打电话"),
        ("每月15号提醒我交房租", "03-15T09:00", "交房租"),
    ],
)
async def test_reminders_keep_the_words_and_change_nothing(house, text, due, words):
    assert (await house.ask(text)).actions == ()
    (entry,) = await scheduled(house)
    assert (entry["kind"], entry["due"][5:16]) == ("reminder", due)
    assert entry["text"][:-1].endswith(words)


async def test_reminders_are_listed_by_day_and_cancelled_by_their_words(house):
    await house.ask("remind me at 5 pm to water the plants")
    await house.ask("remind me every day at 8 am to take my pills")
    assert await reply(house, "what reminders do I have today") == "At 5 PM: water the plants."
    await house.ask("cancel the reminder about the plants")
    assert await reply(house, "list my reminders") == "Every day at 8 AM: take your pills."


async def test_a_guest_has_timers_but_not_the_households_reminders(house):
    await house.ask("remind me at 5 pm to see the doctor")
    await house.ask("wake me at 7")
    house.parts.controls.set(guest=True)
    for text in (
        "what are my reminders",
        "cancel my reminder",
        "move the alarm to 9",
        "delete all alarms",
    ):
        assert await reply(house, text) == "I can't do that while guest mode is on."
    await house.ask("set a timer for 5 minutes")
    assert "cancelled" in await reply(house, "cancel the timer")
    assert len(await scheduled(house)) == 2


async def test_the_panel_can_cancel(house):
    await house.ask("set a timer for 5 minutes")
    (entry,) = await scheduled(house)
    statuses = [(await house.http.delete(f"/api/schedule/{entry['id']}")).status for _ in range(2)]
    assert statuses == [200, 404]
    assert await heard_after(house, minutes=6) == []


async def test_there_is_a_limit(house, monkeypatch):
    monkeypatch.setattr("jeremy.skills.schedule.calls.MAX_ENTRIES", 1)
    await house.ask("set a timer for 5 minutes")
    assert "at most" in await reply(house, "set a timer for 6 minutes")
    assert len(await scheduled(house)) == 1
