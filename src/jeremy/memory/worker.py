"""The one thread on which the store is used."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from jeremy.core.errors import StorageError
from jeremy.memory.stores.sqlite import file_errors

T = TypeVar("T")


class Worker:
    """Jobs run in order. One that has started finishes, even if its caller is cancelled."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "memory")
        self._closed = False

    async def run(self, job: Callable[[], T]) -> T:
        def guarded() -> T:
            with file_errors(self._path):
                return job()

        if self._closed:
            raise StorageError(f"{self._path} has been closed. Restart Jeremy.")
        return await asyncio.get_running_loop().run_in_executor(self._thread, guarded)

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown()
