"""`jeremy snapshot`, which the Supervisor runs before and after it backs the add-on up."""

from pathlib import Path

import click

from jeremy.core import snapshot


@click.command(hidden=True)
@click.argument("action", type=click.Choice(["take", "drop"]))
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(action: str, data: Path) -> None:
    """Make the databases in DATA safe to copy, or delete what that made."""
    (snapshot.take if action == "take" else snapshot.drop)(data)
