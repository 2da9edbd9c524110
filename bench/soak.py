"""Eight clients on mixed doors for half an hour, while Core, the broker and Neo4j are restarted.

`SOAK_MINUTES` sets another length.
"""

import asyncio
import itertools
import os
import socket
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import aiomqtt
import psutil
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.tts import Synthesize

from jeremy.doors.mqtt.discovery import Topics
from jeremy.home.identity import Identity
from tests.homeassistant.kit import HOME
from tests.kit import eventually, served
from tests.rigs.homeassistant import HomeAssistant
from tests.rigs.mosquitto import Mosquitto
from tests.rigs.neo4j import Neo4j

HUNG_S = 60
_PAUSE_S = 2
_DOWN_S = 15
_HOME_TALK = (
    *(
        "turn on the porch light",
        "a bit dimmer",
        "is it on?",
        "undo that",
        "打开客厅灯",
        "把它关掉",
    ),
    *("which room is the warmest?", "set a timer for ten minutes", "cancel all timers"),
)


class Clients:
    """Each method is one client's turn. `kept` holds a word of each acknowledged memory."""

    def __init__(self, http, wyoming_port, broker, topics, speech):
        self.http, self.wyoming_port, self.speech = http, wyoming_port, speech
        self.broker, self.topics = broker, topics
        self.kept = []

    async def commands(self, n):
        await self._post(
            "/api/ask", json={"text": _HOME_TALK[n % len(_HOME_TALK)], "conversation_id": "home"}
        )

    async def telling(self, n):
        text = f"remember that crate told{n}x is on shelf {n % 40}"
        if (await self._post("/api/ask", json={"text": text}))["route"] == "sentences":
            self.kept.append(f"told{n}x")

    async def encoding(self, n):
        await self._post("/memory/encode", json={"content": f"Parcel sent{n}x came from Leeds."})
        self.kept.append(f"sent{n}x")

    async def recalling(self, n):
        await self._post("/memory/recall", json={"query": f"what is on shelf {n % 40}?"})
        await self._post("/api/ask", json={"text": f"where is crate told{n // 2}x?"})

    async def speaking(self, _):
        await self._post("/api/ask", data=self.speech, headers={"Content-Type": "audio/wav"})

    async def wyoming_agent(self, n):
        asked = Transcript(
            _HOME_TALK[n % len(_HOME_TALK)], context={"conversation_id": "satellite"}
        )
        await self._wyoming(asked.event(), ("handled", "not-handled"))

    async def wyoming_voice(self, n):
        await self._wyoming(Synthesize(f"This is number {n}.").event(), ("audio-stop",))

    async def mqtt(self, n):
        """A message sent while either end is off the broker is lost, which is no hang."""
        async with aiomqtt.Client("127.0.0.1", self.broker.port) as client:
            await client.subscribe(self.topics.of("answer", "state"))
            await client.publish(self.topics.of("ask", "set"), f"what is {n} plus 1?")
            try:
                await asyncio.wait_for(anext(client.messages), HUNG_S / 4)
            except TimeoutError:
                raise ConnectionError from None

    async def _post(self, path, **options):
        async with self.http.post(path, raise_for_status=True, **options) as response:
            return await response.json()

    async def _wyoming(self, event, endings):
        async with AsyncTcpClient("127.0.0.1", self.wyoming_port) as client:
            await client.write_event(event)
            while (await client.read_event()).type not in endings:
                pass


async def _keep_asking(client, waits_s, faults):
    for n in itertools.count():
        started = time.monotonic()
        try:
            await asyncio.wait_for(client(n), HUNG_S)
            waits_s[client.__name__].append(time.monotonic() - started)
        except Exception as error:
            faults[f"{client.__name__}: {type(error).__name__}"] += 1
        await asyncio.sleep(_PAUSE_S)


async def _keep_restarting(services, every_s, restarts):
    for service in services:
        await asyncio.sleep(every_s)
        await asyncio.to_thread(service.stop)
        await asyncio.sleep(_DOWN_S)
        await asyncio.to_thread(service.start)
        restarts.append(type(service).__name__)


async def _sizes(process, duration_s):
    """At the end of each sixth of the run."""
    sizes = []
    for _ in range(6):
        await asyncio.sleep(duration_s / 6)
        resident_mb = round(process.memory_info().rss / 1e6)
        sizes.append(
            {"mb": resident_mb, "files": process.num_fds(), "threads": process.num_threads()}
        )
        print(sizes[-1], file=sys.stderr)
    return sizes


async def _soak(folder, core, broker, neo4j, duration_s):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = (
        *("--no-room", "--no-llm", "--wyoming-port", str(port), "--neo4j-url", neo4j.url),
        *("--ha-url", core.url, "--ha-token", core.token, "--mqtt-url", broker.url),
    )
    waits_s, faults, restarts = defaultdict(list), Counter(), []
    async with served(folder, *flags) as (process, http):
        speech = await (await http.post("/api/speak", json={"text": "Is the heater on?"})).read()
        clients = Clients(http, port, broker, Topics(Identity.load(folder / "data")), speech)
        methods = [getattr(clients, name) for name in vars(Clients) if not name.startswith("_")]
        async with asyncio.TaskGroup() as group:
            asking = [group.create_task(_keep_asking(each, waits_s, faults)) for each in methods]
            group.create_task(_keep_restarting([core, broker, neo4j] * 2, duration_s / 9, restarts))
            sizes = await _sizes(psutil.Process(process.pid), duration_s)
            for task in asking:
                task.cancel()

        async def recovered():
            return (await (await http.get("/health")).json())["status"] == "ok"

        await eventually(recovered, 120)
        await http.post("/api/memory/sync", raise_for_status=True)
        own = Counter((await (await http.get("/api/memory/export")).text()).split())
    rows = neo4j.query("MATCH (m:Memory) RETURN m.content")
    shared = Counter(word for (content,) in rows for word in content.split())
    return {
        "minutes": duration_s / 60,
        "restarts": restarts,
        "turns": sum(map(len, waits_s.values())),
        "hung": sum(count for fault, count in faults.items() if fault.endswith("TimeoutError")),
        "faults": dict(faults),
        "acknowledged": len(clients.kept),
        "lost": sum(not (own[word] and shared[word]) for word in clients.kept),
        "doubled_in_neo4j": sum(shared[word] > 1 for word in clients.kept),
        "sizes": sizes,
        "waits_ms": {
            name: {
                "median": round(statistics.median(waits) * 1000),
                "most": round(max(waits) * 1000),
            }
            for name, waits in waits_s.items()
        },
    }


async def run(data):
    duration_s = float(os.environ.get("SOAK_MINUTES", "30")) * 60
    with (
        tempfile.TemporaryDirectory() as folder,
        HomeAssistant() as core,
        Mosquitto() as broker,
        Neo4j(Path(folder)) as neo4j,
    ):
        async with core.admin() as admin:
            await admin.load(HOME)
            await admin.add_mqtt(broker.port)
        return await _soak(Path(folder, "jeremy"), core, broker, neo4j, duration_s)
