"""A process that writes memories until it is killed, and reports each one that was acknowledged."""

import asyncio
import secrets
from contextlib import suppress

from jeremy.memory.words import terms
from tests.memory.kit import Jeremy, lies

terms("loaded once, before the forks")


def write_for_ever(root, pipe):
    async def write():
        async with Jeremy(root) as jeremy:
            while True:
                thing = secrets.token_hex(8)
                record = await jeremy.tell(f"{thing} is in the shed", lies(thing, "shed"))
                pipe.send(record.id)

    asyncio.run(write())


def drain(pipe):
    with pipe, suppress(EOFError):
        while True:
            yield pipe.recv()
