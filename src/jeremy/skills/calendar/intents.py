"""What can be asked of a calendar."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum, auto
from typing import Self

from jeremy.core.intent import Intent, Stakes
from jeremy.language.slots import Pick, When


class EventAsk(StrEnum):
    """What is wanted of the events, if not simply what they are."""

    WHETHER = auto()
    FREE = auto()
    WHEN = auto()
    END = auto()
    UNTIL = auto()
    LENGTH = auto()
    WHERE = auto()
    WHO = auto()
    COUNT = auto()
    DAYS = auto()  # On how many.
    DETAIL = auto()


class EventOrder(StrEnum):
    NEXT = auto()
    FIRST = auto()
    LAST = auto()
    COMING = auto()  # All those of the days ahead.


@dataclass(frozen=True)
class AskEvents(Intent):
    topic = "calendar"
    otherwise = ("Recall",)
    when: When = When()
    calendar: str = ""
    about: tuple[str, ...] = ()  # Words to look for.
    kind: tuple[str, ...] = ()  # As "meeting", which an event needn't be called.
    ask: EventAsk | None = None
    order: EventOrder | None = None
    past: bool = False
    away: bool = False  # Only what takes one out of the house.

    def includes_memory(self) -> bool:
        return bool(self.when) and not (self.about or self.kind or self.ask or self.calendar)

    def followed_by(self, later: Self) -> Self:
        """The events of another day may well be ahead, though the last were past."""
        merged = super().followed_by(later)
        return replace(merged, past=later.past) if later.when else merged


@dataclass(frozen=True)
class AddEvent(Intent):
    topic = "calendar"
    stakes = Stakes.CHANGES
    title: str = ""
    when: When = When()
    calendar: str = ""
    length: timedelta | None = None

    def followed_by(self, later: Self) -> Self:
        """The answer "at nine" keeps the day that was named."""
        return replace(super().followed_by(later), when=self.when.amended(later.when))


@dataclass(frozen=True)
class EventChange(Intent):
    """Of an event that is in the calendar already."""

    topic = "calendar"
    title: str = ""
    when: When = When()
    calendar: str = ""
    order: EventOrder | None = None
    which: Pick = Pick()  # The answer to "which one?".


@dataclass(frozen=True)
class CancelEvent(EventChange):
    stakes = Stakes.DESTROYS
    every: bool = False


@dataclass(frozen=True)
class MoveEvent(EventChange):
    stakes = Stakes.CHANGES
    to: When = When()
    by: timedelta | None = None
    earlier: bool = False
