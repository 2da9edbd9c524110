"""Carries connections across the edge of a network namespace, by way of Unix sockets.

Each line of standard input is `FROM TO`, a loopback port or a socket's path each. The answer is a
line with the address that was bound. The relay ends when its input does.
"""

import asyncio
import sys
from contextlib import suppress
from functools import partial


async def pour(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def carry(to, reader, writer):
    try:
        if to.isdigit():
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", int(to))
        else:
            far_reader, far_writer = await asyncio.open_unix_connection(to)
    except OSError:
        writer.close()
        return
    await asyncio.gather(pour(reader, far_writer), pour(far_reader, writer))


async def main():
    servers = []
    while line := await asyncio.to_thread(sys.stdin.readline):
        source, to = line.split()
        if source.isdigit():
            servers.append(await asyncio.start_server(partial(carry, to), "127.0.0.1", int(source)))
            source = servers[-1].sockets[0].getsockname()[1]
        else:
            servers.append(await asyncio.start_unix_server(partial(carry, to), source))
        print(source, flush=True)


if __name__ == "__main__":
    asyncio.run(main())
