"""How the memory commands reach memory, and show it."""

import asyncio
import json
from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager
from typing import Any

import click

from jeremy.cli.client import Client, connected
from jeremy.settings import Settings

FLAGS = ("models", "language", "embedder", "neo4j_url", "memory_backups")


def reach(settings: Settings, *, meaning: bool = False) -> AbstractAsyncContextManager[Client]:
    """Without `meaning`, a Jeremy that is started for the command loads no model."""
    chosen = settings if meaning else settings.model_copy(update={"embedder": "off"})
    return connected(chosen, only=["memory"])


def call(
    settings: Settings, method: str, path: str, *, meaning: bool = False, **fields: Any
) -> Any:
    given = {name: value for name, value in fields.items() if value is not None}

    async def run() -> Any:
        async with reach(settings, meaning=meaning) as client:
            return await client.json(
                method, path, **{"params" if method == "GET" else "json": given}
            )

    return asyncio.run(run())


def echo(text: str) -> None:
    """On one line, with nothing in a user's words that a terminal would obey."""
    click.echo("".join(character if character.isprintable() else " " for character in text))


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=2))


def echo_memories(memories: Iterable[dict[str, Any]]) -> None:
    for memory in memories:
        who = f"{memory['speaker']}: " if memory["speaker"] else ""
        echo(f"{memory['id']}  {memory['said_at'][:10]}  {who}{memory['content']}")
