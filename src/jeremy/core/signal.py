"""A list of listeners."""

import asyncio
import logging
from collections.abc import Callable
from inspect import isawaitable
from typing import Generic, TypeVar

T = TypeVar("T")
_LOGGER = logging.getLogger(__name__)


class Signal(Generic[T]):
    """Calls its listeners in order, on the caller's thread. One that fails harms no other."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[T], object]] = []

    def listen(self, listener: Callable[[T], object]) -> Callable[[], None]:
        """Add a listener, and return the function that removes it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, value: T) -> None:
        for listener in tuple(self._listeners):
            try:
                listener(value)
            except Exception:
                _LOGGER.exception("A listener failed")

    async def deliver(self, value: T) -> None:
        """As `send`, for a sender that has to know: whatever the listeners return is waited for,
        and the first failure is raised at the end."""
        outcomes: list[object] = []
        for listener in tuple(self._listeners):
            try:
                outcomes.append(listener(value))
            except Exception as error:
                outcomes.append(error)
        outcomes += await asyncio.gather(*filter(isawaitable, outcomes), return_exceptions=True)
        if failures := [each for each in outcomes if isinstance(each, BaseException)]:
            raise failures[0]
