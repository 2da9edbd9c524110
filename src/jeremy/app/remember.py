"""Adds remembering to conversation, and its upkeep when Jeremy is idle."""

import asyncio
import logging
from functools import partial

from jeremy.app.answering import start_answerer
from jeremy.app.parts import Parts
from jeremy.core.errors import JeremyError
from jeremy.memory.memory import Memory
from jeremy.skills.memory.asking import Asking
from jeremy.skills.memory.context import Recollection
from jeremy.skills.memory.forgetting import Forgetting
from jeremy.skills.memory.guests import Guests
from jeremy.skills.memory.naming import Naming
from jeremy.skills.memory.telling import Telling
from jeremy.skills.memory.upkeep import enrich, summarise
from jeremy.skills.notes.skill import REPORTS

_LOGGER = logging.getLogger(__name__)
_QUIET_BEFORE_SUMMARY_S = 1
_QUIET_BEFORE_MODEL_S = 60
_NOTE_WORTH_JUDGING = 0.25  # The share of a question's words that a passage has.
_LOOK_EVERY_S = 120


async def attach(parts: Parts) -> None:
    def memory() -> Memory | None:
        return parts.memory

    answerer = start_answerer(parts)
    answerer.notes = partial(parts.notes.search, exclude=REPORTS, least=_NOTE_WORTH_JUDGING)
    asking = Asking(memory, answerer, lambda: parts.llm is not None)
    parts.agent.add(asking)
    parts.agent.add(Telling(memory, answerer, unasked=parts.settings.auto_remember))
    parts.agent.add(Forgetting(memory, answerer))
    parts.agent.add(Guests(memory, answerer))
    parts.agent.add(Naming(memory, answerer))
    parts.recollection = Recollection(memory, answerer)
    parts.forgotten.listen(lambda _: asking.drop_last_answer())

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
