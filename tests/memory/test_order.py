"""What is told later wins, whatever the clock said."""

import pytest

from tests.kit import VirtualClock, household


async def say(house, text):
    return (await (await house.http.post("/api/ask", json={"text": text})).json())["reply"]


async def listed(house):
    return (await (await house.http.get("/api/memory/memories")).json())["memories"]


@pytest.mark.parametrize("days", [-3, 0, 400])
async def test_the_later_telling_wins_after_a_start_with_a_wrong_clock(tmp_path, days):
    wrong = VirtualClock()
    wrong.jump(days=days)
    for clock, place in [(None, "the blue pot"), (wrong, "the shed"), (None, "the garage")]:
        async with household(tmp_path, clock=clock, embedder="off") as house:
            await say(house, f"remember that the key is in {place} now")
            assert place in await say(house, "where is the key")
            assert place in (await listed(house))[0]["content"]


async def test_the_order_outlasts_an_edit_and_an_export(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        await say(house, "remember that the key is in the blue pot")
        house.clock.jump(days=-3)
        await say(house, "remember that the key is in the shed now")
        path = f"/api/memory/memories/{(await listed(house))[0]['id']}"
        await house.http.put(path, json={"content": "the key is in the loft now"})
        export = await (await house.http.get("/api/memory/export")).read()
    async with household(tmp_path / "new", embedder="off") as house:
        await house.http.post("/api/memory/import", data=export)
        assert "loft" in await say(house, "where is the key")


async def test_an_old_date_that_is_given_overrules_nothing(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        await say(house, "remember that the key is in the shed")
        old = {"content": "the key is in the blue pot", "said_at": "2020-01-01T10:00:00"}
        await house.http.post("/memory/encode", json=old)
        assert "shed" in await say(house, "where is the key")
