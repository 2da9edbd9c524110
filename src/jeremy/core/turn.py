"""The context that skills and tools see: this turn, and the conversation that it is part of."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from jeremy.core.intent import Intent
from jeremy.core.locale import Locale
from jeremy.core.plan import Call, Change, Plan, Question, Result
from jeremy.core.reply import PUBLIC, Origin, Reply
from jeremy.core.request import Action, Request, Route

KEPT_EXCHANGES = 50


@dataclass(frozen=True)
class Exchange:
    """A finished turn."""

    heard: str
    reply: Reply
    route: Route
    at: datetime
    origin: Origin = PUBLIC  # Of what was heard and replied, together.


@dataclass(frozen=True)
class Pending:
    """A question that waits for its answer, from one room and for a limited time."""

    question: Question
    place: str | None
    expires: datetime
    secret: bool = False  # The answer is a PIN, so it is never recorded.


@dataclass(frozen=True)
class Scheduled:
    """The entries that "it" means, if the turn that said `heard` was the last."""

    ids: tuple[str, ...]
    heard: str
    is_new: bool = False  # "Cancel that" mustn't cancel what was only moved or told.


@dataclass
class Conversation:
    """What one run of turns shares. It lives in memory only."""

    id: str
    exchanges: deque[Exchange] = field(default_factory=lambda: deque(maxlen=KEPT_EXCHANGES))
    speaker: str | None = None  # Who has said who they are. It proves nothing.
    language: str | None = None  # Of the last turn.
    region: str | None = None  # Of the last request whose tag named one.
    area: str | None = None  # The room that the last turn named.
    pending: Pending | None = None
    # What puts back the last turn that altered anything: in the home, and by other calls.
    undo: tuple[Change, ...] = ()
    take_back: tuple[Call, ...] | None = None  # None until something has been altered.
    entities: tuple[str, ...] = ()  # What "it" and "them" mean: the ids last spoken of.
    scheduled: Scheduled | None = None
    last_intent: Intent | None = None  # What the turn before asked for.
    last_turn: "LastTurn | None" = None


@dataclass(frozen=True)
class Step:
    """One tool that ran."""

    tool: str
    call: Call
    result: Result


@dataclass
class Trace:
    """What has happened so far in one turn, inside routines and the model's loop too."""

    steps: list[Step] = field(default_factory=list)
    told: Origin = PUBLIC  # What the reply draws on. Add to it before a word of that is said.
    heard: Origin = PUBLIC  # Whose the request's own words are, and the memories made of them.
    forgotten: set[str] = field(default_factory=set)  # The ids that were erased meanwhile.
    refusal: str = ""  # Why the gate or the audience check last said no.
    confirmed: bool = False  # The plan that is running was confirmed.

    def add_origins(self, plan: Plan) -> None:
        self.heard |= plan.heard | plan.origin
        if plan.reply or plan.offer or plan.question:
            self.told |= plan.origin

    # A tool that runs other tools passes their very actions on, so each is counted once.
    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple({id(a): a for step in self.steps for a in step.result.actions}.values())

    @property
    def undo(self) -> tuple[Change, ...]:
        changes = (change for step in reversed(self.steps) for change in step.result.undo)
        return tuple({id(change): change for change in changes}.values())

    @property
    def take_back(self) -> tuple[Call, ...]:
        calls = (step.result.take_back for step in reversed(self.steps))
        return tuple({id(call): call for call in calls if call}.values())


@dataclass(frozen=True)
class LastTurn:
    """What an amended sentence has to take back."""

    trace: Trace
    before: Conversation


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
    trace: Trace = field(default_factory=Trace)
    region: str | None = None  # As "GB": the request's, else the home's.

    def about(self, text: str, entities: Sequence[str] = ()) -> "Turn":
        """A turn for planning part of a request, in which "it" can mean these entities."""
        meant = tuple(entities) or self.conversation.entities
        conversation = replace(self.conversation, last_intent=None, entities=meant)
        return replace(self, text=text, conversation=conversation, trace=Trace())

    @property
    def locale(self) -> Locale:
        return Locale(self.language, self.region)

    @property
    def place(self) -> str | None:
        """Tells one room from another, whether or not the home knows them."""
        request = self.request
        return self.area_id or request.device_id or request.area or self.conversation.area

    @property
    def speaker(self) -> str | None:
        """Who "I" is; None is the household."""
        return self.request.speaker or self.conversation.speaker

    @property
    def viewer(self) -> str | None:
        """Whose private memories count. A name said aloud proves nothing, and a room hears all."""
        return self.request.speaker if self.request.trusted else None
