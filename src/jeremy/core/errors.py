"""Errors, divided by what the caller does next. A message names the cause and the remedy."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class JeremyError(Exception):
    """A failure whose message is fit to show to the user, with no traceback."""


class BadInputError(JeremyError):
    """The caller has to change what it sent."""


class TooLargeError(BadInputError):
    """The input is past a stated limit."""


class UnavailableError(JeremyError):
    """A part is missing, loading or down. The same call may work later."""


class SlowError(UnavailableError):
    """The command was sent and not answered in time. It may yet be carried out."""


class StorageError(JeremyError):
    """The disk is full or a file is damaged. Nothing was acknowledged."""


class DamagedError(StorageError):
    """A file can't be read, and waiting won't mend it."""

    problem = "is damaged, and has been left as it is"

    def __init__(self, path: Path, remedy: str = "") -> None:
        super().__init__(f"{path} {self.problem}. {remedy}".strip())


class LostError(DamagedError):
    """There is nothing left of a file to write over."""

    problem = "is damaged: it held data, and is empty or missing"


def explain(error: "ValidationError") -> str:
    """Name each wrong field and its fault, without echoing a value that may be a secret."""
    faults = []
    for fault in error.errors():
        field = ".".join(str(part) for part in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "extra_forbidden":
            cause = "no such key"
        faults.append(f"{field}: {cause}" if field else cause)
    return "; ".join(faults)
