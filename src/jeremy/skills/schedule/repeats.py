"""Moves a repeat, or gives it a start, days that it leaves out, and an end."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from jeremy.core.plan import Plan, Question
from jeremy.core.turn import Turn
from jeremy.language.times import Repeat
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.wording import decline

_WEEK = range(7)
_SECOND = timedelta(seconds=1)


def shifted(repeat: Repeat, old: datetime, new: datetime) -> Repeat:
    """The repeat that has `new` in the place of `old`."""
    days = (new.date() - old.date()).days
    if day := repeat.month_day:
        day = day.model_copy(update={"days_later": day.days_later + days})
        origin = datetime.combine(repeat.origin, new.time())
        return repeat.model_copy(update={"origin": origin, "month_day": day})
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
    start: datetime | None = None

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
        since = self.start + (due - begins) if self.start and self.start > turn.now else None
        if since:
            repeat = _begun(repeat, since)
        first, end = repeat.after((since or due) - _SECOND), self.end and self.end + (due - begins)
        if self.length:
            end = self.length + (
                (since or turn.now) if repeat.unit == "second" else first - _SECOND
            )
        if end and end < first:
            return None
        until = end and _last(repeat, first, end)
        return entry.but(repeat=repeat, due=first, since=since, until=until)


def _begun(repeat: Repeat, start: datetime) -> Repeat:
    """ "Every other day from Monday" is counted from that Monday."""
    if repeat.unit == "second":
        return shifted(repeat, start, start)
    if repeat.step == 1:
        return repeat
    first = repeat.model_copy(update={"step": 1}).after(start - _SECOND)
    return repeat.model_copy(update={"origin": datetime.combine(first, repeat.origin.time())})


def _last(repeat: Repeat, first: datetime, end: datetime) -> datetime:
    """Its last time up to `end`. It is sought from nearby, since there may be very many."""
    reach = _SECOND
    while (last := repeat.after(max(first - _SECOND, end - reach))) > end:
        reach *= 2
    while (later := repeat.after(last)) <= end:
        last = later
    return last
