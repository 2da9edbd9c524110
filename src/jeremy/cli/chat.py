"""`jeremy chat`."""

import asyncio
import sys
import threading
from uuid import uuid4

import click

from jeremy.cli.ask import ask, context
from jeremy.cli.client import BRIEF_PARTS, connected
from jeremy.cli.options import with_settings
from jeremy.core.errors import JeremyError
from jeremy.settings import Settings


@click.command()
@click.option("--speaker", help="Who is talking.")
@with_settings()
def command(settings: Settings, speaker: str | None) -> None:
    """Talk in the terminal, to the running Jeremy if there is one. Ctrl-D ends it."""
    asyncio.run(_chat(settings, {**context(settings, speaker), "conversation_id": uuid4().hex}))


async def _chat(settings: Settings, fields: dict[str, str]) -> None:
    async with connected(settings, BRIEF_PARTS - {"voice"}) as client:
        lines = _typed_lines()
        while True:
            if sys.stdin.isatty():
                click.echo("> ", nl=False)
            if (line := await lines.get()) is None:
                return
            try:
                if line.strip():
                    click.echo((await ask(client, line, fields))["reply"])
            except JeremyError as error:
                click.echo(f"Error: {error}", err=True)


def _typed_lines() -> asyncio.Queue[str | None]:
    """Read in a daemon thread, so that Ctrl-C doesn't wait for a line."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue()

    def read() -> None:
        with open(sys.stdin.fileno(), encoding="utf-8", errors="replace", closefd=False) as typed:
            for line in typed:
                loop.call_soon_threadsafe(lines.put_nowait, line)
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return lines
