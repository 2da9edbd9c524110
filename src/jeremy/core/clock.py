"""Time, as a seam."""

import asyncio
from datetime import datetime, tzinfo
from typing import Protocol


class Clock(Protocol):
    zone: tzinfo  # The home's. It changes when Home Assistant's does.

    def now(self) -> datetime:
        """The wall clock, in `zone`. It can jump."""

    async def sleep(self, duration_s: float) -> None: ...


class SystemClock:
    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone

    def now(self) -> datetime:
        return datetime.now(self.zone)

    async def sleep(self, duration_s: float) -> None:
        await asyncio.sleep(duration_s)
