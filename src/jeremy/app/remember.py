"""Adds remembering to conversation, and its upkeep when Jeremy is idle."""

import asyncio
import logging

from jeremy.app.parts import Parts
from jeremy.core.errors import JeremyError
from jeremy.skills.memory.choice import STRICTNESS
from jeremy.skills.memory.commands import MemoryCommands
from jeremy.skills.memory.context import Recollection
from jeremy.skills.memory.skill import MemorySkill, NotKnown, OwnAffairs
from jeremy.skills.memory.tools import Desk
from jeremy.skills.memory.upkeep import enrich, summarise

_LOGGER = logging.getLogger(__name__)
_QUIET_BEFORE_SUMMARY_S = 1
_QUIET_BEFORE_MODEL_S = 60
_LOOK_EVERY_S = 120


async def attach(parts: Parts) -> None:
    settings = parts.settings
    desk = Desk(
        lambda: parts.memory, lambda: parts.llm is not None, STRICTNESS[settings.recall_strictness]
    )
    parts.agent.add(MemoryCommands(desk))
    parts.agent.add(OwnAffairs(desk, parts.agent))
    parts.agent.add(MemorySkill(desk, capture=settings.auto_remember))
    parts.agent.add(NotKnown(desk))
    parts.recollection = Recollection(desk)
    parts.forgotten.listen(lambda _: desk.clear())

    ended: asyncio.Queue[str] = asyncio.Queue()
    parts.agent.conversation_ended.listen(lambda conversation: ended.put_nowait(conversation.id))
    parts.spawn("summaries", _summarise(parts, ended))
    if parts.llm:
        parts.spawn("second reading", _enrich(parts))


async def _summarise(parts: Parts, ended: asyncio.Queue[str]) -> None:
    while True:
        conversation_id = await ended.get()
        await parts.turns.idle_for(_QUIET_BEFORE_SUMMARY_S)
        try:
            if parts.memory:
                await summarise(parts.memory, conversation_id, parts.llm)
        except JeremyError as error:
            _LOGGER.warning("A conversation wasn't summed up: %s", error)


async def _enrich(parts: Parts) -> None:
    while True:
        await parts.clock.sleep(_LOOK_EVERY_S)
        try:
            while (memory := parts.memory) and (model := parts.llm) and model.ready:
                await parts.turns.idle_for(_QUIET_BEFORE_MODEL_S)
                if not (records := await memory.unenriched(1)):
                    break
                await enrich(memory, records[0], model)
        except JeremyError as error:
            _LOGGER.debug("The model's reading of memories will go on later: %s", error)
