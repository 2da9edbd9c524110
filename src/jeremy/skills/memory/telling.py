"""Keeps lasting facts, and whatever Jeremy is asked to remember, in the user's own words."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.intent import AskFor
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.request import LONG_TEXT_CHARS, Door
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.lexicon import words_of
from jeremy.language.quoting import around
from jeremy.language.text import fold
from jeremy.memory import tagging
from jeremy.memory.answering import Answerer, echo
from jeremy.memory.model import Draft
from jeremy.memory.origins import confided_by, origin_of
from jeremy.skills.memory.base import WORDS, FindMemory, MemorySkill, decline
from jeremy.skills.memory.intents import Remember, Tell

_MAX_ECHOED_CHARS = 160
_PAUSES = " ,;:，；：、"


class Keep(Call):
    """Remember the user's words."""

    text: str
    asked: bool = False
    private: bool = False


class Telling(MemorySkill):
    intents = (Tell, Remember)

    def __init__(self, find_memory: FindMemory, answerer: Answerer, *, unasked: bool) -> None:
        super().__init__(find_memory, answerer)
        self._keeps_unasked = unasked

    def tools(self) -> Sequence[Tool[Any]]:
        return (Tool("remember", Keep, self._keep, Effect.WRITE, private=True),)

    async def plan(self, intent: Tell | Remember, turn: Turn) -> Plan | AskFor | None:
        if isinstance(intent, Tell):
            return self._note(intent.said.words.strip(), turn)
        if fold(intent.fact).endswith(tuple(WORDS.data(turn.language)["question_endings"])):
            return None
        plan = self._remember(intent, turn)
        if intent.private and isinstance(plan, Plan):
            return replace(plan, heard=confided_by(turn.speaker))
        return plan

    def _note(self, text: str, turn: Turn) -> Plan | None:
        is_meant = not turn.request.overheard and turn.request.door is not Door.SCHEDULE
        if not (self._keeps_unasked and is_meant) or turn.guest:
            return None
        if len(text) > LONG_TEXT_CHARS or _may_ask(text):
            return None
        if self._find_memory() is None:
            return decline(turn, "unavailable")
        return Plan((Keep(text=text),), quoted=(text,))

    def _remember(self, intent: Remember, turn: Turn) -> Plan | AskFor:
        if self._find_memory() is None:
            return decline(turn, "unavailable")
        if intent.private and not turn.speaker:
            return decline(turn, "private_needs_name")
        if not intent.fact:
            return AskFor(WORDS.say(turn.language, "ask_fact"), intent, "fact")
        text = _without_the_request(intent, turn.language)
        return Plan((Keep(text=text, asked=True, private=intent.private),), quoted=(text,))

    async def _keep(self, call: Keep, turn: Turn) -> Result:
        draft = Draft(
            content=call.text,
            speaker=turn.speaker,
            private=call.private,
            conversation_id=turn.conversation.id,
            kept=call.asked,
            antecedent=await self._antecedent(call, turn),
        )
        record = await self._memory(turn).encode(draft, region=turn.region)
        origin = origin_of([record])
        if call.private:
            key = "kept_private" if turn.viewer else "kept_private_unspoken"
            return Result(WORDS.say(turn.language, key), heard=origin)
        fact = await asyncio.to_thread(echo, record, turn.now, turn.locale, turn.speaker)
        key = "kept" if call.asked else "noted"
        key = key if 0 < len(fact) <= _MAX_ECHOED_CHARS else "kept_verbatim"
        return Result(WORDS.say(turn.language, key, fact=fact), origin=origin)

    async def _antecedent(self, call: Keep, turn: Turn) -> str | None:
        """A name from a private memory never goes into one that everybody may hear."""
        before = [each for each in await self._just_said(turn) if call.private or not each.private]
        if not before:
            return None
        return await asyncio.to_thread(tagging.antecedent, call.text, before[-1])


def _may_ask(text: str) -> bool:
    """After a full stop the reader is believed: "…, which is handy." only looks like a question."""
    return text.endswith(("?", "？")) or (not text.endswith((".", "。")) and mood.is_question(text))


def _without_the_request(intent: Remember, language: str) -> str:
    """Only the end where the request stands is cut, lest a slip in tagging lose the other."""
    parts = around(intent.fact, intent.said.words)
    if parts is None:
        return intent.fact  # It was the answer to "what shall I remember?".
    lead, fact, tail = parts
    if len(tail) > len(lead):
        return f"{lead}{fact}".strip(_PAUSES)
    is_polite = " ".join(words_of(tail.strip(f"{_PAUSES}.?？。"))) in WORDS.data(language)["please"]
    return (fact if is_polite else f"{fact}{tail}").strip(_PAUSES)
