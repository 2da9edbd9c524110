"""What the tests of the link with Home Assistant share."""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC

from jeremy.core.clock import SystemClock
from jeremy.home.fixture import DEMO_HOME, FixtureDevice, FixtureEntity, read_fixture
from tests.kit import eventually, household

PARTS = ("sensors", "control", "questions", "links")
_DEMO = read_fixture(DEMO_HOME)
_SATELLITE = FixtureEntity(id="assist_satellite.puck", name="Voice Puck", device="puck")
HOME = _DEMO.model_copy(
    update={
        "devices": (FixtureDevice(id="puck", name="Puck", area="kitchen"),),
        "entities": (*_DEMO.entities, _SATELLITE),
    }
)


@asynccontextmanager
async def connected(folder, core, attach=PARTS, **settings):
    """A household whose home is this Core, on the real clock, once its copy is complete."""
    settings = {"ha_url": core.url, "ha_token": core.token} | settings
    async with household(folder, attach, SystemClock(UTC), **settings) as house:
        await eventually(lambda: house.home.problem() is None)
        yield house


async def becomes(admin, entity_id, state):
    async def reached():
        return await admin.state(entity_id) == state

    await eventually(reached)


async def events_of(admin, event_type):
    """A function that gives the data of the next such event."""
    queue = await admin.subscribe("subscribe_events", event_type=event_type)

    async def following():
        return (await asyncio.wait_for(queue.get(), 30))["data"]

    return following


async def restart(core):
    await asyncio.to_thread(core.stop)
    await asyncio.to_thread(core.start)
