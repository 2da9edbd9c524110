"""What can be asked of a shopping or to-do list."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from jeremy.core.intent import Intent, Stakes
from jeremy.language.slots import Pick, When


class ListSort(StrEnum):
    SHOPPING = auto()
    TASKS = auto()


class ListAsk(StrEnum):
    """What is wanted, if not simply the items."""

    WHETHER = auto()
    EMPTY = auto()
    COUNT = auto()
    WHEN = auto()
    NAMES = auto()  # Of the lists themselves.


class Due(StrEnum):
    DATED = auto()
    OVERDUE = auto()


@dataclass(frozen=True)
class ListIntent(Intent):
    topic = "lists"
    name: str = ""  # Of the list, as "shopping list".


@dataclass(frozen=True)
class ReadList(ListIntent):
    otherwise = ("Recall",)
    sort: ListSort | None = None  # Where no list is named: "what do we need to buy?"
    about: tuple[str, ...] = ()  # Words to look for.
    ask: ListAsk | None = None
    when: When = When()
    due: Due | None = None
    done: bool = False


@dataclass(frozen=True)
class ListChange(ListIntent):
    when: When = When()  # A list is only changed now, so a time is declined.


@dataclass(frozen=True)
class AddToList(ListChange):
    stakes = Stakes.CHANGES
    items: tuple[str, ...] = ()
    sort: ListSort | None = None


@dataclass(frozen=True)
class RunOut(ListChange):
    """A remark that something is needed, which Jeremy offers to put on the shopping list."""

    stakes = Stakes.CHANGES
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class TakeOffList(ListChange):
    stakes = Stakes.DESTROYS
    items: tuple[str, ...] = ()
    pick: Pick = Pick()
    done: bool = False  # It is checked off, and not deleted.

    def followed_by(self, later: Self) -> Self:
        """An item is named or picked, and never both."""
        merged = super().followed_by(later)
        return (
            replace(merged, items=later.items, pick=later.pick)
            if later.items or later.pick
            else merged
        )


@dataclass(frozen=True)
class ClearList(ListChange):
    stakes = Stakes.DESTROYS
    done: bool = False  # Only what is checked off.


@dataclass(frozen=True)
class CreateList(ListIntent):
    """Only Home Assistant's settings can make a list."""


@dataclass(frozen=True)
class DeleteList(ListChange):
    """Nor can a list be deleted from here, so Jeremy offers to empty it."""

    stakes = Stakes.DESTROYS
