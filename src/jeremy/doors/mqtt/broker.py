"""Keeps a connection to the broker, and the broker's copy of every state."""

import asyncio
import logging
import ssl
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import unquote, urlsplit

import aiomqtt

from jeremy.core.status import State, Status
from jeremy.doors.mqtt.discovery import CORE_STATUS, OFFLINE, ONLINE, Topics

_PART = "mqtt"
_RETRY_S = (0.5, 10.0)  # It doubles from one to the other.
_MOST_WAITING = 100
_BAD_LOGIN = {4, 5, 134, 135}  # The refusals of MQTT 3 and 5.

# It warns of each dropped message, and of each publish that waits behind others.
_LIBRARY_LOG = logging.getLogger(f"{__name__}.aiomqtt")
_LIBRARY_LOG.setLevel(logging.CRITICAL)


class Broker:
    def __init__(self, url: str, topics: Topics, status: Status) -> None:
        self._url = urlsplit(url)
        self._status = status
        self._kept: dict[str, str] = {}
        self._unsent: dict[str, None] = {}  # Topics of `_kept`, in order.
        self._passing: deque[tuple[str, str]] = deque(maxlen=_MOST_WAITING)
        self._due = asyncio.Event()
        self.topics = topics
        status.report(_PART, State.STARTING, "Connecting.", background=True)
        self.lost = False  # True from a failure until the next connection.

    def keep(self, topic: str, payload: str) -> None:
        """Publish a state now, and whenever the broker or Home Assistant has restarted."""
        if self._kept.get(topic) != payload:
            self._kept[topic] = payload
            self._unsent[topic] = None
            self._due.set()

    def send(self, topic: str, payload: str) -> None:
        """Publish once, unretained, and never late."""
        self._passing.append((topic, payload))
        self._due.set()

    async def run(
        self,
        on_command: Callable[[str, bytes], None],
        before_publishing: Callable[[], Awaitable[None]],
    ) -> None:
        """`on_command` takes a key and a payload. `before_publishing` runs on each connection."""
        wait_s = _RETRY_S[0]
        while True:
            try:
                async with self._client() as client:
                    self.lost, wait_s = False, _RETRY_S[0]
                    await before_publishing()
                    await self._serve(client, on_command)
            except* aiomqtt.MqttError as errors:
                self._fail(errors.exceptions[0])
            _heed_cancelling()
            await asyncio.sleep(wait_s)
            wait_s = min(wait_s * 2, _RETRY_S[1])

    def _client(self) -> aiomqtt.Client:
        url, secure = self._url, self._url.scheme == "mqtts"
        client = aiomqtt.Client(
            url.hostname or "",
            url.port or (8883 if secure else 1883),
            username=unquote(url.username) if url.username else None,
            password=unquote(url.password) if url.password else None,
            identifier=f"jeremy-{self.topics.identity.id}",
            will=aiomqtt.Will(self.topics.online, OFFLINE, qos=1, retain=True),
            tls_context=ssl.create_default_context() if secure else None,
            keepalive=20,
            timeout=5,
            max_queued_incoming_messages=_MOST_WAITING,
            logger=_LIBRARY_LOG,
        )
        # The library reads why a connection broke only while it waits for messages. At any other
        # time asyncio would log the unread error.
        client._disconnected.add_done_callback(lambda lost: lost.cancelled() or lost.exception())
        return client

    def _fail(self, error: Exception) -> None:
        self.lost = True
        code = getattr(error, "rc", None)
        where = f"The broker at {self._url.hostname}"
        if getattr(code, "value", code) in _BAD_LOGIN:
            detail, remedy = (
                f"{where} refused the login.",
                "Check the user and password in mqtt_url.",
            )
        else:
            detail, remedy = f"{where} isn't answering.", "Check mqtt_url. Jeremy keeps trying."
        self._status.report(_PART, State.FAILED, detail, remedy=remedy)

    async def _serve(
        self, client: aiomqtt.Client, on_command: Callable[[str, bytes], None]
    ) -> None:
        await client.subscribe([(self.topics.of("+", "set"), 0), (CORE_STATUS, 0)])
        _heed_cancelling()
        self._passing.clear()
        self._resend()
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._publish(client))
                self._status.report(_PART, State.OK, "Connected.")
                async for message in client.messages:
                    # A retained command is an old one.
                    if message.retain:
                        continue
                    if message.topic.value == CORE_STATUS:
                        self._resend()
                    else:
                        on_command(message.topic.value.split("/")[-2], message.payload)
        except asyncio.CancelledError:
            # The broker publishes the will only when the connection breaks.
            with suppress(aiomqtt.MqttError):
                await client.publish(self.topics.online, OFFLINE, qos=1, retain=True, timeout=1)
            raise

    def _resend(self) -> None:
        """`online` goes last, so that no old value is shown as a present one."""
        self._kept.pop(self.topics.online, None)
        self._unsent = dict.fromkeys(self._kept)
        self.keep(self.topics.online, ONLINE)

    async def _publish(self, client: aiomqtt.Client) -> None:
        while await self._due.wait():
            if self._unsent:
                del self._unsent[topic := next(iter(self._unsent))]
                await client.publish(topic, self._kept[topic], retain=True)
            elif self._passing:
                await client.publish(*self._passing.popleft())
            else:
                self._due.clear()
            _heed_cancelling()


def _heed_cancelling() -> None:
    """The library waits with `wait_for`, which before Python 3.12 can swallow a cancellation."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError
