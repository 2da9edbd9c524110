"""What only a shared graph does."""

import asyncio

import pytest

from jeremy.core.status import State
from tests.kit import VirtualClock, eventually, household
from tests.memory.kit import Jeremy, files_holding, lies, person, says

pytestmark = pytest.mark.services
EDGES = (
    "MATCH (a)-[r]->(b) RETURN coalesce(a.name, a.content), type(r), coalesce(b.name, b.content)"
)


@pytest.fixture
async def pair(tmp_path, neo4j):
    clock = VirtualClock()
    async with (
        Jeremy(tmp_path / "kitchen", neo4j.url, clock) as kitchen,
        Jeremy(tmp_path / "study", neo4j.url, clock) as study,
    ):
        yield kitchen, study


async def settled(*jeremys):
    for jeremy in jeremys * 2:
        await jeremy.memory.sharing.sync()


async def test_the_server_holds_a_graph_that_reads_well(pair, neo4j):
    kitchen, _ = pair
    first = await kitchen.tell("key in pot", lies("key", "pot"), speaker="Ann")
    second = await kitchen.tell("Annie likes tea", says("Annie", "likes", "tea"))
    await kitchen.memory.merge("Ann", "Annie")
    kitchen.memory.use([first.id, second.id])
    await kitchen.memory.save_uses()
    await settled(kitchen)

    edges = {(a, kind, b) for a, kind, b in neo4j.query(EDGES)}
    assert (
        len(
            edges
            & {
                ("key in pot", "RELATES_TO", second.content),
                (second.content, "RELATES_TO", "key in pot"),
            }
        )
        == 1
    )
    assert {edge for edge in edges if {edge[0], edge[2]} != {first.content, second.content}} == {
        ("Ann", "PARTICIPATES_IN", "key in pot"),
        ("key in pot", "MENTIONS", "key"),
        ("key in pot", "MENTIONS", "pot"),
        ("key", "LOCATED_AT", "pot"),
        ("Annie likes tea", "MENTIONS", "Ann"),
        ("Ann", "RELATES_TO", "Annie likes tea"),
    }
    assert neo4j.query("MATCH (p:Person) RETURN p.name, p.aliases") == [["Ann", ["Annie"]]]
    assert neo4j.query("MATCH (:Thing)-->(p:Place) RETURN p.name") == [["pot"]]
    assert len(neo4j.query("SHOW CONSTRAINTS")) == 3


async def test_one_jeremy_corrects_and_erases_what_the_other_heard(pair, neo4j):
    kitchen, study = pair
    await kitchen.tell("key in pot", lies("key", "pot"))
    moved = await study.tell("key in zigzagurat", lies("key", "zigzagurat"))
    await settled(study, kitchen)
    assert await kitchen.holds("key") == ["zigzagurat"]
    held = "MATCH ()-[r:LOCATED_AT]->(p) WHERE r.valid_to IS NULL RETURN p.name"
    assert neo4j.query(held) == [["zigzagurat"]]
    told = []
    study.memory.forgotten.listen(told.append)

    await kitchen.memory.forget([moved.id])
    await settled(kitchen, study)

    assert await study.ask("key") == ["key in pot"]
    assert told[0].memory_ids == (moved.id,)
    assert files_holding(study.root, "zigzag") == []
    assert neo4j.query(held) == [["pot"]]
    everything = "MATCH (n) OPTIONAL MATCH (n)-[r]->() RETURN properties(n), properties(r)"
    assert "zigzag" not in str(neo4j.query(everything))


async def test_writing_at_once_loses_nothing(pair, neo4j):
    async def talk(jeremy, name):
        for number in range(8):
            await jeremy.tell(f"key in {name}{number}", lies("key", f"{name}{number}"))

    await asyncio.gather(talk(pair[0], "pot"), talk(pair[1], "shed"))
    await settled(*pair)

    assert await pair[0].memory.export() == await pair[1].memory.export()
    facts = "MATCH ()-[r:LOCATED_AT]->() RETURN count(r), count(r.valid_to)"
    assert neo4j.query(facts) == [[16, 15]]


async def test_memories_wait_out_an_outage_and_a_restart_and_arrive_once(tmp_path, neo4j):
    async with Jeremy(tmp_path, neo4j.url) as jeremy:
        await jeremy.tell("said before")
        doomed = await jeremy.tell("said and regretted")
        await settled(jeremy)
        neo4j.stop()
        try:
            await jeremy.tell("said during", person("Ann"))
            await jeremy.memory.forget([doomed.id])
            assert set(await jeremy.ask("said")) == {"said before", "said during"}
            assert (await jeremy.memory.stats())["waiting"] == 1
        finally:
            await asyncio.to_thread(neo4j.start)

    async with Jeremy(tmp_path, neo4j.url) as jeremy:
        assert (await jeremy.memory.stats())["waiting"] == 0
    contents = neo4j.query("MATCH (m:Memory) RETURN m.content ORDER BY m.id")
    assert contents == [["said before"], ["said during"]]


async def test_an_emptied_server_is_filled_again(pair, neo4j):
    await pair[0].tell("key in pot", lies("key", "pot"))
    await settled(*pair)
    before = sorted(neo4j.query(EDGES))

    neo4j.empty()
    await settled(*pair)

    assert sorted(neo4j.query(EDGES)) == before != []


async def test_a_wrong_password_degrades_and_is_never_shown(tmp_path, neo4j, caplog):
    url = f"bolt://neo4j:hunter2@127.0.0.1:{neo4j.port}"
    async with household(tmp_path, ["memory"], neo4j_url=url, embedder="off") as house:
        await eventually(lambda: house.parts.status.reports["neo4j"].state is State.FAILED)

        assert "refuses the password" in house.parts.status.reports["neo4j"].detail
        assert (await house.http.post("/memory/encode", json={"content": "kept"})).ok
    assert "hunter2" not in caplog.text
