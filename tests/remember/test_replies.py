"""What is said for each probability, with heads whose figures are scripted."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.locale import Locale
from jeremy.core.request import Route
from jeremy.memory.answering import answerer, retell
from jeremy.memory.answering.heads import Heads
from jeremy.memory.answering.statements import excerpt
from jeremy.memory.model import Record, new_id
from tests.kit import WEDNESDAY_MORNING, household


@pytest.fixture
def script(monkeypatch):
    def use(answers, revises=0, replaces=0, needs="all"):
        """Only a memory with the signal that it `needs` has a chance of answering."""
        heads = Heads(
            lambda rows: [answers * (r.values[needs] and not r.values["pair"]) for r in rows],
            lambda rows: [revises] * len(rows),
            lambda rows: [replaces] * len(rows),
        )
        monkeypatch.setattr(answerer, "heads_for", lambda _: heads)

    return use


@pytest.mark.parametrize(
    ("settings", "probability", "opening"),
    [
        ({}, 0.9, "Your passport"),
        ({}, 0.8, "I'm not sure"),
        ({}, 0.25, "I'm not sure"),
        ({}, 0.08, "I don't know"),
        ({"recall_strictness": "strict"}, 0.9, "I'm not sure"),
        ({"recall_strictness": "strict"}, 0.25, "I don't know"),
        ({"recall_strictness": "loose"}, 0.8, "Your passport"),
        ({"recall_strictness": "loose"}, 0.08, "I'm not sure"),
    ],
)
async def test_strictness_moves_both_thresholds(say, script, probability, opening):
    script(probability, needs="first_shared")
    reply = await say("remember that my passport is in the safe", "where is my passport kept?")
    assert reply.startswith(opening)
    assert (say.last.route is Route.DECLINED) == opening.startswith("I")


async def test_an_unsure_reply_has_the_users_own_words_and_their_day(say, script):
    script(0.3)
    await say("remember that my tuner is coming tomorrow", speaker="Ann")
    say.clock.jump(days=2)
    assert await say("when is our tuner coming?", speaker="Bo") == (
        'I\'m not sure, but on Wednesday Ann told me: "my tuner is coming tomorrow." '
        "That would be yesterday, March 5."
    )
    assert say.last.private


@pytest.mark.parametrize(
    ("revises", "replaces", "reply"),
    [
        (0.9, 0.9, "The flat costs 1000."),
        (0.0, 0.0, "The flat's rent is 950."),
        (0.9, 0.0, "The flat's rent is 950. But later: the flat costs 1000."),
        (0.4, 0.4, "I'm not sure, but today you told me: \"the flat's rent is 950.\" "
                   'Then today you told me: "the flat costs 1000."'),
    ],
)  # fmt: skip
async def test_a_change_wins_and_a_doubtful_one_is_told_too(say, script, revises, replaces, reply):
    script(0.9, revises, replaces)
    await say("remember that the flat's rent is 950", "remember that the flat costs 1000")
    assert await say("how much is the rent?") == reply


async def test_a_private_change_overrules_nothing_for_others(say):
    await say("the spare key is in the blue pot")
    await say("remember privately that the spare key is in the shed now", speaker="Ann")
    assert await say("where is the spare key?", speaker="Bo") == "The spare key is in the blue pot."


async def test_without_the_judge_on_disk_it_answers_by_words(tmp_path):
    offline = {"offline": True, "models": tmp_path / "models"}
    async with household(tmp_path, ("memory", "remember"), **offline) as house:
        await house.ask("remember that the ladder is in the shed")
        assert (await house.ask("where is the ladder?")).reply == "The ladder is in the shed."


@pytest.mark.parametrize(
    ("words", "listener", "told"),
    [
        ("I work at the library", "Ann", "You work at the library."),
        ("I work at the library", "Bo", "Ann works at the library."),
        ("I'm allergic to my cat", "Bo", "Ann is allergic to Ann's cat."),
        ("I painted the fence", "Bo", "Ann painted the fence."),
        ("I usually catch the early bus", "Bo", "Ann said: I usually catch the early bus."),
        ("我对花生过敏", "Bo", "Ann对花生过敏。"),
    ],
)
def test_words_are_turned_round_or_else_quoted(words, listener, told):
    assert retell(_said(words), WEDNESDAY_MORNING, Locale("en", None), listener) == told


@pytest.mark.parametrize(
    "words", ["The exam was moved to the 15th of May.", "The jam is from the 8th of January."]
)
def test_no_far_year_is_put_into_a_date(words):
    told = retell(_said(words), WEDNESDAY_MORNING, Locale("en", None), "Ann")
    assert "2025" not in told
    assert "2027" not in told


_WORDS = st.sampled_from(
    [
        "I",
        "my",
        "she",
        "tomorrow",
        "on Friday",
        "我",
        "明天",
        "“",
        '"',
        "{name}",
        "İ",
        ".",
        "\n",
        "4471",
    ]
)


@given(st.lists(_WORDS, max_size=12), st.sampled_from(["Ann", "Bo"]))
def test_retelling_loses_no_figure(words, listener):
    record = _said(" ".join(["code", *words]))
    told = retell(record, WEDNESDAY_MORNING, Locale("en", None), listener)
    assert told.count("4471") == words.count("4471")


@given(st.lists(_WORDS, max_size=200), st.lists(_WORDS, max_size=200))
def test_an_excerpt_is_short_and_has_what_was_asked(before, after):
    text = " ".join([*before, "stopcock", *after])
    found = excerpt(text, {"stopcock"}, 360)
    assert "stopcock" in found
    assert found in text
    assert len(found.encode()) <= 360


def _said(words):
    return Record(
        id=new_id(), content=words, shard="semantic", said_at=WEDNESDAY_MORNING, speaker="Ann"
    )


@pytest.mark.parametrize(
    ("told", "asked", "answer"),
    [
        ("my safe code is marmoset", "what is my safe code", "Your safe code is marmoset."),
        ("Wei's birthday is 3/4", "when is Wei's birthday", "Wei's birthday is 3/4."),
        ("the house was built in the 1990s", "when was the house built", "in the 1990s."),
    ],
)
async def test_by_words_a_memory_with_all_of_the_question_answers_it(say, told, asked, answer):
    assert (await say(f"remember that {told}", asked)).endswith(answer)
    assert say.last.route != "declined"


async def test_by_words_one_word_in_common_is_quoted_with_a_doubt(say):
    reply = await say("remember that the key is in the shed", "where is the shed?")
    assert reply.startswith("I'm not sure")
