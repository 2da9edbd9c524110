"""What Jeremy itself knows that bears on a request: memories and notes. A guest gets neither."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from jeremy.agent.model.history import clip
from jeremy.core.errors import JeremyError
from jeremy.core.turn import Turn
from jeremy.skills.notes.folder import Notes
from jeremy.skills.notes.passages import Passage
from jeremy.skills.notes.skill import REPORTS

Recall = Callable[[Turn], Awaitable[tuple[str, tuple[str, ...]]]]  # Lines, and their memories' ids.
_MAX_MEMORY_CHARS = 500  # Every 50 tokens cost a second.
_NOTE_SCORE = 0.55  # More than half of the question.
_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sources:
    memories: tuple[str, ...] = ()
    memory_ids: tuple[str, ...] = ()
    notes: tuple[Passage, ...] = ()

    def mark_used(self, turn: Turn) -> None:
        turn.trace.memories += self.memory_ids
        turn.trace.private |= bool(self.memories or self.notes)


async def gather(turn: Turn, recall: Recall | None, notes: Notes) -> Sources:
    if turn.guest:
        return Sources()
    text, ids = "", tuple[str, ...]()
    try:
        if recall:
            text, ids = await recall(turn)
    except JeremyError as error:
        _LOGGER.warning("Answering without memory: %s", error)
    lines, room = [], _MAX_MEMORY_CHARS
    for line in filter(None, text.splitlines()):
        if room > 0:
            lines.append(clip(line.removeprefix("- "), _MAX_MEMORY_CHARS // 2))
            room -= len(lines[-1])
    passages = await notes.search(turn.text, 2, exclude=REPORTS, least=_NOTE_SCORE)
    return Sources(tuple(lines), ids, tuple(p for p in passages if p.file == passages[0].file))
