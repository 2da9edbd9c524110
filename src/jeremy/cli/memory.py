"""`jeremy memory`: the commands for single memories. `memory_files` has those for all of them."""

import asyncio
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import quote

import click

from jeremy.cli import memory_files
from jeremy.cli.memory_client import FLAGS, call, echo, echo_json, echo_memories, reach
from jeremy.cli.options import with_settings
from jeremy.settings import Settings

_words = click.argument("words", nargs=-1, required=True, callback=lambda _, __, w: " ".join(w))
_speaker = click.option("--speaker", help='Who "I" is, and whose private memories are included.')
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_SHARDS = click.Choice(["episodic", "semantic", "procedural"], case_sensitive=False)


@click.group(commands=memory_files.COMMANDS)
def command() -> None:
    """Search, correct, forget, import and back up what Jeremy remembers."""


@command.command()
@_words
@_speaker
@click.option("--private", is_flag=True, help="Tell it only to --speaker.")
@with_settings(*FLAGS)
def add(settings: Settings, words: str, **fields: Any) -> None:
    """Remember WORDS, and print the id."""
    click.echo(
        call(settings, "POST", "/memory/encode", meaning=True, content=words, **fields)["id"]
    )


@command.command()
@_words
@_speaker
@click.option("--limit", default=5, show_default=True, help="How many to show.")
@_json
@with_settings(*FLAGS)
def search(settings: Settings, words: str, as_json: bool, **fields: Any) -> None:
    """Find memories, best first."""
    _show(call(settings, "POST", "/memory/recall", meaning=True, query=words, **fields), as_json)


@command.command("list")
@_speaker
@click.option("--shard", type=_SHARDS, help="Only memories of this kind.")
@click.option("--limit", default=20, show_default=True, help="How many to show.")
@click.option("--offset", default=0, help="How many to pass over.")
@_json
@with_settings(*FLAGS)
def list_(settings: Settings, as_json: bool, **fields: Any) -> None:
    """Show memories, newest first."""
    _show(call(settings, "GET", "/api/memory/memories", **fields), as_json)


@command.command()
@_words
@_speaker
@_json
@with_settings(*FLAGS)
def about(settings: Settings, words: str, speaker: str | None, as_json: bool) -> None:
    """Show what is known of a person, place or thing, and what used to be so."""

    async def run() -> Any:
        viewer = {"speaker": speaker} if speaker else {}
        async with reach(settings) as client:
            node = await client.json(
                "GET", f"/api/memory/nodes/{quote(words, safe='')}", params=viewer
            )
            listed = await client.json(
                "GET", "/api/memory/memories", params=viewer | {"node": words}
            )
        return {"node": node["node"], "facts": node["facts"], "memories": listed["memories"]}

    found = asyncio.run(run())
    if as_json:
        echo_json(found)
        return
    node = found["node"]
    echo(f"{', '.join([node['name'], *node['aliases']])} ({node['kind']})")
    for fact in found["facts"]:
        value = fact["object"]["name"] if fact["object"] else fact["value"]
        held = f"{fact['valid_from'][:10]} to {(fact['valid_to'] or 'now')[:10]}"
        echo(f"  {fact['subject']['name']}, {fact['predicate']}: {value} ({held})")
    echo_memories(found["memories"])


@command.command()
@click.argument("memory_id", metavar="ID")
@_words
@_speaker
@with_settings(*FLAGS)
def edit(settings: Settings, memory_id: str, words: str, speaker: str | None) -> None:
    """Replace a memory that is wrong with WORDS, and print the new id."""
    path = f"/api/memory/memories/{quote(memory_id, safe='')}"
    click.echo(call(settings, "PUT", path, content=words, speaker=speaker)["id"])


@command.command()
@click.argument("keep")
@click.argument("other")
@_speaker
@with_settings(*FLAGS)
def merge(settings: Settings, **fields: Any) -> None:
    """Make OTHER another name for KEEP."""
    node = call(settings, "POST", "/api/memory/merge", **fields)
    echo(f"{node['name']} is also called {', '.join(node['aliases']) or node['name']}.")


@command.command()
@click.argument("ids", nargs=-1)
@click.option(
    "--last", type=click.IntRange(1, 10**7), metavar="MINUTES", help="All said in this time."
)
@_speaker
@with_settings(*FLAGS)
def forget(settings: Settings, ids: tuple[str, ...], last: int | None, speaker: str | None) -> None:
    """Erase memories for good, from the backups too. `search` shows their IDS."""
    if not (ids or last):
        raise click.UsageError("Give IDS or --last MINUTES.")
    since = (datetime.now().astimezone() - timedelta(minutes=last)).isoformat() if last else None
    done = call(settings, "POST", "/api/memory/forget", ids=ids, since=since, speaker=speaker)
    click.echo(f"Memories forgotten: {done['forgotten']}.")
    if done["forgotten"] < len(set(ids)):
        raise click.ClickException("An id is unknown, or is private and needs its --speaker.")


@command.command()
@with_settings(*FLAGS)
def stats(settings: Settings) -> None:
    """Count memories, nodes and facts."""
    echo_json(call(settings, "GET", "/memory/stats"))


def _show(found: dict[str, Any], as_json: bool) -> None:
    if as_json:
        echo_json(found)
    elif found["memories"]:
        echo_memories(found["memories"])
    else:
        click.echo("No memories.", err=True)
