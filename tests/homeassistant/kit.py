"""What the tests of the link with Home Assistant share."""

import asyncio
import re
from contextlib import asynccontextmanager
from datetime import UTC
from pathlib import Path

from jeremy.core.clock import SystemClock
from jeremy.home.fixture import DEMO_HOME, FixtureDevice, FixtureEntity, read_fixture
from tests.kit import eventually, household

ROOT = Path(__file__).parents[2]
PARTS = ("sensors", "control", "questions", "links")
_DEMO = read_fixture(DEMO_HOME)
_SATELLITE = FixtureEntity(id="assist_satellite.puck", name="Voice Puck", device="puck")
HOME = _DEMO.model_copy(
    update={
        "devices": (FixtureDevice(id="puck", name="Puck", area="kitchen"),),
        "entities": (*_DEMO.entities, _SATELLITE),
    }
)


class Speaker(list):
    """Keeps the announcements that a room would say."""

    async def announce(self, announcement):
        self.append(announcement)
        return True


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


def from_the_manual(words):
    """The YAML example of the manual that has these words."""
    pages = (ROOT / "docs" / name for name in ("home-assistant.md", "extending.md"))
    examples = re.findall(r"```yaml\n(.*?)```", "".join(map(Path.read_text, pages)), re.S)
    return next(example for example in examples if words in example)


async def assist_through(house, admin):
    """Add Jeremy's Wyoming port to Core, and prefer a pipeline that is Jeremy's throughout."""
    await admin.add_wyoming(house.parts.wyoming_port)
    await prefer_jeremy(admin)


async def prefer_jeremy(admin):
    pipeline = await admin.command(
        "assist_pipeline/pipeline/create",
        name="Jeremy",
        language="en",
        conversation_engine="conversation.jeremy",
        conversation_language="en",
        stt_engine="stt.jeremy",
        stt_language="en",
        tts_engine="tts.jeremy",
        tts_language="en",
        tts_voice="en",
        wake_word_entity="wake_word.jeremy",
        wake_word_id="okay_nabu",
    )
    await admin.command("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])


async def device_in(admin, broker):
    """Add the broker to Core, and wait for Jeremy's device."""
    await admin.add_mqtt(broker.port)
    await becomes(admin, "switch.jeremy_mute", "off")


async def started(house):
    await eventually(lambda: house.parts.status.overall != "starting", 280)
