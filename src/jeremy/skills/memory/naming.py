"""Who is speaking, and which names are one."""

import asyncio
from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Turn
from jeremy.language.lexicon import words_of
from jeremy.memory import tagging
from jeremy.memory.model import Kind
from jeremy.memory.origins import origin_of
from jeremy.skills.memory.base import WORDS, MemorySkill, decline
from jeremy.skills.memory.intents import AskName, GiveName, SameName
from jeremy.skills.memory.telling import Keep

_MAX_NAME_WORDS = 4  # Or Chinese characters.
_MAX_NAME_CHARS = 40


class MergeNames(Call):
    """Make two names one."""

    name: str
    other: str


class Introduce(Call):
    """Take "I" to be this person for the rest of the conversation."""

    name: str

    def is_lasting(self) -> bool:
        return False


class Naming(MemorySkill):
    intents = (GiveName, AskName, SameName)

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("merge_names", MergeNames, self._merge, Effect.WRITE, private=True),
            Tool("introduce", Introduce, self._introduce, Effect.WRITE, private=True),
        )

    async def plan(self, intent: GiveName | AskName | SameName, turn: Turn) -> Plan | None:
        if isinstance(intent, GiveName):
            return await self._greet(intent, turn)
        if isinstance(intent, AskName):
            reply = WORDS.say(turn.language, "you_are", name=turn.speaker)
            return Plan(reply=reply) if turn.speaker else decline(turn, "who_unknown")
        if self._find_memory() is None:
            return decline(turn, "unavailable")
        if intent.name and intent.other:
            return await self._same(intent.name, intent.other, turn)
        return await self._same_as_just_heard(turn)

    async def _greet(self, intent: GiveName, turn: Turn) -> Plan | None:
        name = intent.name
        if not 0 < len(words_of(name)) <= _MAX_NAME_WORDS or len(name) > _MAX_NAME_CHARS:
            return None
        if intent.bare and not await self._is_a_person(name, turn):
            return None
        return Plan((Introduce(name=name.title() if name.islower() else name),))

    async def _is_a_person(self, name: str, turn: Turn) -> bool:
        memory = self._find_memory()
        if memory and (node := await memory.node(name, viewer=turn.viewer)):
            return node.kind is Kind.PERSON
        sentences = await asyncio.to_thread(
            tagging.tag, WORDS.say(turn.language, "introduction", name=name)
        )
        return any(span.label == "person" for each in sentences for span in each.spans)

    async def _same(self, name: str, other: str, turn: Turn) -> Plan:
        memory = self._memory(turn)
        known = [each for each in (name, other) if await memory.node(each, viewer=turn.viewer)]
        if len(known) != 1:
            return Plan((MergeNames(name=name, other=other),))
        new = other if known == [name] else name
        text = WORDS.say(turn.language, "also_called", name=known[0], other=new)
        return Plan((Keep(text=text, asked=True),))

    async def _same_as_just_heard(self, turn: Turn) -> Plan:
        records = await self._just_said(turn)
        named = (mention for record in records for mention in record.extraction.mentions)
        people = list({m.name: 0 for m in named if m.kind is Kind.PERSON and not m.name.islower()})
        if len(people) != 2:
            return decline(turn, "merge_which")
        name, other = people
        offer = WORDS.say(turn.language, "merge_these", name=name, other=other)
        return Plan((MergeNames(name=name, other=other),), offer=offer, origin=origin_of(records))

    async def _merge(self, call: MergeNames, turn: Turn) -> Result:
        memory = self._memory(turn)
        for name in (call.name, call.other):
            if not await memory.node(name, viewer=turn.viewer):
                return Result(WORDS.say(turn.language, "merge_unknown", name=name), ok=False)
        await memory.merge(call.name, call.other, viewer=turn.viewer)
        return Result(WORDS.say(turn.language, "merged", name=call.name, other=call.other))

    async def _introduce(self, call: Introduce, turn: Turn) -> Result:
        turn.conversation.speaker = call.name
        return Result(WORDS.say(turn.language, "hello", name=call.name))
