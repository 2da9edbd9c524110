"""A list of listeners."""

import logging
from collections.abc import Callable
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

    def deliver(self, value: T) -> None:
        """As `send`, for a sender that has to know: the first failure is raised at the end."""
        failures = []
        for listener in tuple(self._listeners):
            try:
                listener(value)
            except Exception as error:
                failures.append(error)
        if failures:
            raise failures[0]
