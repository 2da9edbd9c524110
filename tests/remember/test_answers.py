import pytest

from bench.household import run
from bench.household.scripts import Asked, Said
from jeremy.core.request import Route
from tests.kit import household

UNKNOWN = "I don't know. Nobody has told me that."


async def test_the_spare_key_is_found_after_a_restart(tmp_path):
    parts = {"attach": ("memory", "remember"), "embedder": "off"}
    async with household(tmp_path, **parts) as house:
        told = await house.ask("Remember that the spare key is under the blue pot.")
        assert told.reply == "OK, I'll remember that the spare key is under the blue pot."
    async with household(tmp_path, **parts) as house:
        answer = await house.ask("where is the spare key?")
        assert answer.reply == "The spare key is under the blue pot."
        assert answer.private


async def test_a_change_replaces_a_fact_and_keeps_its_history(say):
    await say("the spare key is in the blue pot", "the spare key is in the shed now")
    assert await say("where is the spare key?") == "The spare key is in the shed now."
    assert await say("Where was it before?") == "Before that, the spare key was in the blue pot."
    await say("the spare key is in the blue pot")
    assert await say("where is the spare key?") == "The spare key is in the blue pot."


async def test_two_facts_about_one_subject_both_hold(say):
    await say("the cat eats at seven", "the cat sleeps in the laundry room")
    assert await say("when does the cat eat?") == "The cat eats at seven."
    assert await say("where does the cat sleep?") == "The cat sleeps in the laundry room."


async def test_a_pronoun_is_what_was_last_spoken_of(say):
    await say("the drill is in the garage", "no, it's in the attic", conversation_id="a")
    say.clock.jump(hours=1)
    assert await say("where's the drill?", conversation_id="b") == "The drill's in the attic."


async def test_a_trip_has_its_real_dates_and_is_past_once_it_is_over(say):
    await say("我下周要去杭州出差，帮我记一下", "I'm flying to Oslo next Friday")
    say.clock.jump(days=30)
    assert await say("我上次去杭州市是什么时候") == "你3月9日到3月15日去了杭州出差。"
    assert await say("when did I go to Oslo?") == "You were flying to Oslo on March 13."
    assert await say.memory.node("杭州市") == await say.memory.node("杭州")


async def test_yesterday_is_summed_up_without_other_days(say):
    await say("Tom plays chess")
    say.clock.jump(days=1)
    await say("Mia is learning Spanish")
    say.clock.jump(days=1)
    recap = await say("what did we talk about yesterday?")
    assert recap == "Here's what I noted. Mia is learning Spanish."


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("Mia is allergic to peanuts", "when is her birthday?"),
        ("my sister's birthday is on May 3", "when is my birthday?"),
        ("the key is in the shed", "where is the shed?"),
        ("I live near Tom", "where does Tom live?"),
        ("my sister lives in York and my brother works in Hull", "where does my brother live?"),
        ("my dentist is in Leeds", "where do I work?"),
    ],
)
async def test_a_near_miss_is_not_an_answer(say, told, asked):
    await say(told)
    assert await say.kept() == [told]
    await say(asked)
    assert say.last.route is Route.DECLINED


@pytest.mark.parametrize(
    "question",
    ["why is the sky blue?", "where is Paris?", "how do I boil an egg?", "天空为什么是蓝色的"],
)
async def test_general_knowledge_is_left_for_the_language_model(say, question):
    await say("my car is blue", "Anna lives in Paris", "I like boiled eggs", "我的车是蓝色的")
    await say(question)
    assert say.last.route is Route.NONE


async def test_a_days_plans_join_the_calendar_and_memory(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        await house.ask("we're going to Portugal in July")
        reply = (await house.ask("what are we doing in July?")).reply
        assert "calendar" in reply
        assert "Portugal" in reply


async def test_a_dislike_is_not_told_as_a_taste(say):
    assert "You like" not in await say("I don't like jazz", "what music do I like?")


async def test_i_is_whoever_is_speaking(say):
    await say("I'm Anna", "I work at the library", conversation_id="anna")
    assert await say("where do I work?", speaker="anna") == "You work at the library."
    assert await say("where does Anna work?", speaker="Bob") == "Anna works at the library."
    assert await say("where do I work?", speaker="Bob") == UNKNOWN


@pytest.mark.parametrize(
    ("kind", "reply", "answered", "verdict"),
    [
        ("change", "It is in the shed.", True, "right"),
        ("change", "It was in the pot, and is in the shed.", True, "wrong"),
        ("change", 'I\'m not sure, but you told me: "it is in the shed"', False, "unsure"),
        ("change", 'I\'m not sure, but you told me: "it is in the pot"', False, "missed"),
        ("change", UNKNOWN, False, "missed"),
        ("unanswerable", "It is in the shed.", True, "wrong"),
        ("unanswerable", UNKNOWN, False, "right"),
    ],
)
def test_the_benchmarks_verdicts(kind, reply, answered, verdict):
    asked = Asked(kind, Said("where is the key?"), "shed", "pot")
    assert asked.verdict(reply, answered=answered) == verdict


@pytest.mark.services
async def test_the_benchmark_plays_any_folder_of_scripts(tmp_path):
    (tmp_path / "boat_en.yaml").write_text(
        "- The oars are in the boathouse.\n- 2\n"
        "- [paraphrase, 'Where do we keep the oars?', boathouse]\n"
        "- [paraphrase, 'Where are the oars?', garage]\n"
    )
    figures = (await run(tmp_path))["boat"]["en"]
    assert (figures["right_percent"], figures["invented"], figures["kept"]) == (50, 1, 1)
