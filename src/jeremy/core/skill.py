"""A skill makes plans of intents, and declares the tools that carry them out."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from jeremy.core.intent import AskFor, Intent
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.turn import Turn

CallT = TypeVar("CallT", bound=Call)


class Effect(Enum):
    """What a tool can alter."""

    READ = auto()  # Nothing, so it can be retried and run before the speaker has surely finished.
    WRITE = auto()  # Jeremy's own state, or whatever a user's tool does.
    HOME = auto()


@dataclass(frozen=True)
class Tool(Generic[CallT]):
    """One thing that can be done. It is found by the type of its call."""

    name: str
    call: type[CallT]
    run: Callable[[CallT, Turn], Awaitable[Result]]
    effect: Effect = Effect.READ
    private: bool = False  # It reaches memory or notes, teaches or deletes: not for guests.
    confirm: bool = False  # It needs the same confirmation as unlocking a door.
    for_model: bool = False  # No intent stands for it, so the language model may call it directly.
    timeout_s: float = 5.0


class Skill:
    """Something that Jeremy can do.

    `plan` also runs on half-finished speech, so it changes nothing, not even the
    conversation. Tools do that.
    """

    intents: tuple[type[Intent], ...] = ()

    def tools(self) -> Sequence[Tool[Any]]:
        return ()

    async def plan(self, intent: Any, turn: Turn) -> Plan | AskFor | None:
        """What to do about one of `intents`. None passes the turn on to the next reading."""
        return None

    def describe(self, intent: Any, plan: Plan, turn: Turn) -> str:
        """What the plan would do, as "turn off the porch light", where `meanings` is too vague."""
        return ""
