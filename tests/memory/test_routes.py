import aiohttp
import pytest

from tests.kit import household


@pytest.fixture
async def house(tmp_path):
    async with household(tmp_path, ["memory"], embedder="off") as started:
        yield started


async def send(house, method, path, status=200, **fields):
    response = await house.http.request(
        method, path, **{"params" if method == "GET" else "json": fields}
    )
    assert response.status == status, await response.text()
    return await response.json()


async def encode(house, content, **fields):
    house.clock.jump(minutes=1)
    return (await send(house, "POST", "/memory/encode", content=content, **fields))["id"]


async def test_encode_recall_stats_and_decay(house):
    fields = {"speaker": "Ann", "ref": "D1:3", "shard": "Episodic", "event": "Summer"}
    kept = await encode(house, "we swam in the lake", said_at="2023-07-01T09:00:00", **fields)

    (found,) = (await send(house, "POST", "/memory/recall", query="lake"))["memories"]
    assert found.pop("score") > 0
    assert found == {
        "id": kept,
        "content": "we swam in the lake",
        "shard": "episodic",
        "speaker": "Ann",
        "said_at": "2023-07-01T09:00:00+01:00",
        "ref": "D1:3",
    }
    unused = await encode(house, "we rowed", said_at="2023-07-02", shard="episodic")
    assert await send(house, "POST", "/memory/decay") == {"faded": 1, "ids": [unused]}
    stats = await send(house, "GET", "/memory/stats")
    assert (stats["memories"], stats["shards"]["episodic"], stats["faded"]) == (2, 2, 1)


async def test_the_same_words_under_another_ref_are_another_memory(house):
    assert len({await encode(house, "Thanks!", ref=ref) for ref in ("1", "2", "2")}) == 2


@pytest.mark.parametrize(
    ("first", "second", "memories"),
    [
        ({"said_at": "2026-03-01T08:00"}, {"said_at": "2026-03-01T20:00"}, 2),
        ({"said_at": "2025-07-01T08:00"}, {"said_at": "2025-07-01T07:00Z"}, 1),
        ({"content": "the password is hunter2"}, {"content": "the password is Hunter2"}, 2),
        ({"content": "the password is hunter2"}, {"content": "The password is hunter2."}, 1),
    ],
)
async def test_only_a_true_repeat_is_not_kept(house, first, second, memories):
    told = [{"content": "I took my pill"} | fields for fields in (first, second)]
    assert len({await encode(house, **fields) for fields in told}) == memories


async def test_the_same_deed_later_that_day_is_another_memory(house):
    morning = {await encode(house, "I took my pill") for _ in range(2)}
    house.clock.jump(hours=9)
    assert len(morning) == 1
    assert await encode(house, "I took my pill") not in morning


async def test_bad_input_names_its_cause_and_keeps_nothing(house):
    for path, body, cause in [
        ("/memory/encode", {}, "content"),
        ("/memory/encode", {"content": " "}, "content: it is empty"),
        ("/memory/encode", {"content": ["x"]}, "content"),
        ("/memory/encode", {"content": "x" * 20_001}, "20000"),
        ("/memory/encode", {"content": "x", "shard": "other"}, "shard"),
        ("/memory/encode", {"content": "x", "said_at": "last week"}, "ISO 8601"),
        ("/memory/encode", {"content": "x", "said_at": "0001-01-01"}, "year"),
        ("/memory/encode", {"content": "x", "said_at": "8999-12-31T23:00-12:00"}, "year"),
        ("/memory/encode", {"content": "x", "private": True}, "needs a speaker"),
        ("/memory/encode", {"content": "x", "privat": True}, "privat: no such key"),
        ("/memory/encode", {"content": "\ud800"}, "JSON"),
        ("/memory/recall", {"query": " "}, "query"),
        ("/memory/recall", {"query": "x", "limit": 0}, "limit"),
        ("/api/memory/forget", {}, "ids"),
        ("/api/memory/merge", {"keep": "a", "other": "b"}, "'a'"),
        ("/api/memory/restore", {"name": "../memory.db"}, "There is no"),
        ("/api/memory/sync", {}, "neo4j_url"),
    ]:
        assert cause in (await send(house, "POST", path, 400, **body))["error"]
    assert (await send(house, "GET", "/memory/stats"))["memories"] == 0


async def test_every_route_needs_the_token(house):
    routes = [route for route in house.parts.routes if "/memory/" in str(route.path)]
    async with aiohttp.ClientSession(house.parts.url) as stranger:
        statuses = [
            (await stranger.request(r.method, r.path.format(id="x"))).status for r in routes
        ]
    assert statuses == [401] * 19


async def test_a_private_memory_needs_its_speaker_everywhere(house):
    secret = await encode(house, "the ring is in the attic", speaker="Ann", private=True)
    (fact,) = (await send(house, "GET", f"/api/memory/memories/{secret}", speaker="Ann"))["facts"]

    for path in (f"memories/{secret}", f"facts/{fact['id']}", "nodes/ring"):
        await send(house, "GET", f"/api/memory/{path}", 404, speaker="Bob")
    await send(house, "PUT", f"/api/memory/memories/{secret}", 404, content="x")
    assert (await send(house, "GET", "/api/memory/memories", q="ring"))["total"] == 0
    assert await send(house, "GET", "/api/memory/graph") == {"nodes": [], "edges": [], "total": 0}
    assert await send(house, "POST", "/memory/recall", query="ring") == {"memories": []}
    assert (await send(house, "POST", "/memory/recall", query="ring", speaker="ann"))["memories"]


async def test_browsing_correcting_and_forgetting(house):
    pot = await encode(house, "the spare key is in the blue pot")
    shed = await encode(house, "the spare key is in the shed now")
    told = []
    house.parts.forgotten.listen(told.append)

    page = await send(house, "GET", "/api/memory/memories", limit=1, offset=1, node="spare key")
    assert (page["total"], [memory["id"] for memory in page["memories"]]) == (2, [pot])
    key = await send(house, "GET", "/api/memory/nodes/spare key")
    assert [edge["type"] for edge in key["edges"] if edge["fact"]] == ["LOCATED_AT"]
    story = await send(house, "GET", f"/api/memory/facts/{key['facts'][0]['id']}")
    assert [fact["object"]["name"] for fact in story["history"]] == ["blue pot", "shed"]
    assert [memory["id"] for memory in story["memories"]] == [pot, shed]
    top = await send(house, "GET", "/api/memory/graph", limit=1)
    assert [(node["name"], node["memories"]) for node in top["nodes"]] == [("spare key", 2)]

    await send(house, "PUT", f"/api/memory/memories/{shed}", content="the spare key is in the car")
    await send(house, "GET", "/api/memory/nodes/shed", 404)
    since = await send(house, "POST", "/api/memory/forget", since="2026-03-04T10:01:30Z")
    assert since == {"forgotten": 1}
    assert [each.texts[0][-7:] for each in told] == ["hed now", "the car"]
