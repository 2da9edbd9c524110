"""The user is in charge of what is kept, and of who hears it."""

import pytest

from jeremy.memory.model import Draft


async def test_forget_that_erases_the_last_thing_only(say):
    await say("Tom is vegan", "the safe code is 4471", "forget that")
    assert await say.kept() == ["Tom is vegan"]


async def test_forget_that_does_not_reach_back_past_another_turn(say):
    await say("Tom is vegan", "where is my wallet?")
    assert await say("forget that") == "I haven't kept anything like that."
    await say("forget it")
    assert await say.kept() == ["Tom is vegan"]


@pytest.mark.parametrize(
    "words",
    ["forget the last hour", "forget what I said in the past 30 minutes", "忘掉最近一个小时的事"],
)
async def test_a_period_is_forgotten(say, words):
    await say("Tom is vegan")
    say.clock.jump(hours=2)
    await say("Mia plays chess", "the drill is in the attic")
    assert "“Mia plays chess”" in await say(words)
    await say("yes")
    assert await say.kept() == ["Tom is vegan"]


@pytest.mark.parametrize("words", ["forget where the spare key is", "forget about the spare key"])
async def test_a_topic_is_forgotten_with_its_history(say, words):
    await say("the spare key is in the pot", "the spare key is in the shed now")
    offer = await say("the car key is on the hook", words)
    assert "in the pot" in offer
    assert "in the shed" in offer
    assert len(await say.kept()) == 3
    await say("yes")
    assert await say.kept() == ["the car key is on the hook"]


@pytest.mark.parametrize(
    "words",
    [
        "erase all the events in the calendar",
        "delete the events",
        "get rid of that",
        "don't forget that",
        "删除日历里所有的事件",
        "别忘了",
    ],
)
async def test_only_words_about_memory_erase_one(say, words):
    await say("remember that the events of May are in the diary", words)
    assert await say.kept() == ["the events of May are in the diary"]


async def test_a_memory_from_another_conversation_is_named_first(say):
    await say("Tom is vegan", conversation_id="one")
    offer = await say("forget that", conversation_id="two")
    assert offer == "That would erase “Tom is vegan” for good. Shall I?"
    assert await say.kept() == ["Tom is vegan"]


async def test_of_many_memories_the_latest_is_named(say):
    for number in range(30):
        await say.memory.encode(Draft(content=f"Marina planted tree number {number}"))
    offer = await say("Tom is vegan", "forget about Marina")
    assert "30 memories" in offer
    assert "number 29" in offer
    await say("yes")
    assert await say.kept() == ["Tom is vegan"]


@pytest.mark.parametrize(
    ("words", "name"),
    [("my name is sam", "Sam"), ("I'm Anna", "Anna"), ("我叫小明", "小明"), ("I'm vegan", None)],
)
async def test_only_a_name_says_who_is_speaking(say, words, name):
    reply = await say(words, "who am I?")
    assert reply.endswith(f"You're {name}." if name else "You can tell me your name.")


async def test_forgetting_everything_needs_a_yes(say):
    await say("Tom is vegan", "forget everything", "no")
    assert await say.kept() == ["Tom is vegan"]
    await say("forget everything", "yes")
    assert await say.kept() == []


async def test_thats_wrong_erases_what_was_just_told(say):
    await say("Tom is vegan", "Mia lives in York", "where does Mia live?", "that's wrong")
    assert await say.kept() == ["Tom is vegan"]


@pytest.mark.parametrize(
    "script",
    [
        ("Bob plays chess", "Robert lives in York", "merge Robert and Bob", "where does Bob live?"),
        ("Robert lives in York", "Robert's nickname is Bob", "where does Bob live?"),
        ("老王喜欢钓鱼", "王建国住在York", "老王和王建国是同一个人", "老王住在哪"),
    ],
)
async def test_two_names_become_one(say, script):
    assert "York" in await say(*script)


@pytest.mark.services
async def test_what_do_you_know_lists_what_still_holds(judged):
    await judged("Mia lives in York", "Mia plays chess", "Mia moved to Hull", "Tom is vegan")
    assert await judged("what do you know about Mia?") == "Mia plays chess. Mia moved to Hull."


async def test_a_private_memory_needs_the_token_and_the_speaker(say):
    owner = {"speaker": "Ann", "trusted": True}
    await say("remember privately that the present is in the attic", **owner)
    assert "attic" in await say("where is the present?", **owner)
    for fields in ({"speaker": "Ann"}, {"speaker": "Bob", "trusted": True}, {"trusted": True}):
        for words in ("where is it?", "where is the present?", "what did we talk about today?"):
            assert "attic" not in await say(words, **fields)
    assert "attic" not in await say("I'm Ann", "what do you know about the present?", trusted=True)


async def test_a_secret_with_no_owner_is_not_kept(say):
    assert "your name" in await say("remember privately that the present is in the attic")
    assert await say.kept() == []


async def test_a_guest_can_neither_hear_nor_change_memory(say):
    await say("the safe code is 4471", "the drill is in the attic")
    say.house.parts.controls.set(guest=True)
    assert await say("where is the drill?") == await say("where is the ladder?")
    for words in ("what is the safe code?", "what do you know about the safe?"):
        assert "4471" not in await say(words)
    await say("remember that Tom is vegan", "Mia plays chess", "forget about the drill")
    assert len(await say.kept()) == 2
