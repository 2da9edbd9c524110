"""One Core for all these tests. Each test gets the demo home afresh, with a satellite."""

import pytest

from tests.homeassistant.kit import HOME
from tests.rigs.homeassistant import HomeAssistant
from tests.rigs.mosquitto import Mosquitto


@pytest.fixture(scope="session")
def core():
    with HomeAssistant() as core:
        yield core


@pytest.fixture
async def admin(core):
    async with core.admin() as admin:
        admin.devices = await admin.load(HOME, time_zone="Europe/London")
        await admin.automate()
        yield admin
    async with core.admin() as admin:
        for entry in await admin.command("config_entries/get"):
            if entry["domain"] in ("esphome", "mqtt", "wyoming"):
                await admin.remove_integration(entry["entry_id"])


@pytest.fixture
def broker():
    with Mosquitto() as broker:
        yield broker
