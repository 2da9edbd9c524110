"""Time, as a seam."""

import asyncio
import time
from datetime import datetime, tzinfo
from typing import Protocol


class Clock(Protocol):
    zone: tzinfo  # The home's. It changes when Home Assistant's does.
    region: str | None  # The home's, as "GB", which decides how a date is written.

    def now(self) -> datetime:
        """The wall clock, in `zone`. It can jump."""

    async def sleep(self, duration_s: float) -> None: ...


def suspended_s() -> float:
    """How long the machine has been asleep. Waking looks like a jump of the clock, and is none."""
    return time.clock_gettime(time.CLOCK_BOOTTIME) - time.monotonic()


class SystemClock:
    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone
        self.region: str | None = None

    def now(self) -> datetime:
        return datetime.now(self.zone)

    async def sleep(self, duration_s: float) -> None:
        await asyncio.sleep(duration_s)
