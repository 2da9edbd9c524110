"""Marks the memories that guests may hear. Unless it has just been said, Jeremy asks first."""

from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.memory.model import Record
from jeremy.memory.origins import origin_of
from jeremy.skills.memory.base import (
    REWRITING_S,
    WORDS,
    MemorySkill,
    decline,
    question_of,
    quotation,
    was_just_heard,
)
from jeremy.skills.memory.intents import TellGuests


class MarkForGuests(Call):
    """Let guests hear these memories, or stop that."""

    ids: tuple[str, ...] = ()
    allowed: bool = False


class Guests(MemorySkill):
    intents = (TellGuests,)

    def tools(self) -> Sequence[Tool[Any]]:
        name, run = "mark_for_guests", self._mark
        return (Tool(name, MarkForGuests, run, Effect.WRITE, private=True, timeout_s=REWRITING_S),)

    async def plan(self, intent: TellGuests, turn: Turn) -> Plan:
        if self._find_memory() is None:
            return decline(turn, "unavailable")
        if turn.guest:
            return Plan((MarkForGuests(),))
        if intent.subject:
            records = await self._answerer.about(question_of(intent.subject, turn))
        else:
            records = (await self._just_said(turn))[::-1]
        if not records:
            return decline(turn, "nothing_to_forget")
        if intent.refused or mood.is_negated(intent.said.words, [intent.subject]):
            marked = tuple(record.id for record in records if record.for_guests)
            return Plan((MarkForGuests(ids=marked),), quoted=(intent.said.words,))
        is_plain = not intent.subject and was_just_heard(records, turn)
        return _allow(records[0], turn, asking=not is_plain)

    async def _mark(self, call: MarkForGuests, turn: Turn) -> Result:
        memory = self._memory(turn)
        records = [await memory.edit(each, for_guests=call.allowed) for each in call.ids]
        key = "guests_may" if call.allowed else "guests_may_not"
        return Result(WORDS.say(turn.language, key), origin=origin_of(records))


def _allow(record: Record, turn: Turn, *, asking: bool) -> Plan:
    if record.private:
        return decline(turn, "guests_private")
    offer = WORDS.say(turn.language, "guests_ask", what=quotation(record, turn)) if asking else ""
    call = MarkForGuests(ids=(record.id,), allowed=True)
    return Plan((call,), offer=offer, origin=origin_of([record]))
