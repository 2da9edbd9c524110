"""Kills, a full disk, a damaged file, backups and migrations."""

import multiprocessing
import random
import resource
import shutil
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from jeremy.core.errors import StorageError
from jeremy.core.status import State
from jeremy.memory.backups import Backups
from jeremy.memory.model import Draft
from jeremy.memory.stores import schema
from tests.kit import household
from tests.memory import writer
from tests.memory.kit import Jeremy, files_holding, lies


@pytest.mark.services
async def test_no_acknowledged_memory_is_lost_in_100_kills(tmp_path):
    chance, acknowledged = random.Random(5), []
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([writer.__name__])
    for _ in range(100):
        ours, theirs = processes.Pipe(duplex=False)
        child = processes.Process(target=writer.write_for_ever, args=(tmp_path, theirs))
        child.start()
        theirs.close()
        acknowledged.append(ours.recv())
        time.sleep(chance.uniform(0, 0.05))  # noqa: ASYNC251
        child.kill()
        child.join()
        assert child.exitcode == -signal.SIGKILL
        acknowledged += writer.drain(ours)

    async with Jeremy(tmp_path) as jeremy:
        assert [record.id for record in await jeremy.memory.records(acknowledged)] == acknowledged
        stats = await jeremy.memory.stats()
        assert stats["facts"] + stats["closed_facts"] == stats["memories"] > 100


async def test_a_full_disk_refuses_the_write_and_loses_nothing(jeremy):
    kept = []
    # The kernel refuses to let a file grow, in the middle of a write, as a full disk does.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limits[1]))
    try:
        with pytest.raises(StorageError, match="space"):
            for number in range(1000):
                kept.append(
                    (await jeremy.tell(f"note {number} " * 300, lies("key", f"p{number}"))).id
                )
        assert len(await jeremy.ask("note", 1000)) == len(kept) > 0
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    kept.append((await jeremy.tell("there is room again")).id)
    await jeremy.restart()
    assert [record.id for record in await jeremy.memory.page(limit=1000)] == kept[::-1]


async def test_forgetting_that_could_not_finish_is_finished_later(jeremy, monkeypatch):
    def refuse(*_):
        raise StorageError("The disk is full.")

    note = await jeremy.tell("zigzag")
    backup = await jeremy.memory.back_up()
    (half_written := backup.parent / ".writing-x").mkdir()
    shutil.copy(backup, half_written)
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(Backups, "scrub", refuse)
        await jeremy.memory.forget([note.id])
    assert files_holding(jeremy.root, "zigzag")

    await jeremy.restart()
    await jeremy.memory.tidy_up()
    assert files_holding(jeremy.root, "zigzag") == []


async def test_no_page_of_a_busy_file_keeps_a_forgotten_word(jeremy):
    notes = [await jeremy.tell(f"note {n}", lies(f"zigzag{n:03}x", "pot")) for n in range(150)]
    await jeremy.memory.forget(note.id for note in notes[::2])

    assert [n for n in range(150) if files_holding(jeremy.root, f"zigzag{n:03}x")] == [
        *range(1, 150, 2)
    ]


async def test_an_old_copy_of_the_file_brings_nothing_back(tmp_path):
    async with Jeremy(tmp_path) as jeremy:
        note = await jeremy.tell("zigzag")
    copy = (jeremy.folder / "memory.db").read_bytes()
    async with jeremy:
        await jeremy.memory.forget([note.id])
    (jeremy.folder / "memory.db").write_bytes(copy)

    async with jeremy:
        assert await jeremy.ask("zigzag") == []


@pytest.mark.parametrize(("page", "salvaged"), [("sqlite_schema", False), ("claims", True)])
async def test_a_damaged_file_is_kept_and_restored_from(tmp_path, page, salvaged):
    async with Jeremy(tmp_path) as jeremy:
        await jeremy.tell("note backed up", lies("key", "pot"))
        regretted = await jeremy.tell("note regretted")
        backup = await jeremy.memory.back_up()
        shutil.copy(backup, tmp_path / "unscrubbed")
        await jeremy.memory.forget([regretted.id])
        await jeremy.tell("note since")
    shutil.copy(tmp_path / "unscrubbed", backup)
    path = jeremy.folder / "memory.db"
    with closing(sqlite3.connect(path)) as db:
        (root,) = db.execute(
            "SELECT rootpage FROM sqlite_schema WHERE name = ?", (page,)
        ).fetchone() or (1,)
    with path.open("r+b") as file:
        file.seek((root - 1) * 4096)
        file.write(b"\xff" * 4096)
    damaged = path.read_bytes()

    async with household(tmp_path, ["memory"], embedder="off") as house:
        report = house.parts.status.reports["memory"]
        refused = await house.http.post("/memory/encode", json={"content": "more"})
        assert (report.state, refused.status, path.read_bytes()) == (State.FAILED, 507, damaged)
        assert "jeremy memory restore" in report.detail == (await refused.json())["error"]

        assert (await house.http.post("/api/memory/restore")).ok

        contents = {record.content for record in await house.parts.memory.page()}
        assert contents == {"note backed up"} | ({"note since"} if salvaged else set())
        assert house.parts.status.overall == "ok"
    assert [kept.read_bytes() for kept in path.parent.glob("memory-damaged-*.db")] == [damaged]


@pytest.mark.parametrize("garbled", [b"\xff\xfe\xff", b'"""'])
async def test_damage_inside_a_memory_is_named_and_mended_while_running(tmp_path, garbled, caplog):
    async with Jeremy(tmp_path) as jeremy:
        await jeremy.tell("zigzag note")
        await jeremy.tell("note in both")
        good = await jeremy.memory.back_up()
        await jeremy.tell("note since")
    path = jeremy.folder / "memory.db"
    path.write_bytes(path.read_bytes().replace(b'"content":"zig', b'"content":"' + garbled))

    async with household(tmp_path, ["memory"], embedder="off") as house:
        for refused in (
            await house.http.post("/memory/recall", json={"query": "note"}),
            await house.http.post("/api/memory/backups"),
        ):
            assert refused.status == 507
            assert "jeremy memory restore" in (await refused.json())["error"]
        assert list(good.parent.iterdir()) == [good]

        done = await (await house.http.post("/api/memory/restore")).json()

        assert done["damaged_file"]
        assert done["added"] == await house.parts.memory.count() == 3
    assert "zag note" not in caplog.text


@pytest.mark.parametrize("harm", ["a bad page", "cut short"])
async def test_what_lies_beyond_the_damage_is_saved(tmp_path, harm):
    async with Jeremy(tmp_path) as jeremy:
        for n in range(100):
            await jeremy.tell(f"note {n:03} {'x' * 200}")
    path = jeremy.folder / "memory.db"
    whole = path.read_bytes()
    at = whole.rfind(b"note 030") // 4096 * 4096
    holed = whole[:at] + b"\xff" * 4096 + whole[at + 4096 :]
    path.write_bytes(holed if harm == "a bad page" else whole[:-4096])

    async with household(tmp_path, ["memory"], embedder="off") as house:
        assert (await (await house.http.post("/api/memory/restore")).json())["added"] >= 88


async def test_a_backup_that_cannot_be_read_gives_way_to_the_one_before(tmp_path):
    async with Jeremy(tmp_path) as jeremy:
        await jeremy.tell("a note")
        older = await jeremy.memory.back_up()
        jeremy.clock.jump(days=7)
        newer = await jeremy.memory.back_up()
    newer.write_bytes(newer.read_bytes()[:-20])
    (jeremy.folder / "memory.db").write_bytes(b"ruined" * 1000)

    async with household(tmp_path, ["memory"], embedder="off") as house:
        named = await house.http.post("/api/memory/restore", json={"name": newer.name})
        assert "line 2" in (await named.json())["error"]
        done = await (await house.http.post("/api/memory/restore")).json()
        assert (done["backup"], done["added"]) == (older.name, 1)


async def test_backups_are_weekly_and_rotate(jeremy):
    await jeremy.memory.tidy_up()
    assert jeremy.memory.backups.all() == []
    await jeremy.tell("a note")
    (jeremy.folder / "backups").mkdir()
    (users_own := jeremy.folder / "backups" / "memory-mine.jsonl").touch()

    for _ in range(36):
        await jeremy.memory.tidy_up()
        jeremy.clock.jump(days=1)

    days = [path.name[7:15] for path in jeremy.memory.backups.all()]
    assert days == ["20260318", "20260325", "20260401", "20260408"]
    assert users_own.exists()
    assert jeremy.memory.backups.all()[0].stat().st_mode & 0o077 == 0


async def test_a_migration_is_preceded_by_a_backup(jeremy):
    await jeremy.tell("a note")
    exported = await jeremy.memory.export()
    schema.MIGRATIONS.append("CREATE TABLE later (id)")
    try:
        await jeremy.restart()
    finally:
        schema.MIGRATIONS.pop()

    assert [path.read_bytes() for path in jeremy.memory.backups.all()] == [exported]
    with pytest.raises(StorageError, match="newer Jeremy"):
        await jeremy.restart()


async def test_the_words_are_kept_when_reading_them_fails(jeremy, caplog):
    jeremy.memory.extract = lambda draft, *_: int(draft.content)
    await jeremy.memory.encode(Draft(content="zigzag"))

    assert await jeremy.ask("zigzag") == ["zigzag"]
    assert "ValueError" in caplog.text
    assert "zigzag" not in caplog.text
