"""The `jeremy memory` commands that export, import, back up and move the whole memory."""

import asyncio
import io
import json
import re
from pathlib import Path
from typing import Any, BinaryIO

import click
from rich.console import Console
from rich.progress import Progress

from jeremy.cli.client import Client
from jeremy.cli.memory_client import FLAGS, call, echo, reach
from jeremy.cli.options import with_settings
from jeremy.cli.output import save
from jeremy.core.errors import StorageError
from jeremy.settings import Settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@with_settings(*FLAGS)
def export(settings: Settings, file: Path | None) -> None:
    """Write everything as JSON Lines, private memories too, to FILE or standard output."""

    async def run() -> bytes:
        async with reach(settings) as client:
            return await client.read("GET", "/api/memory/export")

    content = asyncio.run(run())
    if file and str(file) != "-":
        save(file, content)
    else:
        click.echo(content, nl=False)
    if re.search(rb'[{,] ?"private": ?true', content):
        click.echo("The export holds private memories, in plain text.", err=True)


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.File("rb", lazy=True))
@click.option("--dry-run", is_flag=True, help="Show what would be added, and add nothing.")
@click.option("--speaker", help='Who "I" is in notes.')
@with_settings(*FLAGS)
def import_(
    settings: Settings, files: tuple[BinaryIO, ...], dry_run: bool, speaker: str | None
) -> None:
    """Read exports, or Markdown or text notes. What is already there isn't added again."""
    asked = {"dry_run": str(dry_run)} | ({"speaker": speaker} if speaker else {})

    async def run() -> None:
        async with reach(settings, meaning=not dry_run) as client:
            for file in files:
                name = Path(file.name).name
                tally = await _import(client, file.read(), asked | {"name": name})
                for content in tally["sample"] if dry_run else ():
                    echo(f"+ {content}")
                forgotten = f", {tally['forgotten']} forgotten" if tally["forgotten"] else ""
                added = f"{tally['added']} {'to add' if dry_run else 'added'}"
                echo(f"{name}: {added}, {tally['known']} already known{forgotten}.")
                if tally["erased"]:
                    verb = "to erase" if dry_run else "erased"
                    echo(f"{name}: {tally['erased']} {verb}, which it lists as forgotten.")
            # A running server makes the vectors by itself, but this one is about to stop.
            while client.own and client.own.memory and await client.own.memory.embed_some():
                pass

    asyncio.run(run())


async def _import(client: Client, content: bytes, asked: dict[str, str]) -> Any:
    console, tally = Console(stderr=True), {}
    sent = {"data": io.BytesIO(content), "headers": {"Accept": "application/x-ndjson"}}
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Importing", total=None)
        async with client.request("POST", "/api/memory/import", params=asked, **sent) as response:
            async for line in response.content:
                tally = json.loads(line)
                if "error" in tally:
                    raise StorageError(tally["error"])
                progress.update(bar, completed=tally["done"], total=tally["total"])
    return tally


@click.command()
@click.option("--list", "only_list", is_flag=True, help="Show the backups, and take none.")
@with_settings(*FLAGS)
def backup(settings: Settings, only_list: bool) -> None:
    """Take a backup now."""
    if not only_list:
        echo(call(settings, "POST", "/api/memory/backups")["path"])
        return
    found = call(settings, "GET", "/api/memory/backups")
    for name in found["backups"]:
        echo(str(Path(found["folder"], name)))


@click.command()
@click.argument("name", required=False)
@with_settings(*FLAGS)
def restore(settings: Settings, name: str | None) -> None:
    """Bring back what the backups hold, or only backup NAME. A damaged file is set aside."""
    done = call(settings, "POST", "/api/memory/restore", name=name and Path(name).name)
    echo(f"Memories restored: {done['added']}. Backups read: {len(done['backups'])}.")
    for damaged in done["damaged_backups"]:
        echo(f"{damaged} is damaged. Whatever could be read of it was used.")
    if done["damaged_file"]:
        echo(f"The damaged file is now {done['damaged_file']}.")
        echo("The next forgetting or edit deletes it. To keep it, move it to another folder.")


@click.command()
@click.argument("store", type=click.Choice(["neo4j", "sqlite"], case_sensitive=False))
@with_settings(*FLAGS)
def move(settings: Settings, store: str) -> None:
    """Copy all of memory to Neo4j, or from Neo4j to this machine's SQLite file."""
    count = call(settings, "POST", "/api/memory/sync")["memories"]
    if store == "neo4j":
        echo(f"Memories in Neo4j: {count}. Keep neo4j_url in the settings to go on using it.")
    else:
        echo(f"Memories in SQLite: {count}. Take neo4j_url out of the settings to leave Neo4j.")


COMMANDS = [export, import_, backup, restore, move]
