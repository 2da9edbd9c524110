"""How long understanding takes in a home of 1,500 entities."""

import statistics
import time

from bench.home import stages
from jeremy.core.request import Request
from jeremy.home.fixture import Fixture

_WINGS = ("North", "South", "East", "West", "Annex")
_ROOMS = (
    "Kitchen",
    "Bedroom",
    "Office",
    "Hall",
    "Bathroom",
    "Studio",
    "Library",
    "Gym",
    "Den",
    "书房",
)
_DEVICES = {
    "light": (
        "Ceiling Light",
        "Desk Lamp",
        "Wall Light",
        "Floor Lamp",
        "Spotlight",
        "台灯",
        "灯带",
    ),
    "switch": ("Heater", "Plug", "Charger", "Kettle", "加湿器"),
    "cover": ("Curtain", "Blind", "Window"),
    "fan": ("Fan",),
    "media_player": ("Speaker", "TV"),
    "climate": ("Thermostat",),
    "lock": ("Door",),
    "sensor": ("Temperature", "Humidity", "Power", "Energy", "Battery", "Illuminance", "Noise"),
    "binary_sensor": ("Motion", "Leak", "Smoke"),
}
_SENTENCES = (
    "turn on the {room} desk lamp",
    "turn off all the lights in the {room}",
    "set the ceiling light in the {room} to forty percent",
    "close the {room} curtain and turn on the {room} fan",
    "turn off all the lights except the {room} wall light",
    "turn on the {room} sealing light",
    "turn on the desk lamp",
    "switch on the attic lights",
    "is the {room} heater on",
    "打开{room}的台灯",
    "把{room}的灯带调到百分之三十五",
    "tell me something about the history of Portugal",
)


def large_home():
    rooms = [f"{wing} {room}" for wing in _WINGS for room in _ROOMS]
    areas = [
        {"id": f"room_{n}", "name": room, "floor": room.split()[0]} for n, room in enumerate(rooms)
    ]
    entities = [
        {"id": f"{domain}.{area['id']}_{n}", "name": f"{area['name']} {name}", "area": area["id"]}
        for area in areas
        for domain, names in _DEVICES.items()
        for n, name in enumerate(names)
    ]
    return Fixture.model_validate({"areas": areas, "entities": entities})


async def time_understanding():
    """Through every skill's first two tiers, and with nothing carried out."""
    fixture, times_ms, cpu_ms, planned = large_home(), [], [], 0
    async with stages.simulated() as stage:
        stage.house.home.load(fixture)
        agent = stage.house.parts.agent
        for area in fixture.areas[::3]:
            for sentence in _SENTENCES:
                started, cpu_started = time.perf_counter(), time.thread_time()
                plan = await agent.plan(agent.open_turn(Request(sentence.format(room=area.name))))
                times_ms.append((time.perf_counter() - started) * 1000)
                cpu_ms.append((time.thread_time() - cpu_started) * 1000)
                planned += plan is not None
    return {
        "entities": len(fixture.entities),
        "sentences": len(times_ms),
        "planned": planned,
        "median_ms": round(statistics.median(times_ms), 1),
        "median_cpu_ms": round(statistics.median(cpu_ms), 1),
        "p95_ms": round(statistics.quantiles(times_ms, n=20)[-1], 1),
        "first_ms": round(times_ms[0], 1),
    }
