"""A question, what is weighed for it, and its answer."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Protocol

from jeremy.core.locale import Locale
from jeremy.core.reply import HOUSEHOLD, PUBLIC, Origin
from jeremy.memory.model import Record
from jeremy.memory.origins import origin_of
from jeremy.memory.tagging import Span, tag
from jeremy.memory.words import terms


@dataclass(frozen=True)
class Question:
    text: str
    now: datetime
    locale: Locale
    speaker: str | None = None  # Who "I" is.
    viewer: str | None = None  # Whose private memories may be seen.
    antecedent: str | None = None  # The name that its "it" or "she" stands for.
    earlier: bool = False  # It asks for what held before the last change.


class Certainty(StrEnum):
    SURE = "sure"
    UNSURE = "unsure"
    UNKNOWN = "unknown"


class NotePassage(Protocol):
    @property
    def file(self) -> str: ...

    @property
    def text(self) -> str: ...


# Gets a query and a limit, and gives the best passages first.
SearchNotes = Callable[[str, int], Awaitable[Sequence[NotePassage]]]


@dataclass(frozen=True, eq=False)
class Statement:
    """A memory or a passage of a note."""

    words: (
        str  # The user's own: all of them, or the part of a long text that bears on the question.
    )
    text: str  # As it is judged, with names for its pronouns.
    record: Record | None = None
    file: str = ""  # Of a note.
    renamed: bool = False  # `text` has been given the name that the question uses for somebody.

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(self.text))

    @cached_property
    def spans(self) -> list[Span]:
        return spans_of(self.text)

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset(span.label for span in self.spans)

    @property
    def order(self) -> tuple[float, str]:
        """Nothing shows a note to be newer than what was told."""
        return (self.record.order[0].timestamp(), self.record.id) if self.record else (0, "")


def spans_of(text: str) -> list[Span]:
    """What the tagger finds in it, with labels such as `place`, `work` and `new`."""
    return [span for sentence in tag(text) for span in sentence.spans]


@dataclass(frozen=True)
class Answer:
    certainty: Certainty
    text: str  # The whole reply.
    probability: float = 0.0  # That the best candidate answers the question.
    statements: tuple[Statement, ...] = ()  # Those that it tells.

    @property
    def records(self) -> tuple[Record, ...]:
        return tuple(each.record for each in self.statements if each.record)

    @property
    def origin(self) -> Origin:
        return origin_of(self.records) | (HOUSEHOLD if self.statements else PUBLIC)
