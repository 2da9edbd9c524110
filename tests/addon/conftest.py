"""Where the installed add-on is proved. `script/check-addon` runs the proofs in network and mount
namespaces of their own, so the Supervisor's address here is only a local alias."""

import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

from jeremy.doors.http.access import SUPERVISOR_ADDRESS
from jeremy.settings import Settings
from tests.homeassistant.kit import HOME
from tests.rigs.homeassistant import HomeAssistant
from tests.rigs.mosquitto import Mosquitto
from tests.rigs.supervisor import supervising


@pytest.fixture
def root():
    root = Path(os.environ["ADDON_ROOT"])
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "run it with script/check-addon"
    data = root / "data"
    for folder in (data, root / "config"):
        folder.mkdir(exist_ok=True)
    # Each test gets an empty /data with nothing deleted, and can't change this machine's models.
    subprocess.run(("mount", "-t", "tmpfs", "tmpfs", data), check=True)
    for folder in ("model-files", ".changed", ".work"):
        (data / folder).mkdir()
    layers = f"lowerdir={Settings().models},upperdir={data}/.changed,workdir={data}/.work"
    (data / "options.json").write_text(json.dumps({"sensors": [], "inputs": [], "relays": []}))
    (root / "etc/hosts").write_text(f"127.0.0.1 localhost\n{SUPERVISOR_ADDRESS} supervisor\n")
    for command in (
        ("ip", "link", "set", "lo", "up"),
        ("ip", "address", "replace", SUPERVISOR_ADDRESS, "dev", "lo"),
        ("mount", "-t", "proc", "proc", root / "proc"),
        ("mount", "--rbind", "/dev", root / "dev"),
        ("mount", "--rbind", "/sys", root / "sys"),
        ("mount", "-t", "overlay", "overlay", "-o", layers, data / "model-files"),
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
