"""One connection's events, with the limits and the errors that the library leaves out."""

import asyncio
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ValidationError
from wyoming.event import Event, Eventable, async_read_event, async_write_event

from jeremy.core.errors import BadInputError, TooLargeError, explain

M = TypeVar("M", bound=BaseModel)
MAX_EVENT_BYTES = 4_000_000
MID_STREAM_S = 10.0  # How long a peer may go silent in the middle of its audio.
IDLE_S = 300.0
_WRITE_S = 30.0


class _Limited:
    """The library would buffer whatever length a header claims."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.ended = False

    async def readline(self) -> bytes:
        line = await self._reader.readline()
        self.ended = not line
        return line

    async def readexactly(self, count: int) -> bytes:
        if count > MAX_EVENT_BYTES:
            raise TooLargeError(f"An event is over the limit of {MAX_EVENT_BYTES} bytes.")
        return await self._reader.readexactly(count)


class Peer:
    """A hang-up is a `ConnectionError`."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = _Limited(reader)
        self._writer = writer

    async def read(self, limit_s: float) -> Event:
        try:
            async with asyncio.timeout(limit_s):
                event = await async_read_event(cast(asyncio.StreamReader, self._reader))
        except TimeoutError:
            raise BadInputError(f"Nothing arrived for {limit_s:.0f} seconds.") from None
        except asyncio.IncompleteReadError:
            raise ConnectionResetError from None
        except (AttributeError, KeyError, TypeError, RecursionError):
            event = None
        if self._reader.ended:
            raise ConnectionResetError
        if event is None or not isinstance(event.type, str):
            raise BadInputError("That isn't a Wyoming event: a line of JSON with a type.")
        return event

    async def write(self, *messages: Eventable) -> None:
        try:
            async with asyncio.timeout(_WRITE_S):
                for message in messages:
                    await async_write_event(message.event(), self._writer)
        except TimeoutError:
            raise ConnectionAbortedError from None


def fields(event: Event, shape: type[M]) -> M:
    """The library's own classes take values of any type."""
    data: Any = event.data or {}
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        raise BadInputError(f"{event.type}: {explain(error)}.") from None
