"""What the add-on learns from the Supervisor, and what it tells it."""

import asyncio
import logging
import os
import socket
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import aiohttp

from jeremy.app.neo4j_addon import Neo4jAddon
from jeremy.app.parts import Parts
from jeremy.core import snapshot
from jeremy.core.errors import UnavailableError
from jeremy.core.files import write_atomically
from jeremy.core.status import State
from jeremy.home.client.hub import RealHub
from jeremy.settings import Settings, load_settings

_LOGGER = logging.getLogger(__name__)
_NEWER_CPU_FLAGS = ({"asimddp", "asimdhp"}, {"avx2", "bmi2", "fma", "f16c"})
_FIRST_START_TRIES = 60
_RETRY_S = 5
_ADMINS_KEPT_S = 60
_LONGEST_BACKUP_S = 4 * 3600


@dataclass(frozen=True)
class Mounts:
    """The only folders that outlast a stop."""

    data: Path = Path("/data")
    config: Path = Path("/config")
    share: Path = Path("/share")

    def hold(self, path: Path) -> bool:
        return any(map(path.resolve().is_relative_to, (self.data, self.config, self.share)))

    def options(self) -> Settings:
        return load_settings({"settings": self.data / "options.json"})

    def neo4j(self) -> Neo4jAddon:
        """An add-on's host name is its repository's hash and its slug."""
        offered, kept = self.share / "jeremy" / "neo4j-password", self.data / "neo4j-password"
        return Neo4jAddon(f"{socket.gethostname()}-neo4j", offered, kept)


class Supervisor:
    def __init__(self, session: aiohttp.ClientSession, url: str, token: str) -> None:
        self._session = session
        self.url = url
        self.token = token

    async def call(self, method: str, path: str, body: Any = None) -> Any:
        """None if it can't be had now."""
        try:
            async with self._session.request(
                method,
                self.url + path,
                json=body,
                headers={"Authorization": f"Bearer {self.token}"},
                timeout=aiohttp.ClientTimeout(10),
                raise_for_status=True,
            ) as response:
                return await response.json()
        except (aiohttp.ClientError, TimeoutError):
            return None


async def read_settings(supervisor: Supervisor, mounts: Mounts) -> Settings:
    """The user's options, and for what they leave out, what Home Assistant knows."""
    data, options = mounts.data, mounts.options()
    fixed = {
        "settings": data / "options.json",
        "data": data,
        # Backups leave out every folder of this name, so it is one that no user has.
        "models": data / "model-files",
        "files": mounts.config,
        "host": "0.0.0.0",
        "wyoming_host": "0.0.0.0",
        "esphome_host": "0.0.0.0",
        "ha_url": f"{supervisor.url}/core",
        "ha_token": supervisor.token,
    }
    if options.memory_backups and not mounts.hold(options.memory_backups):
        fixed["memory_backups"] = data / "backups"
    if not options.neo4j_url and (url := await mounts.neo4j().url()):
        fixed["neo4j_url"] = url
    if "language" not in options.model_fields_set:
        fixed["language"] = await _language(supervisor, data / "language")
    if not options.mqtt_url and (service := await supervisor.call("GET", "/services/mqtt")):
        fixed["mqtt_url"] = _broker_url(service["data"])
    return load_settings(fixed)


async def _language(supervisor: Supervisor, last_known: Path) -> str:
    """It decides which models are downloaded, so the first start waits for Core."""
    for _ in range(_FIRST_START_TRIES):
        if config := await supervisor.call("GET", "/core/api/config"):
            if not last_known.exists() or last_known.read_text() != config["language"]:
                write_atomically(last_known, config["language"].encode())
            break
        if last_known.exists():
            break
        _LOGGER.info("Waiting for Home Assistant, to learn the household's language.")
        await asyncio.sleep(_RETRY_S)
    return last_known.read_text() if last_known.exists() else "en"


def _broker_url(broker: dict[str, Any]) -> str:
    user, password = (quote(broker.get(key) or "", safe="") for key in ("username", "password"))
    login = f"{user}:{password}@" if user else ""
    return f"{'mqtts' if broker.get('ssl') else 'mqtt'}://{login}{broker['host']}:{broker['port']}"


def use_newer_kernels(folder: Path, cpuinfo: str) -> None:
    """Have the language model's process load the quicker llama.cpp, if this processor runs it."""
    if any(flags <= set(cpuinfo.split()) for flags in _NEWER_CPU_FLAGS):
        os.environ["LD_LIBRARY_PATH"] = str(folder)


def join(parts: Parts, supervisor: Supervisor, mounts: Mounts) -> None:
    """Let administrators in through ingress, have Wyoming discovered, and look out for Neo4j."""
    if isinstance(parts.hub, RealHub):
        parts.access.trust_ingress(_Admins(parts.hub).include)
    parts.spawn("discovery", _announce(parts, supervisor))
    parts.spawn("backups", _drop_stray_snapshots(mounts.data))
    options = mounts.options()
    if not options.neo4j_url:
        parts.spawn("neo4j", mounts.neo4j().follow(parts))
    if (folder := options.memory_backups) and not mounts.hold(folder):
        detail = f"{folder} would be emptied at each stop, so backups go to the data folder."
        remedy = "Set memory_backups to a folder in /config or /share."
        parts.status.report("backups", State.FAILED, detail, remedy=remedy)


async def _drop_stray_snapshots(data: Path) -> None:
    """A Supervisor that restarts during a backup never says that it has ended."""
    while True:
        await asyncio.sleep(_LONGEST_BACKUP_S)
        await asyncio.to_thread(snapshot.drop, data, _LONGEST_BACKUP_S)


async def _announce(parts: Parts, supervisor: Supervisor) -> None:
    uri = f"tcp://{socket.gethostname()}:{parts.wyoming_port}"
    discovery = {"service": "wyoming", "config": {"uri": uri}}
    while await supervisor.call("POST", "/discovery", discovery) is None:
        remedy = f"Add the Wyoming integration by hand, with {uri}."
        parts.status.report("discovery", State.FAILED, "The Supervisor refused it.", remedy=remedy)
        await asyncio.sleep(_RETRY_S)
    parts.status.report("discovery", State.OK, uri)


class _Admins:
    """Ingress lets any signed-in user through; the sidebar only hides the panel from them."""

    def __init__(self, hub: RealHub) -> None:
        self._hub = hub
        self._ids: set[str] = set()
        self._asked_s = -float("inf")

    async def include(self, user_id: str) -> bool:
        """While Core is down the last list holds, since that is when the status is wanted."""
        if time.monotonic() - self._asked_s > _ADMINS_KEPT_S:
            try:
                users = await self._hub.link.command("config/auth/list")
            except UnavailableError:
                if not self._ids:
                    raise
            else:
                self._asked_s = time.monotonic()
                self._ids = {
                    user["id"]
                    for user in users
                    if user["is_active"]
                    and (user["is_owner"] or "system-admin" in user["group_ids"])
                }
        return user_id in self._ids
