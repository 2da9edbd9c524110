"""`jeremy sensors`."""

import asyncio
from typing import Any

import click

from jeremy.cli.client import connected
from jeremy.cli.options import with_settings
from jeremy.home.local.readings import UNITS, WIRING
from jeremy.settings import Settings


@click.command()
@with_settings("sysfs", "area", "demo", "token")
def command(settings: Settings) -> None:
    """List the sensors that were found, with their readings and error counts."""

    async def fetch() -> Any:
        async with connected(settings, only=["sensors"]) as client:
            return await client.json("GET", "/api/sensors", params={"hours": 0})

    found = asyncio.run(fetch())
    if not found["sensors"]:
        click.echo(f"No sensor was found under {settings.sysfs}.\n\n{WIRING}")
    for sensor in found["sensors"]:
        about = ", ".join(filter(None, (sensor["model"], sensor["name"], sensor["area"])))
        values = ", ".join(f"{value} {UNITS[name]}" for name, value in sensor["values"].items())
        click.echo(f"{sensor['id']} ({about}): {values or 'no reading: ' + sensor['problem']}")
        click.echo("  reads: {reads}, errors: {errors}, spikes dropped: {spikes}".format(**sensor))
    for entity in found["entities"]:
        if entity["unit"] is None:
            click.echo(f"{entity['entity_id']} ({entity['name']}): {entity['state']}")
