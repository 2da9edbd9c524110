"""The graph that the trained tagger makes of what a family says."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench import graph as benchmark
from jeremy.language.phrasebook import LANGUAGES
from jeremy.memory.memory import Memory
from jeremy.memory.model import HOUSEHOLD, Draft, Kind, Node, Shard
from jeremy.memory.tagging import antecedent, extract, tag
from tests.kit import WEDNESDAY_MORNING, VirtualClock
from training import graph as training

FAMILY = (
    "My sister Anna is allergic to peanuts",
    "Anna lives in Leeds",
    "my sister works at Fernhill",
    "Ida goes to Hillside Primary School",
    "Ida is my daughter",
    "Ida loves strawberries",
    "The spare key is under the blue pot",
    "Tom is my husband",
    "Tom works at Brightwell",
    "Our dentist is Dr Amin",
    "We have a dog called Rufus",
    "The passports are in the safe",
    "Gran lives in Whitby",
    "Gran takes ramipril every morning",
    "Tom doesn't like olives",
    "The stopcock is under the sink",
    "Anna's wedding is on 12 June in York",
    "Our plumber is Ivo",
    "The tent is in the loft",
    "The spare key is in the shed now",
)


@pytest.fixture
async def memory(tmp_path):
    async with Memory.open(tmp_path, VirtualClock()) as opened:
        yield opened


async def tell(memory, *statements, **fields):
    return [await memory.encode(Draft(content=each, **fields)) for each in statements][-1]


async def holds(memory, name, **options):
    node = await memory.node(name, **options)
    facts = await memory.facts(node.id, **options)
    return {fact.predicate: fact.value for fact in facts if fact.subject == node}


async def test_twenty_family_facts_give_what_was_named_once_each_with_what_holds_now(memory):
    await tell(memory, *FAMILY)
    graph = await memory.subgraph(100)

    def named(kind):
        return sorted(n.name for n in graph.nodes if n.kind is kind and n.name != HOUSEHOLD.name)

    assert named(Kind.PERSON) == ["Anna", "Dr Amin", "Gran", "Ida", "Ivo", "Rufus", "Tom"]
    assert named(Kind.PLACE) == [
        *("Brightwell", "Fernhill", "Hillside Primary School", "Leeds", "Whitby", "York"),
        *("blue pot", "loft", "safe", "shed", "sink"),
    ]
    assert named(Kind.THING) == [
        *("olives", "passports", "peanuts", "ramipril", "spare key", "stopcock"),
        *("strawberries", "tent"),
    ]
    assert named(Kind.EVENT) == ["Anna's wedding"]
    about_anna = {"allergic to": "peanuts", "home": "Leeds", "work": "Fernhill"}
    assert (await holds(memory, "sister")).items() >= about_anna.items()

    key = await memory.node("spare key")
    assert [fact.value for fact in graph.facts if fact.subject == key] == ["shed"]
    beside = {end for *pair, _ in graph.together if key.id in pair for end in pair}
    assert (await memory.node("blue pot")).id not in beside


async def test_a_role_and_its_name_are_one_node_in_chinese(memory):
    await tell(memory, "我妹妹住在苏州", "小芸是我妹妹", "小芸对芒果过敏")
    assert await holds(memory, "妹妹") == {"home": "苏州", "allergic to": "芒果"}
    assert (await memory.node("妹妹")).name == "小芸"


async def test_two_sisters_are_two_people_until_one_is_forgotten(memory):
    second = await tell(memory, "Anna is my sister", "Nora is my sister")
    assert await memory.node("Anna") != await memory.node("Nora")
    await memory.forget([second.id])
    assert (await memory.node("sister")).name == "Anna"


async def test_each_speaker_has_a_sister_of_their_own(memory):
    await tell(memory, "Anna is my sister", "my sister lives in Leeds", speaker="Sam")
    await tell(memory, "Nora is my sister", "my sister lives in Hull", speaker="Bob")
    assert [await holds(memory, name) for name in ("Anna", "Nora")] == [
        {"home": "Leeds"},
        {"home": "Hull"},
    ]


async def test_a_private_memory_does_not_tell_others_who_a_role_is(memory):
    await tell(memory, "The lawyer lives in Leeds")
    await tell(memory, "Our lawyer is Imelda", speaker="Sam", private=True)
    lawyer = await memory.node("lawyer")
    assert (lawyer.name, lawyer.aliases) == ("lawyer", ())
    assert await memory.node("Imelda") is None


@pytest.mark.parametrize(
    ("first", "second", "meant", "fact"),
    [
        ("Nora is my sister", "she is allergic to sesame", "Nora", {"allergic to": "sesame"}),
        ("Tom bought a drill", "it is in the garage", "drill", {"location": "garage"}),
        ("小芸是我妹妹", "她住在苏州", "小芸", {"home": "苏州"}),
    ],
)
async def test_an_antecedent_is_kept_beside_the_words(memory, first, second, meant, fact):
    assert antecedent(second, await tell(memory, first)) == meant
    record = await tell(memory, second, antecedent=meant)
    assert (record.content, record.antecedent) == (second, meant)
    assert await holds(memory, meant) == fact
    assert record.id in [hit.record.id for hit in await memory.recall(meant)]


async def test_a_pronoun_with_nothing_to_stand_for_gives_no_fact(memory):
    assert antecedent("she likes figs", await tell(memory, "The tent is in the loft")) is None
    assert (await tell(memory, "she likes figs", speaker="Sam")).extraction.claims == ()


async def test_an_edit_keeps_the_antecedent_only_with_its_pronoun(memory):
    record = await tell(memory, "she likes figs", antecedent="Nora")
    record = await memory.edit(record.id, "she likes plums")
    assert await holds(memory, "Nora") == {"likes": "plums"}
    assert (await memory.edit(record.id, "Ida likes plums")).antecedent is None
    assert await memory.node("Nora") is None


def test_a_name_that_the_household_has_is_found_whole():
    known = [Node("1", "Rest And Be Thankful", Kind.PLACE, ())]
    (sentence,) = tag("We stopped near Rest And Be Thankful", known)
    assert ("place", known[0].name) in [(span.label, span.text) for span in sentence.spans]


@pytest.mark.parametrize(
    ("text", "shard"),
    [
        ("Ida likes figs", Shard.SEMANTIC),
        ("We went to Whitby last Saturday", Shard.EPISODIC),
        ("To bleed the radiator, turn the key and then close it", Shard.PROCEDURAL),
        ("我下周二去苏州", Shard.EPISODIC),
    ],
)
def test_a_statement_gets_its_shard(text, shard):
    assert extract(Draft(content=text, said_at=WEDNESDAY_MORNING)).shard is shard


@pytest.mark.parametrize(
    ("told", "day"),
    [
        ("I booked the dentist for March 21", "2026-03-21"),
        ("I booked a table on March 21", "2026-03-21"),
        ("I bought tickets for Friday", "2026-03-06"),
        ("I signed up for a race, it's on May 17", "2026-05-17"),
        ("我约了3月21号去洗牙", "2026-03-21"),
        ("我订了周五的票", "2026-03-06"),
        ("I booked the dentist on Monday", "2026-03-02"),
        ("I paid the bill for February 20", "2026-02-20"),
        ("We got married on May 17", "2025-05-17"),
        ("我周五买了一辆车", "2026-02-27"),
        ("My dog is called Friday", None),
    ],
)
def test_what_has_been_arranged_is_still_to_come(told, day):
    period = extract(Draft(content=told, said_at=WEDNESDAY_MORNING)).period
    assert (period and period.start.date().isoformat()) == day


@pytest.mark.parametrize("told", ["my car is blue", "my brother is tall", "我的车是蓝色的"])
def test_what_something_is_like_is_no_name_for_it(told):
    (mention,) = extract(Draft(content=told, said_at=WEDNESDAY_MORNING)).mentions
    assert mention.name in ("car", "brother", "车")
    assert not mention.aliases


_PIECES = ("my ", "sister ", "Anna", "'s ", " is ", "in ", "not ", "she ", "and ", "the shed")
_ODD = ("我", "妹妹", "的", "在", "过敏", "。", ",", ".", "\n", " ", "İ", "ß", "３/４", "🙂", "'")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(_PIECES + _ODD), max_size=14).map("".join))
def test_any_words_are_read_and_a_span_is_a_part_of_them(text):
    text = f"Ida {text}"
    for sentence in tag(text):
        for span in sentence.spans:
            assert text[sentence.start + span.start : sentence.start + span.end] == span.text
    read = extract(Draft(content=text, said_at=WEDNESDAY_MORNING, speaker="Sam"))
    assert all(mention.name.strip() for mention in read.mentions)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_weights_are_small_and_as_new_as_the_examples(language):
    weights = training.folder_of(language) / "weights"
    made_from = (weights / training.DIGEST_FILE).read_text().strip()
    assert made_from == training.digest(language), "Run script/train --only graph."
    assert all(path.stat().st_size < 500_000 for path in weights.glob("graph.*"))


def test_the_benchmark_counts_misses_and_fragments():
    statement = benchmark.Statement(text="", people=["Ida"], places=["Hill School"])
    names = {"Ida": Kind.PERSON, "School": Kind.PLACE, "goes": Kind.THING}
    tally = benchmark.score(statement, [Node(name, name, kind, ()) for name, kind in names.items()])
    counted = ("people found", "places found", "miscut", "unlisted")
    assert [tally[each] for each in counted] == [1, 0, 1, 1]
