"""Chooses among the readings of a turn, and has their skills plan them.

How sure a trained reading is, against what a mistake would cost, decides between doing it, asking
first, and passing it on.
"""

import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from jeremy.agent.clauses import plan_clauses
from jeremy.agent.words import WORDS, agreement
from jeremy.core.intent import AskFor, Chat, Intent, Reading, Stakes
from jeremy.core.plan import Plan, Question
from jeremy.core.request import Route
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.language.phrasebook import Phrasebook
from jeremy.skills.schedule.intents import Defer, MoveScheduled
from jeremy.understanding.answers import needs_no_slots, read_answer
from jeremy.understanding.exact import ExactParser
from jeremy.understanding.long_texts import apart_if_long
from jeremy.understanding.reader import Reader
from jeremy.understanding.trained.parser import read_as
from jeremy.understanding.utterance import Utterance

_LOGGER = logging.getLogger(__name__)
_WORTH_TRYING = 0.3
_SURE_ENOUGH = {Stakes.READS: _WORTH_TRYING, Stakes.CHANGES: 0.5, Stakes.DESTROYS: 0.8}
_SURE_IF_OVERHEARD = 0.85  # Nobody said the wake word, so nothing is asked either.
_SURE_DESPITE_A_NOT = 0.9
TIERS = frozenset({Route.SENTENCES, Route.EXAMPLES})


class Planner:
    def __init__(self, names: Names) -> None:
        self.names, self.reader = names, Reader(names)
        self._skills: dict[type[Intent], list[Skill]] = defaultdict(list)

    def add(self, skill: Skill) -> None:
        self.reader.add_intents(skill.intents)
        for kind in skill.intents:
            self._skills[kind].append(skill)

    async def understand(
        self, turn: Turn, tiers: Collection[Route] = TIERS
    ) -> tuple[Plan, Route] | None:
        """Exact sentences first, then clause by clause, and then the trained reading of it all."""
        utterance = await apart_if_long(turn.text, lambda: self.reader.utterance(turn))
        exactly, trained = Route.SENTENCES in tiers, Route.EXAMPLES in tiers
        if trained and (plan := await self._new_time(utterance, turn)):
            return plan, Route.EXAMPLES
        exact = await self._exact(utterance, turn, self.reader.exact(help_only=not exactly))
        if exact and not exact.declined:
            return exact, Route.SENTENCES
        readings = await self._readings(utterance, turn) if trained else []
        best = next(iter(readings), None)
        if exactly and (plan := await plan_clauses(self, utterance, turn, best)):
            is_exact = plan.reading is None or plan.reading.confidence == 1
            return plan, Route.SENTENCES if is_exact else Route.EXAMPLES
        if exact:
            return exact, Route.SENTENCES
        plan = await self._trained(readings, utterance, turn)
        return (plan, Route.EXAMPLES) if plan else None

    def meaning(self, plan: Plan, turn: Turn) -> str:
        """What a plan's reading asks for, as "set a timer"."""
        if plan.reading is None:
            return ""
        intent = plan.reading.intent
        described = (skill.describe(intent, plan, turn) for skill in self._skills[type(intent)])
        return next(filter(None, described), None) or str(
            Phrasebook(intent.topic).data(turn.language)["meanings"][type(intent).__name__]
        )

    async def _exact(
        self, utterance: Utterance, turn: Turn, parsers: Sequence[ExactParser]
    ) -> Plan | None:
        for parser in parsers:
            try:
                readings = await parser.read(utterance, turn)
            except Exception:
                _LOGGER.exception("The parser %s failed", type(parser).__name__)
                continue
            for reading in readings:
                if plan := await self.plan(reading, turn):
                    return plan
        return None

    async def _readings(self, utterance: Utterance, turn: Turn) -> list[Reading]:
        return await apart_if_long(turn.text, lambda: [*self.reader.trained(utterance, turn)])

    async def _new_time(self, utterance: Utterance, turn: Turn) -> Plan | None:
        """Just after "the lamp on at 6", "make it 8" is an hour, and no longer a level."""
        last = turn.conversation.last_intent
        if not (isinstance(last, Defer) and last.when) or any(c.data for c in last.changes):
            return None
        best = next(iter(await self._readings(utterance, turn)), None)
        if best is None or best.confidence < _SURE_ENOUGH[Stakes.CHANGES]:
            return None
        intent = best.intent
        amends = isinstance(intent, MoveScheduled) or (isinstance(intent, Defer) and intent.instead)
        plan = await self.plan(best, turn) if amends else None
        return plan if plan and plan.calls else None

    async def _trained(
        self, readings: Sequence[Reading], utterance: Utterance, turn: Turn
    ) -> Plan | None:
        """A reading that its skill can't use leaves more belief for those that only ask."""
        declined: Plan | None = None
        left = 1.0
        if plan := await self._checked(readings, turn):
            return plan
        for place, alone in enumerate(readings):
            reading = alone if turn.request.overheard else _with_akin(alone, readings[place + 1 :])
            reads = reading.intent.stakes is Stakes.READS
            gains = reads and not reading.intent.checks_itself
            share = reading.confidence / left if gains else reading.confidence
            if share < (_SURE_IF_OVERHEARD if turn.request.overheard else _WORTH_TRYING):
                continue
            plan = await self.plan(reading, turn) if reads or declined is None else None
            if plan and not plan.declined:
                return self._with_doubt(plan, reading, turn)
            declined = declined or plan
            if plan is None and not turn.request.overheard:
                left -= alone.confidence
        chat = sum(each.confidence for each in readings if isinstance(each.intent, Chat))
        if declined and chat > declined.yields_to_chat:
            declined = None
        return await self._otherwise(readings, utterance, turn, declined)

    async def _otherwise(
        self, readings: Sequence[Reading], utterance: Utterance, turn: Turn, declined: Plan | None
    ) -> Plan | None:
        """Another place to look. One that goes by slots needs some belief, and words to seek."""
        if turn.request.overheard or not readings:
            return declined
        searches = {type(each.intent): each for each in readings if each.quoted}
        for kind in [k for k in self._skills if k.__name__ in readings[0].intent.otherwise]:
            reading = read_as(kind, utterance) if kind.checks_itself else searches.get(kind)
            plan = await self.plan(reading, turn) if reading else None
            if plan and not plan.declined:
                return plan
            if declined and plan and plan.has_guess:
                declined = plan
        if declined and (declined.has_guess or readings[0].intent.stakes is not Stakes.READS):
            return declined
        # No wording shows whether the household has told the answer to "which shares do I hold?".
        is_request = mood.is_command(turn.text, turn.language)
        plan = None if is_request else await self.plan(read_as(Chat, utterance), turn)
        return plan if plan and (plan.has_guess or not (plan.declined and declined)) else declined

    async def _checked(self, readings: Sequence[Reading], turn: Turn) -> Plan | None:
        """What the household has told comes before a likelier way to answer the question."""
        if turn.request.overheard or not readings or readings[0].intent.stakes is not Stakes.READS:
            return None
        if readings[0].intent.includes_memory():
            return None
        reading = next((each for each in readings if each.intent.checks_itself), None)
        plan = await self.plan(reading, turn) if reading else None
        return None if plan is None or plan.declined else plan

    def _with_doubt(self, plan: Plan, reading: Reading, turn: Turn) -> Plan | None:
        stakes = reading.intent.stakes
        if stakes is Stakes.READS or not plan.calls or plan.offer:
            return plan
        denied = mood.is_denied(turn.text, plan.quoted)
        if reading.confidence >= (_SURE_DESPITE_A_NOT if denied else _SURE_ENOUGH[stakes]):
            return plan
        if turn.request.overheard:
            return None
        offer = WORDS.say(turn.language, "did_you_mean", what=self.meaning(plan, turn))
        return replace(plan, offer=offer, reply="")

    async def plan(self, reading: Reading, turn: Turn) -> Plan | None:
        """That of the first skill which can use the reading."""
        for skill in self._skills[type(reading.intent)]:
            try:
                plan = await skill.plan(reading.intent, turn)
            except Exception:
                _LOGGER.exception("The skill %s failed", type(skill).__name__)
                continue
            if isinstance(plan, AskFor):
                question = self._question(plan, reading, turn)
                so_far = replace(reading, intent=plan.intent)
                return Plan(question=question, reading=so_far, origin=plan.origin)
            if plan:
                quoted = (*plan.quoted, *reading.quoted)
                return replace(plan, reading=plan.reading or reading, quoted=quoted)
        return None

    def _question(self, asked: AskFor, reading: Reading, asking: Turn) -> Question:
        async def answer(turn: Turn) -> Plan | None:
            if agreement(turn.text) is False:
                return Plan(reply=WORDS.say(turn.language, "left"))
            utterance = self.reader.utterance(turn)
            if await self._exact(utterance, turn, self.reader.exact(help_only=True)):
                return None
            best = next(iter(self.reader.trained(utterance, turn)), None)
            intent = read_answer(asked, utterance, best)
            # The asking was done by the first sentence, so that is what the gate checks.
            whole = replace(turn, text=asking.text)
            plan = intent and await self.plan(replace(reading, intent=intent), whole)
            if plan and plan.declined and best and needs_no_slots(best):
                return None
            return replace(plan, wording=plan.wording or asking.text) if plan else None

        return Question(asked.text, answer)


def _with_akin(reading: Reading, less_likely: Sequence[Reading]) -> Reading:
    akin = (each for each in less_likely if type(each.intent).__name__ in reading.intent.akin)
    return replace(reading, confidence=reading.confidence + sum(each.confidence for each in akin))
