"""What the memory skills share: their words, and a memory that may be down."""

from collections.abc import Callable, Sequence

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Plan
from jeremy.core.request import Route
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook
from jeremy.memory.answering import Answerer, Question
from jeremy.memory.memory import Memory
from jeremy.memory.model import Record

WORDS = Phrasebook("remember")
REWRITING_S = 60  # For a tool that rewrites the backups too.
_MAX_QUOTED_CHARS = 100
FindMemory = Callable[[], Memory | None]  # A damaged memory can be restored while running.


class MemorySkill(Skill):
    def __init__(self, find_memory: FindMemory, answerer: Answerer) -> None:
        self._find_memory = find_memory
        self._answerer = answerer

    def _memory(self, turn: Turn) -> Memory:
        if memory := self._find_memory():
            return memory
        raise UnavailableError(WORDS.say(turn.language, "unavailable"))

    async def _just_said(self, turn: Turn, turns_back: int = 1) -> list[Record]:
        """What this conversation has last kept or told, oldest first."""
        memory, exchanges = self._find_memory(), list(turn.conversation.exchanges)[-turns_back:]
        ids = next(filter(None, (each.origin.memories for each in reversed(exchanges))), None)
        records = await memory.records(ids, viewer=turn.viewer) if memory and ids else []
        return sorted(records, key=lambda record: record.order)


def decline(turn: Turn, key: str) -> Plan:
    return Plan(reply=WORDS.say(turn.language, key), declined=True)


def was_just_heard(records: Sequence[Record], turn: Turn) -> bool:
    """Of the last turn's memories. The language model may have been shown one and not told it."""
    return len(records) == 1 and turn.conversation.exchanges[-1].route is not Route.MODEL


def quotation(record: Record, turn: Turn) -> str:
    words = " ".join(record.content.split()).rstrip(".。")
    opening = words if len(words) <= _MAX_QUOTED_CHARS else f"{words[:_MAX_QUOTED_CHARS]}…"
    return WORDS.say(turn.language, "quotation", text=opening)


def question_of(
    text: str, turn: Turn, *, antecedent: str | None = None, earlier: bool = False
) -> Question:
    return Question(text, turn.now, turn.locale, turn.speaker, turn.viewer, antecedent, earlier)
