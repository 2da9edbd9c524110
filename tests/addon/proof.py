"""The add-on, as its install script leaves it. `script/check-addon` runs this."""

import asyncio
import socket

import psutil
import pytest

from tests.addon.kit import ingress, loaded, obeys_its_own_voice, service
from tests.homeassistant.kit import device_in
from tests.kit import eventually


@pytest.fixture
async def addon(root, home):
    async with service("chroot", root) as process:
        yield process


@pytest.mark.timeout(900)
async def test_it_starts_with_nothing_typed_and_answers_a_spoken_request(home, addon):
    admin, broker, supervisor = home
    await eventually(lambda: supervisor.discovered, 120)
    uri = f"tcp://{socket.gethostname()}:10700"
    assert supervisor.discovered == [{"service": "wyoming", "config": {"uri": uri}}]
    states = await eventually(lambda: loaded(supervisor), 300)
    assert {part for part, state in states.items() if state == "failed"} == {"room"}

    await obeys_its_own_voice(supervisor, admin)
    answer = await (
        await ingress(supervisor, "POST", "api/ask", json={"text": "Why is the sky blue?"})
    ).json()
    assert (answer["route"], "light" in answer["reply"]) == ("model", True), answer
    children = psutil.Process(addon.pid).children(recursive=True)
    assert any("newer-cpu" in each.path for child in children for each in child.memory_maps())
    turns = (await (await ingress(supervisor, "GET", "api/turns")).json())["turns"]
    assert turns[0]["at"].endswith("+08:00")

    await admin.add_wyoming(10700)
    await device_in(admin, broker)
    child = await admin.command("config/auth/create", name="Child", group_ids=["system-users"])
    supervisor.user_id = child["user"]["id"]
    assert (await ingress(supervisor, "GET", "")).status == 403

    addon.terminate()
    assert await asyncio.wait_for(addon.wait(), 10) == 0
