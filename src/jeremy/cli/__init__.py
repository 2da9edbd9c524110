"""The `jeremy` command. Each subcommand is a module here, imported only when it is needed."""

import sys
from importlib import import_module
from typing import Any

import click

from jeremy.core.errors import JeremyError

_COMMANDS = (
    "serve",
    "ask",
    "chat",
    "panel",
    "memory",
    "mcp",
    "sensors",
    "models",
    "doctor",
    "addon",
    "snapshot",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"jeremy.cli.{cmd_name}").command if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except JeremyError as error:
            click.echo(f"Error: {error}", err=True)
            sys.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="jeremy-assistant")
def main() -> None:
    """A private voice assistant for one household."""
