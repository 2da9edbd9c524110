"""Who has the processor: speech comes before the language model and before upkeep."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from jeremy.core.signal import Signal


class Activity:
    """Counts the work of one kind that is under way. Use it from the event loop's thread."""

    def __init__(self) -> None:
        self.changed: Signal[bool] = Signal()  # True when work starts, False when it has all ended.
        self._count = 0
        self._ended = time.monotonic()

    @contextmanager
    def busy(self) -> Iterator[None]:
        self._count += 1
        if self._count == 1:
            self.changed.send(True)
        try:
            yield
        finally:
            self._count -= 1
            self._ended = time.monotonic()
            if self._count == 0:
                self.changed.send(False)

    @property
    def is_busy(self) -> bool:
        return self._count > 0

    async def idle_for(self, quiet_s: float) -> None:
        """Return once there has been no work for this long."""
        while self.is_busy or time.monotonic() - self._ended < quiet_s:  # noqa: ASYNC110
            await asyncio.sleep(max(quiet_s / 4, 0.05))
