"""Calendars."""

import pytest

from jeremy.core.errors import UnavailableError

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
