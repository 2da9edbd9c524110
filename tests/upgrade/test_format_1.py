"""A data folder in format 1 opens whole.

The files in `format_1/` are what that format's Jeremy wrote. Never change them.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.core.test_small_state import health, say
from tests.kit import SKILLS, WEDNESDAY_MORNING, VirtualClock, household
from tests.memory.kit import files_holding
from tests.memory.test_restoring import call, contents

FROZEN = Path(__file__).with_name("format_1")
FORGOTTEN = "18f5b3eef2a9aa8b6b56a7db"
SMALL_FILES = {
    "controls.json": '{"muted":false,"guest":false,"volume":35}',
    "nicknames.json": '{"version":1,"nicknames":'
    '[{"nickname":"tall lamp","entity_id":"light.standing_light"}]}',
    "memory.forgotten": f"{FORGOTTEN}\n",
    "notes/bikes.md": "- the pump is in the porch\n",
}
THERMOMETER = "sensor.jeremy_simulated_temperature"
BACKUP = "memory-20260304T101500+0000.jsonl"
PUBLIC = {
    "the passport is in the desk",
    "The passport is in the safe now",
    "Roberto lives in Bristol",
    "Bobby is allergic to shellfish",
    "雨伞放在门后面",
}


@pytest.fixture
def old(tmp_path):
    data = tmp_path / "data"
    for folder in ("notes", "backups"):
        (data / folder).mkdir(parents=True)
    for dump in FROZEN.glob("*.sql"):
        with closing(sqlite3.connect(data / f"{dump.stem}.db")) as db:
            db.executescript(f"{dump.read_text()}PRAGMA user_version=1; PRAGMA journal_mode=WAL")
    for name, text in SMALL_FILES.items():
        (data / name).write_text(text)
    shutil.copy(FROZEN / "export.jsonl", data / "backups" / BACKUP)
    return tmp_path


def home(folder):
    clock = VirtualClock()
    clock.jump(hours=1)
    return household(folder, ("sensors", *SKILLS), clock, embedder="off")


async def get(house, path, **query):
    return await (await house.http.get(path, params=query)).json()


async def check_memory(house):
    assert await contents(house) == PUBLIC
    own = (await get(house, "/api/memory/memories", speaker="Priya"))["memories"]
    assert [each["content"] for each in own if each["private"]] == ["The tickets are in the attic"]
    assert "attic" not in await say(house, "where are the tickets")

    assert "safe" in await say(house, "where is the passport")
    assert "门后面" in await say(house, "雨伞放在哪里")
    facts = (await call(house, "GET", "nodes/passport"))["facts"]
    assert {fact["value"].split()[-1]: fact["valid_to"] is None for fact in facts} == {
        "desk": False,
        "safe": True,
    }
    assert (await call(house, "GET", "nodes/Bobby"))["node"]["name"] == "Roberto"

    line = (
        '{"memory":{"content":"the gate code is 4096","shard":"semantic",'
        f'"said_at":"2026-03-04T10:07:00Z","id":"{FORGOTTEN}"}}}}'
    )
    sent = f'{{"format": "jeremy-memory", "version": 1}}\n{line}'
    assert (await (await house.http.post("/api/memory/import", data=sent)).json())["forgotten"] == 1


async def test_memory_opens_whole_and_again(old):
    for _ in range(2):
        async with home(old) as house:
            await check_memory(house)
            while await house.parts.memory.reread_some():
                pass
            await check_memory(house)
            await house.parts.memory.tidy_up()
            assert await health(house) == "ok"


async def test_the_rest_opens_whole(old):
    async with home(old) as house:
        turns = (await get(house, "/api/turns"))["turns"]
        assert len(turns) == 14
        assert "set an alarm for 7:15 am every weekday" in [turn["heard"] for turn in turns]
        entries = (await get(house, "/api/schedule"))["entries"]
        assert [(each["kind"], each["due"], each["repeats"]) for each in entries] == [
            ("command", "2026-03-04T18:00:00+00:00", True),
            ("alarm", "2026-03-05T07:15:00+00:00", True),
            ("reminder", "2026-04-03T09:00:00+01:00", True),
            ("watch", None, True),
        ]
        assert (await get(house, "/api/status"))["controls"]["volume"] == 35
        samples = await house.parts.local.history(THERMOMETER, WEDNESDAY_MORNING, house.clock.now())
        assert samples[0].state == "19.5"
        assert "the pump is in the porch" in await say(house, "read my bikes note")

        await say(house, "turn on the tall lamp")
        await say(house, "cosy")
        house.home.set_state("cover.garage_door", "open")
        await house.clock.advance(seconds=1)
        changed = ("light.standing_light", "switch.heater", "light.porch_light")
        assert [house.state(each) for each in changed] == ["on"] * 3


async def test_its_backup_restores_a_store_lost_before_the_upgrade(old):
    (old / "data/memory.db").unlink()
    async with home(old) as house:
        assert await health(house) == "degraded"
        assert (await call(house, "POST", "restore", name=BACKUP))["added"] == 6
        await check_memory(house)


async def test_its_export_imports(tmp_path):
    async with home(tmp_path) as house:
        await house.http.post("/api/memory/import", data=(FROZEN / "export.jsonl").read_bytes())
        await check_memory(house)


async def test_forgetting_reaches_its_turns_and_backups(old):
    async with home(old) as house:
        found = (await call(house, "GET", "memories"))["memories"]
        await call(house, "POST", "forget", ids=[m["id"] for m in found if "shell" in m["content"]])
    assert files_holding(old, "shellfish") == []
