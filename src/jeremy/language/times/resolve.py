"""Turns a time's fields into real dates, or declines."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from dateutil.relativedelta import relativedelta

from jeremy.language.times.days import DATE_FIELDS, Days, possible_days
from jeremy.language.times.lunar import solar_days
from jeremy.language.times.model import Grain, Mention, MonthDay, Prefer, Repeat, localise
from jeremy.language.times.pieces import Fields

# In hours from the day's start, so a night ends on the next day.
_PARTS = {
    "small-hours": (0, 6),
    "morning": (6, 12),
    "noon": (11, 14),
    "afternoon": (12, 18),
    "evening": (17, 23),
    "night": (18, 30),
}
_WAKING_HOUR = 7  # With nothing else to go by, "at 6" is in the evening and "at 7" in the morning.
_UNIT_S = {"second": 1, "minute": 60, "quarter": 900, "hour": 3600}
_NOWHERE = (0, 0)


@dataclass(frozen=True)
class Context:
    now: datetime
    prefer: Prefer
    mornings: bool = False
    part: str = ""  # Of the day, for an hour that names none.


def resolve(fields: Fields, context: Context) -> Mention | None:
    """The time, with its spans still to be set."""
    if "unknown" in fields:
        return None
    now = context.now
    try:
        if "now" in fields:
            return Mention(_NOWHERE, _NOWHERE, now, now, Grain.MOMENT, relative=True, is_now=True)
        if "window" in fields:
            ends = sorted([now, (fields["window"] * fields["sign"]).after(now)])
            return Mention(_NOWHERE, _NOWHERE, ends[0], ends[1], Grain.PERIOD, relative=True)
        if fields.keys() & {"every", "interval"}:
            return _repeating(fields, context)
        return _offset(fields, context) if "offset" in fields else _placed(fields, context)
    except (ValueError, OverflowError):  # No such time, or one outside the calendar.
        return None


def without(fields: Fields, *names: str) -> Fields:
    return {name: value for name, value in fields.items() if name not in names}


def _offset(fields: Fields, context: Context) -> Mention | None:
    length, now = fields["offset"] * fields["sign"], context.now
    rest = without(fields, "offset", "sign", "anchored")
    if "anchored" in fields:
        anchor = _placed(rest, replace(context, prefer=_anchor_side(context.prefer)))
        if not anchor or anchor.grain not in (Grain.DAY, Grain.MOMENT):
            return None
        if length.by_clock and anchor.grain is Grain.DAY:
            return None
        return replace(anchor, start=length.after(anchor.start), end=length.after(anchor.end))
    moment = length.after(now)
    if length.by_clock:
        delay = length.duration
        found = Mention(_NOWHERE, _NOWHERE, moment, moment, Grain.MOMENT, True, delay=delay)
        return None if rest.keys() & {"hour", "day", "weekday"} else found
    if "weekday" in rest and length.days % 7 == 0:  # As "in two weeks, on Friday".
        moment += timedelta(days=rest["weekday"] - moment.weekday())
    return _placed(rest | {"days": (moment.date() - now.date()).days}, context)


def _anchor_side(prefer: Prefer) -> Prefer:
    return Prefer.PAST if prefer is Prefer.PAST else Prefer.FUTURE


def _clock_times(fields: Fields, context: Context) -> list[timedelta]:
    """How far into its day the time can be, likeliest first."""
    hour, part = fields["hour"], fields.get("part")
    minute, second, early = (fields.get(name, 0) for name in ("minute", "second", "early"))
    if hour > 24 or max(minute, second, early) > 59:
        raise ValueError("no such time")
    low = hour % 12
    if hour > 12:
        hours = [hour]
    elif part == "night" and fields.get("half") != "pm" and (low < 6 or "half" in fields):
        hours = [low + 24]
    elif "half" in fields:
        hours = [low + (12 if fields["half"] == "pm" else 0)]
    elif part:
        hours = [_hour_in_part(hour, part)]
    elif hour == 0 or "exact" in fields:
        hours = [hour]
    elif context.part:
        hours = [_hour_in_part(hour, context.part)]
    elif context.mornings and low:
        hours = [low]
    else:
        hours = [low, low + 12] if low >= _WAKING_HOUR else [low + 12, low]
    return [timedelta(hours=each, minutes=minute - early, seconds=second) for each in hours]


def _hour_in_part(hour: int, part: str) -> int:
    """The reading of a 12-hour time that is nearest to the middle of the part of the day."""
    middle = sum(_PARTS[part]) / 2 - (2 if part == "morning" else 0)
    return min((hour % 12 + add for add in (0, 12, 24)), key=lambda each: abs(each - middle))


def _at(day: date, since_midnight: timedelta, now: datetime) -> datetime:
    return localise(datetime.combine(day, time()) + since_midnight, now.tzinfo)


def _readings(fields: Fields, days: Days, context: Context) -> list[Mention]:
    now = context.now
    if days.grain is Grain.DAY and "hour" in fields:
        moments = [_at(days.first, at, now) for at in _clock_times(fields, context)]
        moment = partial(Mention, _NOWHERE, _NOWHERE, half_guessed=len(moments) > 1)
        if fields.keys() & DATE_FIELDS and days.first != now.date():
            moments = moments[:1]
        return [moment(each, each, Grain.MOMENT) for each in moments]
    if days.grain is Grain.DAY and "part" in fields:
        start, end = (_at(days.first, timedelta(hours=h), now) for h in _PARTS[fields["part"]])
        return [Mention(_NOWHERE, _NOWHERE, start, end, Grain.PART)]
    if "hour" in fields:  # "Next week at six" names no one moment.
        return []
    start, end = (_at(day, timedelta(), now) for day in (days.first, days.end))
    return [Mention(_NOWHERE, _NOWHERE, start, end, days.grain)]


def _placed(fields: Fields, context: Context) -> Mention | None:
    now, prefer = context.now, context.prefer
    options = possible_days(fields, now.date())
    if fields.get("weeks") == 0 and prefer is Prefer.FUTURE and "weekday" in fields:
        options += possible_days(fields | {"weeks": 1}, now.date())  # "This Monday", on a Saturday.
    if fields.get("days") == 0 and fields.get("part") == "night" and "hour" in fields:
        small_hours = _clock_times(fields, context)[0] - timedelta(days=1)
        if now < _at(now.date(), small_hours, now):  # "Tonight at two", said at one.
            options = [Days(now.date() - timedelta(days=1))]
    bare_weekday = fields.keys() & DATE_FIELDS == {"weekday"} and prefer is not Prefer.NEAREST
    if "toward" in fields or (bare_weekday and not fields.keys() & {"hour", "part"}):
        options = [days for days in options if not days.first <= now.date() < days.end]
        prefer = {1: Prefer.FUTURE, -1: Prefer.PAST}.get(fields.get("toward", 0), prefer)
    readings = [found for days in options for found in _readings(fields, days, context)]
    if not readings:
        return None
    dated = bool(fields.keys() & DATE_FIELDS)
    return replace(_choose(readings, now, prefer), relative="year" not in fields, dated=dated)


def _choose(readings: list[Mention], now: datetime, prefer: Prefer) -> Mention:
    stamp = now.timestamp()

    def distance(found: Mention) -> tuple[bool, float]:
        ahead, behind = found.start.timestamp() - stamp, stamp - found.end.timestamp()
        wrong_side = {Prefer.FUTURE: behind >= 0, Prefer.PAST: ahead > 0}.get(prefer, False)
        return wrong_side, max(ahead, behind, 0)

    return min(readings, key=distance)


def _repeating(fields: Fields, context: Context) -> Mention | None:
    now = context.now
    unit, step = _pace(fields)
    if step < 1 or (unit == "second" and fields.keys() & (DATE_FIELDS | {"hour", "part"})):
        return None
    if unit == "second":
        origin = now.astimezone(UTC).replace(tzinfo=None)
        repeat = Repeat(unit="second", step=step, origin=origin)
        first = repeat.after(now)
        return Mention(_NOWHERE, _NOWHERE, first, first, Grain.MOMENT, True, repeat=repeat)

    grain, since_midnight, length = Grain.DAY, timedelta(), timedelta(days=1)
    if "hour" in fields:
        grain, length = Grain.MOMENT, timedelta()
        since_midnight = _clock_times(fields, context)[0]
    elif "part" in fields:
        start, end = (timedelta(hours=hour) for hour in _PARTS[fields["part"]])
        grain, since_midnight, length = Grain.PART, start, end - start
    late, since_midnight = divmod(since_midnight, timedelta(days=1))
    weekdays, month_day = tuple((day + late) % 7 for day in _weekdays(fields)), None
    if "nth" in fields:
        weekdays = ()
        month_day = MonthDay(nth=fields["nth"], weekday=fields["weekday"], days_later=late)
    if lunar := fields.get("holiday", {}).get("lunar"):
        if (unit, step) != ("year", 1) or late or not solar_days(lunar, [now.year]):
            return None
        origin = datetime.combine(now.date(), time()) + since_midnight
        repeat = Repeat(unit="year", origin=origin, lunar=lunar)
        first = repeat.after(now)
        return Mention(_NOWHERE, _NOWHERE, first, first + length, grain, True, repeat=repeat)
    if "holiday" in fields:
        fields = fields | {name: fields["holiday"].get(name, 0) for name in ("month", "day")}
    day = fields.get("day", now.day) if unit in ("month", "year") and not month_day else None
    if day is not None:
        date(2000, fields.get("month", 1), day)  # Raises if there is no such day in any year.
        if weekdays:
            return None
    elif fields.keys() & (DATE_FIELDS - {"weekday"}):
        return None
    origin = datetime.combine(now.date(), time()) + since_midnight
    origin += relativedelta(month=fields.get("month"))
    shape = {"unit": "week" if weekdays else unit, "weekdays": weekdays, "day": day}
    repeat = Repeat.model_validate(shape | {"origin": origin, "month_day": month_day})
    first = repeat.after(now)
    repeat = repeat.model_copy(
        update={"step": step, "origin": datetime.combine(first, origin.time())}
    )
    return Mention(_NOWHERE, _NOWHERE, first, first + length, grain, True, repeat=repeat)


def is_often(fields: Fields) -> bool:
    """Whether a repeat goes by elapsed time, and not by the calendar."""
    return _pace(fields)[0] == "second"


def _pace(fields: Fields) -> tuple[str, int]:
    if "every" in fields:
        unit, step = fields["every"], fields.get("step", 1)
        if unit in _UNIT_S:
            return "second", _UNIT_S[unit] * step
        return ("week", 2 * step) if unit == "fortnight" else (unit, step)
    length = fields["interval"]
    if length.by_clock:
        return "second", int(length.duration.total_seconds())
    if length.months:
        return "month", length.months
    return ("day", length.days) if length.days % 7 else ("week", length.days // 7)


def _weekdays(fields: Fields) -> list[int]:
    if "first" in fields:
        count = (fields["last"] - fields["first"]) % 7 + 1
        return [(fields["first"] + shift) % 7 for shift in range(count)]
    return list(fields.get("on", [fields["weekday"]] if "weekday" in fields else []))
