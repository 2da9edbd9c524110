"""The installed add-on, started as its service starts it. `script/check-addon` runs this, in
network and mount namespaces of its own, so the Supervisor's address here is only a local alias."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
from pathlib import Path

import psutil
import pytest

from jeremy.doors.http.access import SUPERVISOR_ADDRESS
from jeremy.settings import Settings
from tests.homeassistant.kit import HOME, becomes, device_in
from tests.kit import eventually
from tests.rigs.homeassistant import HomeAssistant
from tests.rigs.mosquitto import Mosquitto
from tests.rigs.supervisor import INGRESS_PATH, SUPERVISOR_TOKEN, supervising

SERVICE = "/etc/s6-overlay/s6-rc.d/jeremy/run"


@pytest.fixture
def root():
    root = Path(os.environ["ADDON_ROOT"])
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "run it with script/check-addon"
    shutil.rmtree(root / "data", ignore_errors=True)
    for folder in ("data/model-files", "config"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    (root / "data/options.json").write_text(json.dumps({"sensors": [], "inputs": [], "relays": []}))
    (root / "etc/hosts").write_text(f"127.0.0.1 localhost\n{SUPERVISOR_ADDRESS} supervisor\n")
    for command in (
        ("ip", "link", "set", "lo", "up"),
        ("ip", "address", "add", SUPERVISOR_ADDRESS, "dev", "lo"),
        ("mount", "-t", "proc", "proc", root / "proc"),
        ("mount", "--rbind", "/dev", root / "dev"),
        ("mount", "--rbind", "/sys", root / "sys"),
        ("mount", "--bind", Settings().models, root / "data/model-files"),
    ):
        subprocess.run(command, check=True)
    return root


@pytest.fixture
async def home(root):
    with HomeAssistant() as core, Mosquitto() as broker:
        mqtt = {"host": "127.0.0.1", "port": broker.port, "ssl": False}
        async with (
            core.admin() as admin,
            supervising(core, mqtt, SUPERVISOR_ADDRESS, 80) as stand_in,
        ):
            await admin.load(HOME, time_zone="Asia/Shanghai")
            stand_in.addon_url = "http://127.0.0.1:8765"
            stand_in.user_id = (await admin.command("auth/current_user"))["id"]
            yield admin, broker, stand_in


@pytest.fixture
async def addon(root, home):
    environment = {"PATH": "/usr/sbin:/usr/bin", "SUPERVISOR_TOKEN": SUPERVISOR_TOKEN}
    process = await asyncio.create_subprocess_exec("chroot", root, "sh", SERVICE, env=environment)
    yield process
    if process.returncode is None:
        process.kill()
        await process.wait()


@pytest.mark.timeout(900)
async def test_it_starts_with_nothing_typed_and_answers_a_spoken_request(home, addon):
    admin, broker, supervisor = home

    def ingress(method, path, headers=None, **options):
        headers = {"X-Jeremy-Panel": "1"} | (headers or {})
        url = f"{supervisor.url}{INGRESS_PATH}/{path}"
        return supervisor.session.request(method, url, headers=headers, **options)

    async def loaded():
        parts = (await (await ingress("GET", "api/status")).json()).get("parts", ())
        states = {part["part"]: part["state"] for part in parts}
        return states if states and "starting" not in states.values() else None

    await eventually(lambda: supervisor.discovered, 120)
    uri = f"tcp://{socket.gethostname()}:10700"
    assert supervisor.discovered == [{"service": "wyoming", "config": {"uri": uri}}]
    states = await eventually(loaded, 300)
    assert {part for part, state in states.items() if state == "failed"} == {"room"}

    speech = await (
        await ingress("POST", "api/speak", json={"text": "Turn on the porch light."})
    ).read()
    await ingress("POST", "api/ask", {"Content-Type": "audio/wav"}, data=speech)
    await becomes(admin, "light.porch_light", "on")
    answer = await (await ingress("POST", "api/ask", json={"text": "Why is the sky blue?"})).json()
    assert (answer["route"], "light" in answer["reply"]) == ("model", True), answer
    children = psutil.Process(addon.pid).children(recursive=True)
    assert any("newer-cpu" in each.path for child in children for each in child.memory_maps())
    turns = (await (await ingress("GET", "api/turns")).json())["turns"]
    assert turns[0]["at"].endswith("+08:00")

    await admin.add_wyoming(10700)
    await device_in(admin, broker)
    child = await admin.command("config/auth/create", name="Child", group_ids=["system-users"])
    supervisor.user_id = child["user"]["id"]
    assert (await ingress("GET", "")).status == 403

    addon.terminate()
    assert await asyncio.wait_for(addon.wait(), 10) == 0
