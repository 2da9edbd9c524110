"""A backup taken as the Supervisor takes it, while Jeremy runs."""

import asyncio
import shlex
import shutil
from itertools import count

import pytest
from click.testing import CliRunner

from jeremy.cli import main
from jeremy.core import snapshot
from jeremy.core.errors import StorageError
from tests.addon.test_packaging import ADDON
from tests.kit import eventually, household
from tests.memory.kit import files_holding
from tests.memory.test_restoring import contents


async def run_hook(name, data):
    words = [str(data) if word == "/data" else word for word in shlex.split(ADDON[name])[1:]]
    result = await asyncio.to_thread(CliRunner().invoke, main, words)
    assert result.exit_code == 0, result.output


def copy_for_backup(data, to):
    def excluded(folder, names):
        patterns = ADDON["backup_exclude"]
        return [name for name in names if any(map((data / folder / name).match, patterns))]

    shutil.copytree(data, to, ignore=excluded)


async def tell(house, content):
    assert (await house.http.post("/memory/encode", json={"content": content})).status == 200


async def test_a_backup_made_in_mid_write_restores_whole(tmp_path):
    live, restored, told = tmp_path / "live", tmp_path / "restored", set()
    async with household(live, embedder="off") as house:
        await house.ask("set an alarm for 7 am")

        async def keep_writing():
            for number in count():
                await tell(house, content := f"Box {number} is in the loft")
                told.add(content)

        writing = asyncio.create_task(keep_writing())
        await eventually(lambda: len(told) >= 5)
        before = set(told)
        await run_hook("backup_pre", live / "data")
        copy_for_backup(live / "data", restored / "data")
        await run_hook("backup_post", live / "data")
        writing.cancel()
        assert not list((live / "data").glob("snapshot*"))

    for name in ("memory.db", "schedule.db", "turns.db"):  # As a checkpoint in mid-copy leaves one.
        with (restored / "data" / name).open("r+b") as torn:
            torn.truncate(1000)
    async with household(restored, embedder="off") as house:
        assert before <= await contents(house)
        assert [entry.kind for entry in house.parts.agenda.entries.values()] == ["alarm"]
        assert len((await (await house.http.get("/api/turns")).json())["turns"]) == 1
        assert house.parts.status.overall == "ok"


async def test_a_snapshot_that_a_power_cut_left_undoes_nothing_and_goes(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        await tell(house, "The code is marmoset")
        await run_hook("backup_pre", tmp_path / "data")
        (record,) = await house.parts.memory.page()
        await house.http.post("/api/memory/forget", json={"ids": [record.id]})
        await tell(house, "The oars are in the loft")
    async with household(tmp_path, embedder="off") as house:
        assert await contents(house) == {"The oars are in the loft"}
    assert files_holding(tmp_path, "marmoset") == []


async def test_a_damaged_database_does_not_cost_the_others_their_backup(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        await tell(house, "The oars are in the loft")
    (tmp_path / "data/turns.db").write_bytes(b"ruined" * 1000)
    snapshot.take(tmp_path / "data")
    copied = {path.name for path in (tmp_path / "data/snapshot").glob("*.db")}
    assert "memory.db" in copied
    assert "turns.db" not in copied


def test_a_snapshot_that_fails_says_so_and_leaves_nothing(tmp_path):
    (tmp_path / "memory.db").mkdir()
    (tmp_path / "memory.db/x").touch()
    with pytest.raises(StorageError, match="Can't take a snapshot"):
        snapshot.take(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["memory.db"]
