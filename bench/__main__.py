"""`script/bench NAME [--data PATH] [--json]`."""

import asyncio
import inspect
import json
import os
import sys
from importlib import import_module
from pathlib import Path

import click
import yaml

from jeremy.core.errors import JeremyError

NAMES = (
    *("voice", "hearing", "wake", "footprint", "home", "requests"),
    *("memory", "graph", "scale", "household", "times", "agent", "stalls", "soak"),
)


@click.command()
@click.argument("name", type=click.Choice(NAMES))
@click.option("--data", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
def main(name: str, data: Path | None, as_json: bool) -> None:
    """Run one benchmark. docs/benchmarks.md says what each measures, and what --data it takes."""
    # Whatever a library or a child process prints goes to standard error.
    with os.fdopen(os.dup(sys.stdout.fileno()), "w") as out:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        try:
            figures = import_module(f"bench.{name}").run(data)
            figures = asyncio.run(figures) if inspect.iscoroutine(figures) else figures
        except JeremyError as error:
            raise click.ClickException(str(error)) from error
        text = json.dumps(figures, ensure_ascii=False)
        readable = yaml.safe_dump(json.loads(text), allow_unicode=True, sort_keys=False)
        print(text if as_json else readable, file=out)


main(prog_name="script/bench")
