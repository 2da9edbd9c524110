"""`jeremy models`: what is on disk, getting what is needed, and deleting the rest."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import click
import psutil

from jeremy.app.language_model import fetch_language_model, wants_local_model
from jeremy.cli.console import download_bars
from jeremy.cli.options import with_settings
from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.core.status import State, Status
from jeremy.models.embedder import fetch_embedder
from jeremy.models.hub import ModelHub, Progress, StoredModel, quiet, reporting
from jeremy.models.judge import fetch_judge
from jeremy.models.llm_choice import NoRoomError
from jeremy.models.llm_local import PART
from jeremy.models.machine import this_machine
from jeremy.models.piper import fetch_piper
from jeremy.models.whisper import fetch_whisper
from jeremy.settings import Settings

_Fetch = Callable[[ModelHub, Settings, Progress], Awaitable[object]]
_CHOICES = ("models", "language", "whisper", "voice", "embedder", "llm", "no_llm")


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List, fetch and prune the model files."""
    if context.invoked_subcommand is None:
        context.invoke(show)


@command.command("list")
@with_settings(*_CHOICES)
def show(settings: Settings) -> None:
    """Show what is on disk, and whether these settings use it."""
    hub = asyncio.run(_surveyed(settings))
    models = hub.stored()
    click.echo(f"{hub.folder}:" if models else f"{hub.folder} has no models yet.")
    for model in models:
        click.echo(_line(model, "in use" if model.path in hub.used else "unused"))


@command.command()
@with_settings(*_CHOICES, "hub_url")
def fetch(settings: Settings) -> None:
    """Get every model that these settings need, so that Jeremy can start with no network."""
    if failed := asyncio.run(_fetch_all(settings)):
        raise UnavailableError(f"Still missing: {', '.join(failed)}.")


@command.command()
@click.option("--yes", is_flag=True, help="Don't ask first.")
@with_settings(*_CHOICES)
def prune(settings: Settings, yes: bool) -> None:
    """Delete the models that these settings don't use."""
    hub = asyncio.run(_surveyed(settings))
    unused = [model for model in hub.stored() if model.path not in hub.used]
    for model in unused:
        click.echo(_line(model, "unused"))
    if unused and (yes or click.confirm("Delete these?")):
        for model in unused:
            asyncio.run(hub.remove(model.path))
        click.echo(f"Freed {sum(model.size_bytes for model in unused) // 10**6} MB.")
    else:
        click.echo("Nothing was deleted.")


def _kinds(settings: Settings) -> dict[str, _Fetch]:
    kinds: dict[str, _Fetch] = {
        "whisper": fetch_whisper,
        "voice": fetch_piper,
        "embedder": fetch_embedder,
        "judge": fetch_judge,
    }
    return kinds | ({PART: fetch_language_model} if wants_local_model(settings) else {})


async def _fetch_all(settings: Settings) -> list[str]:
    """The kinds that couldn't be had. One failure doesn't hold up the others."""
    hub, status, failed = ModelHub(settings.models, settings.hub_url), Status(), []
    with download_bars(status):
        for kind, get in _kinds(settings).items():
            try:
                await get(hub, settings, reporting(status, kind))
                outcome = "on disk"
            except JeremyError as error:
                outcome = str(error)
                failed += [] if isinstance(error, NoRoomError) else [kind]
            status.report(kind, State.OK)
            click.echo(f"{kind}: {outcome}")
    return failed


async def _surveyed(settings: Settings) -> ModelHub:
    """A hub whose `used` holds what a start with these settings would load."""
    hub = ModelHub(settings.models, offline=True)
    for get in _kinds(settings).values():
        with suppress(UnavailableError):
            await get(hub, settings, quiet)
    if wants_local_model(settings):
        # A Jeremy that is running holds the very memory that its model needs.
        idle = replace(this_machine(), free_mb=psutil.virtual_memory().total >> 20)
        with suppress(UnavailableError):
            await fetch_language_model(hub, settings, quiet, idle)
    return hub


def _line(model: StoredModel, use: str) -> str:
    state = use if model.finished else "unfinished"
    return f"{model.size_bytes // 10**6:>6} MB  {state:<10}  {model.name}"
