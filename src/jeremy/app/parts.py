"""What the parts share while Jeremy runs. Each `attach` adds its own."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from jeremy.core.activity import Activity
from jeremy.core.signal import Signal
from jeremy.core.status import State, Status
from jeremy.skills.notes.folder import Notes

if TYPE_CHECKING:
    from aiohttp import web

    from jeremy.agent.agent import Agent
    from jeremy.agent.journal import Journal
    from jeremy.agent.records import Records
    from jeremy.core.clock import Clock
    from jeremy.core.controls import Controls
    from jeremy.core.ports import Forgotten
    from jeremy.doors.announcer import Announcers
    from jeremy.doors.http.access import Access
    from jeremy.doors.mqtt.broker import Broker
    from jeremy.doors.room import Room
    from jeremy.doors.speech import Speech
    from jeremy.home.client.hub import RealHub
    from jeremy.home.ducking import DuckingHome
    from jeremy.home.local.home import LocalHome
    from jeremy.home.model import Home
    from jeremy.home.names import Names
    from jeremy.memory.answering import Answerer
    from jeremy.memory.keeper import Keeper
    from jeremy.memory.memory import Memory
    from jeremy.models.llm import LanguageModel
    from jeremy.settings import Settings
    from jeremy.skills.memory.context import Recollection
    from jeremy.skills.schedule.agenda import Agenda

_LOGGER = logging.getLogger(__name__)
_CANCEL_AGAIN_S = 3


@dataclass
class Parts:
    settings: Settings
    clock: Clock
    controls: Controls
    stack: AsyncExitStack  # Closed, last first, when Jeremy stops.
    status: Status = field(default_factory=Status)
    turns: Activity = field(default_factory=Activity)  # Busy during a turn.
    speech_work: Activity = field(default_factory=Activity)  # Busy while Whisper or Piper runs.
    started: asyncio.Event = field(default_factory=asyncio.Event)  # Typed requests are answered.
    forgotten: Signal[Forgotten] = field(default_factory=Signal)
    routes: list[web.AbstractRouteDef] = field(default_factory=list)  # Behind the token.
    hub: RealHub | None = None
    wyoming_port: int | None = None  # Once it is listening.
    esphome_port: int | None = None
    broker: Broker | None = None
    ducking: DuckingHome | None = None
    agenda: Agenda | None = None
    keeper: Keeper | None = None
    memory: Memory | None = None
    answerer: Answerer | None = None
    recollection: Recollection | None = None
    llm: LanguageModel | None = None
    speech: Speech | None = None
    room: Room | None = None
    records: Records | None = None
    local: LocalHome | None = None  # Jeremy's own sensors and pins. They are in `home` too.
    url: str = field(init=False)  # Of the HTTP server, from this machine.
    access: Access = field(init=False)
    home: Home = field(init=False)
    names: Names = field(init=False)
    agent: Agent = field(init=False)
    journal: Journal = field(init=False)
    announcer: Announcers = field(init=False)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.settings.files_folder / "notes")

    def spawn(self, part: str, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """Run until Jeremy stops. If it fails, the status says so and the rest goes on."""
        task = asyncio.create_task(work, name=part)

        def ended(_: object) -> None:
            if not task.cancelled() and (error := task.exception()):
                _LOGGER.error("%s stopped", part, exc_info=error)
                self.status.report(part, State.FAILED, str(error), remedy="Restart Jeremy.")

        async def stop() -> None:
            # On Python 3.11, `wait_for` can swallow a cancellation.
            while task.cancel():
                await asyncio.wait([task], timeout=_CANCEL_AGAIN_S)

        task.add_done_callback(ended)
        self.stack.push_async_callback(stop)
        return task
