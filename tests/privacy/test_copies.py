"""The copies of a memory's words: old turn records, and what the schedule says."""

import json
import sqlite3
from contextlib import closing

import pytest

from jeremy.memory.memory import Memory
from jeremy.skills.schedule.entries import Kind
from tests.kit import SKILLS, WEDNESDAY_MORNING, VirtualClock, eventually, household
from tests.memory.kit import files_holding


def jeremy(folder, **settings):
    return household(folder, ("memory", "remember"), embedder="off", **settings)


async def ask(house, text, **fields):
    body = {"text": text, "conversation_id": "one", **fields}
    return (await (await house.http.post("/api/ask", json=body)).json())["reply"]


async def heard(house, **query):
    turns = (await (await house.http.get("/api/turns", params=query)).json())["turns"]
    return [turn["heard"] for turn in reversed(turns) if turn["heard"]]


async def cut_off(*_):
    """As a power cut just after the memory's own transaction."""


@pytest.mark.parametrize("by", ["ids", "since"])
async def test_an_interrupted_forget_takes_only_its_own_turns(tmp_path, monkeypatch, by):
    clock = VirtualClock()
    async with jeremy(tmp_path, clock=clock) as house:
        await ask(house, "remember that Tom is vegan")
        await ask(house, "blah blah")
        clock.jump(hours=1)
        since = clock.now().isoformat()
        await ask(house, "remember that my safe code is marmoset")
        await ask(house, "why did you do that")
        await ask(house, "rhubarb rhubarb")
        newest = (await house.parts.memory.page())[0]
        with monkeypatch.context() as patch:
            patch.setattr(Memory, "_erased", cut_off)
            what = {"ids": [newest.id], "since": since}[by]
            await house.http.post("/api/memory/forget", json={by: what})
    assert "turns.db" in files_holding(tmp_path, "marmoset")
    async with jeremy(tmp_path, clock=clock) as house:
        unrelated = ["rhubarb rhubarb"] if by == "ids" else []
        assert await heard(house) == ["remember that Tom is vegan", "blah blah", *unrelated]
        await house.parts.memory.tidy_up()
        assert files_holding(tmp_path, "marmoset") == []


def write_format_1(path, turns):
    for old in path.parent.glob(f"{path.name}*"):
        old.unlink()
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(
            "CREATE TABLE turns (id INTEGER PRIMARY KEY, at REAL NOT NULL, record TEXT NOT NULL);"
            "CREATE INDEX turns_by_time ON turns (at); PRAGMA user_version = 1"
        )
        for conversation, said, reply, tool, memories in turns:
            record = {
                **{"at": WEDNESDAY_MORNING.isoformat(), "door": "http", "area": None},
                **{"conversation_id": conversation, "heard": said, "reply": reply},
                **{"route": "sentences", "intent": tool, "refusal": "", "actions": []},
                "tools": [{"name": tool, "arguments": {}, "ok": True}] if tool else [],
                **{"memories": memories, "timings_ms": {"total": 1.0}, "private": bool(tool)},
            }
            row = WEDNESDAY_MORNING.timestamp(), json.dumps(record, ensure_ascii=False)
            db.execute("INSERT INTO turns (at, record) VALUES (?, ?)", row)


async def test_turn_records_of_format_1_open_whole_and_get_their_origins(tmp_path):
    async with jeremy(tmp_path) as house:

        async def keep(**draft):
            return (await (await house.http.post("/memory/encode", json=draft)).json())["id"]

        ring = await keep(content="the ring is in the boot", speaker="Sam", private=True)
        code = await keep(content="the safe code is marmoset")
    turns = [
        ("a", "你好", "你好。", "", []),
        ("a", "what is the code", "It is marmoset.", "recall", [code]),
        ("b", "where is the ring", "In the boot.", "recall", [ring]),
        ("a", "say that again", "It is marmoset.", "say_again", []),
        ("b", "repeat that", "In the boot.", "say_again", []),
        ("c", "why did you do that", 'I said: "In the boot."', "explain", []),
    ]
    write_format_1(tmp_path / "data/turns.db", turns)
    async with household(tmp_path, ()) as house:  # With no memory to say whose they are.
        assert await heard(house, speaker="Sam") == ["你好"]
    async with jeremy(tmp_path) as house:
        assert await heard(house, speaker="Sam") == [turn[1] for turn in turns]
        assert await heard(house) == ["你好", "what is the code", "say that again"]
        await house.http.post("/api/memory/forget", json={"ids": [code]})
        assert files_holding(tmp_path, "marmoset") == []


@pytest.fixture
async def briefed(tmp_path):
    """A household whose routine tells a memory at five past ten."""
    (tmp_path / "files/routines").mkdir(parents=True)
    (tmp_path / "files/routines/key.yaml").write_text(
        "{name: Key, when: every day at 10:05 am, steps: [say: Hello., where is the spare key]}"
    )
    async with household(tmp_path, SKILLS, embedder="off", files=tmp_path / "files") as house:
        await ask(house, "remember that the spare key is in the marmoset")
        yield house


@pytest.mark.parametrize("guests", [False, True])
async def test_a_scheduled_routine_tells_guests_no_memory(briefed, guests):
    await briefed.http.post("/api/controls", json={"guest": guests})
    await briefed.clock.advance(minutes=6)
    (said,) = await eventually(lambda: briefed.announced)
    assert "Hello" in said.text
    assert ("marmoset" in said.text) is not guests


async def test_an_unsaid_announcement_goes_with_its_memory(briefed, tmp_path, monkeypatch):
    async def no_speaker(_):
        return False

    async def waiting():
        entries = (await (await briefed.http.get("/api/schedule")).json())["entries"]
        return any(entry["kind"] == Kind.NOTICE for entry in entries)

    monkeypatch.setattr(briefed, "announce", no_speaker)
    await briefed.clock.advance(minutes=6)
    await eventually(waiting)
    assert any(name.startswith("schedule.db") for name in files_holding(tmp_path, "marmoset"))
    (record,) = await briefed.parts.memory.page()
    await briefed.http.post("/api/memory/forget", json={"ids": [record.id]})
    assert not await waiting()
    assert files_holding(tmp_path, "marmoset") == []
