"""A real Home Assistant Core that has no route out, and holds any fixture home.

with HomeAssistant() as core:  # Jeremy takes `ha_url=core.url, ha_token=core.token`.
    async with core.admin() as admin:
        await admin.load(read_fixture(path))
"""

import json
import shutil
import signal
import subprocess
import tempfile
import time
import urllib.parse
import urllib.request
from contextlib import ExitStack, asynccontextmanager, suppress
from http.client import HTTPException
from pathlib import Path

import aiohttp

from tests.rigs.homeassistant.admin import Admin
from tests.rigs.homeassistant.install import install
from tests.rigs.homeassistant.island import Island

_BOOT_LIMIT_S = 240
_PORT = 8123
_CONFIGURATION = """
recorder: {commit_interval: 1}
history:
assist_pipeline:
fixture_home:
automation: !include automations.yaml
script: !include scripts.yaml
"""


class HomeAssistant:
    """`url` and `token` stay the same over a restart. `folder` is Core's configuration folder."""

    def __enter__(self):
        self._python = install()
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="core-")))
            self._island = Island()
            stack.callback(self._island.close)
            self.url = f"http://127.0.0.1:{self._island.publish(_PORT)}"
            self.token, self._process = None, None
            self._configure()
            stack.callback(self.stop, signal.SIGKILL)
            self.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def reach(self, port):
        """Let Core connect to this loopback port of ours."""
        self._island.reach(port)

    @asynccontextmanager
    async def admin(self):
        """A connection of the test's own. It doesn't outlive a restart."""
        headers = {"Authorization": f"Bearer {self.token}"}
        async with (
            aiohttp.ClientSession(self.url, headers=headers) as http,
            http.ws_connect("/api/websocket", max_msg_size=0) as socket,
            Admin(self, http, socket) as admin,
        ):
            yield admin

    def start(self):
        """Return once Core has finished starting."""
        core = (self._python, "-m", "homeassistant", "--config", self.folder, "--skip-pip")
        with (self.folder / "output.log").open("ab") as log:
            self._process = subprocess.Popen(
                (*self._island.enter, *core),
                cwd=self.folder,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )
        if self.token is None:
            self._wait_for(lambda: self._http("/api/onboarding"))
            self._onboard()
        self._wait_for(lambda: self._http("/api/config")["state"] == "RUNNING")

    def stop(self, how=signal.SIGTERM):
        if self._process:
            self._process.send_signal(how)
            self._process.wait()
            self._process.stdin.close()
            self._process = None

    def send_signal(self, number):
        """SIGSTOP makes a Core that keeps its connections open and answers nothing."""
        self._process.send_signal(number)

    def log(self):
        return (self.folder / "output.log").read_text()

    def _configure(self):
        (self.folder / "configuration.yaml").write_text(_CONFIGURATION)
        (self.folder / "automations.yaml").write_text("[]")
        (self.folder / "scripts.yaml").write_text("{}")
        integration = Path(__file__).with_name("fixture_home")
        shutil.copytree(integration, self.folder / "custom_components" / "fixture_home")

    def _onboard(self):
        client = {"client_id": f"{self.url}/"}
        user = {"name": "Owner", "username": "owner", "password": "owner", "language": "en"}
        code = self._http("/api/onboarding/users", json.dumps(client | user))["auth_code"]
        grant = client | {"grant_type": "authorization_code", "code": code}
        self.token = self._http("/auth/token", urllib.parse.urlencode(grant))["access_token"]
        self.token = self._wait_for(lambda: self._http("/api/fixture_home/token", "{}"))

    def _http(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        request = urllib.request.Request(self.url + path, body and body.encode(), headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=60) as response:
            return json.load(response)

    def _wait_for(self, probe):
        deadline = time.monotonic() + _BOOT_LIMIT_S
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, HTTPException):
                if answer := probe():
                    return answer
            time.sleep(0.25)
        raise RuntimeError(f"Home Assistant didn't start:\n{self.log()[-4000:]}")
