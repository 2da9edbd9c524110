"""The `jeremy` command. Each subcommand is a module here, imported only when it is needed."""

import sys
from importlib import import_module
from typing import Any

import click

from jeremy.core.errors import JeremyError

# The summaries stand here so that `--help` needn't import the commands.
_COMMANDS = {
    "serve": "Listen in the room, and serve HTTP and Wyoming.",
    "ask": "Ask one thing.",
    "chat": "Talk in the terminal.",
    "panel": "Print a link that signs in to the panel.",
    "memory": "Search, correct, forget, import and back up memories.",
    "mcp": "Offer memory to other agents, as an MCP server.",
    "sensors": "List the sensors, with their readings.",
    "models": "List, fetch and prune the model files.",
    "doctor": "Check every part, and say how to mend what fails.",
}
_FOR_THE_ADDON = ("addon", "snapshot")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        known = cmd_name in (*_COMMANDS, *_FOR_THE_ADDON)
        return import_module(f"jeremy.cli.{cmd_name}").command if known else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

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
