"""`jeremy mcp`."""

import asyncio
from typing import Any

import click

from jeremy.cli.client import connected
from jeremy.cli.memory_client import FLAGS
from jeremy.cli.options import with_settings
from jeremy.settings import Settings


@click.command()
@with_settings(*FLAGS)
def command(settings: Settings) -> None:
    """Offer memory to other agents, as an MCP server on standard input and output."""
    from jeremy.doors.mcp import memory_server  # Slow to import, and `--help` doesn't need it.

    one_at_a_time = asyncio.Lock()

    async def call(method: str, path: str, **options: Any) -> Any:
        # Connected anew each time, so that `jeremy serve` can start and stop meanwhile.
        async with one_at_a_time, connected(settings, only=["memory"]) as client:
            return await client.json(method, path, **options)

    asyncio.run(memory_server(call).run_stdio_async())
