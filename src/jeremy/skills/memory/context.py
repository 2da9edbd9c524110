"""What memory adds to the work of others: the calendar's answers, and the model's prompt."""

import asyncio
from dataclasses import dataclass
from datetime import datetime

from jeremy.core.plan import Call
from jeremy.core.reply import PUBLIC, Origin
from jeremy.core.turn import Turn
from jeremy.language.text import HAN
from jeremy.memory.answering import Answerer, retell
from jeremy.memory.model import Period, Record, Shard, Source
from jeremy.memory.origins import origin_of
from jeremy.skills.memory.asking import TellPlans
from jeremy.skills.memory.base import FindMemory, question_of

USUAL_TOKENS = 100
MAX_TOKENS = 500
_MAX_LINES = 4
_RELEVANT_WORDS = 0.5
_RELEVANT_MEANING = 0.4


@dataclass(frozen=True)
class MemoryContext:
    text: str = ""  # The users' own words: quote it as data.
    origin: Origin = PUBLIC


def most_tokens(text: str) -> int:
    """A generous guess: tokenizers spend one token on a digit and up to two on a character."""
    dear = sum(2 if HAN.match(each) or not each.isascii() else each.isdigit() for each in text)
    return dear + sum(each.isascii() and not each.isdigit() for each in text) // 3 + 1


def _dated(record: Record, turn: Turn) -> str:
    """Nobody is "you" here: the model is told who said what."""
    day = record.said_at.astimezone(turn.now.tzinfo).date()
    return f"{day}: {retell(record, turn.now, turn.locale, None, third_person=True)}"


class Recollection:
    def __init__(self, find_memory: FindMemory, answerer: Answerer) -> None:
        self._find_memory = find_memory
        self._answerer = answerer

    async def plans_during(self, period: tuple[datetime, datetime], turn: Turn) -> Call | None:
        """What tells the plans that were only mentioned, if there are any."""
        if turn.guest or (memory := self._find_memory()) is None:
            return None
        dated = await memory.page(viewer=turn.viewer, about=Period(start=period[0], end=period[1]))
        plans = [each for each in dated if each.shard is Shard.EPISODIC]
        plans = await self._answerer.holding(plans, question_of("", turn))
        return TellPlans(ids=tuple(each.id for each in plans)) if plans else None

    async def context_for(self, turn: Turn) -> MemoryContext:
        """Only a single long memory goes past `USUAL_TOKENS`, and none past `MAX_TOKENS`."""
        memory = self._find_memory()
        if memory is None or turn.guest:
            return MemoryContext()
        hits = await memory.recall(turn.text, 8, speaker=turn.speaker, viewer=turn.viewer)
        near = [
            hit.record
            for hit in hits
            if hit.words >= _RELEVANT_WORDS or (hit.meaning or 0) >= _RELEVANT_MEANING
            if hit.current and hit.record.source is not Source.SUMMARY
        ]
        question = question_of(turn.text, turn)
        answer = await self._answerer.answer(question)
        lines: dict[str, Record] = {}
        for record in [*answer.records, *await self._answerer.holding(near, question)]:
            line = await asyncio.to_thread(_dated, record, turn)
            limit = USUAL_TOKENS if lines else MAX_TOKENS
            if len(lines) < _MAX_LINES and most_tokens("\n".join([*lines, line])) <= limit:
                lines[line] = record
        origin = origin_of(lines.values())
        if lines:
            memory.use(origin.memories)
        return MemoryContext("\n".join(lines), origin)
