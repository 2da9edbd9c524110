"""What Jeremy itself knows that bears on a request: memories and notes. A guest gets neither."""

import logging
import re
from dataclasses import dataclass

from jeremy.agent.model.history import clip
from jeremy.core.errors import JeremyError
from jeremy.core.reply import HOUSEHOLD, PUBLIC, Origin
from jeremy.core.turn import Turn
from jeremy.memory.words import terms
from jeremy.skills.memory.context import MemoryContext, Recollection
from jeremy.skills.notes.folder import Notes
from jeremy.skills.notes.passages import Passage
from jeremy.skills.notes.skill import REPORTS

_SAID_ON = re.compile(r"^\d{4}-\d\d-\d\d: ")
_MAX_LINE_CHARS = 250
_NOTE_SCORE = 0.55  # More than half of the question.
_COVERED = 0.5
_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sources:
    memories: tuple[str, ...] = ()
    origin: Origin = PUBLIC  # Of the memories.
    notes: tuple[Passage, ...] = ()

    def cover(self, question: str) -> bool:
        asked = set(terms(question))
        shared = (len(asked.intersection(terms(line))) for line in self.memories)
        return bool(self.notes) or max(shared, default=0) > _COVERED * len(asked)

    def mark_used(self, turn: Turn) -> None:
        turn.trace.told |= self.origin | (HOUSEHOLD if self.notes else PUBLIC)


async def gather(turn: Turn, recollection: Recollection | None, notes: Notes) -> Sources:
    if turn.guest:
        return Sources()
    context = MemoryContext()
    try:
        if recollection:
            context = await recollection.context_for(turn)
    except JeremyError as error:
        _LOGGER.warning("Answering without memory: %s", error)
    # The day on which a thing was said costs eleven tokens, and is taken for the answer to "when?".
    lines = [clip(_SAID_ON.sub("", line), _MAX_LINE_CHARS) for line in context.text.splitlines()]
    passages = await notes.search(turn.text, 2, exclude=REPORTS, least=_NOTE_SCORE)
    return Sources(
        tuple(lines), context.origin, tuple(p for p in passages if p.file == passages[0].file)
    )
