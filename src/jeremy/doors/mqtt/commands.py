"""What Home Assistant asks of the device."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Literal, Protocol, TypeVar

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError

from jeremy.agent.audience import Audience
from jeremy.core.controls import Controls
from jeremy.core.errors import BadInputError, JeremyError, TooLargeError, UnavailableError, explain
from jeremy.core.plan import Apply, Authority, Change, Plan
from jeremy.core.ports import Announcement, Announcer, Assistant, Runner
from jeremy.core.request import MAX_TEXT_CHARS, Door, Request, Route
from jeremy.doors.mqtt.states import DeviceStates
from jeremy.home.identity import local_key
from jeremy.home.model import Home
from jeremy.language.text import detect

T = TypeVar("T")
_LOGGER = logging.getLogger(__name__)
_MOST_WAITING = 20
_MOST_BYTES = 4 * MAX_TEXT_CHARS
_SWITCH: TypeAdapter[Literal["on", "off"]] = TypeAdapter(Literal["on", "off"])
_VOLUME: TypeAdapter[float] = TypeAdapter(Annotated[float, Field(ge=0, le=100)])
_TEXT: TypeAdapter[str] = TypeAdapter(
    Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT_CHARS)]
)
_Job = Callable[[], Awaitable[None]]


class _Agent(Assistant, Runner, Protocol): ...


def _queues() -> dict[str, asyncio.Queue[_Job]]:
    return {kind: asyncio.Queue(_MOST_WAITING) for kind in ("say", "ask", "remember", "relay")}


@dataclass
class Commands:
    """Each kind is done in order, and waits for no other: a relay isn't held up by a question."""

    agent: _Agent
    announcer: Announcer
    controls: Controls
    states: DeviceStates
    local: Home | None
    remember: Callable[[str], Awaitable[None]]
    language: str
    _waiting: dict[str, asyncio.Queue[_Job]] = field(default_factory=_queues)

    def take(self, key: str, payload: bytes) -> None:
        try:
            self._take(key, payload)
        except BadInputError as error:
            _LOGGER.warning("The MQTT command %.40r was refused: %s", key, error)
        except asyncio.QueueFull:
            _LOGGER.warning("The MQTT command %r was dropped: %d are waiting.", key, _MOST_WAITING)

    async def run(self) -> None:
        await asyncio.gather(*(_work(kind, jobs) for kind, jobs in self._waiting.items()))

    def _take(self, key: str, payload: bytes) -> None:
        if len(payload) > _MOST_BYTES:
            raise TooLargeError(f"it is over the limit of {MAX_TEXT_CHARS} characters.")
        text = payload.decode(errors="replace").strip()
        messages = {"say": self._say, "ask": self._ask, "remember": self.remember}
        if key in messages:
            self._waiting[key].put_nowait(partial(messages[key], _read(_TEXT, text)))
        elif key == "volume":
            self.controls.set(volume=round(_read(_VOLUME, text)))
        elif key in ("mute", "guest"):
            is_on = _read(_SWITCH, text.lower()) == "on"
            self.controls.set(**{"muted" if key == "mute" else key: is_on})
        else:
            service = f"switch.turn_{_read(_SWITCH, text.lower())}"
            change = Change(entity_id=self._relay(key), service=service)
            self._waiting["relay"].put_nowait(partial(self._switch, change))

    def _relay(self, key: str) -> str:
        for entity in self.local.entities.values() if self.local else ():
            if entity.domain == "switch" and local_key(entity.id) == key:
                return entity.id
        raise BadInputError("there is no such entity.")

    async def _say(self, text: str) -> None:
        if not await self.announcer.announce(Announcement(text, detect(text, self.language))):
            raise UnavailableError("There is no speaker to say it on.")

    async def _ask(self, text: str) -> None:
        try:
            response = await self.agent.ask(Request(text, Door.MQTT, conversation_id="mqtt"))
        except JeremyError as error:
            self.states.show_answer(text, str(error), understood=False)
            return
        understood = response.route not in (Route.NONE, Route.DECLINED)
        question = response.heard if Audience().may_have(response.origin) else ""
        self.states.show_answer(question, response.reply, understood=understood)

    async def _switch(self, change: Change) -> None:
        """A switch can't give a confirmation, so a relay that needs one stays as it is."""
        turn = self.agent.open_turn(Request(change.service, Door.MQTT))
        outcome = await self.agent.carry_out(
            Plan((Apply(changes=(change,)),), authority=Authority.SWITCH), turn
        )
        if not any(action.ok for action in outcome.actions):
            cause = (
                "it needs confirming, so ask for it." if outcome.expects_answer else outcome.reply
            )
            raise UnavailableError(f"{change.entity_id} wasn't switched: {cause}")


async def _work(kind: str, jobs: asyncio.Queue[_Job]) -> None:
    while True:
        job = await jobs.get()
        try:
            await job()
        except JeremyError as error:
            _LOGGER.warning("The MQTT command %r failed: %s", kind, error)
        except Exception:
            _LOGGER.exception("The MQTT command %r failed", kind)


def _read(shape: TypeAdapter[T], text: str) -> T:
    try:
        return shape.validate_python(text)
    except ValidationError as error:
        raise BadInputError(f"{explain(error)}.") from None
