"""Runs cases on the simulated home or in a real Home Assistant, for Jeremy or stock Assist."""

import sys
import tempfile
import time
import uuid
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from bench.home.scoring import Answer, judge
from jeremy.core.errors import UnavailableError
from jeremy.core.request import Route
from jeremy.language.text import detect
from tests.kit import VirtualClock, eventually, household
from tests.rigs.homeassistant import HomeAssistant

# Every skill, so that one which takes another's sentence is found out.
SKILLS = ("memory", "control", "questions", "remember", "schedule")
_RECONNECT_S = 120


class Simulated:
    def __init__(self, house):
        self.house = house

    async def load(self, fixture):
        self._fixture = fixture

    async def prepare(self, case):
        home = self.house.home
        home.load(self._fixture)
        home.layout = replace(home.layout, temperature_unit="°C")
        for entity_id, given in (case.setup or {}).items():
            home.set_state(entity_id, given.state, given.attributes)

    async def states(self):
        return {e.id: (e.state, dict(e.attributes)) for e in self.house.home.entities.values()}

    def device(self, fixture_id):
        return fixture_id


class Real:
    def __init__(self, house, admin):
        self.house, self.admin = house, admin

    async def load(self, fixture):
        self._ids = {entity.id for entity in fixture.entities}
        self._devices = await self.admin.load(fixture)
        self._zone = "UTC"

    async def prepare(self, case):
        hours = self.house.clock.now().utcoffset().total_seconds() / 3600
        zone = f"Etc/GMT{-round(hours):+}" if hours else "UTC"
        if zone != self._zone:
            await self.admin.command("config/core/update", time_zone=zone)
            self._zone = zone
        await self.admin.reset()
        for entity_id, given in (case.setup or {}).items():
            await self.admin.set_state(entity_id, given.state, given.attributes)
        await eventually(self._caught_up, _RECONNECT_S)

    async def _caught_up(self):
        """On a busy machine the link can drop between two cases."""
        try:
            await self.house.parts.hub.refresh()
        except UnavailableError:
            return False
        return True

    async def states(self):
        states = await self.admin.states()
        return {each: (states[each]["state"], states[each]["attributes"]) for each in self._ids}

    def device(self, fixture_id):
        return self._devices.get(fixture_id)


@asynccontextmanager
async def _jeremy(skills, **settings):
    with tempfile.TemporaryDirectory() as folder:
        clock = VirtualClock(datetime.now(UTC))
        given = {"confirm": "off", "time_zone": "UTC"} | settings
        async with household(Path(folder), skills, clock, **given) as house:
            yield house


@asynccontextmanager
async def simulated(skills=SKILLS):
    async with _jeremy(skills) as house:
        yield Simulated(house)


@asynccontextmanager
async def real():
    with HomeAssistant() as core:
        async with (
            core.admin() as admin,
            _jeremy(SKILLS, ha_url=core.url, ha_token=core.token) as house,
        ):
            yield Real(house, admin)


async def ask_jeremy(stage, sentence, device_id):
    response = await stage.house.ask(
        sentence, conversation_id=uuid.uuid4().hex, device_id=device_id
    )
    return response.reply, response.route not in (Route.NONE, Route.DECLINED)


async def ask_assist(stage, sentence, device_id):
    fields = {"text": sentence, "language": "zh-CN" if detect(sentence, "en") == "zh" else "en"}
    fields |= {"device_id": device_id} if device_id else {}
    response = (await stage.admin.command("conversation/process", **fields))["response"]
    reply = response["speech"].get("plain", {}).get("speech", "")
    return reply, response["response_type"] != "error"


async def run_home(stage, home, ask=ask_jeremy):
    """The verdict on each sentence, each in a fresh home and a fresh conversation."""
    await stage.load(home.fixture)
    verdicts = []
    for case in home.cases:
        for sentence in case.sentences:
            _set_clock(stage.house.clock, case.context_now or datetime.now(UTC))
            await stage.prepare(case)
            before = await stage.states()
            started = time.perf_counter()
            reply, understood = await ask(stage, sentence, stage.device(case.context_device))
            answer = Answer(reply, understood, (time.perf_counter() - started) * 1000)
            verdicts.append(judge(case, sentence, answer, before, await stage.states()))
    return verdicts


def show_misses(verdicts):
    for verdict in verdicts:
        if verdict.faults:
            mark = "WRONG ACTION" if verdict.wrong_action else "missed"
            said = f"{verdict.sentence!r} -> {verdict.answer.reply!r}"
            print(f"{mark}: {said}: {'; '.join(verdict.faults[:2])}", file=sys.stderr)


def _set_clock(clock, now):
    now = now if now.tzinfo else now.replace(tzinfo=UTC)
    clock.zone = now.tzinfo
    clock.jump(seconds=now.timestamp() - clock.now().timestamp())
