"""Reads commands for later: at a time, for a length of time, or when something happens."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from jeremy.core.plan import Apply, Authority, Change, Plan, Qualifier, Question
from jeremy.core.ports import Runner
from jeremy.core.request import Door
from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.language.times import Grain, cut, elapse, find_lengths
from jeremy.skills.conditions import read_condition
from jeremy.skills.later.clauses import BOOK, about, is_asked, touched
from jeremy.skills.later.following import following
from jeremy.skills.later.timing import When, settle, times_beside, times_in, together
from jeremy.skills.schedule.calls import MAX_TIMER_S, Add
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.opposites import opposites, worth_ending
from jeremy.skills.schedule.wording import decline

_MOST_JOINTS, _MOST_VERBS = 4, 6
# A time in "add the Friday paper to my list" is part of the item.
_KEEP_THEIR_TIMES = ("todo.", "calendar.")
_Wrap = Callable[[tuple[Change, ...], Turn], Awaitable[Plan]]


class _Conditional(NamedTuple):
    command: str
    condition: Condition
    standing: bool

    @property
    def fields(self) -> dict[str, Any]:
        return {"condition": self.condition, "standing": self.standing}


class Commands:
    def __init__(self, runner: Runner, names: Names) -> None:
        self._runner = runner
        self._names = names

    async def read(self, turn: Turn) -> Plan | None:
        if not self._times(turn) and not self._holds(turn):
            return await self._watch(turn)
        if not mood.is_command(turn.text, turn.language):
            return None
        return await self._in_steps(turn) or await self._timed(turn) or await self._watch(turn)

    def _times(self, turn: Turn) -> list[When]:
        # "For the next hour" is a length, and no time to start at.
        found = times_beside(self._names.spoken(), turn) if times_in(turn.text, turn) else []
        return [when for when in found if when.mention.start != turn.now]

    def _holds(self, turn: Turn) -> list[tuple[tuple[int, int], timedelta]]:
        """Each "for ten minutes"."""
        times = [when.mention.span for when in self._times(turn)]
        return [
            (length.phrase, length.duration)
            for length in find_lengths(turn.text, turn.language)
            if not any(start <= length.span[0] < end for start, end in times)
            and BOOK.value("holding", turn.text[length.phrase[0] : length.span[0]], turn.language)
        ]

    async def _in_steps(self, turn: Turn) -> Plan | None:
        """Two commands with their own times: "turn it on at 7 and turn it off at 9"."""
        joints = BOOK.find("joint", turn.text, turn.language)
        for joint in joints if len(joints) <= _MOST_JOINTS else ():
            first = about(turn, turn.text[: joint.start()])
            second = about(turn, turn.text[joint.end() :])
            if not (self._times(second) or self._holds(second)):
                break
            timed = bool(self._times(first) or self._holds(first))
            one = await (self._timed(first) if timed else self._runner.plan(first))
            if not one or not touched(one) or one.offer or not is_asked(one, first):
                continue
            second = about(turn, second.text, touched(one))
            if (two := await self.read(second)) is None or not two.calls:
                return two and decline(turn.language, "one_at_a_time")
            in_turn = BOOK.find("in-turn", turn.text[: joint.end()], turn.language)
            if timed or in_turn or set(touched(one)) & set(touched(two)):
                calls = (*one.calls, *following(one, two, self._times(second), turn))
                return replace(two, calls=calls) if is_asked(two, second) else None
        return None

    async def _timed(self, turn: Turn) -> Plan | None:
        holds, found = self._holds(turn), self._times(turn)
        ends = [when for when in found if when.mention.edge == "until"]
        starts = [when for when in found if when.mention.edge in ("", "after")]
        start = together(starts, turn) if starts else None
        if len(holds + ends) > 1 or len(starts + ends) < len(found) or bool(starts) != bool(start):
            return None
        hold = holds[0][1] if holds else None
        if start and start.mention.grain is Grain.PERIOD and not hold and not ends:
            start, hold = _split_period(start)
        if ends:
            begins = start.mention.start if start else turn.now
            end = times_in(ends[0].words, replace(turn, now=begins))
            if not end or end[0].mention.grain is not Grain.MOMENT:
                return None
            hold = timedelta(seconds=end[0].mention.start.timestamp() - begins.timestamp())
        rest = cut(turn.text, [*(when.mention.phrase for when in found), *(h[0] for h in holds)])
        condition = None
        if start and (only_if := next(self._conditional(rest, turn, "OnlyIf"), None)):
            rest, condition = only_if.command, only_if.condition
            turn = about(turn, turn.text, condition.entity_ids)

        async def wrap(changes: tuple[Change, ...], turn: Turn) -> Plan:
            async def finish(when: When, turn: Turn) -> Plan:
                fields = when.fields | {"condition": condition}
                return self._later(Kind.COMMAND, changes, hold, turn, fields)

            if start:
                return await settle(start, turn, finish)
            return self._for_a_while(changes, hold or timedelta(), turn, by_clock=bool(ends))

        return await self._planned(rest, turn, wrap, later=bool(start)) if found or holds else None

    def _conditional(self, text: str, turn: Turn, intent: str) -> Iterator[_Conditional]:
        """Each way to read the text as a condition that is understood, and a command."""
        for _, slots in BOOK.read(text, turn.language, intent):
            for clause, command in _divisions(slots, turn.language):
                if condition := read_condition(clause, turn, self._names):
                    yield _Conditional(command, condition, "standing" in slots)

    async def _watch(self, turn: Turn) -> Plan | None:
        for found in self._conditional(turn.text, turn, "Watch"):
            return Plan((Add(entry=Entry.of(Kind.WATCH, turn, **found.fields)),))
        for found in self._conditional(turn.text, turn, "OnEvent"):
            ordered = about(turn, found.command, found.condition.entity_ids)
            if plan := await self._on_event(ordered, found.fields):
                return plan
        sure = any("surely" in slots for _, slots in BOOK.read(turn.text, turn.language, "Watch"))
        timed = self._times(turn) or find_lengths(turn.text, turn.language)
        return decline(turn.language, "cant_watch") if sure and not timed else None

    async def _on_event(self, turn: Turn, fields: dict[str, Any]) -> Plan | None:
        holds = self._holds(turn)[:1]

        async def wrap(changes: tuple[Change, ...], turn: Turn) -> Plan:
            return self._later(Kind.WATCH, changes, holds[0][1] if holds else None, turn, fields)

        return await self._planned(cut(turn.text, [h[0] for h in holds]), turn, wrap, later=True)

    async def _planned(self, text: str, turn: Turn, wrap: _Wrap, *, later: bool) -> Plan | None:
        """Plan a command that has had its time taken out, and hand its changes to `wrap`."""
        inner = about(turn, BOOK.bare(text, turn.language))
        left = mood.qualifiers(inner.text, turn.language) - {Qualifier.EXCEPTION}
        if not inner.text or left or self._times(inner):
            return None
        if later:  # The door tells the other skills that how things are at present doesn't count.
            inner = replace(inner, request=replace(turn.request, door=Door.SCHEDULE))
        plan = await self._runner.plan(inner)
        return await self._wrapped(plan, inner, turn, wrap) if plan else None

    async def _wrapped(self, plan: Plan, inner: Turn, turn: Turn, wrap: _Wrap) -> Plan | None:
        if plan.reading and plan.reading.intent.topic == "schedule":
            return None  # The time was the timer's or the alarm's own.
        is_order = bool(BOOK.first(inner.text, inner.language, "Order"))
        if plan.declined:
            return plan if is_order else None
        if (question := plan.question) and not plan.calls:

            async def answer(reply: Turn) -> Plan | None:
                answered = await question.answer(reply)
                if answered is None or not (answered.calls or answered.question):
                    return answered
                wrapped = await self._wrapped(answered, inner, reply, wrap)
                return wrapped or decline(reply.language, "not_later")

            return Plan(question=Question(question.text, answer)) if is_order else None
        changes = tuple(change for call in plan.calls for change in call.home_changes())
        plain = all(isinstance(call, Apply) for call in plan.calls)
        if (
            not changes
            or not plain
            or any(c.service.startswith(_KEEP_THEIR_TIMES) for c in changes)
        ):
            return None
        if plan.offer:  # The name was a guess, and a guess shouldn't act when nobody is there.
            return decline(turn.language, "unsure") if is_asked(plan, inner) else None
        return await wrap(changes, turn) if is_asked(plan, inner) else None

    def _later(
        self,
        kind: Kind,
        changes: tuple[Change, ...],
        hold: timedelta | None,
        turn: Turn,
        fields: dict[str, Any],
    ) -> Plan:
        entry = Entry.of(kind, turn, changes=changes, **fields)
        if hold is not None:
            back = opposites(changes, self._names.home)
            if refusal := _cant_hold(back, hold, turn):
                return refusal
            entry = entry.but(afterwards=back, hold_s=hold.total_seconds())
        return Plan(
            (Add(entry=entry),), authority=Authority.TEMPLATE, honours=frozenset({Qualifier.TIME})
        )

    def _for_a_while(
        self, changes: tuple[Change, ...], hold: timedelta, turn: Turn, *, by_clock: bool
    ) -> Plan:
        back = opposites(changes, self._names.home)
        if refusal := _cant_hold(back, hold, turn):
            return refusal
        back = worth_ending(changes, back, self._names.home)
        due, length_s = elapse(turn.now, hold), None if by_clock else hold.total_seconds()
        entry = Entry.of(Kind.COMMAND, turn, changes=back, due=due, length_s=length_s, ending=True)
        calls = (Apply(changes=changes), *([Add(entry=entry)] if back else []))
        return Plan(calls, authority=Authority.TEMPLATE, honours=frozenset({Qualifier.TIME}))


def _divisions(slots: dict[str, Any], language: str) -> Iterator[tuple[str, str]]:
    """Speech has no commas, so in "the door is open turn it off" any verb may start the command."""
    if "both" not in slots:
        yield slots["condition"], slots.get("command", "")
        return
    both = slots["both"]
    for verb in BOOK.find("verb", both, language)[:_MOST_VERBS]:
        if clause := BOOK.first(both[: verb.start()], language, "Clause"):
            yield clause.slots["condition"], both[verb.start() :]


def _cant_hold(back: Sequence[Change], hold: timedelta, turn: Turn) -> Plan | None:
    if not back:
        return decline(turn.language, "no_way_back")
    return None if 0 < hold.total_seconds() <= MAX_TIMER_S else decline(turn.language, "bad_length")


def _split_period(period: When) -> tuple[When, timedelta | None]:
    """As "from 7 to 9 pm". A period of whole days names no hour, and is left as it is."""
    found = period.mention
    if found.start.hour == found.end.hour == found.start.minute == found.end.minute == 0:
        return period, None
    start = replace(found, end=found.start, grain=Grain.MOMENT)
    return When(period.words, start), found.end - found.start
