"""Flags, made from the settings."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from jeremy.settings import Settings, load_settings

_Command = Callable[..., Any]


def with_settings(*names: str) -> Callable[[_Command], _Command]:
    """Give a command these settings' flags, or all of them, and pass it a `Settings` first."""
    chosen = list(dict.fromkeys(("data", "settings", *names) if names else Settings.model_fields))

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def run(*args: Any, **values: Any) -> Any:
            flags = {name: values.pop(f"setting_{name}") for name in chosen}
            given = {name: value for name, value in flags.items() if value is not None}
            return command(*args, load_settings(given), **values)

        decorated: _Command = run
        for name in reversed(chosen):
            decorated = _option(name)(decorated)
        return decorated

    return decorate


def _option(name: str) -> Callable[[_Command], _Command]:
    field = Settings.model_fields[name]
    flag, text = f"--{name.replace('_', '-')}", field.description
    if field.annotation is bool:
        both = f"{flag}/--no-{flag[2:]}" if field.default else flag
        return click.option(both, f"setting_{name}", is_flag=True, default=None, help=text)
    if isinstance(field.default, str | int | float):
        text = f"{text} Default: {field.default}."
    return click.option(flag, f"setting_{name}", metavar=name.rpartition("_")[2].upper(), help=text)
