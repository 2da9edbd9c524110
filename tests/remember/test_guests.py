"""A memory that is marked for guests is the only kind that they hear."""

import pytest

from jeremy.memory.model import Draft

WIFI, ASK = "the guest wifi password is bluebell", "what is the guest wifi password?"


async def as_guest(say, *texts):
    say.house.parts.controls.set(guest=True)
    reply = await say(*texts)
    say.house.parts.controls.set(guest=False)
    return reply


@pytest.mark.parametrize(
    ("script", "question"),
    [
        ((WIFI, "guests may hear that"), ASK),
        ((WIFI, "Tom is vegan", "guests can know the guest wifi password", "yes"), ASK),
        (("访客网络密码是bluebell", "这条可以告诉客人"), "访客网络密码是什么"),
    ],
)
async def test_a_guest_hears_what_was_marked_and_nothing_else(say, script, question):
    await say("the safe code is 4471", *script)
    assert "bluebell" in await as_guest(say, question)
    assert "bluebell" in await as_guest(say, question, question)
    refusal = await as_guest(say, "what is the safe code?")
    assert refusal == await as_guest(say, "where is the ladder?")


async def test_the_mark_can_be_taken_off(say):
    await say(WIFI, "guests may hear that", "don't tell guests the guest wifi password")
    assert "bluebell" not in await as_guest(say, ASK)
    assert "bluebell" in await say(ASK)


async def test_a_guest_marks_nothing(say):
    await say(WIFI)
    await as_guest(say, "guests can know the guest wifi password", "yes")
    assert "bluebell" not in await as_guest(say, ASK)


async def test_a_later_change_is_not_marked_by_itself(say):
    await say(WIFI, "guests may hear that", "the guest wifi password is now foxglove")
    reply = await as_guest(say, ASK)
    assert "foxglove" not in reply
    assert "bluebell" not in reply


async def test_what_guests_hear_is_still_not_published(say):
    published = []
    say.house.parts.agent.published.listen(published.append)
    await say.memory.encode(Draft(content=WIFI, for_guests=True))
    assert "bluebell" in await as_guest(say, ASK)
    assert [response.reply for response in published] == [""]


async def test_the_mark_is_set_and_taken_off_through_the_api(say):
    http = say.house.http
    kept = await http.post("/memory/encode", json={"content": WIFI, "for_guests": True})
    assert "bluebell" in await as_guest(say, ASK)
    path = f"/api/memory/memories/{(await kept.json())['id']}"
    changed = await (await http.put(path, json={"for_guests": False})).json()
    assert (changed["content"], changed["for_guests"]) == (WIFI, False)
    assert "bluebell" not in await as_guest(say, ASK)


async def test_a_private_memory_cannot_be_for_guests(say):
    http, secret = say.house.http, {"content": WIFI, "speaker": "Ann", "private": True}
    assert (await http.post("/memory/encode", json=secret | {"for_guests": True})).status == 400
    kept = await (await http.post("/memory/encode", json=secret)).json()
    path = f"/api/memory/memories/{kept['id']}"
    assert (await http.put(path, json={"speaker": "Ann", "for_guests": True})).status == 400
    assert await say.kept("Ann") == [WIFI]
