"""The values of an intent's slots, beside plain words, numbers, lengths and choices."""

from dataclasses import dataclass
from datetime import timedelta

from jeremy.core.turn import Turn
from jeremy.language.times import Mention, Prefer, find_lengths, find_times, read_time


@dataclass(frozen=True)
class When:
    """The words of a time. Only a skill knows whether its "Friday" is the last or the next.

    If it has words and `read` gives None, a time was said that can't be worked out.
    """

    words: str = ""

    def __bool__(self) -> bool:
        return bool(self.words)

    def all(self, turn: Turn, prefer: Prefer, *, mornings: bool = False) -> list[Mention]:
        if whole := read_time(self.words, turn.locale, turn.now, prefer, mornings=mornings):
            return [whole]
        return find_times(self.words, turn.locale, turn.now, prefer, mornings=mornings)

    def read(self, turn: Turn, prefer: Prefer, *, mornings: bool = False) -> Mention | None:
        return next(iter(self.all(turn, prefer, mornings=mornings)), None)

    def length(self, turn: Turn) -> timedelta | None:
        return next((each.duration for each in find_lengths(self.words, turn.language)), None)


@dataclass(frozen=True)
class Pick:
    """Which of several things: by name, by place, or all of them."""

    words: str = ""
    ordinal: int | None = None  # 1 is the first, and -1 the last.
    every: bool = False

    def __bool__(self) -> bool:
        return bool(self.words)


@dataclass(frozen=True)
class Said:
    """The whole clause, for a skill that keeps it or passes it on unread."""

    words: str = ""
