"""The context that skills and tools see: this turn, and the conversation that it is part of."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from jeremy.core.plan import Change, Question
from jeremy.core.request import Request, Route

KEPT_EXCHANGES = 50


@dataclass(frozen=True)
class Exchange:
    """A finished turn."""

    heard: str
    reply: str
    route: Route
    at: datetime
    private: bool = False  # It touched memory or notes, so a guest mustn't hear it again.


@dataclass(frozen=True)
class Pending:
    """A question that waits for its answer, from one room and for a limited time."""

    question: Question
    area_id: str | None
    expires: datetime
    secret: bool = False  # The answer is a PIN, so it is never recorded.


@dataclass
class Conversation:
    """What one run of turns shares. It lives in memory only."""

    id: str
    exchanges: deque[Exchange] = field(default_factory=lambda: deque(maxlen=KEPT_EXCHANGES))
    speaker: str | None = None  # Who has said who they are. It proves nothing.
    pending: Pending | None = None
    undo: tuple[Change, ...] = ()  # Puts back the last turn that changed the home.
    entities: tuple[str, ...] = ()  # What "it" and "them" mean: the ids last spoken of.
    focus: dict[str, Any] = field(default_factory=dict)  # Other follow-up state, by skill name.


@dataclass(frozen=True)
class Turn:
    """A request with everything resolved that a skill needs in order to read it."""

    request: Request
    text: str  # As it was said, with its case and punctuation.
    language: str  # "en", "zh", or another language of home-assistant-intents.
    now: datetime  # In the home's time zone.
    conversation: Conversation
    area_id: str | None = None  # The room that asked, if the home knows it.
    guest: bool = False

    @property
    def speaker(self) -> str | None:
        """Who "I" is; None is the household."""
        return self.request.speaker or self.conversation.speaker
