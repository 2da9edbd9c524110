"""What every door hands to the agent, and what it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from jeremy.core.reply import PUBLIC, Origin

MAX_TEXT_CHARS = 2000
LONG_TEXT_CHARS = 400  # More is likelier the television, or a run of commands, than one statement.


class Door(StrEnum):
    """Where a request came in."""

    ROOM = "room"
    WYOMING = "wyoming"
    HTTP = "http"
    MQTT = "mqtt"
    SCHEDULE = "schedule"  # Nobody is there to answer a question.


class Route(StrEnum):
    """What settled a turn."""

    SENTENCES = "sentences"
    EXAMPLES = "examples"
    MODEL = "model"
    DIALOGUE = "dialogue"  # The answer to a question that Jeremy asked.
    DECLINED = "declined"
    NONE = "none"


@dataclass(frozen=True)
class Request:
    """One thing that somebody said or typed."""

    text: str
    door: Door = Door.HTTP
    language: str | None = None  # A tag as people write it; None means "tell from the text".
    conversation_id: str | None = None
    area: str | None = None  # The name or id of the room; None means this speaker's own.
    speaker: str | None = None
    device_id: str | None = None  # The Assist satellite that heard it.
    trusted: bool = False  # The caller holds the token, and no room hears the reply.
    overheard: bool = False  # Said in a follow-up window, with no wake word.
    amends: bool = False  # The whole of a sentence whose first part was answered early.


@dataclass(frozen=True)
class Action:
    """One change that was tried on one entity."""

    entity_id: str
    service: str
    data: Mapping[str, Any]
    ok: bool


@dataclass(frozen=True)
class Response:
    """How a turn ended. An empty `reply` means that there is nothing to say."""

    heard: str
    reply: str
    conversation_id: str
    language: str
    route: Route
    expects_answer: bool = False
    actions: tuple[Action, ...] = ()
    timings_ms: Mapping[str, float] = field(default_factory=dict)
    area: str | None = None  # The name of the room that asked.
    intent: str = ""
    slots: Mapping[str, Any] = field(default_factory=dict)
    meaning: str = ""  # What it was read as, in plain words: "set a timer".
    confidence: float | None = None  # Of that reading.
    origin: Origin = PUBLIC  # Of all its words. `reply` is fit for whoever asked, and no other.

    @property
    def private(self) -> bool:
        return self.origin.household
