"""Large inputs: how long each holds the event loop, and how long its turn takes.

Each case prepares a household, and gives what is to be timed. It runs at a size of 1 and of 10.
"""

import asyncio
import gc
import tempfile
import time
from pathlib import Path

import yaml

from jeremy.agent.audience import Audience
from jeremy.home.fixture import Fixture
from jeremy.memory.importing import import_items, read_file
from tests.kit import SKILLS, eventually, household

_TICK_S = 0.002
_THINGS = ("kettle", "ladder", "torch", "tent", "drill", "atlas", "quilt")


def _intents(count):
    async def case(house, size):
        names = (f"gadget {number}" for number in range(count * size))
        intents = [
            {"name": f"Own{at}", "sentences": [f"(wind|spin) [the] {name} {{way}}", f"poke {name}"]}
            | {"slots": {"way": ["left", "right"]}}
            for at, name in enumerate(names)
        ]
        (house.parts.settings.files_folder / "intents.yaml").write_text(yaml.safe_dump(intents))
        return house.ask("wind the gadget 7 left")

    return case


def _saying(words):
    async def case(house, size):
        return house.ask((words * 200)[: 200 * size])

    return case


async def _all_lights(house, size):
    rooms = [{"id": f"room_{n}", "name": f"Room {n}"} for n in range(30 * size)]
    lights = [
        {"id": f"light.{room['id']}_{n}", "name": f"{room['name']} Lamp {n}", "area": room["id"]}
        for room in rooms
        for n in range(10)
    ]
    house.home.load(Fixture.model_validate({"areas": rooms, "entities": lights}))
    await house.ask("turn on room 1 lamp 1")
    return house.ask("turn on all the lights")


async def _erasing_turns(house, size):
    await house.ask("what time is it")
    records = house.parts.records
    (record,) = await house.parts.journal.latest(1, Audience())
    for _ in range(2000 * size):
        records.add(record)
    await house.parts.journal.latest(1, Audience())
    return house.http.post("/api/memory/forget", json={"since": record.at.isoformat()})


async def _remember(house, lines):
    items = await read_file("\n".join(f"- {line}" for line in lines).encode(), "notes.md")
    async for _ in import_items(house.parts.memory, items):
        pass


async def _forgetting(house, size):
    owners = ("Marina" if n % 125 == 0 else f"Pat{n % 97}" for n in range(2000 * size))
    await _remember(
        house, (f"{who} keeps the {_THINGS[n % 7]} in box {n}" for n, who in enumerate(owners))
    )
    return house.ask("forget about Marina")


async def _repetitive_memories(house, size):
    lines = (f"The {thing} is in the shed and " * 80 for thing in _THINGS[:3])
    await _remember(house, (line[: 200 * size] for line in lines))
    return house.ask("where is the ladder")


async def _first_search(house, size):
    folder = house.parts.settings.files_folder / "notes"
    folder.mkdir(exist_ok=True)
    for file in range(size):
        lines = (
            f"- The {_THINGS[n % 7]} from shop {file} is on shelf {n}.\n" for n in range(11000)
        )
        (folder / f"shop{file}.md").write_text("".join(lines))
    return house.ask("search my notes for the quilt")


async def _first_chinese(house, size):
    return house.ask("打开客厅灯")


_CASES = {
    "first_chinese_turn": _first_chinese,
    "intents": _intents(50),
    "intents_past_the_limit": _intents(501),
    "all_lights": _all_lights,
    "dates": _saying("remind me on the 3rd of May at 5 pm and "),
    "sums": _saying("what is 12 times 7 plus "),
    "chinese": _saying("明天下午三点把客厅的灯打开然后"),
    "erasing_turns": _erasing_turns,
    "forgetting": _forgetting,
    "repetitive_memories": _repetitive_memories,
    "first_search_of_notes": _first_search,
}


async def run(_: Path | None) -> dict:
    return {
        name: {f"size_{size}": await _measure(case, size) for size in (1, 10)}
        for name, case in _CASES.items()
    }


async def _measure(case, size) -> dict:
    held_s = 0.0

    async def watch():
        nonlocal held_s
        while True:
            before = time.perf_counter()
            await asyncio.sleep(_TICK_S)
            held_s = max(held_s, time.perf_counter() - before - _TICK_S)

    with tempfile.TemporaryDirectory() as folder:
        async with household(Path(folder), (*SKILLS, "links")) as house:
            await eventually(lambda: house.parts.status.overall != "starting", 300)
            gc.freeze()  # As `jeremy serve` does.
            work = await case(house, size)
            watching = asyncio.create_task(watch())
            await asyncio.sleep(_TICK_S)
            started = time.perf_counter()
            await work
            took_s = time.perf_counter() - started
            await asyncio.sleep(2 * _TICK_S)
            watching.cancel()
    gc.unfreeze()
    return {"turn_ms": round(took_s * 1000), "loop_held_ms": round(held_s * 1000)}
