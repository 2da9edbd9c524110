"""What "it", "her" and "that" mean: the memories that the conversation last touched."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from jeremy.core.turn import Turn
from jeremy.memory.extract.clauses import is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import Token, content
from jeremy.memory.memory import Memory
from jeremy.memory.model import Period, Record, Source
from jeremy.skills.memory.answers import viewer_of
from jeremy.skills.memory.evidence import read_memos

_KEY = "memory"
_STILL_MEANT = timedelta(minutes=2)
_TURNS_BACK = 3


@dataclass(frozen=True)
class Focus:
    """It holds no words of a memory, so that nothing forgotten or private can come back by it."""

    heard: str
    ids: tuple[str, ...]


def set_focus(turn: Turn, ids: Sequence[str]) -> None:
    turn.conversation.focus[_KEY] = Focus(turn.text, tuple(ids))


async def just_touched(memory: Memory, turn: Turn, turns_back: int = 1) -> list[Record]:
    """What the last turn kept or told. A caller that starts a new conversation with every
    sentence means what the same speaker has just had kept."""
    viewer, exchanges = viewer_of(turn), list(turn.conversation.exchanges)
    focus: Focus | None = turn.conversation.focus.get(_KEY)
    if exchanges:
        recent = focus and any(each.heard == focus.heard for each in exchanges[-turns_back:])
        return await memory.records(focus.ids, viewer=viewer) if focus and recent else []
    lately = Period(start=turn.now - _STILL_MEANT, end=turn.now + timedelta(seconds=1))
    records = await memory.page(viewer=viewer, said=lately, limit=1)
    return [r for r in records if r.source is Source.SAID and r.speaker == turn.speaker]


async def antecedent(memory: Memory, turn: Turn, *, public: bool = False) -> list[Token]:
    """The thing or person last spoken of. `public` leaves out what a private memory names."""
    for record in await just_touched(memory, turn, _TURNS_BACK):
        if public and record.private:
            continue
        for memo in read_memos(record, turn.now.tzinfo):
            people = [token for token in memo.clause.rest if is_person(token, memo.clause.words)]
            if content(memo.topic):
                return [token for token in memo.topic if token.pos is not Pos.DET]
            if people:
                return people[-1:]
    return []
