"""The Python interface for a user's own tools. Nothing else in the package is public."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

__all__ = ["tool"]

_Function = TypeVar("_Function", bound=Callable[..., Any])


@dataclass(frozen=True, kw_only=True)
class tool:  # In lower case, since it is used as a decorator.
    """Options for a function in the tools folder. One that needs none needs no decorator."""

    sentences: Sequence[str] = ()
    """Templates that run it with no language model, as "water the {plant} [please]"."""
    confirm: bool = False
    """It needs the same confirmation as unlocking a door."""
    read_only: bool = False
    """It changes nothing, so a question may run it unasked."""
    guests: bool = False
    """It works in guest mode too."""
    timeout_s: float = 5.0

    def __call__(self, function: _Function) -> _Function:
        function.__dict__["jeremy_tool"] = self
        return function
