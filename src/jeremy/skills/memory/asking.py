"""Answers questions from what the household has said."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from pydantic import Field

from jeremy.core.intent import Chat
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.request import LONG_TEXT_CHARS, MAX_TEXT_CHARS, Route
from jeremy.core.skill import Tool
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.lexicon import words_of
from jeremy.language.text import join_sentences
from jeremy.memory import tagging
from jeremy.memory.answering import Answer, Answerer, Certainty, retell
from jeremy.memory.model import Kind, Period, Record, Source
from jeremy.memory.origins import origin_of
from jeremy.skills.memory.base import WORDS, FindMemory, MemorySkill, decline, question_of
from jeremy.skills.memory.intents import AskAbout, AskRecap, Recall
from jeremy.skills.memory.periods import all_time, past_period, since

_MAX_LISTED = 8
_TURNS_BACK = 3  # How long the "it" of a question can mean a memory.
_LIKELIER = 0.5
_LATELY = timedelta(hours=12)


class LookUp(Call):
    """Look up something that the household has said: where things are, people, plans, likes."""

    question: str = Field(max_length=MAX_TEXT_CHARS)


class LookUpEarlier(LookUp):
    """Look up how something was before it changed."""


class LookUpForGuest(LookUp):
    """Look up something that is marked for guests."""


class TellPlans(Call):
    """Say what was only mentioned as happening in a period."""

    ids: tuple[str, ...]


class TellAbout(Call):
    """Say what is known about a person or thing."""

    topic: str


class Recap(Call):
    """Say what was noted in a period."""

    period: Period


class Asking(MemorySkill):
    intents = (Recall, Chat, AskAbout, AskRecap)

    def __init__(
        self, find_memory: FindMemory, answerer: Answerer, has_model: Callable[[], bool]
    ) -> None:
        super().__init__(find_memory, answerer)
        self._has_model = has_model
        self._last: tuple[Turn, LookUp, Answer] | None = None

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("recall", LookUp, self._look_up, private=True),
            Tool("recall_earlier", LookUpEarlier, self._look_up, private=True),
            Tool("recall_for_guest", LookUpForGuest, self._look_up_for_guest),
            Tool("tell_plans", TellPlans, self._tell_plans, private=True),
            Tool("tell_about", TellAbout, self._tell_about, private=True),
            Tool("recap", Recap, self._recap, private=True),
        )

    def drop_last_answer(self) -> None:
        self._last = None

    async def plan(self, intent: Recall | Chat | AskAbout | AskRecap, turn: Turn) -> Plan | None:
        if isinstance(intent, Recall):
            return await self._recall(intent, turn)
        if isinstance(intent, Chat):
            return await self._if_known(intent.said.words, turn)
        if self._find_memory() is None:
            return decline(turn, "unavailable")
        if isinstance(intent, AskAbout):
            return await self._about(intent, turn)
        period = since(turn.now - _LATELY, turn) if intent.lately else all_time(turn)
        said = past_period(intent.when, intent.length, turn)
        return Plan((Recap(period=said or period),)) if said or not intent.when else None

    async def _recall(self, intent: Recall, turn: Turn) -> Plan | None:
        call = (LookUpEarlier if intent.earlier else LookUp)(question=intent.said.words)
        if turn.guest:  # The refusal must not depend on whether there is another answer.
            return await self._for_guest(call.question, turn) or Plan((call,), declined=True)
        answer = await self._answer(call, turn)
        certainty = answer.certainty
        if certainty is Certainty.SURE:
            return Plan((call,))
        if self._find_memory() is None:
            return decline(turn, "unavailable")
        may_be_talk = turn.request.overheard or len(call.question) > LONG_TEXT_CHARS
        if may_be_talk and not mood.is_question(call.question):
            return None
        if certainty is Certainty.UNKNOWN and _goes_on_with_the_model(call.question, turn):
            return None
        has_guess = certainty is Certainty.UNSURE and answer.probability > _LIKELIER
        plan = Plan((call,), declined=True, has_guess=has_guess)
        if await self._is_personal(call.question, turn):
            return plan
        worth_asking = certainty is Certainty.UNKNOWN and self._has_model()
        return replace(plan, yields_to_chat=0 if worth_asking else _LIKELIER)

    async def _is_personal(self, question: str, turn: Turn) -> bool:
        named = await self._memory(turn).named(question, viewer=turn.viewer)
        return _is_of_the_speaker(question, turn) or any(n.kind is Kind.PERSON for n in named)

    async def _if_known(self, words: str, turn: Turn) -> Plan | None:
        """A question can sound general and still be the household's: "where is Dr Lund?"."""
        if not (words.endswith(("?", "？")) or mood.is_question(words)):
            return None
        if turn.guest:
            return await self._for_guest(words, turn)
        call = LookUp(question=words)
        answer = await self._answer(call, turn)
        if answer.certainty is Certainty.SURE:
            return Plan((call,))
        if answer.certainty is Certainty.UNKNOWN or turn.request.overheard or self._has_model():
            return None
        # By words alone, "why is the sky blue?" would find the blue car.
        has_guess = self._answerer.judge is not None and answer.probability > _LIKELIER
        if has_guess or await self._is_personal(words, turn):
            return Plan((call,), declined=True, has_guess=has_guess)
        return None

    async def _for_guest(self, words: str, turn: Turn) -> Plan | None:
        call = LookUpForGuest(question=words)
        return Plan((call,)) if _is_for_guests(await self._answer(call, turn)) else None

    async def _about(self, intent: AskAbout, turn: Turn) -> Plan | None:
        """What it knows about black holes is for the language model to say."""
        if not intent.subject:
            return None
        may_be_general = not intent.told and self._has_model()
        asked = question_of(intent.subject, turn)
        if may_be_general and (turn.guest or not await self._answerer.about(asked)):
            return None
        return Plan((TellAbout(topic=intent.subject),))

    async def _answer(self, call: LookUp, turn: Turn) -> Answer:
        """Planning and the tool share one search."""
        if self._last and self._last[0] is turn and self._last[1] == call:
            return self._last[2]
        meant, earlier = await self._antecedent(call, turn), isinstance(call, LookUpEarlier)
        answer = await self._answerer.answer(
            question_of(call.question, turn, antecedent=meant, earlier=earlier)
        )
        self._last = turn, call, answer
        return answer

    async def _antecedent(self, call: LookUp, turn: Turn) -> str | None:
        if not (before := await self._just_said(turn, _TURNS_BACK)):
            return None
        if meant := await asyncio.to_thread(tagging.antecedent, call.question, before[-1]):
            return meant
        # 之前放在哪里 has no pronoun.
        if isinstance(call, LookUpEarlier) and not await self._memory(turn).named(call.question):
            told = before[-1].extraction
            subjects = (*(claim.subject for claim in told.claims), *told.mentions)
            return next((each.name for each in subjects), None)
        return None

    async def _look_up(self, call: LookUp, turn: Turn) -> Result:
        answer = await self._answer(call, turn)
        if answer.records:
            self._memory(turn).use(record.id for record in answer.records)
        ok = answer.certainty is not Certainty.UNKNOWN
        return Result(answer.text, ok=ok, origin=answer.origin)

    async def _look_up_for_guest(self, call: LookUpForGuest, turn: Turn) -> Result:
        answer = await self._answer(call, turn)
        if not _is_for_guests(answer):
            return Result(WORDS.say(turn.language, "nothing_about"), ok=False)
        return Result(answer.text, origin=replace(answer.origin, household=False))

    async def _tell_plans(self, call: TellPlans, turn: Turn) -> Result:
        return await self._list(
            await self._memory(turn).records(call.ids, viewer=turn.viewer), turn
        )

    async def _tell_about(self, call: TellAbout, turn: Turn) -> Result:
        if records := await self._answerer.about(question_of(call.topic, turn)):
            return await self._list(records, turn)
        return Result(WORDS.say(turn.language, "nothing_about"), ok=False)

    async def _recap(self, call: Recap, turn: Turn) -> Result:
        records = await self._memory(turn).page(viewer=turn.viewer, said=call.period)
        summaries = [each for each in records if each.source is Source.SUMMARY][:_MAX_LISTED]
        told = [each for each in records if each.source is not Source.SUMMARY]
        told = await self._answerer.holding(told, question_of("", turn))
        if len(told) > _MAX_LISTED and summaries:
            summed_up = {each.conversation_id for each in summaries}
            rest = [each for each in told if each.conversation_id not in summed_up]
            listed = await self._list(rest, turn, [each.content for each in reversed(summaries)])
            return replace(listed, origin=listed.origin | origin_of(summaries))
        if not told:
            return Result(WORDS.say(turn.language, "recap_nothing"))
        return await self._list(told, turn, [WORDS.say(turn.language, "recap")])

    async def _list(
        self, records: Sequence[Record], turn: Turn, opening: Sequence[str] = ()
    ) -> Result:
        shown = sorted(records, key=lambda record: record.order)[-_MAX_LISTED:]
        sentences = await asyncio.to_thread(
            lambda: [*opening, *(retell(r, turn.now, turn.locale, turn.speaker) for r in shown)]
        )
        if left := len(records) - len(shown):
            sentences.append(WORDS.say(turn.language, "more", count=left))
        self._memory(turn).use(record.id for record in shown)
        text = join_sentences(dict.fromkeys(sentences), turn.language)
        return Result(text, origin=origin_of(shown))


def _is_for_guests(answer: Answer) -> bool:
    marked = all(each.record and each.record.for_guests for each in answer.statements)
    return marked and answer.certainty is Certainty.SURE


def _goes_on_with_the_model(question: str, turn: Turn) -> bool:
    """As "where did she live?" does, after it has spoken of Marie Curie."""
    exchanges = turn.conversation.exchanges
    after_the_model = bool(exchanges) and exchanges[-1].route is Route.MODEL
    return after_the_model and not _is_of_the_speaker(question, turn)


def _is_of_the_speaker(question: str, turn: Turn) -> bool:
    data, words = WORDS.data(turn.language), f" {' '.join(words_of(question))} "
    for phrase in data["impersonal"]:
        words = words.replace(f" {phrase} ", " ")
    return not set(words.split()).isdisjoint(data["first_person"])
