"""Keeps a connection to Home Assistant, and the copy current."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPMethod
from typing import Any

import niquests
from homeassistant_api import AsyncClient
from homeassistant_api.errors import EndpointNotFoundError

from jeremy.core.errors import SlowError, UnavailableError
from jeremy.core.signal import Signal
from jeremy.core.status import State, Status
from jeremy.home.client.mirror import Mirror
from jeremy.home.client.registry import EVENTS, READ_LIMIT_S, read_exposed, read_registry
from jeremy.home.client.socket import DOWN, LIMIT_S, Socket, TokenError
from jeremy.home.client.units import Thermostats

PART = "home_assistant"
_HEARTBEAT_S = 5.0
_SECOND_CHANCE_S = 0.5  # It may have been this process that stalled, loading a model.
_SETTLE_S = 0.2  # Registry events come in bursts.
_RETRY_S = (0.5, 5.0)  # It doubles from one to the other.
_TOKEN_RETRY_S = 300.0  # Home Assistant may ban an address that keeps failing to log in.

# It logs whole messages, which hold what was said.
logging.getLogger("homeassistant_api").setLevel(logging.WARNING)


@dataclass(frozen=True)
class CoreConfig:
    time_zone: str
    language: str
    components: frozenset[str]
    trigger_sentences: tuple[str, ...]
    country: str | None = None


class Link:
    """`temperature_unit` is the household's, where the settings choose one."""

    def __init__(
        self,
        url: str,
        token: str,
        status: Status,
        is_own: Callable[[str | None], bool],
        temperature_unit: str | None = None,
    ) -> None:
        self.url, self.token = url, token
        self._status = status
        self._is_own = is_own
        self._unit = temperature_unit
        self._socket: Socket | None = None
        self._subscription: int | None = None
        self._exposed: frozenset[str] = frozenset()
        self._stale = asyncio.Event()
        self._refreshing = asyncio.Lock()
        self._fault: UnavailableError | None = UnavailableError(DOWN)
        self.mirror = Mirror(is_own, Thermostats(temperature_unit or "°C", "°C"))
        self.configured: Signal[CoreConfig] = Signal()  # After each reading of the registries.
        self.connected: Signal[None] = Signal()
        self.tried = asyncio.Event()  # Set once the first attempt has ended, either way.

    @property
    def problem(self) -> str | None:
        if self._fault is None and self._socket and not self._socket.closed:
            return None
        return "token" if isinstance(self._fault, TokenError) else "down"

    def check(self) -> Socket:
        """The open socket, or the reason why there is none."""
        if self.problem or self._socket is None:
            raise UnavailableError(str(self._fault or DOWN))
        return self._socket

    async def command(self, kind: str, /, limit_s: float = LIMIT_S, **fields: Any) -> Any:
        return await self.check().command(kind, limit_s, **fields)

    async def request(
        self, method: HTTPMethod, path: str, limit_s: float = LIMIT_S, **body: Any
    ) -> Any:
        """Over HTTP, for what the websocket has no command for. None if there is no such thing."""
        self.check()
        try:
            async with asyncio.timeout(limit_s), _local_session() as session:
                client = AsyncClient(f"{self.url}/api", self.token, session=session)
                return await client.request(path, method=method, **body)
        except EndpointNotFoundError:
            return None
        except Exception as error:  # Three libraries' errors come through untranslated.
            raise UnavailableError(DOWN) from error

    async def refresh(self) -> None:
        """Return once the copy holds everything that had happened before this call."""
        await self._refresh(self.check())

    async def run(self) -> None:
        self._status.report(PART, State.STARTING, "Connecting.")
        if not self.token:
            self._fail(TokenError("Home Assistant needs a token."))
            return
        wait_s = _RETRY_S[0]
        while True:
            try:
                await self._stay_connected()
            except UnavailableError as error:
                wait_s = _RETRY_S[0] if self._fault is None else min(wait_s * 2, _RETRY_S[1])
                self._fail(error)
            await asyncio.sleep(_TOKEN_RETRY_S if self.problem == "token" else wait_s)

    def _fail(self, error: UnavailableError) -> None:
        self._fault = error
        remedy = f"Check that it runs at {self.url} (ha_url). Jeremy keeps trying."
        if isinstance(error, TokenError):
            remedy = "Set ha_token to an administrator's long-lived access token."
        self._status.report(PART, State.FAILED, str(error), remedy=remedy)
        self.tried.set()

    async def _stay_connected(self) -> None:
        socket = self._socket = Socket(self.url, self.token)
        self._subscription = None
        async with socket.opened(on_close=self._stale.set):
            for name in EVENTS:
                await socket.subscribe(
                    "subscribe_events", lambda _: self._stale.set(), LIMIT_S, event_type=name
                )
            await self._refresh(socket)
            self._recover()
            self.connected.send(None)
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT_S):
                        await self._stale.wait()
                if await self._heartbeat(socket) != self._exposed or self._stale.is_set():
                    await asyncio.sleep(_SETTLE_S)
                    await self._refresh(socket)

    async def _heartbeat(self, socket: Socket) -> frozenset[str]:
        """It asks what is exposed, since for an entity that isn't registered no event tells."""
        with suppress(SlowError):
            return await read_exposed(socket, LIMIT_S)
        try:
            await socket.command("ping", _SECOND_CHANCE_S)
        except SlowError as error:
            self._fail(error)
        # A busy Home Assistant isn't helped by a new connection that reads everything again.
        exposed = await read_exposed(socket)
        self._recover()
        return exposed

    def _recover(self) -> None:
        self._fault = None
        self._status.report(PART, State.OK, "Connected.")
        self.tried.set()

    async def _refresh(self, socket: Socket) -> None:
        async with self._refreshing:
            self._stale.clear()
            config = await socket.command("get_config", READ_LIMIT_S)
            core_unit = config["unit_system"]["temperature"]
            thermostats = Thermostats(self._unit or core_unit, core_unit)
            exposed = await read_exposed(socket)
            registry = await read_registry(socket, exposed, self._is_own)
            if self._subscription is None or registry.entries != self.mirror.registry.entries:
                await self._follow(
                    socket,
                    [*registry.entries],
                    lambda states: self.mirror.replace(registry, thermostats, states),
                )
            else:
                self.mirror.replace(registry, thermostats)
            self._exposed = exposed
            self.configured.send(await _read_config(socket, config))

    async def _follow(
        self, socket: Socket, entity_ids: list[str], start: Callable[[Any], None]
    ) -> None:
        """Have Home Assistant send the changes of these entities, and of no others."""
        old, self._subscription, started = self._subscription, None, False

        def listener(event: Mapping[str, Any]) -> None:
            nonlocal started
            take, started = self.mirror.update if started else start, True
            take(event)

        if old is not None:
            await socket.unsubscribe(old)
        if not entity_ids:  # To Home Assistant, none means all.
            start({})
            return
        self._subscription = await socket.subscribe(
            "subscribe_entities", listener, READ_LIMIT_S, entity_ids=entity_ids
        )
        await socket.command("ping", READ_LIMIT_S)  # Its answer comes after the first states.


def _local_session() -> niquests.AsyncSession:
    """A session that uses no proxy, and asks no certificate authority on the internet."""
    session = niquests.AsyncSession(revocation_configuration=None, disable_http3=True)
    session.trust_env = False
    return session


async def _read_config(socket: Socket, config: Mapping[str, Any]) -> CoreConfig:
    components, sentences = frozenset(config["components"]), ()
    if "conversation" in components:
        listed = await socket.command("conversation/sentences/list", READ_LIMIT_S)
        sentences = tuple(listed["trigger_sentences"])
    return CoreConfig(
        config["time_zone"], config["language"], components, sentences, config.get("country")
    )
