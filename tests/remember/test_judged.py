"""Answering with the real judge. It is Wednesday 4 March 2026."""

import pytest

from jeremy.core.request import Route
from tests.kit import eventually, household

pytestmark = pytest.mark.services
UNKNOWN = "I don't know. Nobody has told me that."


async def sure(say, *texts):
    reply = await say(*texts)
    assert say.last.route not in (Route.DECLINED, Route.NONE), reply
    return reply


@pytest.mark.parametrize(
    ("language", "old", "new", "asked", "now", "before"),
    [
        ("en", "Omar works at Fernhill", "Omar has handed in his notice and joined Northgate",
         "where does Omar work", "Northgate", "Fernhill"),
        ("en", "the spare fuses are in the hall cupboard",
         "I've shifted the box of fuses out to the garage",
         "where are the spare fuses", "garage", "cupboard"),
        ("en", "I'm going to Oslo next Friday", "I cancelled my trip to Oslo",
         "when am I going to Oslo", "cancelled", "March 13"),
        ("zh", "我下周五去杭州出差", "杭州的出差取消了", "我什么时候去杭州", "取消", "13"),
    ],
)  # fmt: skip
async def test_an_outdated_fact_is_not_told(judged, old, new, asked, now, before):
    reply = await sure(judged, old, new, asked)
    assert now in reply
    assert before not in reply


async def test_a_vague_question_hears_that_the_trip_is_off(judged):
    told = ("I'm going to Oslo next Friday", "I cancelled my trip to Oslo")
    reply = await judged(*told, "when am I going")
    assert "cancelled" in reply
    assert "March 13" not in reply


async def test_a_pronoun_is_the_person_just_named(judged):
    await judged("Nora is my sister", "she is allergic to sesame")
    assert await judged.kept() == ["Nora is my sister", "she is allergic to sesame"]
    assert await sure(judged, "what is Nora allergic to") == "Nora is allergic to sesame."
    await judged("what am I allergic to")
    assert judged.last.route is Route.DECLINED


async def test_a_pronoun_takes_nothing_from_another_conversation(judged):
    await judged("remember that the front page is in the blue folder", conversation_id="a")
    reply = await judged("remember that it's time for junk food", conversation_id="b")
    assert reply == "OK, I'll remember that it's time for junk food."


async def test_one_trade_is_not_told_as_another(judged):
    reply = await judged("the mechanic we trust is Ivo", "what's the name of the builder we trust")
    assert judged.last.route is Route.DECLINED
    assert reply == UNKNOWN or reply.startswith("I'm not sure")


@pytest.mark.parametrize(
    ("told", "asked", "expected"),
    [
        ("remember Wei's birthday is 3/4", "when is Wei's birthday", "3/4"),
        ("remember my blood pressure is 120/80", "what is my blood pressure", "120/80"),
        ("the house was built in the 1990s", "when was the house built", "1990s"),
    ],
)
async def test_figures_are_told_as_they_were_said(judged, told, asked, expected):
    assert expected in await sure(judged, told, asked)


@pytest.mark.parametrize("language", ["zh"])
@pytest.mark.parametrize(
    ("told", "asked", "expected"),
    [
        ("王医生的诊所在人民路", "王大夫的诊所在哪", "人民路"),
        ("the spare key is under the flowerpot", "备用钥匙在哪里", "flowerpot"),
    ],
)
async def test_another_word_or_language_finds_it(judged, told, asked, expected):
    assert expected in await judged(told, asked)


@pytest.mark.parametrize(
    "story",
    [
        "I had tea with Oliver yesterday|Oliver is a nurse|"
        "What's the job of the guy I had tea with?|nurse",
        "Tom's lesson is on Mondays|my lesson has moved to Fridays|when is Tom's lesson?|Monday",
        "I'm flying to Rome on April 20|when am I going to Italy?|April 20",
    ],
)
async def test_what_words_alone_would_miss_is_told_or_quoted(judged, story):
    *said, expected = story.split("|")
    assert expected in await judged(*said)


async def test_a_near_miss_that_has_nearly_every_word_is_no_answer(judged):
    told = "the car key is in the drawer"
    await judged(told, "where is the car?")
    assert await judged.kept() == [told]
    assert judged.last.route is Route.DECLINED


async def test_a_dose_is_told_with_the_day_it_was_said(judged):
    await judged("Gran takes 5 mg of ramipril every morning")
    judged.clock.jump(days=20)
    assert await sure(judged, "how much ramipril does Gran take") == (
        "Gran takes 5 mg of ramipril every morning. You told me that on March 4."
    )


@pytest.mark.parametrize("asked", ["where's the stopcock", "how do I turn the water off"])
async def test_a_note_answers(judged, asked):
    line = "- The stopcock is under the stairs. Turn it clockwise to shut the water off."
    await judged.house.parts.notes.append("house.md", line)
    assert (await sure(judged, asked)).startswith("Your note house.md says: The stopcock is under")


async def test_what_was_told_overrules_a_note(judged):
    await judged.house.parts.notes.append("house.md", "- The wifi password is tulip42")
    reply = await sure(judged, "the wifi password is maple77 now", "what's the wifi password?")
    assert reply == "The wifi password is maple77 now."


async def test_two_hops(judged):
    await judged("I went to Berlin with Marco", "Nina leads the Zephyr project")
    await judged("Marco leads the Atlas project")
    answer = await sure(judged, "what project does the person I travelled with lead?")
    assert "Marco leads the Atlas project." in answer
    assert "Zephyr" not in answer


async def test_advice_brings_up_a_taste(judged):
    await judged("I like oolong tea", "I like jazz")
    judged.clock.jump(days=14)
    assert await sure(judged, "what should I drink?") == "You like oolong tea."


async def test_a_list_has_every_fact_that_holds(judged):
    await judged("Ida is allergic to walnuts", "Ida likes figs", "Ben is allergic to bee stings")
    reply = await judged("Ida is allergic to cats too", "what allergies do we have?")
    assert [word in reply for word in ("walnuts", "bee", "cats", "figs")] == [True] * 3 + [False]


async def test_the_last_of_many_changes_wins(judged):
    for place in ("shed", "attic", "car", "cellar", "porch", "garage", "kitchen", "study"):
        await judged(f"the drill is in the {place}")
    assert await sure(judged, "where is the drill?") == "The drill is in the study."
    assert "kitchen" in await sure(judged, "where was it before?")


async def test_long_repetitive_memories_are_told_in_part(judged):
    for name in ("Ann", "Bo", "Cy"):
        await judged(f"remember that {f'{name} has the red and the blue and the key, ' * 45}")
    await judged("remember that " + "The walls are thick. " * 80 + "The gate code is 4471.")
    reply = await judged("what is the gate code?")
    assert "4471" in reply
    assert len(await judged("who has the key?")) < 2000


@pytest.mark.parametrize(
    ("told", "asked", "expected"),
    [
        ("my shares are in Brightwell Water", "which stocks do I own?", "Brightwell"),
        ("the train to Gran's takes two hours", "how long is the train to Gran's?", "two hours"),
    ],
)
async def test_what_was_told_answers_a_question_that_sounds_unsupported(
    tmp_path, told, asked, expected
):
    async with household(tmp_path) as house:
        await eventually(lambda: house.parts.answerer.judge, 280)
        assert (await house.ask(asked)).route is Route.DECLINED
        await house.ask(f"remember that {told}")
        assert expected in (await house.ask(asked)).reply
        assert expected not in (await house.ask("book me a train to Gran's")).reply


async def test_recall_puts_the_answer_before_what_only_has_the_words(judged):
    post, answer = judged.house.http.post, "We paid 400 pounds for the canoe."
    for content in (answer, "I wonder how much paint the canoe will need, and what it will cost."):
        await post("/memory/encode", json={"content": content}, raise_for_status=True)
    query = "How much did the canoe cost?"
    assert (await judged.memory.recall(query))[0].record.content != answer
    found = await (await post("/memory/recall", json={"query": query})).json()
    assert found["memories"][0]["content"] == answer
