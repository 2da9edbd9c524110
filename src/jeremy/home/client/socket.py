"""One websocket to Home Assistant, shared by many callers. It owns time limits and errors."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

import aiohttp

from jeremy.core.errors import SlowError, UnavailableError

LIMIT_S = 3.8  # Leaves time to say so within five seconds.
DOWN = "Home Assistant isn't answering."
_Message = dict[str, Any]
_MOST_BYTES = 64 << 20  # A large home's registry comes as one message.
# The last two are for a frame that isn't text, and for text that isn't JSON.
_BROKEN = (aiohttp.ClientError, OSError, TypeError, ValueError)


class TokenError(UnavailableError):
    """The token is wrong, or isn't an administrator's."""


class RefusedError(UnavailableError):
    """Home Assistant answered with an error."""


class Socket:
    """With homeassistant-api's websocket each command reads for itself, so only one could wait at a
    time, and a slow device would hold up every state change. Here one task reads for all."""

    def __init__(self, base_url: str, token: str) -> None:
        # The Supervisor's proxy has the socket beside `api`, not under it.
        path = "websocket" if base_url.endswith("/core") else "api/websocket"
        self._url, self._token = f"{base_url}/{path}", token
        self._numbers = count(1)
        self._peer: aiohttp.ClientWebSocketResponse | None = None
        self._waiting: dict[int, asyncio.Future[_Message | None]] = {}
        self._listeners: dict[int, Callable[[Any], None]] = {}
        self.closed = False

    @asynccontextmanager
    async def opened(self, on_close: Callable[[], None]) -> AsyncIterator[None]:
        async with aiohttp.ClientSession() as session:
            peer = self._peer = await self._log_in(session)
            reader = asyncio.create_task(self._read(peer))
            reader.add_done_callback(lambda _: on_close())
            try:
                yield
            finally:
                reader.cancel()
                await asyncio.wait([reader])

    async def command(self, kind: str, /, limit_s: float = LIMIT_S, **fields: Any) -> Any:
        """Send a command once, and give its result."""
        return await self._exchange(next(self._numbers), kind, fields, limit_s)

    async def subscribe(
        self, kind: str, listener: Callable[[Any], None], /, limit_s: float, **fields: Any
    ) -> int:
        number = next(self._numbers)
        self._listeners[number] = listener
        await self._exchange(number, kind, fields, limit_s)
        return number

    async def unsubscribe(self, number: int) -> None:
        del self._listeners[number]
        await self.command("unsubscribe_events", subscription=number)

    async def _log_in(self, session: aiohttp.ClientSession) -> aiohttp.ClientWebSocketResponse:
        try:
            async with asyncio.timeout(LIMIT_S):
                peer = await session.ws_connect(self._url, max_msg_size=_MOST_BYTES)
                await peer.receive_json()
                await peer.send_json({"type": "auth", "access_token": self._token})
                verdict = (await peer.receive_json())["type"]
        except aiohttp.ClientSSLError as error:
            raise UnavailableError("Home Assistant's certificate isn't trusted.") from error
        except (*_BROKEN, KeyError) as error:
            raise UnavailableError(DOWN) from error
        if verdict != "auth_ok":
            raise TokenError("Home Assistant refused the token.")
        return peer

    async def _exchange(self, number: int, kind: str, fields: _Message, limit_s: float) -> Any:
        if self.closed or self._peer is None:
            raise UnavailableError(DOWN)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(limit_s):
                await self._peer.send_json({**fields, "id": number, "type": kind})
                answer = await self._waiting[number]
        except TimeoutError:
            raise SlowError("Home Assistant didn't answer in time.") from None
        except _BROKEN as error:
            raise UnavailableError(DOWN) from error
        finally:
            del self._waiting[number]
        if answer is None:
            raise UnavailableError(DOWN)
        if error_ := answer.get("error"):
            if error_["code"] == "unauthorized":
                raise TokenError("The token isn't that of a Home Assistant administrator.")
            # Its own message may quote what was said, and errors are logged.
            raise RefusedError(f"Home Assistant couldn't do that ({error_['code']}).")
        return answer.get("result")

    async def _read(self, peer: aiohttp.ClientWebSocketResponse) -> None:
        try:
            while message := await _next(peer):
                if message["type"] == "event":
                    if listener := self._listeners.get(message["id"]):
                        listener(message["event"])
                elif (waiting := self._waiting.get(message["id"])) and not waiting.done():
                    waiting.set_result(message)
        finally:
            self.closed = True
            for waiting in self._waiting.values():
                if not waiting.done():
                    waiting.set_result(None)


async def _next(peer: aiohttp.ClientWebSocketResponse) -> _Message | None:
    with suppress(*_BROKEN):  # However it broke, the remedy is a new connection.
        message: _Message = await peer.receive_json()
        return message
    return None
