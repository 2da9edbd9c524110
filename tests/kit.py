"""A household to test in: the real program, on the demo home and a virtual clock."""

import asyncio
import inspect
import re
import sys
import time
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import aiohttp

from jeremy.app.run import running
from jeremy.core.request import Request
from jeremy.settings import Settings

TOKEN = "test-token"
WEDNESDAY_MORNING = datetime(2026, 3, 4, 10, 0, tzinfo=ZoneInfo("Europe/London"))
SKILLS = ("memory", "control", "questions", "remember", "schedule", "thinker")
JEREMY = (sys.executable, "-m", "jeremy.cli")


class VirtualClock:
    """Time passes only in `advance`. `jump` moves the wall clock alone, as a correction does."""

    def __init__(self, start=WEDNESDAY_MORNING):
        self.zone, self.region = start.tzinfo, None
        self._start_s = start.timestamp()
        self._elapsed_s = 0.0
        self._sleepers = {}

    def now(self):
        return datetime.fromtimestamp(self._start_s + self._elapsed_s, self.zone)

    async def sleep(self, duration_s):
        woken = asyncio.get_running_loop().create_future()
        self._sleepers[woken] = self._elapsed_s + duration_s
        try:
            await (woken if duration_s > 0 else asyncio.sleep(0))
        finally:
            del self._sleepers[woken]

    def jump(self, **by):
        self._start_s += timedelta(**by).total_seconds()

    async def advance(self, **by):
        """As `advance(minutes=5)`. Sleepers wake in order, each at its own time."""
        end_s = self._elapsed_s + timedelta(**by).total_seconds()
        while True:
            for _ in range(20):
                await asyncio.sleep(0)
            due = [(at, w) for w, at in self._sleepers.items() if at <= end_s and not w.done()]
            if not due:
                self._elapsed_s = end_s
                return
            at_s, woken = min(due, key=lambda sleeper: sleeper[0])
            self._elapsed_s = max(at_s, self._elapsed_s)
            woken.set_result(None)


class Household:
    def __init__(self, parts, http):
        self.parts, self.http = parts, http
        self.home, self.clock = getattr(parts.home, "outer", parts.home), parts.clock
        self.announced = []

    async def ask(self, text, **fields):
        """Every call is in one conversation, unless it names another."""
        return await self.parts.agent.ask(Request(text, **{"conversation_id": "test"} | fields))

    def state(self, entity_id):
        return self.parts.home.entities[entity_id].state

    async def announce(self, announcement):
        self.announced.append(announcement)
        return True


@asynccontextmanager
async def household(folder, attach=SKILLS, clock=None, **settings):
    """`attach` names the parts to start beside the home and the agent. Use a folder again to
    restart. Without `links` or `voice`, announcements are kept in `announced`."""
    given = {
        "data": folder / "data",
        "sysfs": folder / "sys",
        "demo": not settings.keys() & {"home", "ha_url"},
        "port": 0,
        "wyoming_port": 0,
        "esphome_port": 0,
        "token": TOKEN,
        "no_room": True,
        "no_llm": not settings.keys() & {"llm", "llm_url"},
    }
    clock = clock or VirtualClock()
    jeremy = running(Settings(**given | settings), clock, only=attach)
    async with jeremy as parts, client_of(parts.url) as http:
        house = Household(parts, http)
        if not {"links", "voice"} & set(attach):
            parts.announcer.add(house)
        yield house


def client_of(url):
    return aiohttp.ClientSession(url, headers={"Authorization": f"Bearer {TOKEN}"})


async def eventually(check, timeout_s=30):
    """The first true value of `check()`, which may be async."""
    deadline = time.monotonic() + timeout_s
    while True:
        value = check()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, f"still not so after {timeout_s} s"
        await asyncio.sleep(0.05)


@asynccontextmanager
async def served(folder, *flags, env=None, program=JEREMY):
    """`jeremy serve` in a process of its own, once it has started: its process and a client.

    Its log is `folder/log`.
    """
    folder.mkdir(parents=True, exist_ok=True)
    own = ("--data", folder / "data", "--port", "0", "--wyoming-port", "0", "--token", TOKEN)
    with (folder / "log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *program,
            "serve",
            *own,
            *flags,
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
            env=env,
            cwd=folder,
        )
    try:
        url = re.search(r"http://[\d.]+:\d+", (await process.stdout.readline()).decode())
        assert url, (folder / "log").read_text()
        async with client_of(url[0]) as http:

            async def started():
                return (await (await http.get("/health")).json())["status"] != "starting"

            await eventually(started, 280)
            yield process, http
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
