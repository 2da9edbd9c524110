"""A request with a time or a condition, which is honoured or declined, and never dropped."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from jeremy.agent.clauses.parts import PartPlanner, intent_of
from jeremy.core.intent import Intent, Reading, Stakes
from jeremy.core.plan import Apply, Authority, Plan, Qualifier, Question
from jeremy.core.request import Door, Route
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import BOOK
from jeremy.home.conditions import Condition
from jeremy.home.describing import describe_now
from jeremy.language import mood
from jeremy.language.slots import When
from jeremy.language.text import join_sentences
from jeremy.language.times import Grain
from jeremy.skills.control.intents import ChangeDevices
from jeremy.skills.memory.intents import Tell
from jeremy.skills.schedule.intents import Defer, SetReminder, SetTimer, SetWatch, Trigger
from jeremy.skills.schedule.wording import decline
from jeremy.understanding.clauses import (
    Clause,
    Divider,
    Link,
    asks_to_be_told,
    is_third_person,
    with_person,
)
from jeremy.understanding.conditions import read_conditions
from jeremy.understanding.slots import tagged_slots

# "Turn off the 7 am alarm" is about the schedule, though the home has an alarm too.
_NAMED_LIKE_ENTRIES = ("alarm_control_panel.", "siren.", "timer.")
# Elsewhere, the repeat of "tell me what I do every Monday" is the question's own.
_NEVER_ASK_OF_A_REPEAT = frozenset({"weather", "clock", "everyday", "lists"})


class Qualifying:
    def __init__(self, planner: PartPlanner, turn: Turn, whole: Reading | None) -> None:
        """`whole` is the likely reading of the undivided sentence."""
        self._planner, self._turn, self._whole = planner, turn, whole

    async def plan(self, divider: Divider) -> Plan | None:
        refusal = None
        for clause in divider.clauses():
            if not clause.link and self._is_quoted(clause.when.words):
                continue
            if self._delays_a_timer(clause):
                return decline(self._turn.language, "untimed")
            plan = await self._told_later(clause) or await self._command(clause)
            if plan and not plan.declined:
                return plan
            refusal = refusal or plan
        return refusal

    async def _told_later(self, clause: Clause) -> Plan | None:
        """As "every morning tell me the weather"."""
        turn = self._turn
        if clause.link or not clause.when or not asks_to_be_told(clause, turn.language):
            return None
        mentions = clause.when.timing(turn).mentions
        if not mentions or await self._is_a_check():
            return None
        if not (mentions[0].repeat or (clause.leads and mentions[0].grain is Grain.MOMENT)):
            return None
        plan = await self._understood(turn.about(clause.text))
        intent = intent_of(plan)
        if not (plan and intent) or intent.stakes is not Stakes.READS or intent.checks_itself:
            return None
        if (
            plan.question
            or plan.declined
            or not (clause.leads or intent.topic in _NEVER_ASK_OF_A_REPEAT)
        ):
            return None
        return await self._replanned(plan, Defer(clause.when, question=clause.text), turn)

    async def _is_a_check(self) -> bool:
        """As "at ten tell me if the gate is open", which says nothing if it is shut."""
        if self._whole is None or not isinstance(self._whole.intent, SetWatch):
            return False
        plan = await self._planner.plan(self._whole, self._turn)
        return bool(plan and plan.calls)

    async def _command(self, clause: Clause) -> Plan | None:
        turn, names = self._turn, self._planner.names
        if not clause.text or not mood.is_command(clause.text, turn.language):
            return None
        # An "it" in the later of the two means what the earlier names.
        conditions = read_conditions(clause.condition, turn, names) if clause.leads else []
        inner = turn.about(clause.text, conditions[0].entity_ids if len(conditions) == 1 else ())
        if clause.when or (clause.link and clause.link.waits):
            # The door tells the skills that how things are at present doesn't count.
            inner = replace(inner, request=replace(turn.request, door=Door.SCHEDULE))
        has_own_time = not clause.link and self._whole and _takes_a_time(self._whole.intent)
        plan = await self._understood(inner, exactly=bool(has_own_time))
        intent = intent_of(plan)
        if not (plan and intent) or intent.stakes is Stakes.READS or isinstance(intent, Tell):
            return None
        if has_own_time and (not plan.calls or self._means_an_entry(plan)):
            return None
        if clause.link and clause.with_length and _takes_a_time(intent):
            return await self._command(
                replace(clause, text=clause.with_length, hold=None, with_length="")
            )
        if clause.link and not conditions:
            person = next(iter(intent.person), "") if isinstance(intent, SetReminder) else ""
            words = with_person(clause.condition, person, turn.language)
            conditions = read_conditions(words, turn.about(words, plan.entity_ids), names)
        if isinstance(intent, SetReminder):
            return await self._reminder(plan, intent, clause, conditions)
        if clause.link and not conditions:
            return self._unread(plan, clause, inner)
        if clause.link and self._is_quoted(clause.condition) and intent.topic == "lists":
            return _uncheckable(turn.language)  # "Add rice if we're out" is about the rice.
        return await self._honoured(plan, clause, conditions, inner, turn)

    async def _reminder(
        self, plan: Plan, intent: SetReminder, clause: Clause, conditions: Sequence[Condition]
    ) -> Plan | None:
        """Any other is read whole, which keeps the words in its task or asks for a time."""
        if len(conditions) != 1 or clause.link not in (Link.IF, Link.WHEN, Link.WHENEVER):
            return None
        if intent.when or (clause.is_timed and not (clause.when and clause.link is Link.IF)):
            return None
        trigger = Trigger(conditions[0], clause.link is Link.WHENEVER)
        named = tuple(
            each for each in intent.person if not is_third_person(each, self._turn.language)
        )
        waiting = replace(intent, when=clause.when, trigger=trigger, person=named)
        return await self._replanned(plan, waiting, self._turn)

    def _unread(self, plan: Plan, clause: Clause, inner: Turn) -> Plan | None:
        """Says why nothing happens, for a command that is clear in all but its condition."""
        is_clear = plan.calls and not plan.offer and not mood.objection(plan, inner)
        if not is_clear or self._is_quoted(clause.condition):
            return None
        if clause.link and clause.link.waits:
            return decline(inner.language, "untimed")
        return _uncheckable(inner.language)

    async def _honoured(
        self, plan: Plan, clause: Clause, conditions: Sequence[Condition], inner: Turn, turn: Turn
    ) -> Plan | None:
        """`plan` was made of the words of `inner`, and `turn` is the present one."""
        if plan.declined:
            return plan if clause.link or isinstance(intent_of(plan), ChangeDevices) else None
        if (question := plan.question) and not plan.calls:
            if clause.is_timed and not isinstance(intent_of(plan), ChangeDevices):
                return decline(turn.language, "not_later") if clause.link else None

            async def answer(reply: Turn) -> Plan | None:
                answered = await question.answer(reply)
                if answered is None or not (answered.calls or answered.question):
                    return answered
                answered = replace(answered, reading=answered.reading or plan.reading)
                honoured = await self._honoured(answered, clause, conditions, inner, reply)
                return honoured or decline(reply.language, "not_later")

            return Plan(question=Question(question.text, answer))
        if mood.objection(plan, inner):
            return None
        if not clause.link or clause.link.waits or clause.when:
            return await self._deferred(plan, clause, conditions, turn)
        held = await self._deferred(plan, clause, (), turn) if clause.is_timed else plan
        return held and self._if_now(held, conditions, turn, unless=clause.link is Link.UNLESS)

    def _if_now(
        self, plan: Plan, conditions: Sequence[Condition], turn: Turn, *, unless: bool
    ) -> Plan:
        home, language = self._planner.names.home, turn.language
        verdicts = [condition.holds(home) for condition in conditions]
        if None in verdicts:
            return _uncheckable(language)
        found = join_sentences([describe_now(c, home, language) for c in conditions], language)
        honours = plan.honours | {Qualifier.CONDITION}
        if all(verdicts) == unless:
            reply = BOOK.say(language, "unmet", reading=found)
            return Plan(reply=reply, honours=honours, reading=plan.reading)
        return replace(
            plan, reply=plan.reply or found, honours=honours, authority=Authority.TEMPLATE
        )

    async def _deferred(
        self, plan: Plan, clause: Clause, conditions: Sequence[Condition], turn: Turn
    ) -> Plan | None:
        language, intent = turn.language, intent_of(plan)
        if not plan.calls or intent is None:
            return None
        is_plain = all(isinstance(call, Apply) for call in plan.calls)
        if not is_plain or intent.topic == "routines" or plan.authority is Authority.UNDO:
            is_its_own = not clause.link and (_takes_a_time(intent) and len(plan.calls) == 1)
            return None if is_its_own or plan.offer else decline(language, "not_later")
        if plan.offer:  # The name was a guess, and a guess shouldn't act when nobody is there.
            return decline(language, "unsure")
        if clause.vague or (clause.when and clause.link and clause.link.waits):
            return decline(language, "untimed")
        if len(conditions) > 1 or (conditions and clause.link is Link.UNLESS):
            return _uncheckable(language)
        later = Defer(
            clause.when,
            trigger=Trigger(conditions[0], clause.link is Link.WHENEVER) if conditions else None,
            changes=tuple(change for call in plan.calls for change in call.home_changes()),
            hold=clause.hold,
        )
        return await self._replanned(plan, later, turn)

    async def _replanned(self, plan: Plan, intent: Intent, turn: Turn) -> Plan | None:
        confidence = plan.reading.confidence if plan.reading else 1.0
        return await self._planner.plan(Reading(intent, confidence), turn)

    async def _understood(self, turn: Turn, *, exactly: bool = False) -> Plan | None:
        planner = self._planner
        found = await (
            planner.understand(turn, {Route.SENTENCES}) if exactly else planner.understand(turn)
        )
        return found[0] if found else None

    def _delays_a_timer(self, clause: Clause) -> bool:
        """A timer has a length and no start, so its skill would never see the "after lunch"."""
        is_timer = self._whole is not None and isinstance(self._whole.intent, SetTimer)
        return is_timer and bool(clause.vague) and not self._is_quoted(clause.vague)

    def _is_quoted(self, words: str) -> bool:
        """Whether they lie in a title or an item, as in "play When I Fall in Love"."""
        return bool(words and self._whole and any(words in each for each in self._whole.quoted))

    def _means_an_entry(self, plan: Plan) -> bool:
        is_schedule = self._whole is not None and self._whole.intent.topic == "schedule"
        is_alike = any(each.startswith(_NAMED_LIKE_ENTRIES) for each in plan.entity_ids)
        return not isinstance(intent_of(plan), ChangeDevices) or (is_schedule and is_alike)


def _takes_a_time(intent: Intent) -> bool:
    """Whether its skill reads a time itself, or keeps it among the words."""
    hints = tagged_slots(type(intent)).values()
    return (
        isinstance(intent, Tell)
        or intent.verbatim
        or any(h in (When, timedelta | None) for h in hints)
    )


def _uncheckable(language: str) -> Plan:
    return Plan(reply=BOOK.say(language, "uncheckable"), declined=True)
