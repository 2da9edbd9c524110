"""`jeremy addon`, which the add-on's service runs."""

import asyncio
import os
import sys
from pathlib import Path

import aiohttp
import click

from jeremy.app.addon import Mounts, Supervisor, join, read_settings, use_newer_kernels
from jeremy.cli.console import start_logging
from jeremy.cli.serve import for_good, until_stopped
from jeremy.core.errors import BadInputError


@click.command(hidden=True)
def command() -> None:
    """Serve, with the settings of the Home Assistant Supervisor."""
    if not (token := os.environ.get("SUPERVISOR_TOKEN")):
        raise BadInputError("This runs only inside the add-on. Elsewhere, use: jeremy serve")
    use_newer_kernels(Path(sys.prefix, "newer-cpu"), Path("/proc/cpuinfo").read_text())
    start_logging("info")
    asyncio.run(_serve(token))


async def _serve(token: str) -> None:
    async with aiohttp.ClientSession() as session:
        supervisor = Supervisor(session, "http://supervisor", token)
        settings = await read_settings(supervisor, Mounts())
        start_logging(settings.log_level)
        async with for_good(settings) as parts:
            join(parts, supervisor, Mounts())
            await until_stopped(parts)
