"""How a command reaches Jeremy: the running server if there is one, else one of its own."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING, Any

import aiohttp

from jeremy.app.instance import running_url
from jeremy.app.run import PARTS, running
from jeremy.cli.console import download_bars, start_logging
from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.core.status import State
from jeremy.doors.http.access import load_token
from jeremy.settings import Settings

if TYPE_CHECKING:
    from jeremy.app.parts import Parts

# A Jeremy that runs for one command takes no pins, and shows nothing to Home Assistant.
BRIEF_PARTS = frozenset(PARTS) - {"gpio", "links", "speaker"}
_QUIETLY = {"host": "127.0.0.1", "port": 0, "wyoming_host": "127.0.0.1", "wyoming_port": 0}


class Client:
    """`own` is the Jeremy that was started for this command, if one was."""

    def __init__(self, session: aiohttp.ClientSession, own: "Parts | None") -> None:
        self.session = session
        self.own = own

    async def json(self, method: str, path: str, **options: Any) -> Any:
        """`options` are aiohttp's. A refusal is raised with the server's own message."""
        async with self.request(method, path, **options) as response:
            return await response.json()

    async def read(self, method: str, path: str, **options: Any) -> bytes:
        async with self.request(method, path, **options) as response:
            return await response.read()

    @asynccontextmanager
    async def request(
        self, method: str, path: str, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        try:
            async with self.session.request(method, path, **options) as response:
                if response.status == 401:
                    raise JeremyError("The running Jeremy has another token. Set JEREMY_TOKEN.")
                if not response.ok:
                    raise JeremyError((await response.json())["error"])
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise UnavailableError(f"Jeremy stopped answering: {error}.") from error

    async def loaded(self, *, background: bool) -> None:
        """Wait for a Jeremy of this command's own to load, with or without its slowest parts."""
        reports = self.own.status.reports.values() if self.own else ()
        while any(r.state is State.STARTING and r.background <= background for r in reports):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@asynccontextmanager
async def connected(
    settings: Settings, only: Collection[str] = BRIEF_PARTS, *, room: bool = False
) -> AsyncIterator[Client]:
    """`only` names the parts to start if no server is running."""
    async with AsyncExitStack() as stack:
        url, own = running_url(settings.data), None
        if url is None:
            start_logging("debug" if settings.log_level == "debug" else "warning")
            brief = settings.model_copy(update=_QUIETLY | {"no_room": settings.no_room or not room})
            own = await stack.enter_async_context(running(brief, only=only))
            stack.enter_context(download_bars(own.status))
            url = own.url
        session = aiohttp.ClientSession(
            url,
            headers={"Authorization": f"Bearer {load_token(settings)}"},
            timeout=aiohttp.ClientTimeout(sock_connect=5),
        )
        client = Client(await stack.enter_async_context(session), own)
        await client.loaded(background=False)
        yield client
