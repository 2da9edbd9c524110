"""What Jeremy tells Home Assistant unasked: intents and announcements."""

import asyncio
import json
import logging
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic.alias_generators import to_snake

from jeremy.core.errors import UnavailableError
from jeremy.core.ports import Announcement
from jeremy.core.request import Response, Route
from jeremy.core.signal import Signal
from jeremy.home.model import Hub

_LOGGER = logging.getLogger(__name__)
INTENT_EVENT = "jeremy_intent"
_UNNAMED = "other"
_UNDERSTOOD = {Route.SENTENCES, Route.EXAMPLES, Route.MODEL}
_MOST_WAITING = 100


@dataclass(frozen=True)
class IntentEvent:
    intent: str
    slots: Mapping[str, Any]
    area: str | None
    language: str
    own: bool = False  # The user wrote this intent and its slots, to have them sent.

    def data(self) -> dict[str, Any]:
        """As plain JSON, whatever a skill put in its slots."""
        fields = {name: value for name, value in asdict(self).items() if name != "own"}
        return dict(json.loads(json.dumps(fields, default=str)))


class IntentEvents:
    """One event for each understood request. One that can't be sent now is never sent late."""

    def __init__(self, hub: Hub | None) -> None:
        self._hub = hub
        self._waiting: asyncio.Queue[IntentEvent] = asyncio.Queue(_MOST_WAITING)
        self.fired: Signal[IntentEvent] = Signal()

    async def fire(self, event: IntentEvent) -> None:
        """One of the user's own intents.

        Raises `UnavailableError` unless Home Assistant, if there is one, has taken it.
        """
        await self._fire(replace(event, own=True))

    async def _fire(self, event: IntentEvent) -> None:
        if self._hub:
            await self._hub.fire_event(INTENT_EVENT, event.data())
        self.fired.send(event)

    def note(self, response: Response) -> None:
        settled = response.route in _UNDERSTOOD and not response.expects_answer
        intent = _event_name(response.intent) or (_UNNAMED if settled else "")
        if intent and not self._waiting.full():
            event = IntentEvent(intent, response.slots, response.area, response.language)
            self._waiting.put_nowait(event)

    async def run(self) -> None:
        while True:
            event = await self._waiting.get()
            try:
                await self._fire(event)
            except UnavailableError:
                self.fired.send(event)  # The broker may still get it through.


def _event_name(intent: str) -> str:
    """`HassTurnOn` is `turn_on`, in whichever language it was said. The user's own names stay."""
    built_in = re.fullmatch("(?:Hass|Jeremy)([A-Z][A-Za-z]+)", intent)
    return to_snake(built_in[1]) if built_in else intent


class Satellites:
    """An `Announcer` for Assist satellites."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def announce(self, announcement: Announcement) -> bool:
        if announcement.device_id is None:
            return False
        try:
            await self._hub.announce(announcement.device_id, announcement.text)
        except UnavailableError as error:
            _LOGGER.warning("Couldn't announce on a satellite: %s", error)
            return False
        return True
