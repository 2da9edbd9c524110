"""Moves a repeat, or gives it a start, days that it leaves out, and an end."""

from datetime import UTC, datetime, timedelta

from jeremy.language.times import Bounds, Repeat
from jeremy.skills.schedule.entries import Entry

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


def bounded(
    entry: Entry, bounds: Bounds, now: datetime, start: Entry | None = None
) -> Entry | None:
    """None if they leave it no time.

    An ending has the bounds of its `start`, as much later as it comes after that.
    """
    repeat, due = entry.repeat, entry.due
    if repeat is None or due is None:
        return None
    begins = start.due if entry.ending and start and start.due else due
    if bounds.without:
        lag = (due.date() - begins.date()).days
        days = repeat.weekdays or (_WEEK if (repeat.unit, repeat.step) == ("day", 1) else ())
        if not (kept := tuple(day for day in days if (day - lag) % 7 not in bounds.without)):
            return None
        repeat = repeat.model_copy(update={"unit": "week", "weekdays": kept})
    since = bounds.start + (due - begins) if bounds.start and bounds.start > now else None
    if since:
        repeat = _begun(repeat, since)
    first, end = repeat.after((since or due) - _SECOND), bounds.end and bounds.end + (due - begins)
    if bounds.length:
        end = bounds.length + ((since or now) if repeat.unit == "second" else first - _SECOND)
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
