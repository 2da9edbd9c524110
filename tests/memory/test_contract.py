"""What holds on SQLite and on Neo4j alike."""

from datetime import UTC, datetime, timedelta

import pytest

from jeremy.core.errors import BadInputError
from jeremy.memory.importing import import_items, read_file
from jeremy.memory.model import Extraction, Kind, Period, Shard, Source
from tests.memory.kit import Jeremy, files_holding, lies, person, place, says


async def test_a_memory_comes_back_whole(either):
    odd = "Zoë's \"code\" is 42'); MATCH (n) DETACH DELETE n //\n备用钥匙 🔑"
    fields = {"speaker": "Zoë", "shard": Shard.PROCEDURAL, "ref": "a/1", "conversation_id": "c"}
    kept = await either.tell(
        odd, event="Moving in", said_at=datetime(2020, 1, 2, tzinfo=UTC), **fields
    )
    await either.restart()

    assert await either.memory.records([kept.id]) == [kept]
    assert await either.ask("zoe code") == await either.ask("钥匙在哪") == [odd]
    assert (await either.memory.node("moving in")).kind is Kind.EVENT


async def test_a_change_closes_the_old_fact_and_keeps_its_history(either):
    pot = await either.tell("the spare key is in the pot", lies("the spare key", "pot"))
    shed = await either.tell("the spare key is in the shed", lies("Spare Key", "shed"))
    await either.restart()

    (now,) = await either.memory.facts_of(shed.id)
    before, after = await either.memory.history(now.id)
    assert (before.value, before.valid_from, before.valid_to) == ("pot", pot.said_at, shed.said_at)
    assert (after.value, after.valid_to, after.memory_ids) == ("shed", None, (shed.id,))
    assert await either.ask("where is the spare key?", 1) == [shed.content]
    assert await either.ask("where is the spare key today?", 1) == [shed.content]
    assert await either.ask("where was the spare key before?", 1) == [pot.content]


async def test_old_news_told_late_closes_nothing(either):
    await either.tell("the key is in the shed", lies("key", "shed"))
    await either.tell(
        "the key is in the pot", lies("key", "pot"), said_at=datetime(2020, 1, 1, tzinfo=UTC)
    )
    await either.restart()

    assert await either.holds("key") == ["shed"]


async def test_facts_with_many_values_hold_until_they_are_taken_back(either):
    await either.tell("Ann likes tea", says("Ann", "likes", "tea"))
    await either.tell("Ann likes jam", says("Ann", "likes", "jam"))
    assert await either.holds("Ann") == ["jam", "tea"]

    await either.tell("Ann has gone off tea", says("Ann", "likes", "tea", ended=True))
    await either.restart()

    assert await either.holds("Ann") == ["jam"]
    assert await either.holds("Ann", history=True) == ["jam", "tea"]


async def test_a_repeat_strengthens(either):
    first = await either.tell("The key is in the pot.", lies("key", "pot"))
    again = await either.tell("the key is in the pot", lies("key", "pot"))
    other_words = await either.tell("we keep the key in the pot", lies("key", "the pot"))
    await either.restart()

    (fact,) = await either.memory.facts_of(first.id)
    assert (again.id, (await either.memory.records([first.id]))[0].uses) == (first.id, 1)
    assert fact.memory_ids == (first.id, other_words.id)


async def test_going_back_to_an_old_value_is_news(either):
    for where in ("pot", "shed", "pot"):
        await either.tell(f"the key is in the {where}", lies("key", where))
    await either.restart()

    assert await either.holds("key") == ["pot"]
    assert await either.holds("key", history=True) == ["pot", "shed", "pot"]


async def test_spellings_nicknames_and_merges_make_one_node(either):
    await either.tell("我去了杭州", place("杭州"))
    await either.tell("杭州市下雨了", place("杭州市"))
    await either.tell("Bobby plays chess", says("Bobby", "plays", "chess"))
    await either.tell("We call Robert Bobby", person("Robert", "Bobby"))
    await either.tell("Mr Hale grows leeks", says("Mr Hale", "grows", "leeks"))
    await either.memory.merge("bobby", "mr hale")
    await either.restart()

    robert = await either.memory.node("Mr Hale")
    assert (robert.name, set(robert.aliases)) == ("Robert", {"Bobby", "Mr Hale"})
    assert await either.holds("Robert") == ["leeks", "chess"]
    assert "Mr Hale grows leeks" in await either.ask("tell me about Robert")
    assert await either.memory.count(node_id=(await either.memory.node("杭州市")).id) == 2
    with pytest.raises(BadInputError, match="Nobody"):
        await either.memory.merge("Robert", "Nobody")


async def test_two_hops_find_what_words_alone_do_not(either):
    await either.tell("I travelled to Oslo with Mira", person("Mira"), place("Oslo"))
    for name, project in (("Mira", "Apollo"), ("Tom", "Zeus"), ("Ben", "Hera")):
        await either.tell(f"{name} leads the {project} project", person(name))
    await either.restart()

    question = "what project does the person I travelled with lead?"
    chain = {"I travelled to Oslo with Mira", "Mira leads the Apollo project"}
    assert set(await either.ask(question, 2)) == chain
    assert set(await either.ask(question, 2, graph=False)) != chain


async def test_a_date_finds_what_was_said_then_or_happens_then(either):
    day = datetime(2026, 5, 9, tzinfo=either.clock.zone)
    await either.tell("dinner at the harbour", about=Period(start=day, end=day + timedelta(days=1)))
    await either.tell("dinner with the neighbours")
    either.clock.jump(days=1)
    await either.tell("the boiler was mended")
    either.clock.jump(days=1)
    await either.restart()

    assert await either.ask("which dinner is on 9 May?", 1) == ["dinner at the harbour"]
    assert await either.ask("what did we talk about yesterday?") == ["the boiler was mended"]


async def test_a_private_memory_reaches_only_its_speaker(either):
    await either.tell("the ring is in the box", lies("ring", "box"))
    secret = await either.tell(
        "the ring is in the attic", lies("ring", "attic"), speaker="Ann", private=True
    )
    await either.restart()
    memory = either.memory

    for viewer in (None, "Bob"):
        assert await either.ask("ring attic", speaker="Ann", viewer=viewer) == [
            "the ring is in the box"
        ]
        assert await either.holds("ring", viewer=viewer, history=True) == ["box"]
        assert await memory.node("attic", viewer=viewer) is None
        assert await memory.records([secret.id], viewer=viewer) == []
        assert await memory.count(viewer=viewer) == 1
        assert {n.name for n in (await memory.subgraph(9, viewer=viewer)).nodes} == {"ring", "box"}
        assert await memory.forget([secret.id], viewer=viewer) == 0
    assert "attic" not in memory.names()
    assert await either.ask("attic", 1, viewer="ann") == [secret.content]


async def test_merging_two_people_shares_no_secret(either):
    await either.tell("my diary is under the bed", speaker="Ann", private=True)
    await either.tell("Ann knows Bob", person("Ann"), person("Bob"))
    await either.memory.merge("Bob", "Ann")

    assert await either.ask("diary", viewer="Bob") == []


async def test_forgetting_undoes_all_that_the_words_did(either):
    await either.tell("the key is in the pot", lies("key", "pot"))
    await either.tell("Bobby plays chess", says("Bobby", "plays", "chess"))
    if either.url:  # A write waits only so long for a slow server.
        await either.memory.sharing.sync()
    before = await either.memory.stats()
    words = await either.tell(
        "Xanthippe, or Bobby, put the key in the zigzagurat",
        *(lies("key", "zigzagurat"), person("Xanthippe", "Bobby")),
        conversation_id="c",
    )
    await either.tell("We spoke of the zigzagurat", conversation_id="c", source=Source.SUMMARY)
    await either.memory.back_up()
    told = []
    either.memory.forgotten.listen(told.append)
    assert files_holding(either.root, "zigzagurat")

    assert await either.memory.forget([words.id]) == 1

    assert files_holding(either.root, "zigzag") == files_holding(either.root, "xanthippe") == []
    assert told[0].texts == (words.content, "We spoke of the zigzagurat")
    await either.restart()
    assert await either.memory.stats() == before
    assert await either.holds("key") == ["pot"]
    assert (await either.memory.node("Bobby")).name == "Bobby"


async def test_forgetting_a_period(either):
    await either.tell("an old note")
    either.clock.jump(hours=2)
    await either.tell("a new note")
    now = either.clock.now()
    hour = Period(start=now - timedelta(hours=1), end=now + timedelta(seconds=1))

    assert await either.memory.forget(period=hour) == 1
    await either.restart()
    assert await either.ask("note") == ["an old note"]


async def test_an_edit_leaves_nothing_of_the_old_words(either):
    old = await either.tell("the code is zigzag", speaker="Ann", ref="r")
    new = await either.memory.edit(old.id, "the code is spiral")
    await either.restart()

    assert await either.memory.page() == [new]
    assert (new.speaker, new.ref, new.said_at) == ("Ann", "r", old.said_at)
    assert files_holding(either.root, "zigzag") == []


async def test_use_strengthens_and_associates_and_disuse_only_fades(either):
    oak = await either.tell("Pip climbs the oak")
    elm = await either.tell("Pip climbs the elm")
    vet = await either.tell("the vet opens at nine", kept=True)
    either.memory.use([oak.id, vet.id])
    either.clock.jump(days=200)

    assert [record.id for record in await either.memory.decay()] == [elm.id]
    assert await either.memory.decay() == []
    await either.restart()
    assert await either.ask("what does Pip climb") == [oak.content, elm.content, vet.content]
    either.clock.jump(days=9000)
    await either.memory.decay()
    assert await either.ask("vet", 1) == [vet.content]


async def test_enriching_adds_to_the_graph_once(either):
    note = await either.tell("Ann likes tea")
    assert await either.memory.unenriched(5) == [note]

    for _ in range(2):
        await either.memory.enrich(note.id, Extraction(claims=[says("Ann", "likes", "tea")]))
    await either.restart()

    assert await either.holds("Ann") == ["tea"]
    assert await either.memory.unenriched(5) == []


async def test_an_export_loses_nothing_and_imports_once(either, tmp_path):
    async with Jeremy(tmp_path / "other") as source:
        key = await source.tell("key in pot", lies("key", "pot"), event="Tidying", ref="1")
        secret = await source.tell("a\u2028line", lies("key", "shed"), speaker="Ann", private=True)
        await source.tell("Bob and Rob", person("Bob"), person("Rob"))
        await source.memory.merge("Bob", "Rob")
        await source.memory.forget([(await source.tell("gone")).id])
        source.memory.use([key.id, secret.id])
        exported = await source.memory.export()

    for added in (3, 0):
        items = await read_file(exported, "all.jsonl")
        assert [tally async for tally in import_items(either.memory, items)][-1].added == added
    await either.restart()

    assert await either.memory.export() == exported
    assert (await either.memory.node("Rob")).name == "Bob"
