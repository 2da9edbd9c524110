"""The stretches of the past that can be recapped or forgotten."""

from datetime import UTC, datetime, timedelta

from jeremy.core.turn import Turn
from jeremy.language.slots import When
from jeremy.language.times import Grain, Prefer
from jeremy.memory.model import Period

DAY = timedelta(days=1)
_DAWN = datetime(1000, 1, 2, tzinfo=UTC)


def since(start: datetime, turn: Turn) -> Period:
    return Period(start=start, end=turn.now + timedelta(seconds=1))


def all_time(turn: Turn) -> Period:
    return since(_DAWN, turn)


def past_period(when: When, length: timedelta | None, turn: Turn) -> Period | None:
    """Of "yesterday", "the last hour" or "since Monday". None if it can't be worked out."""
    if length:
        return since(turn.now - min(length, turn.now - _DAWN), turn)
    time = when.read(turn, Prefer.PAST)
    if time is None or time.repeat or time.start > turn.now:
        return None
    if time.edge in ("since", "after") or turn.now <= time.end:
        return since(time.start, turn)
    if time.grain is not Grain.MOMENT:
        return Period(start=time.start, end=time.end)
    if time.delay and -time.delay >= DAY:
        midnight = time.start.replace(hour=0, minute=0, second=0, microsecond=0)
        return Period(start=midnight, end=midnight + DAY)
    return None
