"""Answers questions from memory, and notes the statements that no other skill wanted."""

from dataclasses import replace

from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.request import Door, Route
from jeremy.core.skill import Rank, Skill
from jeremy.core.turn import Turn
from jeremy.language.mood import is_question
from jeremy.language.patterns import fold_in_place
from jeremy.language.times import Mention, Prefer
from jeremy.memory.extract.assertions import LOCATION
from jeremy.memory.extract.clauses import read_clauses
from jeremy.memory.extract.tokens import keys
from jeremy.skills.calendar.events import CalendarQuery
from jeremy.skills.memory.capture import (
    asked_to_keep,
    is_plain_fact,
    is_worth_keeping,
    without_correction,
    without_rethink,
)
from jeremy.skills.memory.commands import decline, keep
from jeremy.skills.memory.query import Ask, Query, is_personal, read_query
from jeremy.skills.memory.speech import WORDS, pattern
from jeremy.skills.memory.tools import Desk, Keep, Recall, TellAbout
from jeremy.skills.questions.asking import take_time


class MemorySkill(Skill):
    rank = Rank.MEMORY

    def __init__(self, desk: Desk, *, capture: bool) -> None:
        self._desk = desk
        self._capture = capture

    async def match(self, turn: Turn) -> Plan | None:
        """A memory that answers comes before another skill's guess, unless a device is named."""
        if self._desk.find_memory() is None or turn.guest:
            return None
        if found := WORDS.match(turn.text, turn.language):
            topic = (
                str(found.entities["topic"].value) if found.intent.name == "AboutIfKnown" else ""
            )
            if topic and await self._desk.is_known(topic, turn):
                return Plan((TellAbout(topic=topic),))
        answer = await self._desk.answer(turn.text, turn)
        if (
            answer
            and answer.memos
            and not keys(answer.query.terms[-1:]) & answer.query.words.marks["devices"]
        ):
            return Plan((Recall(question=turn.text),))
        if answer is None and any(map(is_plain_fact, read_clauses(turn.text, turn.now)[:1])):
            return None if asked_to_keep(turn.text, turn.language) else await self._note(turn)
        return None

    async def guess(self, turn: Turn) -> Plan | None:
        if self._desk.find_memory() is None:
            return decline(turn, "unavailable") if self._needs_memory(turn) else None
        if answer := await self._desk.answer(turn.text, turn):
            # A guest's refusal must not depend on whether there was an answer.
            if answer.personal if turn.guest else answer.memos:
                return Plan((Recall(question=turn.text),))
            return None
        if asked := asked_to_keep(turn.text, turn.language):
            return keep(asked, turn)
        return await self._note(turn)

    def _needs_memory(self, turn: Turn) -> bool:
        if turn.request.overheard or not (clauses := read_clauses(turn.text, turn.now)):
            return False
        if clauses[-1].asks:
            return not self._desk.has_model() or is_personal(read_query(clauses[-1]), frozenset())
        return bool(asked_to_keep(turn.text, turn.language)) or is_worth_keeping(clauses)

    async def _note(self, turn: Turn) -> Plan | None:
        request = turn.request
        if not self._capture or request.overheard or turn.guest or request.door is Door.SCHEDULE:
            return None
        text = without_correction(turn.text.strip(), turn.language)
        news = without_rethink(text, turn.language)
        if is_worth_keeping(await self._desk.statement(news, turn)):
            return Plan((Keep(text=text),))
        return None


class OwnAffairs(Skill):
    """ "Where is the water valve?" and "where do I work?" go to memory, if it has been told, before
    a device with a similar name can answer."""

    rank = Rank.MEMORY_COMMANDS

    def __init__(self, desk: Desk, runner: Runner) -> None:
        self._desk = desk
        self._runner = runner
        self._passing_on: set[int] = set()  # The turns that the other skills are being asked about.

    async def match(self, turn: Turn) -> Plan | None:
        clauses = read_clauses(turn.text, turn.now)
        if turn.guest or self._desk.find_memory() is None:
            return None
        query = read_query(clauses[-1]) if clauses and clauses[-1].asks else None
        if (query or is_question(turn.text)) and (plan := await self._with_calendar(turn, query)):
            return plan
        if query is None or (query.period and not query.terms):
            return None
        reminding = bool(keys(clauses[-1].tokens) & query.words.marks["framing"])
        own = (
            (query.me or reminding)
            and query.terms
            and not keys(query.tokens) & query.words.marks["devices"]
        )
        # The alarm's code is no alarm.
        own = own or bool(keys(query.terms) & query.words.marks["secrets"])
        if not (own or (query.ask is Ask.WHERE and not query.people)):
            return None
        answer = await self._desk.answer(turn.text, turn)
        if not (answer and answer.memos):
            return None
        assertion = answer.memos[0].assertion
        placed = assertion is not None and assertion.predicate == LOCATION
        return Plan((Recall(question=turn.text),)) if own or placed else None

    async def _with_calendar(self, turn: Turn, query: Query | None) -> Plan | None:
        """A day's plans are those in the calendar and those that were only mentioned."""
        _, time = take_time(turn, Prefer.FUTURE)
        open_ended = query is not None and query.period is not None and not query.terms
        if id(turn) in self._passing_on or not (open_ended or (time and time.dated)):
            return None
        self._passing_on.add(id(turn))
        try:
            plan = await self._runner.plan(turn)
        finally:
            self._passing_on.discard(id(turn))
        questions = [turn.text] if open_ended else []
        if time and (question := _about_the_day(turn, time, plan)):
            questions.append(question)
        for question in questions:
            answer = await self._desk.answer(question, turn)
            if answer and answer.memos:
                return _with_recall(plan, Recall(question=question))
        return None


def _about_the_day(turn: Turn, time: Mention, plan: Plan | None) -> str:
    """What to ask memory, if the calendar is asked for all of a day, or what marks the day."""
    call = plan.calls[0] if plan and len(plan.calls) == 1 else None
    if isinstance(call, CalendarQuery) and not (call.keywords or call.order or call.soft_keywords):
        gone = call.period[1] <= turn.now
    elif call is None and pattern("<occasion>", turn.language).search(fold_in_place(turn.text)):
        gone = time.end <= turn.now
    else:
        return ""
    question: str = WORDS.data(turn.language)["day_gone" if gone else "day_ahead"]
    return question.format(when=turn.text[slice(*time.phrase)])


def _with_recall(plan: Plan | None, recall: Recall) -> Plan:
    if plan is None or plan.declined or any(isinstance(call, Recall) for call in plan.calls):
        return Plan((recall,))
    # The calendar alone can't say "no" or "you're free" for a day that memory has plans for.
    calls = (
        call.model_copy(update={"ask": "what", "flags": call.flags - {"free"}})
        if isinstance(call, CalendarQuery) and call.ask == "whether"
        else call
        for call in plan.calls
    )
    return replace(plan, calls=(*calls, recall))


class NotKnown(Skill):
    """Says "I don't know" to a personal question, so that the language model can't invent."""

    rank = Rank.LAST

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def guess(self, turn: Turn) -> Plan | None:
        if self._desk.find_memory() is None or (
            turn.request.overheard and not turn.text.endswith(("?", "？"))
        ):
            return None
        answer = await self._desk.answer(turn.text, turn)
        if answer is None or not answer.personal:
            return None
        exchanges = turn.conversation.exchanges
        if exchanges and exchanges[-1].route is Route.MODEL and not answer.query.me:
            return None  # "Where did she live?" goes on with the model's subject.
        return decline(turn, "nothing_earlier" if answer.query.earlier else "unknown")
