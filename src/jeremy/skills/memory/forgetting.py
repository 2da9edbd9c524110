"""Erases memories. Unless it is the one just told or heard, Jeremy names it and asks first."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from jeremy.core.intent import Said
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.text import fold, join_items
from jeremy.memory.model import Period, Record, Source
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
from jeremy.skills.memory.intents import Contradict, ForgetAbout, ForgetLast
from jeremy.skills.memory.periods import DAY, all_time, past_period, since

_MAX_NAMED = 3
_STILL_MEANT = timedelta(minutes=2)


class Forget(Call):
    """Erase memories, or all that was said in a period."""

    ids: tuple[str, ...] = ()
    period: Period | None = None
    wrong: bool = False


class Forgetting(MemorySkill):
    intents = (ForgetLast, ForgetAbout, Contradict)

    def tools(self) -> Sequence[Tool[Any]]:
        run = self._forget
        return (Tool("forget", Forget, run, Effect.WRITE, private=True, timeout_s=REWRITING_S),)

    async def plan(self, intent: ForgetLast | ForgetAbout | Contradict, turn: Turn) -> Plan | None:
        if isinstance(intent, Contradict):
            records = await self._just_said(turn)  # After anything else it isn't about memory.
            return _erase_latest(records, turn, wrong=True) if records else None
        if not _speaks_of_memory(intent.said, turn.language):
            return None
        if self._find_memory() is None:
            return decline(turn, "unavailable")
        if turn.guest:
            return Plan((Forget(),))
        if isinstance(intent, ForgetLast):
            return await self._last(intent, turn)
        if intent.subject:
            asked = question_of(intent.subject, turn)
            return _offer(await self._answerer.about(asked, every=True), turn)
        if intent.when or intent.length:
            period = past_period(intent.when, intent.length, turn)
            return await self._during(period, turn) if period else decline(turn, "forget_what")
        return await self._everything(turn) if intent.everything else decline(turn, "forget_what")

    async def _last(self, intent: ForgetLast, turn: Turn) -> Plan:
        if turn.conversation.exchanges:
            records = await self._just_said(turn)
            may_mean_the_opposite = mood.is_negated(intent.said.words)
            return _offer(records, turn) if may_mean_the_opposite else _erase_latest(records, turn)
        # Some callers start a new conversation with every sentence.
        lately = since(turn.now - _STILL_MEANT, turn)
        latest = await self._memory(turn).page(viewer=turn.viewer, said=lately, limit=1)
        own = [r for r in latest if r.source is Source.SAID and r.speaker == turn.speaker]
        return _offer(own, turn)

    async def _during(self, period: Period, turn: Turn) -> Plan:
        """The records of its turns go too, so there is work to do even with no memory in it."""
        memory, plan = self._memory(turn), Plan((Forget(period=period),))
        latest = await memory.page(viewer=turn.viewer, said=period, limit=_MAX_NAMED)
        if not latest:
            is_long = period.end - period.start > DAY + timedelta(hours=1)
            return replace(plan, offer=WORDS.say(turn.language, "forget_turns") if is_long else "")
        count = await memory.count(viewer=turn.viewer, said=period)
        return replace(plan, offer=_naming(latest, count, turn), origin=origin_of(latest))

    async def _everything(self, turn: Turn) -> Plan:
        count = await self._memory(turn).count(viewer=turn.viewer)
        offer = WORDS.say(turn.language, "forget_all", count=count)
        return Plan((Forget(period=all_time(turn)),), offer=offer)

    async def _forget(self, call: Forget, turn: Turn) -> Result:
        count = await self._memory(turn).forget(call.ids, period=call.period, viewer=turn.viewer)
        key = "forgot_wrong" if call.wrong else "forgot_many" if count > 1 else "forgot"
        return Result(WORDS.say(turn.language, key, count=count))


def _speaks_of_memory(said: Said, language: str) -> bool:
    """However sure the reader is, "erase all the events" erases no memory."""
    return any(word in fold(said.words) for word in WORDS.data(language)["memory_words"])


def _erase_latest(records: Sequence[Record], turn: Turn, *, wrong: bool = False) -> Plan:
    plan = _offer(records, turn, wrong=wrong)
    return replace(plan, offer="") if was_just_heard(records, turn) else plan


def _offer(records: Sequence[Record], turn: Turn, *, wrong: bool = False) -> Plan:
    if not records:
        return decline(turn, "nothing_to_forget")
    newest_first = sorted(records, key=lambda record: record.order, reverse=True)
    forget = Forget(ids=tuple(record.id for record in records), wrong=wrong)
    offer = _naming(newest_first, len(records), turn)
    return Plan((forget,), offer=offer, origin=origin_of(records))


def _naming(newest_first: Sequence[Record], count: int, turn: Turn) -> str:
    named = newest_first[: 1 if count > _MAX_NAMED else count]
    quotes = (quotation(record, turn) for record in reversed(named))
    key = "forget_one" if count == 1 else "forget_few" if count <= _MAX_NAMED else "forget_many"
    return WORDS.say(turn.language, key, count=count, what=join_items(quotes, turn.language))
