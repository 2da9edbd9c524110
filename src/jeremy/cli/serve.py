"""`jeremy serve`."""

import asyncio
import gc
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import click

from jeremy.app.parts import Parts
from jeremy.app.run import running
from jeremy.cli.console import download_bars, start_logging
from jeremy.cli.options import with_settings
from jeremy.settings import Settings


@click.command()
@with_settings()
def command(settings: Settings) -> None:
    """Listen in the room, and serve HTTP and Wyoming.

    Each flag is also a JEREMY_* variable and a key of the settings file.
    """
    start_logging(settings.log_level)
    asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    async with for_good(settings) as parts:
        click.echo(f"Jeremy is at {parts.url}. Open its panel: {parts.access.link(parts.url)}")
        await until_stopped(parts)


@asynccontextmanager
async def for_good(settings: Settings) -> AsyncIterator[Parts]:
    """What a start makes lasts as long as the process, so the collector is kept off it: going
    through it slows the start, and would later hold the event loop."""
    gc.disable()
    async with running(settings) as parts:
        gc.freeze()
        gc.enable()
        yield parts


async def until_stopped(parts: Parts) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    with download_bars(parts.status):
        await stopped.wait()
