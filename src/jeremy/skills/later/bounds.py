"""Reads what a sentence says of a repeat's start, its end and the days that it leaves out."""

from dataclasses import replace
from datetime import datetime, timedelta

from jeremy.core.plan import Plan, Question
from jeremy.core.turn import Turn
from jeremy.language.times import Bounds, Grain, Mention, cut, find_lengths, say_time
from jeremy.skills.later.clauses import BOOK, about
from jeremy.skills.later.timing import When, times_in
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.repeats import bounded
from jeremy.skills.schedule.wording import decline

_MOST_LEADS = 3
_EDGES = " ,，"
_SECOND, _DAY = timedelta(seconds=1), timedelta(days=1)


def read_bounds(turn: Turn) -> tuple[Turn, Bounds | None]:
    """The sentence without the bounds of its repeat, and those."""
    if begins := _read_start(turn):
        rest, bounds = _read_limits(begins[0])
        return rest, replace(bounds or Bounds(), start=begins[1])
    return _read_limits(turn)


def fit(plan: Plan) -> bool:
    """False if the repeat was only among the words of a name."""
    return bool(plan.question) or any(isinstance(c, Add) and c.entry.repeat for c in plan.calls)


def within(bounds: Bounds, plan: Plan, turn: Turn) -> Plan:
    """The plan with these bounds on each repeat, or a refusal if they don't fit one."""
    if question := plan.question:

        async def answer(reply: Turn) -> Plan | None:
            answered = await question.answer(reply)
            return answered and within(bounds, answered, reply)

        return replace(plan, question=Question(question.text, answer))
    entries = [call.entry for call in plan.calls if isinstance(call, Add)]
    bound = [found for each in entries if (found := bounded(each, bounds, turn.now, entries[0]))]
    if len(bound) < len(plan.calls):
        return decline(turn.language, "unclear_time")
    pairs = zip(plan.calls, bound, strict=True)
    return replace(plan, calls=tuple(c.model_copy(update={"entry": e}) for c, e in pairs))


def _read_start(turn: Turn) -> tuple[Turn, datetime] | None:
    """It is read alone, or "every day from Monday" would be taken for every Monday."""
    text, language = turn.text, turn.language
    for lead in BOOK.find("starting", text, language)[:_MOST_LEADS]:
        before, after = text[: lead.start()], text[lead.end() :]
        first = next((when.mention for when in times_in(after, turn)), None)
        if not first or first.phrase[0] or first.repeat or first.grain is Grain.PERIOD:
            continue
        after = after[first.phrase[1] :]
        tail = next((f for f in BOOK.find("onward", after, language) if f.start() == 0), None)
        after = after[tail.end() :] if tail else after
        repeating = next(
            (w.mention for w in times_in(before + after, turn) if w.mention.repeat), None
        )
        if not (repeating and repeating.repeat):
            continue
        # The "from" of "file the notes from Monday" starts nothing.
        beside = not before or repeating.phrase[1] == len(before)
        if BOOK.find("bare-from", lead[0], language) and not (beside or tail):
            continue
        if repeating.repeat.unit == "second" or first.grain is not Grain.MOMENT:
            return about(turn, (before + after).strip(_EDGES)), first.start
        if first.dated and repeating.grain is not Grain.MOMENT:
            return about(turn, _at_hour(before + after, first, turn)), first.start
    return None


def _at_hour(text: str, bound: Mention, turn: Turn) -> str:
    """The 8 of "every day until Friday at 8" is every day's."""
    text = text.strip(_EDGES)
    ends = (when.mention.span[1] for when in times_in(text, turn) if when.mention.repeat)
    end = next(ends, len(text))
    hour = BOOK.say(turn.language, "at_hour", time=say_time(bound.start, turn.language))
    return text[:end] + hour + text[end:]


def _read_limits(turn: Turn) -> tuple[Turn, Bounds | None]:
    language = turn.language
    excepted = BOOK.find("except-days", turn.text, language)[:1]
    text = cut(turn.text, [found.span() for found in excepted]) if excepted else turn.text
    times = times_in(text, turn)
    repeat = next((when.mention.repeat for when in times if when.mention.repeat), None)
    if repeat is None:
        return turn, None
    names = BOOK.find("weekday", excepted[0][0], language) if excepted else []
    bounds = Bounds(
        frozenset(d for name in names for d in BOOK.value("weekday", name[0], language))
    )
    # With a daily time, "for an hour" and "until 9" say how long a change is to hold.
    often, first = repeat.unit == "second", repeat.after(turn.now)
    shortest = max(repeat.after(first) - first, timedelta() if often else _DAY)
    for length in find_lengths(text, language):
        leads = (f for f in BOOK.find("lasting", text, language) if f.end() == length.span[0])
        if (lead := next(leads, None)) and length.duration > shortest:
            rest = cut(text, [(lead.start(), length.span[1])])
            return about(turn, rest), replace(bounds, length=length.duration)
    hourless = any(w.mention.repeat and w.mention.grain is not Grain.MOMENT for w in times)
    for when in times:
        if when.mention.edge == "until" and (often or when.mention.grain is not Grain.MOMENT):
            rest = BOOK.bare(cut(text, [_with_lead(when, text, language)]), language)
            last = when.mention.end - (when.mention.grain is not Grain.MOMENT) * _SECOND
            return about(turn, rest), replace(bounds, end=last)
        if when.mention.edge == "until" and when.mention.dated and hourless:
            start, end = _with_lead(when, text, language)
            rest = _at_hour(text[:start].rstrip() + text[end:], when.mention, turn)
            return about(turn, rest), replace(bounds, end=when.mention.end)
    return (about(turn, text), bounds) if excepted else (turn, None)


def _with_lead(when: When, text: str, language: str) -> tuple[int, int]:
    start, end = when.mention.phrase
    leads = (found.start() for found in BOOK.find("up-to", text, language) if found.end() == start)
    return next(leads, start), end
