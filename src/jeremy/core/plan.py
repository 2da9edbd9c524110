"""What a tier of understanding proposes. Making a plan has no effect; carrying it out has."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, Field

from jeremy.core.intent import Reading
from jeremy.core.reply import PUBLIC, Origin
from jeremy.core.request import Action

if TYPE_CHECKING:
    from jeremy.core.turn import Turn


class Change(BaseModel):
    """One Home Assistant service call on one entity."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    entity_id: str
    service: str  # As `light.turn_on`.
    data: dict[str, Any] = Field(default_factory=dict)


class Call(BaseModel):
    """The typed arguments of one tool. A subclass's docstring describes it to the model."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def home_changes(self) -> tuple[Change, ...]:
        """Every change that this call makes to the home, now or later, for the gate to judge."""
        return ()

    def is_small(self) -> bool:
        """Whether it may run before the sentence has surely ended. It then gives a `take_back`."""
        return False

    def is_lasting(self) -> bool:
        """Whether "undo that" means this call, if its tool alters anything."""
        return True


class Apply(Call):
    """Change the home now. Its tool is the only caller of `Home.apply`."""

    changes: tuple[Change, ...]

    def home_changes(self) -> tuple[Change, ...]:
        return self.changes


class Qualifier(Enum):
    """A part of a command that must be honoured or declined, and never dropped."""

    CONDITION = auto()
    EXCEPTION = auto()
    TIME = auto()


class Authority(Enum):
    """What asked for a plan's changes, when it wasn't a command in this turn's words."""

    ROUTINE = auto()
    SCHEDULE = auto()
    ACCEPTED = auto()  # A yes, or the PIN, to an offer or a confirmation.
    UNDO = auto()
    OWN_SENTENCE = auto()  # The user has made these very words a command, whatever their mood.
    TEMPLATE = auto()  # An exact sentence that is a command, and accounts for every word.
    SWITCH = auto()  # A control that has no words.
    TOOL = auto()  # A tool makes the changes that the gate has passed in its own call.


@dataclass(frozen=True)
class Question:
    """A question back. `answer` reads the next turn, and gives None if that isn't an answer."""

    text: str
    answer: Callable[[Turn], Awaitable[Plan | None]]


@dataclass(frozen=True)
class Plan:
    """Tool calls, a question back, or only words."""

    calls: tuple[Call, ...] = ()
    reply: str = ""  # Said before the calls' results. It never claims that something was done.
    question: Question | None = None
    offer: str = ""  # If set, this is asked, and the calls wait for a yes.
    declined: bool = False  # Understood, but `reply` says why it won't be done or isn't known.
    intent: str = ""  # With `slots`, what the event in Home Assistant carries.
    slots: Mapping[str, Any] = field(default_factory=dict)
    fires_at_once: bool = False  # That event doesn't wait for the yes to `offer`.
    # The words that the gate checks are a command, where they are less than the whole text: less
    # names, list items or a clause that was taken back. Only an authority skips the check.
    wording: str = ""
    quoted: tuple[str, ...] = ()  # Items and names, which the gate doesn't read for mood.
    authority: Authority | None = None
    honours: frozenset[Qualifier] = frozenset()
    confirmed: bool = False  # The user has already confirmed these very calls.
    reading: Reading | None = None  # What it was planned from. The agent fills it in.
    origin: Origin = PUBLIC  # Of `reply`, `question` and `offer`, if they draw on a memory.
    heard: Origin = PUBLIC  # Of the request's own words, if they were said in confidence.
    # If it is declined, the belief that the words are chat above which they are taken as that.
    yields_to_chat: float = 1.0
    has_guess: bool = False  # It is declined, but quotes what is likely to be the answer.

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """What it changes in the home, now or later."""
        changes = (change for call in self.calls for change in call.home_changes())
        return tuple(dict.fromkeys(change.entity_id for change in changes))


@dataclass(frozen=True)
class Result:
    """What one tool did or found, with the sentence that says so."""

    text: str
    ok: bool = True
    actions: tuple[Action, ...] = ()
    undo: tuple[Change, ...] = ()  # Puts back what `actions` changed.
    take_back: Call | None = None  # Reverses a call that isn't a change to the home.
    origin: Origin = PUBLIC  # Of `text`. A private tool's words are the household's at least.
    heard: Origin = PUBLIC  # Of the request's own words, if they have been kept as a memory.


@dataclass(frozen=True)
class Outcome:
    """What became of a plan at the gate and in its tools."""

    reply: str
    results: tuple[Result, ...] = ()
    expects_answer: bool = False
    declined: bool = False

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(action for result in self.results for action in result.actions)
