"""`jeremy ask`."""

import asyncio
import json
from pathlib import Path
from typing import Any

import click

from jeremy.cli.client import BRIEF_PARTS, Client, connected
from jeremy.cli.options import with_settings
from jeremy.cli.output import save
from jeremy.core.request import Route
from jeremy.core.status import State
from jeremy.settings import Settings

_File = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("text", nargs=-1)
@click.option("--audio", type=click.File("rb"), help="A recording to ask with, in place of TEXT.")
@click.option("--out", type=_File, help="A WAV file to write the spoken reply to.")
@click.option("--speaker", help="Who is asking.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole response.")
@with_settings()
def command(
    settings: Settings,
    text: tuple[str, ...],
    audio: Any,
    out: Path | None,
    speaker: str | None,
    as_json: bool,
) -> None:
    """Ask one thing, of the running Jeremy if there is one."""
    if bool(text) == bool(audio):
        raise click.UsageError("Give either TEXT or --audio FILE.")
    said = audio.read() if audio else " ".join(text)

    async def run() -> None:
        only = BRIEF_PARTS if audio or out else BRIEF_PARTS - {"voice"}
        async with connected(settings, only) as client:
            response = await ask(client, said, context(settings, speaker))
            if audio and not as_json:
                click.echo(f"Heard: {response['heard']}", err=True)
            click.echo(json.dumps(response, ensure_ascii=False) if as_json else response["reply"])
            if out:
                speaking = {"text": response["reply"] or "."}
                save(out, await client.read("POST", "/api/speak", json=speaking))

    asyncio.run(run())


def context(settings: Settings, speaker: str | None) -> dict[str, str]:
    """What was given to this command, which a running server can't know."""
    given = {"speaker": speaker, "area": settings.area}
    if "language" in settings.model_fields_set:
        given["language"] = settings.language
    return {key: value for key, value in given.items() if value}


async def ask(client: Client, said: str | bytes, fields: dict[str, str]) -> Any:
    """A question that needs a model that is still loading waits for it."""

    async def once() -> Any:
        if isinstance(said, str):
            return await client.json("POST", "/api/ask", json={"text": said, **fields})
        headers = {"Content-Type": "audio/*"}
        return await client.json("POST", "/api/ask", data=said, params=fields, headers=headers)

    reports = client.own.status.reports.values() if client.own else ()
    loading = any(report.state is State.STARTING for report in reports)
    response = await once()
    if loading and response["route"] == Route.NONE:
        await client.loaded(background=True)
        return await once()
    return response
