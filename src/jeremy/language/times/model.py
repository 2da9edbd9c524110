"""What is found in a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from enum import Enum, StrEnum, auto
from itertools import count
from typing import Literal

from dateutil.relativedelta import relativedelta, weekday
from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime

from jeremy.language.patterns import Span
from jeremy.language.times.lunar import solar_days


class Prefer(Enum):
    """Which Friday "on Friday" is."""

    PAST = auto()
    FUTURE = auto()
    NEAREST = auto()


class Grain(StrEnum):
    MOMENT = "moment"
    PART = "part"  # Of a day, as "tomorrow morning".
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"
    PERIOD = "period"  # Any other stretch: a weekend, "the last hour", "from 3 to 5 pm".


def elapse(moment: datetime, duration: timedelta) -> datetime:
    """The time after this much has really passed. Plain `+` moves the hands of the clock."""
    return (moment.astimezone(UTC) + duration).astimezone(moment.tzinfo)


def localise(wall: datetime, zone: tzinfo | None) -> datetime:
    """A time that the clocks skip comes an hour later; one that they repeat, the first time."""
    return elapse(wall.replace(tzinfo=zone, fold=0), timedelta())


@dataclass(frozen=True)
class Amount:
    """A length as it was said. "24 hours" isn't "a day" when the clocks change."""

    months: int = 0
    days: int = 0
    seconds: int = 0

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(
            self.months + other.months, self.days + other.days, self.seconds + other.seconds
        )

    def __mul__(self, times: int) -> "Amount":
        return Amount(self.months * times, self.days * times, self.seconds * times)

    @property
    def by_clock(self) -> bool:
        """Whether it leads to a moment, and not just to a day."""
        return bool(self.seconds) or not (self.months or self.days)

    @property
    def duration(self) -> timedelta:
        years, months = divmod(self.months, 12)
        return timedelta(years * 365 + months * 30 + self.days, self.seconds)

    def after(self, moment: datetime) -> datetime:
        moved = moment
        if self.months or self.days:
            moved = localise(
                moment + relativedelta(months=self.months, days=self.days), moment.tzinfo
            )
        return elapse(moved, timedelta(seconds=self.seconds))


class MonthDay(BaseModel):
    """As "the first Monday"."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    nth: Literal[1, 2, 3, 4, -1]  # -1 is the last.
    weekday: int = Field(ge=0, le=6)
    days_later: int = 0  # The day after the first Monday isn't always the first Tuesday.

    def of(self, month: datetime) -> datetime:
        edge = 1 if self.nth > 0 else 31
        day = month + relativedelta(day=edge, weekday=weekday(self.weekday, self.nth))
        return day + timedelta(days=self.days_later)


class Repeat(BaseModel):
    """Times that recur. Seconds are elapsed time, and the other units follow the wall clock."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    unit: Literal["second", "day", "week", "month", "year"]
    step: int = Field(default=1, ge=1)
    origin: NaiveDatetime  # Where counting starts, with the time of day. In UTC for seconds.
    weekdays: tuple[int, ...] = ()  # For weeks. Monday is 0.
    day: int | None = None  # For months and years. A shorter month takes its last day.
    month_day: MonthDay | None = None  # For months, in the place of `day`.
    lunar: tuple[int, int] | None = None  # For years: a month and day of the Chinese calendar.

    def after(self, moment: datetime) -> datetime:
        """The first time that is later than `moment`, in its zone."""
        if self.unit == "second":
            origin, step = self.origin.replace(tzinfo=UTC), timedelta(seconds=self.step)
            return (origin + ((moment - origin) // step + 1) * step).astimezone(moment.tzinfo)
        times = (localise(wall, moment.tzinfo) for wall in self._walls(moment))
        return next(time for time in times if time.timestamp() > moment.timestamp())

    def _walls(self, near: datetime) -> Iterator[datetime]:
        if self.lunar:
            dates = solar_days(self.lunar, range(near.year - 1, near.year + 2))
            yield from (datetime.combine(each, self.origin.time()) for each in dates)
            return
        longest_days = {"day": 1, "week": 7, "month": 31, "year": 366}[self.unit] * self.step
        passed = (near.replace(tzinfo=None) - self.origin).days // longest_days
        for steps in count((passed - 1) * self.step, self.step):
            if self.unit == "day":
                yield self.origin + timedelta(days=steps)
            elif self.unit == "week":
                monday = self.origin + timedelta(weeks=steps, days=-self.origin.weekday())
                days = sorted(self.weekdays) or [self.origin.weekday()]
                yield from (monday + timedelta(days=day) for day in days)
            elif self.month_day:
                yield self.month_day.of(self.origin + relativedelta(months=steps))
            else:
                months = steps * (12 if self.unit == "year" else 1)
                yield self.origin + relativedelta(months=months, day=self.day)


@dataclass(frozen=True)
class Mention:
    """A time that a sentence names. The spans index the text as it was given."""

    span: Span
    phrase: Span  # With its preposition, as "at 11 pm": what to cut out of the sentence.
    start: datetime  # For a repeat, its next time.
    end: datetime  # Not included. For a moment, the same as `start`.
    grain: Grain
    relative: bool = False  # The words would mean another time if said on another day.
    dated: bool = True  # False for a time of day alone, as "at seven" or "in the morning".
    repeat: Repeat | None = None
    delay: timedelta | None = None  # Set for "in ten minutes"; negative for "ten minutes ago".
    # "since", "until", "before" or "after", if one goes with it. `start` and `end` ignore it.
    edge: str = ""
    is_now: bool = False  # The word was "now".
    half_guessed: bool = False  # The words leave open whether it is AM or PM.


@dataclass(frozen=True)
class Length:
    """A length of time. A month counts as 30 days, and a year as 365."""

    span: Span
    phrase: Span  # With its preposition, as "for ten minutes".
    duration: timedelta


@dataclass(frozen=True)
class Bounds:
    """When a repeat starts and ends, and the weekdays that it leaves out."""

    without: frozenset[int] = frozenset()
    length: timedelta | None = None
    end: datetime | None = None
    start: datetime | None = None


@dataclass(frozen=True)
class Timing:
    """All that some words say of when a thing is to happen."""

    mentions: tuple[Mention, ...] = ()  # One for each time of "at 8 and at 6". They have no spans.
    bounds: Bounds = Bounds()
    hold: timedelta | None = None  # The hour of "at 7 for an hour".
    ahead: Amount | None = None  # As "ten minutes before". The mentions are of the event itself.
    times_a_day: int = 0  # Of "twice a day".
    is_whole: bool = True  # False if any word wasn't understood. The rest is then only a part.
