"""The Neo4j add-on's start script, and the pairing, with a real Neo4j."""

import asyncio
import json
import subprocess
from dataclasses import replace

import pytest
import yaml

from jeremy.app.addon import Mounts, Supervisor, join, read_settings
from tests.addon.test_backup import tell
from tests.addon.test_packaging import ADDON, ROOT
from tests.kit import eventually, household
from tests.rigs.neo4j import Neo4j
from tests.rigs.supervisor import SUPERVISOR_TOKEN, supervising

FOLDER = ROOT / "addon/neo4j"


def run_start_script(own, share):
    """The variables that it hands to the image's own start."""
    command = [FOLDER / "start.sh", own / "data", own / "config", share, "/usr/bin/env"]
    lines = subprocess.check_output(command, text=True, env={"PATH": "/usr/bin:/bin"}).splitlines()
    return dict(line.split("=", 1) for line in lines if line.startswith("NEO4J_"))


def test_it_has_the_name_that_jeremy_looks_for_and_publishes_no_port(monkeypatch):
    config = yaml.safe_load((FOLDER / "config.yaml").read_text())
    monkeypatch.setattr("socket.gethostname", lambda: f"a1b2c3d4-{ADDON['slug']}")
    assert Mounts().neo4j().host == f"a1b2c3d4-{config['slug'].replace('_', '-')}"
    assert config["ports"] == {"7474/tcp": None, f"{Mounts().neo4j().port}/tcp": None}


def test_its_password_is_made_once_and_is_its_own(tmp_path):
    first, again, other = (
        run_start_script(tmp_path / name, tmp_path / "share")["NEO4J_AUTH"] for name in "aab"
    )
    assert first == again != other
    shown = tmp_path / "a/config/password.txt"
    assert (f"neo4j/{shown.read_text()}".strip(), shown.stat().st_mode & 0o77) == (first, 0)


@pytest.mark.services
@pytest.mark.timeout(600)
async def test_jeremy_finds_it_and_its_stopping_loses_nothing(tmp_path, monkeypatch):
    mounts = Mounts(tmp_path / "data", tmp_path / "config", tmp_path / "share")
    mounts.data.mkdir()
    (mounts.data / "options.json").write_text(json.dumps({"language": "en"}))
    variables = run_start_script(tmp_path / "neo4j", mounts.share)
    server = Neo4j(tmp_path / "neo4j", variables)
    here = replace(mounts.neo4j(), host="127.0.0.1", port=server.port)
    monkeypatch.setattr(Mounts, "neo4j", lambda _: here)

    async def holds(house, *contents):
        await house.clock.advance(seconds=10)
        found = await asyncio.to_thread(server.query, "MATCH (m:Memory) RETURN m.content")
        return sorted(row[0] for row in found) == sorted(contents)

    oars, tent, kite = (f"The {thing} is in the loft" for thing in ("oar", "tent", "kite"))
    async with supervising() as stand_in:
        supervisor = Supervisor(stand_in.session, stand_in.url, SUPERVISOR_TOKEN)
        assert (await read_settings(supervisor, mounts)).neo4j_url is None
        assert not here.offered.exists()
        with server:
            async with household(tmp_path, embedder="off") as house:
                await tell(house, oars)
                join(house.parts, supervisor, mounts)
                await eventually(lambda: holds(house, oars), 120)
                server.stop()
                await tell(house, tent)
            assert (await read_settings(supervisor, mounts)).neo4j_url is None
            async with household(tmp_path, embedder="off") as house:
                join(house.parts, supervisor, mounts)
                await tell(house, kite)
                await asyncio.to_thread(server.start)
                await eventually(lambda: holds(house, oars, tent, kite), 120)
            assert (await read_settings(supervisor, mounts)).neo4j_url
            sizes = "SHOW SETTINGS 'server.memory.pagecache.size' YIELD value"
            assert server.query(sizes) == [["128.00MiB"]]
