"""Ranking, with and without a model."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.status import State
from jeremy.memory.model import Draft
from jeremy.memory.vectors import VectorTable, best, pack
from jeremy.memory.words import name_candidates, name_key, terms
from jeremy.models.embedder import ENGLISH, MULTILINGUAL, load_embedder
from tests.kit import eventually, household
from tests.memory.kit import Jeremy, lies, person

HOME = ("I like green tea", "the car is due for a service", "Pip is allergic to peanuts")
CHINESE_HOME = ("我最喜欢龙井茶", "备用钥匙放在鞋柜里", "汽车下个月要保养")


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("钥匙在哪", "备用钥匙放在鞋柜里"),
        ("備用鑰匙在哪裡？", "备用钥匙放在鞋柜里"),
        ("猫几点吃饭", "猫七点吃"),
        ("wifi密码是什么", "家里的WiFi密码是ＡＢＣ123"),
        ("abc123", "家里的WiFi密码是ＡＢＣ123"),
        ("what did we buy?", "we bought a kettle"),
        ('"kettles" OR NEAR(* -', "we bought a kettle"),
    ],
)
async def test_words_alone(jeremy, question, words):
    for content in (
        "备用钥匙放在鞋柜里",
        "猫七点吃",
        "家里的WiFi密码是ＡＢＣ123",
        "we bought a kettle",
    ):
        await jeremy.tell(content)

    assert await jeremy.ask(question, 1) == [words]


@pytest.mark.parametrize("question", ["zebra", "?!", "the", "🙂", "的"])
async def test_nothing_is_returned_for_want_of_better(jeremy, question):
    assert await jeremy.ask(question) == []
    await jeremy.tell("we bought a kettle")
    assert await jeremy.ask(question) == []


async def test_whom_a_question_is_about(jeremy):
    await jeremy.tell("my shoe size is 38", speaker="Ann")
    await jeremy.tell("my shoe size is 44", speaker="Bob")
    await jeremy.tell("Cleo takes shoe size 30", person("Cleo"), speaker="Ann")
    await jeremy.tell("I like shoes", speaker="Cleo")

    assert await jeremy.ask("what is my shoe size", 1, speaker="Bob") == ["my shoe size is 44"]
    assert await jeremy.ask("what is Ann's shoe size", 1) == ["my shoe size is 38"]
    assert await jeremy.ask("what is Cleo's shoe size", 1) == ["Cleo takes shoe size 30"]


async def test_an_answer_is_found_through_its_question(jeremy):
    turns = ("Hello.", "Lovely day.", "Which band did you see?", "The Owls, at last!", "Good. Bye.")
    for speaker, content in zip(itertools.cycle(("Ann", "Bob")), turns):
        await jeremy.tell(content, speaker=speaker, conversation_id="chat")

    assert await jeremy.ask("which band did Bob see?", 1) == ["The Owls, at last!"]


async def test_of_two_equal_matches_the_later_comes_first(jeremy):
    await jeremy.tell("the gate code is 1111", conversation_id="chat")
    await jeremy.tell("the gate code is 2222", conversation_id="chat")

    assert await jeremy.ask("gate code", 1) == ["the gate code is 2222"]


async def test_what_another_process_wrote_is_found(jeremy):
    await jeremy.tell("first note")
    async with Jeremy(jeremy.root) as other:
        await other.tell("second note")

    assert len(await jeremy.ask("note")) == 2


async def test_the_graph_does_not_depend_on_the_order_of_arrival(tmp_path):
    async with Jeremy(tmp_path / "first") as first:
        records = [
            await first.tell("a", lies("key", "pot")),
            await first.tell("b", lies("spare", "shed")),
            await first.tell("c", person("key", "spare")),
            await first.tell("d", lies("key", "shed")),
        ]
        key = await first.memory.node("spare")
        facts = await first.memory.facts(key.id, history=True)
    assert [(f.value, len(f.memory_ids), bool(f.valid_to)) for f in facts] == [
        ("shed", 2, False),
        ("pot", 1, True),
    ]

    for number, order in enumerate(itertools.islice(itertools.permutations(records), 1, None, 4)):
        async with Jeremy(tmp_path / str(number)) as other:
            await other.memory.take(order)
            assert await other.memory.facts(key.id, history=True) == facts


@given(st.text(max_size=40))
def test_any_text_has_terms_and_a_stable_key(text):
    assert all(terms(text))
    assert name_key(f"  {text} ") == name_key(text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("The Blue Pot", "in the blue pot?"),
        ("杭州市", "我去杭州了"),
        ("Ann", "ANN's"),
        ("key", "my keys"),
    ],
)
def test_a_name_is_found_as_it_is_said(name, text):
    assert name_key(name) in name_candidates(text)


def test_a_large_table_finds_the_nearest_by_signs():
    vectors = np.random.default_rng(1).normal(size=(6000, 384)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    table = VectorTable()
    for start in range(0, 6000, 500):
        table.add(range(start, start + 500), [*map(pack, vectors[start : start + 500])])

    keys, cosines = table.nearest(vectors[17] * 0.4 + vectors[5900] * 0.3, np.arange(6000) == 3)

    assert keys[np.argsort(-cosines)[:2]].tolist() == [17, 5900]
    assert 3 in keys and len(keys) < 1000


@pytest.mark.services
async def test_vectors_are_filled_in_once_the_model_has_loaded(jeremy, embedder):
    for content in (*HOME, *CHINESE_HOME):
        await jeremy.tell(content)
    assert await jeremy.ask("what should I drink?") == []

    await jeremy.memory.use_embedder(embedder)
    assert [await jeremy.memory.embed_some(4) for _ in range(3)] == [4, 2, 0]

    assert await jeremy.ask("what should I drink?", 1) == [HOME[0]]
    assert await jeremy.ask("钥匙在哪") == [CHINESE_HOME[1]]
    await jeremy.restart()
    await jeremy.memory.use_embedder(embedder)
    assert await jeremy.memory.embed_some() == 0
    assert await jeremy.ask("when does the vehicle need maintenance?", 1) == [HOME[1]]


@pytest.mark.services
async def test_a_forgotten_word_leaves_no_vector(jeremy, embedder):
    await jeremy.memory.use_embedder(embedder)
    await jeremy.tell("we own a kettle")
    note = await jeremy.tell("we own a saxophone")
    vectors = [pack(v) for v in embedder.embed(["saxophone", note.content, "kettle"])]

    await jeremy.memory.forget([note.id])

    on_disk = b"".join(path.read_bytes() for path in jeremy.folder.glob("memory.db*"))
    assert [vector in on_disk for vector in vectors] == [False, False, True]


@pytest.mark.services
async def test_an_english_home_that_is_spoken_to_in_chinese_changes_model(tmp_path, hub):
    await load_embedder(hub, MULTILINGUAL)
    async with household(tmp_path, ["memory"], models=hub.folder) as house:
        memory = house.parts.memory
        assert (await eventually(lambda: memory.embedder)).name == ENGLISH
        for content in (*HOME[1:], *CHINESE_HOME[:2]):
            await memory.encode(Draft(content=content))

        await eventually(lambda: house.parts.status.reports["embedder"].detail == MULTILINGUAL)

        assert (await memory.stats())["embedded"] == 4
        for question, words in (("我该喝点什么", CHINESE_HOME[0]), ("谁不能吃花生", HOME[2])):
            assert (await memory.recall(question))[0].record.content == words


async def test_without_its_model_memory_says_so_and_works(tmp_path):
    async with household(tmp_path, ["memory"], models=tmp_path / "none", offline=True) as house:
        await eventually(lambda: house.parts.status.reports["embedder"].state is State.FAILED)
        await house.parts.memory.encode(Draft(content=HOME[0]))

        assert [hit.meaning for hit in await house.parts.memory.recall("tea")] == [None]


@given(st.lists(st.integers(0, 5) | st.integers(0, 999), max_size=300), st.integers(1, 6))
def test_best_is_the_head_of_a_full_sort(scores, count):
    places = best(np.array(scores, np.float32), count).tolist()

    assert [scores[place] for place in places] == sorted(scores, reverse=True)[:count]
    assert len(set(places)) == len(places)


@pytest.mark.parametrize("when", ["the week before 3 May 2025", "in the first half of May 2025"])
async def test_a_vague_phrase_is_placed_by_the_date_in_it(jeremy, when):
    for month, where in ((2, "coast"), (5, "hills"), (9, "lakes")):
        await jeremy.tell(f"we walked by the {where}", said_at=f"2025-0{month}-03T12:00")

    assert await jeremy.ask(f"where did we walk {when}?", 1) == ["we walked by the hills"]
