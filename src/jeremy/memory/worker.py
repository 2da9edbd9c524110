"""The one thread on which the store is used."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from jeremy.core.errors import DamagedError, StorageError
from jeremy.core.signal import Signal
from jeremy.memory.stores.sqlite import file_errors

T = TypeVar("T")


class Worker:
    """Jobs run in order. One that has started finishes, even if its caller is cancelled."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "memory")
        self._closed = False
        self.damaged: Signal[DamagedError] = Signal()

    async def run(self, job: Callable[[], T]) -> T:
        def guarded() -> T:
            with file_errors(self._path):
                return job()

        if self._closed:
            raise StorageError(f"{self._path} is closed, as during a restore. Try again.")
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, guarded)
        except DamagedError as error:
            self.damaged.send(error)
            raise

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown()
