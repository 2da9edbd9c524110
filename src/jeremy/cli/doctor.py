"""`jeremy doctor`."""

import asyncio
import logging
import sys
from contextlib import suppress
from typing import Any

import click

from jeremy.app.run import PARTS
from jeremy.cli.client import connected
from jeremy.cli.options import with_settings
from jeremy.core.status import State
from jeremy.settings import Settings

_LOADS_WITHIN_S = 120
_COLOURS = {State.OK: "green", State.FAILED: "red", State.STARTING: "yellow", State.OFF: None}


@click.command()
@with_settings()
def command(settings: Settings) -> None:
    """Check every part, and say how to mend what fails.

    It asks the running Jeremy, or else starts one for a moment, which downloads nothing.
    """
    logging.disable(logging.WARNING)
    parts = asyncio.run(_reports(settings))
    width = max(len(part["part"]) for part in parts)
    for part in parts:
        state = click.style(f"{part['state']:8}", fg=_COLOURS[part["state"]])
        click.echo(f"{state} {part['part']:{width}}  {part['detail']}".rstrip())
        if part["remedy"]:
            click.echo(f"{'':{width + 11}}→ {part['remedy']}")
    sys.exit(any(part["state"] == State.FAILED for part in parts))


async def _reports(settings: Settings) -> Any:
    # Without the schedule, nothing that is due goes off during the check.
    only = set(PARTS) - {"schedule"}
    async with connected(settings.model_copy(update={"offline": True}), only, room=True) as client:
        with suppress(TimeoutError):
            await asyncio.wait_for(client.loaded(background=True), _LOADS_WITHIN_S)
        return (await client.json("GET", "/api/status"))["parts"]
