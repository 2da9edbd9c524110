"""The few dated lines of memory that go into the language model's prompt."""

from dataclasses import dataclass

from jeremy.core.reply import PUBLIC, Origin
from jeremy.core.turn import Turn
from jeremy.language.text import HAN
from jeremy.memory.model import Record
from jeremy.memory.origins import origin_of
from jeremy.skills.memory.answers import viewer_of
from jeremy.skills.memory.evidence import weigh
from jeremy.skills.memory.speech import Teller
from jeremy.skills.memory.tools import Desk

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


class Recollection:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def context_for(self, turn: Turn) -> MemoryContext:
        """Only a single long memory goes past `USUAL_TOKENS`, and none past `MAX_TOKENS`."""
        memory = self._desk.find_memory()
        if memory is None or turn.guest:
            return MemoryContext()
        hits = await memory.recall(turn.text, 8, speaker=turn.speaker, viewer=viewer_of(turn))
        near = [
            h for h in hits if h.words >= _RELEVANT_WORDS or (h.meaning or 0) >= _RELEVANT_MEANING
        ]
        places = {hit.record.id: place for place, hit in enumerate(near)}
        memos = sorted(weigh(near, turn.now.tzinfo), key=lambda memo: places[memo.record.id])
        answer = await self._desk.answer(turn.text, turn)
        # Nobody is "you" here: the model is told who said what.
        teller = Teller(turn.locale, turn.now, listener="", third_person=True)
        lines: dict[str, Record] = {}
        for memo in [*(answer.memos if answer else ()), *(m for m in memos if not m.stale)]:
            day = memo.record.said_at.astimezone(turn.now.tzinfo).date()
            line = f"{day}: {teller.sentence(memo)}"
            limit = USUAL_TOKENS if lines else MAX_TOKENS
            if len(lines) < _MAX_LINES and most_tokens("\n".join([*lines, line])) <= limit:
                lines[line] = memo.record
        origin = origin_of(lines.values())
        if lines:
            memory.use(origin.memories)
        return MemoryContext("\n".join(lines), origin)
