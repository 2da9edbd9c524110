"""A thread for one model."""

import asyncio
import ctypes
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

import psutil

from jeremy.core.activity import Activity
from jeremy.core.errors import BadInputError, TooLargeError, UnavailableError
from jeremy_voice.errors import AudioError, AudioTooLongError, VoiceError

T = TypeVar("T")
_MAX_WAITING = 16
_TRIM_AFTER_S = 1.0
_SPARE_BYTES = 70_000_000


class _Heap:
    """glibc keeps what inference has freed, which soon comes to 150 MB.

    Most of what a turn needs is left, since taking it from the kernel again slows a turn.
    """

    def __init__(self) -> None:
        self._lean_bytes = 0

    def give_back(self) -> None:
        process, trim = psutil.Process(), getattr(ctypes.CDLL(None), "malloc_trim", None)
        if trim and process.memory_info().rss > self._lean_bytes + _SPARE_BYTES:
            trim(0)
            self._lean_bytes = process.memory_info().rss


_HEAP = _Heap()


@contextmanager
def voice_errors() -> Iterator[None]:
    """Raise the voice package's errors as Jeremy's."""
    try:
        yield
    except AudioTooLongError as error:
        raise TooLargeError(str(error)) from None
    except AudioError as error:
        raise BadInputError(str(error)) from None
    except VoiceError as error:
        raise UnavailableError(str(error)) from None


class Worker:
    """Runs jobs in order, and has the processor before the language model while it does."""

    def __init__(self, name: str, activity: Activity) -> None:
        self._name = name
        self._activity = activity
        self._thread = ThreadPoolExecutor(1, name)
        self._waiting = 0
        self._trimming: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T]) -> T:
        if self._waiting >= _MAX_WAITING:
            raise UnavailableError(f"{self._name} has {_MAX_WAITING} requests waiting. Try again.")
        self._waiting += 1
        try:
            with self._activity.busy(), voice_errors():
                return await asyncio.wrap_future(self._thread.submit(job))
        finally:
            self._waiting -= 1
            if self._trimming is None:
                self._trimming = asyncio.get_running_loop().call_later(_TRIM_AFTER_S, self._trim)

    def _trim(self) -> None:
        self._trimming = None
        with suppress(RuntimeError):  # The worker has been closed.
            self._thread.submit(_HEAP.give_back)

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown, cancel_futures=True)
