"""Keeps a pasted page from holding the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
_LONG_CHARS = 200


async def apart_if_long(text: str, read: Callable[[], T]) -> T:
    """An ordinary sentence is read sooner than a thread could be woken for it."""
    return await asyncio.to_thread(read) if len(text) > _LONG_CHARS else read()
