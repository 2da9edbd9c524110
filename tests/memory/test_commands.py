"""`jeremy memory` and `jeremy mcp`, with and without a running server."""

import asyncio
import json
import os

import pytest
from click.testing import CliRunner
from mcp import Client, StdioServerParameters

from jeremy.cli import main
from tests.kit import JEREMY, TOKEN, household
from tests.memory.kit import files_holding


def run(folder, *words, code=0):
    env = {"JEREMY_DATA": str(folder / "data"), "JEREMY_EMBEDDER": "off", "JEREMY_TOKEN": TOKEN}
    result = CliRunner().invoke(main, ["memory", *map(str, words)], env=env)
    assert result.exit_code == code, result.output
    return (result.stderr if code else result.stdout).strip()


def test_keeping_finding_correcting_and_forgetting(tmp_path):
    run(tmp_path, "add", "the spare key is in the blue pot")
    shed = run(tmp_path, "add", "the", "spare", "key", "is", "in", "the", "shed")
    assert run(tmp_path, "search", "spare key").splitlines()[0].startswith(shed)
    assert "spare key, location: blue pot" in run(tmp_path, "about", "spare", "key")
    assert run(tmp_path, "merge", "shed", "blue pot") == "shed is also called blue pot."

    barn = run(tmp_path, "edit", shed, "the spare key is in the \x1b[2Jbarn")
    assert "\x1b" not in run(tmp_path, "list")
    assert run(tmp_path, "forget", barn) == "Memories forgotten: 1."
    assert "unknown" in run(tmp_path, "forget", barn, code=1)
    assert files_holding(tmp_path, "barn") == []
    assert run(tmp_path, "forget", "--last", 5) == "Memories forgotten: 1."


def test_importing_exporting_and_restoring(tmp_path):
    (notes := tmp_path / "MEMORY.md").write_text("- Ann likes tea\n- 钥匙在鞋柜里\n")
    preview = "+ Ann likes tea\n+ 钥匙在鞋柜里\nMEMORY.md: 2 to add, 0 already known."
    assert run(tmp_path, "import", notes, "--dry-run") == preview
    assert run(tmp_path, "import", notes, notes).endswith("0 added, 2 already known.")

    run(tmp_path, "export", tmp_path / "all.jsonl")
    run(tmp_path / "new", "import", tmp_path / "all.jsonl")
    assert run(tmp_path / "new", "export") == run(tmp_path, "export")

    elsewhere = ("--memory-backups", tmp_path / "usb")
    assert run(tmp_path, "backup", *elsewhere) == run(tmp_path, "backup", "--list", *elsewhere)
    (tmp_path / "data" / "memory.db").write_bytes(b"ruined" * 1000)
    assert "jeremy memory restore" in run(tmp_path, "stats", code=1)
    assert run(tmp_path, "restore", *elsewhere).startswith("Memories restored: 2.")
    assert run(tmp_path / "new", "export") == run(tmp_path, "export")


def test_an_import_says_what_it_erases(tmp_path):
    gone = {"forgotten": {"id": run(tmp_path, "add", "the cat eats at seven")}}
    lines = [{"format": "jeremy-memory", "version": 1}, gone]
    (export := tmp_path / "all.jsonl").write_text("\n".join(map(json.dumps, lines)))

    assert "1 to erase" in run(tmp_path, "import", export, "--dry-run")
    assert "1 erased" in run(tmp_path, "import", export)
    assert "erased" not in run(tmp_path, "import", export)


def test_an_export_goes_through_a_link_or_a_pipe(tmp_path):
    (link := tmp_path / "link").symlink_to(tmp_path / "real")
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as piped:
        for path in (link, pipe):
            run(tmp_path, "export", path)

        assert b"jeremy-memory" in piped.read() == (tmp_path / "real").read_bytes()
    assert link.is_symlink() and pipe.is_fifo()


async def test_a_command_uses_the_running_server(tmp_path):
    async with household(tmp_path, ["memory"], embedder="off") as house:
        await asyncio.to_thread(run, tmp_path, "add", "the cat eats at seven")

        (record,) = await house.parts.memory.page()
        assert record.said_at == house.clock.now()


@pytest.mark.services
def test_one_command_moves_memory_either_way(tmp_path, neo4j):
    run(tmp_path / "old", "add", "the spare key is in the shed")

    assert "Neo4j: 1." in run(tmp_path / "old", "move", "neo4j", "--neo4j-url", neo4j.url)
    assert "SQLite: 1." in run(tmp_path / "new", "move", "sqlite", "--neo4j-url", neo4j.url)

    assert run(tmp_path / "new", "export") == run(tmp_path / "old", "export")


async def test_another_agent_shares_the_memory_over_mcp(tmp_path):
    flags = ["mcp", "--data", str(tmp_path / "data"), "--embedder", "off"]
    env = os.environ | {"JEREMY_TOKEN": TOKEN}
    server = StdioServerParameters(command=JEREMY[0], args=[*JEREMY[1:], *flags], env=env)
    async with Client(server) as agent:

        async def tool(tool_name, **arguments):
            return json.loads((await agent.call_tool(tool_name, arguments)).content[0].text)

        kept = await tool("remember", content="the spare key is in the shed")
        refused = await agent.call_tool("remember", {"content": "a secret", "private": True})
        assert refused.is_error and "needs a speaker" in refused.content[0].text

        async with household(tmp_path, ["memory"], embedder="off") as house:
            assert (await tool("recall", query="key"))["memories"][0]["id"] == kept["id"]
            assert (await tool("about", name="spare key"))["facts"][0]["object"]["name"] == "shed"
            assert await tool("forget", ids=[kept["id"]]) == {"forgotten": 1}
            assert await house.parts.memory.count() == (await tool("stats"))["memories"] == 0
