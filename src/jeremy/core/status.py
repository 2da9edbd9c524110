"""How each part is doing, and how to mend it."""

import logging
from dataclasses import dataclass
from enum import StrEnum

from jeremy.core.signal import Signal

_LOGGER = logging.getLogger(__name__)


class State(StrEnum):
    STARTING = "starting"
    OK = "ok"
    OFF = "off"  # Not wanted, which is no fault.
    FAILED = "failed"


@dataclass(frozen=True)
class Report:
    part: str
    state: State
    detail: str = ""
    remedy: str = ""
    progress: float | None = None  # From 0 to 1, while downloading.
    background: bool = False  # Jeremy counts as started without it.


class Status:
    """The latest report of each part. Use it from the event loop's thread."""

    def __init__(self) -> None:
        self.reports: dict[str, Report] = {}
        self.changed: Signal[Report] = Signal()

    def report(
        self,
        part: str,
        state: State,
        detail: str = "",
        *,
        remedy: str = "",
        progress: float | None = None,
        background: bool = False,
    ) -> None:
        new = Report(part, state, detail, remedy, progress, background)
        old = self.reports.get(part)
        if new == old:
            return
        self.reports[part] = new
        if old is None or (old.state, old.detail) != (state, detail):
            level = logging.WARNING if state is State.FAILED else logging.INFO
            _LOGGER.log(level, "%s: %s", part, f"{detail or state} {remedy}".strip())
        self.changed.send(new)

    @property
    def overall(self) -> str:
        """`starting`, `ok` or `degraded`."""
        reports = self.reports.values()
        if any(r.state is State.STARTING and not r.background for r in reports):
            return "starting"
        return "degraded" if any(r.state is State.FAILED for r in reports) else "ok"
