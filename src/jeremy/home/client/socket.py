"""One websocket to Home Assistant, shared by many callers. It owns time limits and errors."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import niquests
from homeassistant_api import AsyncWebsocketClient
from homeassistant_api.errors import UnauthorizedError

from jeremy.core.errors import SlowError, UnavailableError

LIMIT_S = 3.8  # Leaves time to say so within five seconds.
DOWN = "Home Assistant isn't answering."
_Message = dict[str, Any]

# It logs whole messages, which hold what was said.
logging.getLogger("homeassistant_api").setLevel(logging.WARNING)


class TokenError(UnavailableError):
    """The token is wrong, or isn't an administrator's."""


class RefusedError(UnavailableError):
    """Home Assistant answered with an error."""


def local_session() -> niquests.AsyncSession:
    """A session that uses no proxy, and asks no certificate authority on the internet."""
    session = niquests.AsyncSession(revocation_configuration=None, disable_http3=True)
    session.trust_env = False
    return session


class Socket(AsyncWebsocketClient):
    """The library's own commands each read the socket, so only one could wait at a time, and a
    slow device would hold up every state change. Here one task reads for all."""

    def __init__(self, base_url: str, token: str) -> None:
        # The Supervisor's proxy has the socket beside `api`, not under it.
        path = "websocket" if base_url.endswith("/core") else "api/websocket"
        super().__init__(f"{base_url}/{path}", token, session=local_session())
        self._waiting: dict[int, asyncio.Future[_Message | None]] = {}
        self._listeners: dict[int, Callable[[Any], None]] = {}
        self.closed = False

    @asynccontextmanager
    async def opened(self, on_close: Callable[[], None]) -> AsyncIterator[None]:
        try:
            await self._log_in()
            reader = asyncio.create_task(self._read())
            reader.add_done_callback(lambda _: on_close())
            try:
                yield
            finally:
                reader.cancel()
                await asyncio.wait([reader])
        finally:
            with suppress(Exception):  # It is being dropped because it is broken.
                async with asyncio.timeout(1):
                    await self._session.close()

    async def command(self, kind: str, /, limit_s: float = LIMIT_S, **fields: Any) -> Any:
        """Send a command once, and give its result."""
        return await self._exchange(self._request_id(), kind, fields, limit_s)

    async def subscribe(
        self, kind: str, listener: Callable[[Any], None], /, limit_s: float, **fields: Any
    ) -> int:
        number = self._request_id()
        self._listeners[number] = listener
        await self._exchange(number, kind, fields, limit_s)
        return number

    async def unsubscribe(self, number: int) -> None:
        del self._listeners[number]
        await self.command("unsubscribe_events", subscription=number)

    async def _log_in(self) -> None:
        try:
            async with asyncio.timeout(LIMIT_S):
                await self.__aenter__()
        except UnauthorizedError:
            raise TokenError("Home Assistant refused the token.") from None
        except niquests.exceptions.SSLError as error:
            raise UnavailableError("Home Assistant's certificate isn't trusted.") from error
        except Exception as error:  # Three libraries' errors come through untranslated.
            raise UnavailableError(DOWN) from error

    async def _exchange(self, number: int, kind: str, fields: _Message, limit_s: float) -> Any:
        if self.closed:
            raise UnavailableError(DOWN)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(limit_s):
                await self._async_send({**fields, "id": number, "type": kind})
                answer = await self._waiting[number]
        except TimeoutError:
            raise SlowError("Home Assistant didn't answer in time.") from None
        except Exception as error:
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

    async def _read(self) -> None:
        try:
            while message := await self._next():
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

    async def _next(self) -> _Message | None:
        try:
            return await self._async_recv()
        except Exception:  # However it broke, the remedy is a new connection.
            return None
