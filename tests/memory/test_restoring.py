"""Losing the store and getting it back, over HTTP."""

import json
import shutil

import pytest

from jeremy.core.errors import StorageError
from jeremy.memory.backups import Backups
from tests.core.test_small_state import HARMS, full_disk, health, say, status
from tests.kit import eventually, household
from tests.memory.kit import files_holding


def home(folder, **settings):
    return household(folder, embedder="off", **settings)


async def call(house, method, path, **body):
    response = await house.http.request(method, f"/api/memory/{path}", json=body or None)
    assert response.ok, await response.text()
    return await response.json()


async def tell(house, content):
    return (await (await house.http.post("/memory/encode", json={"content": content})).json())["id"]


async def contents(house):
    return {each["content"] for each in (await call(house, "GET", "memories"))["memories"]}


def ruin(folder):
    (folder / "data/memory.db").write_bytes(b"ruined" * 1000)


async def test_an_edit_reaches_the_backups_and_an_unchanged_save_changes_nothing(tmp_path):
    async with home(tmp_path) as house:
        edited, same = await tell(house, "the code is zigzag"), await tell(house, "I like tea")
        await call(house, "POST", "backups")
        for words in ("the code is marmot", "the code is walrus"):
            edited = (await call(house, "PUT", f"memories/{edited}", content=words))["id"]
        assert (await call(house, "PUT", f"memories/{same}", content="I like tea"))["id"] == same
    assert files_holding(tmp_path, "zigzag") == files_holding(tmp_path, "marmot") == []
    ruin(tmp_path)
    async with home(tmp_path) as house:
        assert (await call(house, "POST", "restore"))["added"] == 2
        assert await contents(house) == {"the code is walrus", "I like tea"}


async def test_an_edit_that_was_cut_off_reaches_the_backups_later(tmp_path, monkeypatch):
    def refuse(*_):
        raise StorageError("The disk is full.")

    async with home(tmp_path) as house:
        path = f"/api/memory/memories/{await tell(house, 'the code is zigzag')}"
        await call(house, "POST", "backups")
        with monkeypatch.context() as patch:
            patch.setattr(Backups, "scrub", refuse)
            await house.http.put(path, json={"content": "the code is walrus"})
    async with home(tmp_path) as house:
        await house.parts.memory.tidy_up()
    assert files_holding(tmp_path / "data/backups", "walrus")
    assert not files_holding(tmp_path, "zigzag")


@pytest.mark.parametrize("keep", [1, 4])
async def test_a_new_store_never_rotates_a_full_backup_out(tmp_path, keep):
    settings = {"memory_backups": tmp_path / "usb", "keep_backups": keep}
    async with home(tmp_path, **settings) as house:
        await tell(house, "first")
        await tell(house, "second")
        await call(house, "POST", "backups")
    shutil.rmtree(tmp_path / "data")
    async with home(tmp_path, **settings) as house:
        await call(house, "POST", "backups")  # Empty, and in the same second by this clock.
        await tell(house, "third")
        for _ in range(6):
            house.clock.jump(days=8)
            await house.parts.memory.tidy_up()

        done = await call(house, "POST", "restore")

        assert (done["added"], done["known"], done["memories"]) == (2, 1, 3)
        assert len(done["backups"]) == keep + 1
        await call(house, "POST", "backups")
        assert len((await call(house, "GET", "backups"))["backups"]) == keep


@pytest.mark.parametrize("harm", HARMS)
async def test_a_lost_store_is_said_to_be_down_and_is_restored_with_no_restart(tmp_path, harm):
    async with home(tmp_path) as house:
        await say(house, "remember that the key is in the shed")
        await call(house, "POST", "backups")
    HARMS[harm](tmp_path / "data/memory.db")
    async with home(tmp_path) as house:
        assert "jeremy memory restore" in await status(house)
        for words in ("where is my key", "remember that I like tea", "My sister lives in Leeds"):
            assert "memory isn't available" in await say(house, words)
        assert "我的记忆" in await say(house, "记住，户口本放在书柜里")

        assert (await call(house, "POST", "restore"))["added"] == 1

        assert "shed" in await say(house, "where is the key")
        assert "tea" in await say(house, "remember that I like tea")
        assert await health(house) == "ok"


async def test_a_missing_store_with_no_backup_is_reported_and_can_be_started_anew(tmp_path):
    async with home(tmp_path) as house:
        await tell(house, "first")
    (tmp_path / "data/memory.db").unlink()
    async with home(tmp_path) as house:
        assert "empty or missing" in await status(house)
        assert (await call(house, "POST", "restore"))["memories"] == 0
        assert await tell(house, "second")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_store_deleted_while_running_refuses_more_and_loses_nothing(tmp_path, restart):
    async def restored(house):
        assert "jeremy memory restore" in await status(house)
        await call(house, "POST", "restore")
        return await contents(house), await health(house)

    async with home(tmp_path) as house:
        await tell(house, "first")
        for path in tmp_path.glob("data/memory.db*"):
            path.unlink()
        assert "empty or missing" in await say(house, "remember that I like tea")
        if not restart:
            assert await restored(house) == ({"first"}, "ok")
    if restart:
        async with home(tmp_path) as house:
            assert await restored(house) == ({"first"}, "ok")


async def test_memory_opens_by_itself_once_the_disk_has_room(tmp_path):
    async with household(tmp_path, ()):
        pass
    with full_disk():
        house = await (running := home(tmp_path)).__aenter__()
    try:
        assert await health(house) == "degraded"
        await house.clock.advance(minutes=1)
        await eventually(lambda: house.parts.memory)
        assert await tell(house, "first")
    finally:
        await running.__aexit__(None, None, None)


async def test_the_damaged_copy_does_not_outlive_a_forgetting(tmp_path):
    async with home(tmp_path) as house:
        secret, old = await tell(house, "the code is zigzag"), await tell(house, "old news")
        await call(house, "POST", "forget", ids=[old])
        await call(house, "POST", "backups")
    path = tmp_path / "data/memory.db"
    path.write_bytes(b"ruined" + path.read_bytes()[6:])
    async with home(tmp_path) as house:
        aside = (await call(house, "POST", "restore"))["damaged_file"]
        await house.parts.memory.tidy_up()
        assert aside.rpartition("/")[2] in files_holding(tmp_path, "zigzag")
        await call(house, "POST", "forget", ids=[secret])
    assert files_holding(tmp_path, "zigzag") == []


async def test_backups_are_listed_with_their_age_and_one_can_be_chosen(tmp_path):
    async with home(tmp_path) as house:
        await tell(house, "first")
        older = (await call(house, "POST", "backups"))["name"]
        house.clock.jump(hours=2)
        await tell(house, "second")
        newer = (await call(house, "POST", "backups"))["name"]
        details = (await call(house, "GET", "backups"))["details"]
    assert [(each["name"], each["age_s"], each["memories"]) for each in details] == [
        (newer, 0, 2),
        (older, 7200, 1),
    ]
    ruin(tmp_path)
    async with home(tmp_path) as house:
        assert (await call(house, "POST", "restore", name=older))["backups"] == [older]
        assert await contents(house) == {"first"}


async def test_the_sound_lines_of_a_damaged_backup_are_restored(tmp_path):
    async with home(tmp_path) as house:
        await tell(house, "first")
        await tell(house, "second")
        name = (await call(house, "POST", "backups"))["name"]
    backup = tmp_path / "data/backups" / name
    backup.write_bytes(b"\xff\x00" + backup.read_bytes()[2:-20])
    ruin(tmp_path)
    async with home(tmp_path) as house:
        assert (await call(house, "POST", "restore"))["damaged_backups"] == [name]
        assert await contents(house) == {"first"}


@pytest.mark.parametrize("dry_run", ["true", "false"])
async def test_an_import_counts_each_memory_once_and_nothing_else(tmp_path, dry_run):
    def memory(digit):
        said = {"content": f"note {digit}", "shard": "semantic", "said_at": "2026-01-01T10:00:00Z"}
        return {"memory": said | {"id": digit * 24}}

    lines = [
        {"format": "jeremy-memory", "version": 1},
        *map(memory, "1223"),
        *({"forgotten": {"id": digit * 24}} for digit in "34"),
        {"merge": {"keep": "a" * 16, "other": "b" * 16}},
    ]
    async with home(tmp_path) as house:
        sent = {"data": "\n".join(map(json.dumps, lines)), "params": {"dry_run": dry_run}}
        tally = await (await house.http.post("/api/memory/import", **sent)).json()
    assert (tally["total"], tally["done"], tally["added"]) == (2, 2, 2)
