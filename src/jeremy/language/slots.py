"""The values of an intent's slots, beside plain words, numbers, lengths and choices."""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from jeremy.core.turn import Turn
from jeremy.language.times import (
    APART,
    INSTEAD,
    Mention,
    Prefer,
    Timing,
    find_lengths,
    find_times,
    read_span,
    read_time,
    read_timing,
)


@dataclass(frozen=True)
class When:
    """The words of a time. Only a skill knows whether its "Friday" is the last or the next.

    If it has words and `read` gives None, a time was said that can't be worked out.
    """

    words: str = ""
    parts: tuple[str, ...] = field(default=(), compare=False)  # Its words, as they lay apart.
    earlier: tuple[str, ...] = ()  # What it amends. Only `timing` reads these.

    def __bool__(self) -> bool:
        return bool(self.words)

    def amended(self, later: "When") -> "When":
        """As "tomorrow" is by the answer "at six"."""
        return replace(later, earlier=self._all_said()) if self and later else later or self

    def all(
        self, turn: Turn, prefer: Prefer, *, mornings: bool = False, about: str = ""
    ) -> list[Mention]:
        """The keywords are those of `find_times`."""
        how = (self.words, turn.locale, turn.now, prefer)
        whole = read_time(*how, mornings=mornings, about=about)
        return [whole] if whole else find_times(*how, mornings=mornings, about=about)

    def read(
        self, turn: Turn, prefer: Prefer, *, mornings: bool = False, about: str = ""
    ) -> Mention | None:
        return next(iter(self.all(turn, prefer, mornings=mornings, about=about)), None)

    def timing(self, turn: Turn, *, mornings: bool = False, about: str = "") -> Timing:
        """For what is still to come. It accounts for every word."""
        words = INSTEAD.join(self._all_said())
        return read_timing(words, turn.locale, turn.now, mornings=mornings, about=about)

    def length(self, turn: Turn) -> timedelta | None:
        return next((each.duration for each in find_lengths(self.words, turn.language)), None)

    def only_length(self, turn: Turn) -> timedelta | None:
        """None if the words name any time beside it."""
        return read_span(self.words, turn.language)

    def _all_said(self) -> tuple[str, ...]:
        return (*self.earlier, APART.join(self.parts) or self.words)


@dataclass(frozen=True)
class Pick:
    """Which of several things: by name, by place, or all of them."""

    words: str = ""
    ordinal: int | None = None  # 1 is the first, and -1 the last.
    every: bool = False

    def __bool__(self) -> bool:
        return bool(self.words)
