"""What can be asked of the schedule."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum
from typing import Self

from jeremy.core.intent import Intent, Stakes
from jeremy.core.plan import Change
from jeremy.home.conditions import Condition
from jeremy.language.slots import Pick, When
from jeremy.skills.schedule.entries import Entry, Kind


class Category(StrEnum):
    """What people call a group of entries."""

    TIMER = "timer"
    ALARM = "alarm"
    REMINDER = "reminder"
    WATCH = "watch"
    COMMAND = "command"
    MISSED = "missed"
    TIMERS_AND_ALARMS = "timers_and_alarms"
    ALARMS_AND_REMINDERS = "alarms_and_reminders"
    EVERYTHING = "everything"

    @property
    def kinds(self) -> tuple[Kind, ...]:
        several = {
            Category.COMMAND: (Kind.COMMAND, Kind.ROUTINE),
            Category.MISSED: (Kind.NOTICE,),
            Category.TIMERS_AND_ALARMS: (Kind.TIMER, Kind.ALARM),
            Category.ALARMS_AND_REMINDERS: (Kind.ALARM, Kind.REMINDER),
            Category.EVERYTHING: tuple(Kind),
        }
        return several.get(self) or (Kind(self.value),)


class Adjustment(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    RESTART = "restart"
    EXTEND = "extend"
    SHORTEN = "shorten"


class Shift(StrEnum):
    LATER = "later"
    EARLIER = "earlier"


@dataclass(frozen=True)
class Trigger:
    """A condition that is tested at a request's time, or waited for if it has none."""

    condition: Condition
    standing: bool = False  # Every time, and not only the next.


@dataclass(frozen=True)
class Setting(Intent):
    """A request for something new. A follow-up adds another like it, or comes `instead`."""

    topic = "schedule"
    stakes = Stakes.CHANGES
    when: When = field(default=When())
    name: str = ""
    instead: bool = False
    trigger: Trigger | None = None  # The agent's to fill in.

    def followed_by(self, later: Self) -> Self:
        if not later.when and self.when and self.is_complete:
            return self
        when = self.when.amended(later.when)
        return replace(super().followed_by(later), when=when, instead=later.instead)

    @property
    def is_complete(self) -> bool:
        """Whether it needs nothing beside its time."""
        return True


@dataclass(frozen=True)
class SetTimer(Setting):
    """Its `when` is a length."""


@dataclass(frozen=True)
class SetAlarm(Setting):
    waking: bool = False


@dataclass(frozen=True)
class SetReminder(Setting):
    task: str = ""
    person: tuple[str, ...] = ()

    @property
    def is_complete(self) -> bool:
        return bool(self.task)


@dataclass(frozen=True)
class Defer(Setting):
    """Something that is already understood, to be done at a time, for a while or on an event.

    The agent makes it of another intent's plan, and it has just one of the first three fields.
    """

    changes: tuple[Change, ...] = ()
    question: str = ""  # To be answered aloud.
    routine: str = ""
    hold: timedelta | None = None
    follows: tuple[Entry, ...] = ()  # Of the clause before: "on at 7 every day, and off at 9".
    ending: bool = False  # It puts back what that clause changed.


@dataclass(frozen=True)
class SetWatch(Intent):
    """To be told when something becomes so, or at a time if it is so then."""

    topic = "watches"
    stakes = Stakes.CHANGES
    condition: str = ""
    when: When = field(default=When())
    standing: bool = False


@dataclass(frozen=True)
class Selection(Intent):
    """A request about entries that are already set."""

    topic = "schedule"
    category: Category | None = None
    name: str = ""
    at: When = field(default=When())  # Its time, or its length.
    pick: Pick = field(default=Pick())
    plural: bool = False
    or_burglar: bool = False  # "The alarm" could as well be the burglar alarm.

    @property
    def is_specific(self) -> bool:
        return bool(self.name or self.at or self.pick)

    def followed_by(self, later: Self) -> Self:
        """In "and the egg one", nothing is left of how the last one was singled out."""
        merged = super().followed_by(later)
        if not later.is_specific:
            return merged
        return replace(merged, name=later.name, at=later.at, pick=later.pick)


@dataclass(frozen=True)
class AskSchedule(Selection):
    pass


@dataclass(frozen=True)
class CancelScheduled(Selection):
    """It also stops what is ringing."""

    stakes = Stakes.DESTROYS
    keep: str = ""  # As in "all but the 7 am one".
    once: bool = False  # As in "skip".


@dataclass(frozen=True)
class AdjustTimer(Selection):
    stakes = Stakes.CHANGES
    how: Adjustment | None = None
    when: When = field(default=When())


@dataclass(frozen=True)
class MoveScheduled(Selection):
    stakes = Stakes.CHANGES
    when: When = field(default=When())  # The new time or length, or how far to `shift` it.
    shift: Shift | None = None
    rewords: bool = False  # It is the words that are to change, and not the time.


@dataclass(frozen=True)
class SnoozeAlarm(Intent):
    topic = "schedule"
    stakes = Stakes.CHANGES
    when: When = field(default=When())


@dataclass(frozen=True)
class StopRinging(Intent):
    """A bare "stop"."""

    topic = "schedule"
    stakes = Stakes.CHANGES


@dataclass(frozen=True)
class CancelJustSet(Intent):
    """As "cancel that"."""

    topic = "schedule"
    stakes = Stakes.CHANGES
