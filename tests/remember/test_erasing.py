"""Forgetting reaches the copies outside memory, whatever gets in its way."""

import sqlite3
from contextlib import closing

import pytest

from jeremy.agent.records import Records
from jeremy.core.errors import StorageError
from jeremy.memory.memory import Memory
from tests.kit import household
from tests.memory.kit import files_holding


def jeremy(folder):
    return household(folder, attach=("memory", "remember"), embedder="off")


async def told(house, text="the safe code is zigzag"):
    await house.ask(f"remember that {text}")
    await house.parts.records.latest(1)  # The turn's record is written by now.
    return (await house.parts.memory.page())[0].id


def refuse(*_):
    raise StorageError("The disk is full.")


async def cut_off(*_):
    """As a power cut just after the memory's own transaction."""


@pytest.mark.parametrize("linked", [False, True])
async def test_recordings_go_with_no_room_open(tmp_path, linked):
    folder = tmp_path / ("usb" if linked else "data/recordings")
    (folder / ".writing-x").mkdir(parents=True)
    for path in (folder / "1.wav", folder / ".writing-x" / "2.wav"):
        path.write_bytes(b"RIFF")
    async with jeremy(tmp_path) as house:
        if linked:
            (tmp_path / "data" / "recordings").symlink_to(folder)
        await house.parts.memory.forget([await told(house)])
    assert list(tmp_path.rglob("*.wav")) == []


async def test_upkeep_finishes_after_a_power_cut(tmp_path, monkeypatch):
    async with jeremy(tmp_path) as house:
        with monkeypatch.context() as patch:
            patch.setattr(Memory, "_erased", cut_off)
            await house.parts.memory.forget([await told(house)])
    assert "turns.db" in files_holding(tmp_path, "zigzag")
    async with jeremy(tmp_path) as house:
        await house.parts.memory.tidy_up()
        assert files_holding(tmp_path, "zigzag") == []


async def test_a_failure_is_told_and_a_later_success_does_not_hide_it(tmp_path, monkeypatch):
    async with jeremy(tmp_path) as house:
        memory = house.parts.memory
        first, second = await told(house), await told(house, "Tom is vegan")
        with monkeypatch.context() as patch:
            patch.setattr(Records, "erase", refuse)
            answer = await house.http.post("/api/memory/forget", json={"ids": [first]})
        assert answer.status == 507
        assert {name[:8] for name in files_holding(tmp_path, "zigzag")} == {"turns.db"}
        await memory.forget([second])
        await memory.tidy_up()
        assert files_holding(tmp_path, "zigzag") == []


async def test_a_reader_of_the_turn_records_is_named(tmp_path):
    async with jeremy(tmp_path) as house:
        memory_id = await told(house)
        with closing(sqlite3.connect(tmp_path / "data" / "turns.db")) as reader:
            reader.execute("BEGIN").execute("SELECT * FROM turns").fetchall()
            with pytest.raises(StorageError, match=r"reading .*turns\.db"):
                await house.parts.memory.forget([memory_id])
        await house.parts.memory.tidy_up()
        assert files_holding(tmp_path, "zigzag") == []


@pytest.mark.parametrize("words", ["forget that", "forget the last 5 minutes"])
async def test_upkeep_after_a_whole_erasure_spares_the_other_turns(tmp_path, words):
    async with jeremy(tmp_path) as house:
        await told(house, "Tom is vegan")
        house.clock.jump(hours=1)
        await told(house)
        await house.ask(words)
        await house.ask("yes")
        await house.ask("forget the last 2 minutes")
        await house.parts.memory.tidy_up()
        heard = [record.heard for record in await house.parts.records.latest(9) if record.heard]
        assert heard == ["remember that Tom is vegan"]
