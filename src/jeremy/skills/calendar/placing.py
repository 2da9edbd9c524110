"""Where in time an event goes, and how that is said and sent."""

from dataclasses import replace
from datetime import timedelta

from jeremy.core.turn import Turn
from jeremy.language.times import Grain, Mention, elapse, say_day, say_moment
from jeremy.skills.calendar.events import Event, midnight

_USUAL_LENGTH = timedelta(hours=1)
_HALF_A_DAY = timedelta(hours=12)


def new_event(summary: str, time: Mention, length: timedelta | None = None) -> Event:
    if _is_whole_days(time):
        end = time.start + timedelta(days=length.days) if length and length.days else time.end
        return Event(summary, time.start, end, all_day=True)
    if length or time.grain is Grain.MOMENT:
        return Event(summary, time.start, elapse(time.start, length or _USUAL_LENGTH), False)
    return Event(summary, time.start, time.end, all_day=False)


def moved_to(event: Event, time: Mention) -> Event | None:
    """It keeps whichever of its day, hour and length isn't named. None if the time is too vague."""
    if time.grain is Grain.DAY:
        return moved_by(event, time.start.date() - event.start.date())
    if time.grain is not Grain.MOMENT and (time.grain is not Grain.PERIOD or _is_whole_days(time)):
        return None
    start = time.start
    if not time.dated and time.delay is None:
        start += event.start.date() - start.date()
    if time.half_guessed and not event.all_day:
        other = start + (_HALF_A_DAY if start.hour < 12 else -_HALF_A_DAY)
        start = min(start, other, key=lambda each: abs(each.hour - event.start.hour))
    length = time.end - time.start or (_USUAL_LENGTH if event.all_day else event.end - event.start)
    return replace(event, start=start, end=start + length, all_day=False)


def moved_by(event: Event, shift: timedelta) -> Event | None:
    """None for an all-day event and a part of a day."""
    if event.all_day and shift.seconds:
        return None
    return replace(event, start=event.start + shift, end=event.end + shift)


def ends(event: Event) -> tuple[str, str]:
    """As Home Assistant takes them."""
    if event.all_day:
        return event.start.date().isoformat(), event.end.date().isoformat()
    return event.start.isoformat(), event.end.isoformat()


def say_start(event: Event, turn: Turn) -> str:
    return (say_day if event.all_day else say_moment)(event.start, turn.now, turn.locale)


def _is_whole_days(time: Mention) -> bool:
    return time.start < time.end and all(each == midnight(each) for each in (time.start, time.end))
