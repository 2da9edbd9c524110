"""Calendars."""

import pytest

from jeremy.core.errors import UnavailableError
from jeremy.skills.calendar.events import YEAR, fetch_events
from tests.kit import household

ANSWERS = {
    "what's on my calendar today": "You have Piano lesson at 4 PM.",
    "what's on my work calendar tomorrow": "You have Budget meeting tomorrow at 9 AM.",
    "what meetings do I have tomorrow": "You have Budget meeting tomorrow at 9 AM.",
    "who am I having lunch with": "You have Lunch with Priya tomorrow at 12:30 PM.",
    "where am I meeting Priya": "Lunch with Priya is at Cafe Rio.",
    "when is grandma's birthday": "Grandma's birthday is on June 2.",
    "how long is the piano lesson": "Piano lesson lasts 45 minutes.",
    "when is my next swim": "Swimming is on Friday at 7 AM.",
    "how many times am I swimming this week": (
        "2: Swimming on Friday at 7 AM and Swimming on Sunday at 7 AM."
    ),
    "am I free on Saturday": "Yes. There is nothing in the calendar for then.",
    "do I have to go out today": "No. Nothing in the calendar is away from home.",
    "do I have swimming today": "No. I don't see that in the calendar.",
    "what should I return at lunch": (
        "You have Lunch with Priya tomorrow at 12:30 PM. The note says: Return her umbrella"
    ),
    "今天有什么安排": "有这些安排：下午4点Piano lesson。",
}


@pytest.mark.parametrize("question", ANSWERS)
async def test_an_answer_names_only_what_was_asked_for(house, question):
    assert (await house.ask(question)).reply == ANSWERS[question]


async def test_follow_ups(house):
    await house.ask("what do I have today")
    assert (await house.ask("and on Friday?")).reply == "You have Swimming on Friday at 7 AM."
    assert (await house.ask("where is it")).reply == "Swimming is at City Pool."


async def test_a_guest_hears_no_event(house):
    house.parts.controls.set(guest=True)
    for question in ("what's on my calendar tomorrow", "who am I having lunch with"):
        assert "Priya" not in (await house.ask(question)).reply


async def test_a_calendar_that_cannot_be_read_is_not_called_empty(demo, monkeypatch):
    async def fail(*_):
        raise UnavailableError("No answer.")

    monkeypatch.setattr(demo.home, "fetch", fail)
    assert (await demo.ask("am I free tomorrow")).reply == "I couldn't read Family Calendar."


async def test_an_event_is_added(demo):
    await demo.ask("add Dentist to my calendar tomorrow at 3 pm")
    assert (await demo.ask("put yoga on the calendar")).reply == "When is it?"
    await demo.ask("tomorrow at 6 pm")
    reply = (await demo.ask("what's on my calendar tomorrow")).reply
    assert reply == "You have Dentist tomorrow at 3 PM and yoga tomorrow at 6 PM."


@pytest.mark.parametrize(
    "sentence", ["don't add golf to my calendar tomorrow", "add yoga to my calendar every Monday"]
)
async def test_these_add_nothing(demo, sentence):
    response = await demo.ask(sentence)
    assert (response.actions, response.expects_answer) == ((), False)


async def _events(house):
    now = house.clock.now()
    events, _ = await fetch_events(
        house.home, ["calendar.family", "calendar.work"], (now, now + YEAR)
    )
    return {f"{e.summary}, {e.start:%m-%d %H:%M} to {e.end:%H:%M}, {e.location}" for e in events}


LUNCH = "Lunch with Priya, 03-05 12:30 to 13:30, Cafe Rio"
BUDGET = "Budget meeting, 03-05 09:00 to 10:00, "
SWIMS = ["Swimming, 03-06 07:00 to 08:00, City Pool", "Swimming, 03-08 07:00 to 08:00, City Pool"]


@pytest.mark.parametrize(
    ("turns", "new"),
    [
        (["move lunch with Priya to Friday"], "Lunch with Priya, 03-06 12:30 to 13:30, Cafe Rio"),
        (["move lunch with Priya to one"], "Lunch with Priya, 03-05 13:00 to 14:00, Cafe Rio"),
        (["push the budget meeting back half an hour"], "Budget meeting, 03-05 09:30 to 10:30, "),
        (["move the piano lesson an hour earlier"], "Piano lesson, 03-04 15:00 to 15:45, Home"),
        (["move Sunday's swimming to 8"], "Swimming, 03-08 08:00 to 09:00, City Pool"),
        (["move grandma's birthday to June 3"], "Grandma's birthday, 06-03 00:00 to 00:00, "),
        (
            ["reschedule the budget meeting", "Monday at 2 pm"],
            "Budget meeting, 03-09 14:00 to 15:00, ",
        ),
        (["when is the budget meeting", "move it to 11"], "Budget meeting, 03-05 11:00 to 12:00, "),
        (["把明天上午九点的会议改到下午三点"], "Budget meeting, 03-05 15:00 to 16:00, "),
    ],
)
async def test_an_event_is_moved_and_put_back(house, turns, new):
    before = await _events(house)
    for sentence in turns:
        await house.ask(sentence)
    after = await _events(house)
    assert (after - before, len(after)) == ({new}, len(before))
    await house.ask("undo that")
    assert await _events(house) == before


@pytest.mark.parametrize(
    ("turns", "gone"),
    [
        (["cancel lunch with Priya"], [LUNCH]),
        (["cancel my 9 am meeting tomorrow"], [BUDGET]),
        (["delete swimming from the calendar", "the one on Sunday"], SWIMS[1:]),
        (["delete swimming from the calendar", "the first one"], SWIMS[:1]),
        (["delete swimming from the calendar", "both"], SWIMS),
        (["clear my calendar for tomorrow"], [BUDGET, LUNCH]),
        (["取消明天所有的安排"], [BUDGET, LUNCH]),
    ],
)
async def test_cancelling_names_the_events_and_waits_for_a_yes(house, turns, gone):
    before = await _events(house)
    for sentence in turns:
        asked = await house.ask(sentence)
    assert all(event.partition(",")[0] in asked.reply for event in gone)
    assert await _events(house) == before
    await house.ask("yes")
    assert before - await _events(house) == set(gone)


async def test_erasing_all_events_is_about_the_calendar(house):
    asked = await house.ask("erase all the events in the calendar")
    assert asked.reply.startswith("Remove 6 events from the calendar: Piano lesson")
    await house.ask("no")
    assert len(await _events(house)) == 6


@pytest.mark.parametrize("sentence", ["cancel my 9 am meeting tomorrow", "move my next event to 5"])
async def test_a_guest_changes_and_learns_nothing(house, sentence):
    house.parts.controls.set(guest=True)
    assert (await house.ask(sentence)).reply == "The calendar is closed in guest mode."


@pytest.mark.parametrize(
    "attributes",
    [
        {"supported_features": 1},
        {
            "events": [
                {
                    "summary": "Budget meeting",
                    "start": "2026-03-05",
                    "end": "2026-03-06",
                    "rrule": "FREQ=DAILY",
                }
            ]
        },
    ],
)
async def test_what_cannot_be_removed_alone_is_left(house, attributes):
    house.home.set_state("calendar.work", None, attributes)
    assert (await house.ask("cancel the budget meeting")).reply.startswith("I can't remove")


async def test_what_the_calendar_lacks_is_sought_in_memory(tmp_path):
    async with household(tmp_path) as house:
        await house.ask("remember that my dentist appointment is on June 9")
        assert "June 9" in (await house.ask("what time is my dentist appointment")).reply


async def test_a_part_of_a_day_is_asked_about(demo):
    assert (await demo.ask("add yoga to my calendar tomorrow morning")).reply == "When exactly?"
    assert (await demo.ask("at 9")).reply == "Added yoga to Family Calendar, tomorrow at 9 AM."
