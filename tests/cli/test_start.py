"""A start imports only what it uses."""

import subprocess
import sys

SERVE = """
import asyncio, sys
from pathlib import Path
from tests.kit import SKILLS, household

async def main():
    async with household(Path(sys.argv[1]), (*SKILLS, "links"), embedder="off") as house:
        await house.ask("turn on the porch light")
asyncio.run(main())
"""
HELP = "from jeremy.cli import main; main(['--help'], standalone_mode=False)"


def imported_by(code, *arguments):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)", *arguments]
    return set(subprocess.check_output(command, text=True).splitlines()[-1].split())


def test_help_imports_no_command():
    assert not imported_by(HELP) & {"pydantic", "aiohttp", "numpy"}


def test_an_english_home_loads_nothing_for_chinese_or_for_parts_that_are_off(tmp_path):
    unused = {"pypinyin", "rjieba", "neo4j", "mcp", "onnx", "gguf", "homeassistant_api"}
    unused |= {"jinja2", "jsonschema"}
    assert imported_by(SERVE, tmp_path) & unused == set()
