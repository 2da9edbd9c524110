"""What a sentence adds to a repeat: days that it leaves out, and an end."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from jeremy.core.plan import Plan, Question
from jeremy.core.turn import Turn
from jeremy.language.times import Grain, Repeat, cut, find_lengths
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.clauses import about
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.timing import When, times_in
from jeremy.skills.schedule.wording import BOOK, decline

_WEEK = range(7)
_SECOND, _DAY = timedelta(seconds=1), timedelta(days=1)


def shifted(repeat: Repeat, old: datetime, new: datetime) -> Repeat:
    """The repeat that has `new` in the place of `old`."""
    days = (new.date() - old.date()).days
    origin = new.astimezone(UTC) if repeat.unit == "second" else new
    return repeat.model_copy(
        update={
            "origin": origin.replace(tzinfo=None),
            "weekdays": tuple(sorted((day + days) % 7 for day in repeat.weekdays)),
            "day": new.day if repeat.day and days else repeat.day,
        }
    )


@dataclass(frozen=True)
class Bounds:
    without: frozenset[int] = frozenset()  # Weekdays.
    length: timedelta | None = None
    end: datetime | None = None

    def fit(self, plan: Plan) -> bool:
        """False if the repeat was only among the words of a reminder."""
        return bool(plan.question) or any(isinstance(c, Add) and c.entry.repeat for c in plan.calls)

    def on(self, plan: Plan, turn: Turn) -> Plan:
        """The plan with these bounds on each repeat, or a refusal if they don't fit one."""
        if question := plan.question:

            async def answer(reply: Turn) -> Plan | None:
                answered = await question.answer(reply)
                return answered and self.on(answered, reply)

            return replace(plan, question=Question(question.text, answer))
        entries = [call.entry for call in plan.calls if isinstance(call, Add)]
        bound = [found for entry in entries if (found := self._bound(entry, entries[0], turn))]
        if len(bound) < len(plan.calls):
            return decline(turn.language, "unclear_time")
        pairs = zip(plan.calls, bound, strict=True)
        return replace(plan, calls=tuple(c.model_copy(update={"entry": e}) for c, e in pairs))

    def _bound(self, entry: Entry, start: Entry, turn: Turn) -> Entry | None:
        """An ending has the bounds of its `start`, as much later as it comes after that."""
        repeat, due = entry.repeat, entry.due
        if repeat is None or due is None:
            return None
        begins = (entry.ending and start.due) or due
        if self.without:
            lag = (due.date() - begins.date()).days
            days = repeat.weekdays or (_WEEK if (repeat.unit, repeat.step) == ("day", 1) else ())
            if not (kept := tuple(day for day in days if (day - lag) % 7 not in self.without)):
                return None
            repeat = repeat.model_copy(update={"unit": "week", "weekdays": kept})
        first, end = repeat.after(due - _SECOND), self.end and self.end + (due - begins)
        if self.length:
            end = self.length + (turn.now if repeat.unit == "second" else first - _SECOND)
        if end and end < first:
            return None
        return entry.but(repeat=repeat, due=first, until=end and _last(repeat, first, end))


def _last(repeat: Repeat, first: datetime, end: datetime) -> datetime:
    """Its last time up to `end`. It is sought from nearby, since there may be very many."""
    reach = _SECOND
    while (last := repeat.after(max(first - _SECOND, end - reach))) > end:
        reach *= 2
    while (later := repeat.after(last)) <= end:
        last = later
    return last


def read_bounds(turn: Turn) -> tuple[Turn, Bounds | None]:
    """The sentence without the bounds of its repeat, and those."""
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
    for when in times:
        if when.mention.edge == "until" and (often or when.mention.grain is not Grain.MOMENT):
            rest = BOOK.bare(cut(text, [_with_lead(when, text, language)]), language)
            last = when.mention.end - (when.mention.grain is not Grain.MOMENT) * _SECOND
            return about(turn, rest), replace(bounds, end=last)
    return (about(turn, text), bounds) if excepted else (turn, None)


def _with_lead(when: When, text: str, language: str) -> tuple[int, int]:
    start, end = when.mention.phrase
    leads = (found.start() for found in BOOK.find("up-to", text, language) if found.end() == start)
    return next(leads, start), end
