"""The switches, nicknames and schedule, when their files or the clock go wrong."""

import asyncio
import resource
from contextlib import contextmanager

import pytest

from tests.kit import VirtualClock, household

PARTS = ("control", "questions", "schedule")
HARMS = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:15]),
}


async def say(house, text):
    return (await (await house.http.post("/api/ask", json={"text": text})).json())["reply"]


async def changed_by(house, text):
    return [house.home.entities[each.entity_id].name for each in (await house.ask(text)).actions]


async def status(house):
    return await (await house.http.get("/api/status")).text()


async def health(house):
    return (await (await house.http.get("/health")).json())["status"]


async def due(house):
    return [e["due"] for e in (await (await house.http.get("/api/schedule")).json())["entries"]]


@contextmanager
def full_disk():
    """The kernel refuses to let any file grow."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


async def test_files_that_never_held_anything_are_no_fault(tmp_path):
    for _ in range(2):
        async with household(tmp_path, PARTS) as house:
            assert await health(house) == "ok"


@pytest.mark.parametrize("harm", HARMS)
async def test_lost_switches_fail_safe_and_the_status_says_why(tmp_path, harm):
    async with household(tmp_path, ()) as house:
        house.parts.controls.set(guest=True)
    HARMS[harm](tmp_path / "data/controls.json")
    async with household(tmp_path, ()) as house:
        controls = house.parts.controls
        assert controls.values.muted and controls.values.guest
        assert "controls.json is damaged" in await status(house)
        controls.set(muted=False, guest=False)
        assert await health(house) == "ok"


async def test_a_mute_on_a_full_disk_is_saved_once_there_is_room(tmp_path):
    async with household(tmp_path, ()) as house:
        with full_disk():
            house.parts.controls.set(muted=True)
    async with household(tmp_path, ()) as house:
        assert house.parts.controls.values.muted
        assert await health(house) == "ok"


@pytest.mark.parametrize("harm", HARMS)
async def test_a_lost_schedule_and_lost_nicknames_are_reported(tmp_path, harm):
    async with household(tmp_path, PARTS) as house:
        await say(house, "set a timer for 20 minutes")
        await say(house, "call the standing light the big lamp")
    for name in ("schedule.db", "nicknames.json"):
        HARMS[harm](tmp_path / "data" / name)
    for _ in range(2):
        async with household(tmp_path, PARTS) as house:
            shown = await status(house)
            assert "schedule.db is damaged" in shown and "nicknames.json is damaged" in shown
            assert shown.count("put back a copy") == 2
            for words in ("how much time is left", "cancel the timer"):
                assert "can't read my saved schedule" in await say(house, words)

    async with household(tmp_path, PARTS) as house:
        warned = "a restart would lose it" in await say(house, "set a timer for 5 minutes")
        taught = "now means" in await say(house, "call the standing light the tall lamp")
    async with household(tmp_path, PARTS) as house:
        anew = harm != "cut"  # What is left of a file isn't written over.
        assert (not warned, taught, bool(await due(house))) == (anew, anew, anew)
        assert await health(house) == ("ok" if anew else "degraded")


@pytest.mark.parametrize("harm", ["deleted", "emptied"])
@pytest.mark.parametrize("then", ["", "set a timer for 5 minutes"])
async def test_files_lost_while_running_are_written_again(tmp_path, harm, then):
    async with household(tmp_path, PARTS) as house:
        await say(house, "set a timer for 20 minutes")
        await say(house, "call the standing light the big lamp")
        house.parts.controls.set(volume=40)
        for name in ("schedule.db", "nicknames.json", "controls.json"):
            HARMS[harm](tmp_path / "data" / name)
        if then:
            await say(house, then)
        await house.clock.advance(minutes=1)
        assert "nicknames.json was missing" in await status(house)
    async with household(tmp_path, PARTS) as house:
        assert len(await due(house)) == 1 + bool(then)
        assert await changed_by(house, "turn on the big lamp") == ["Standing Light"]
        assert (house.parts.controls.values.volume, await health(house)) == (40, "ok")


async def test_nicknames_taught_at_the_same_moment_are_all_kept(tmp_path):
    names = {"Standing Light": "big lamp", "Porch Light": "beacon", "Heater": "dragon"}
    async with household(tmp_path, PARTS) as house:
        await asyncio.gather(*(say(house, f"call the {a} the {b}") for a, b in names.items()))
    async with household(tmp_path, PARTS) as house:
        for name, nickname in names.items():
            assert await changed_by(house, f"turn on the {nickname}") == [name]


async def test_a_restart_on_a_full_disk_finds_timers_and_memories(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        await say(house, "set a timer for 20 minutes")
        await say(house, "remember that the key is in the shed")
    with full_disk():
        async with household(tmp_path, embedder="off") as house:
            assert "20 minutes left" in await say(house, "how much time is left")
            assert "shed" in await say(house, "where is the key")
            assert "space" in await say(house, "set a timer for 5 minutes")
            await house.clock.advance(minutes=20)
            assert [each.text for each in house.announced] == ["Your timer for 20 minutes is done."]


@pytest.mark.parametrize(
    ("words", "hours_out", "meant"),
    [
        ("remind me at 9 pm to call Bob", -72, "04T21"),
        ("turn on the heater at 9 pm", -72, "04T21"),
        ("remind me at 9 pm to call Bob", -14, "04T21"),
        ("remind me at 9 pm to call Bob", 72, "04T21"),
        ("set an alarm for 7 am", -72, "05T07"),
        ("remind me tomorrow at 9 pm to call Bob", -72, "05T21"),
        ("remind me on March 6 at 9 pm to call Bob", -72, "06T21"),
        ("set an alarm for 9 pm every day", -72, "04T21"),
    ],
)
async def test_what_is_set_before_the_clock_is_put_right(tmp_path, words, hours_out, meant):
    clock = VirtualClock()
    clock.jump(hours=hours_out)
    async with household(tmp_path, PARTS, clock) as house:
        await say(house, words)
        clock.jump(hours=-hours_out)
        await clock.advance(minutes=1)
        assert (await due(house), house.announced) == ([f"2026-03-{meant}:00:00+00:00"], [])
