"""One thing that waits for a time, or for something to happen in the home."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Any, Self
from uuid import uuid4

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from jeremy.core.plan import Change
from jeremy.core.request import Door, Request
from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.language.times import Repeat


class Kind(StrEnum):
    TIMER = "timer"
    ALARM = "alarm"
    REMINDER = "reminder"
    COMMAND = "command"
    WATCH = "watch"
    ROUTINE = "routine"  # `label` is its name.
    NOTICE = "notice"  # Words that were due, and that no speaker has said yet.


class Entry(BaseModel):
    """It is stored as it is: a new field needs a default, and any other change a migration."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str = Field(default_factory=lambda: uuid4().hex[:12])
    kind: Kind
    label: str = ""  # The user's words: a timer's name, or what to be reminded of.
    memories: frozenset[str] = frozenset()  # The ids of those that a notice's words tell.
    language: str
    device_id: str | None = None
    area_id: str | None = None
    set_at: AwareDatetime  # When it was set, or last went off.

    due: AwareDatetime | None = None  # None for a watch and for a paused timer.
    repeat: Repeat | None = None
    skipped: tuple[date, ...] = ()  # Days on which the repeat is left out.
    since: AwareDatetime | None = None  # The repeat doesn't come before this.
    until: AwareDatetime | None = None  # The repeat doesn't come after this.
    length_s: float | None = None  # Set if it was given as a length, which no clock change alters.
    left_s: float | None = None  # Of a paused timer.
    rings: bool = False  # It sounds until it is stopped.
    asks: bool = False  # Its label is a question, which is answered aloud.
    from_file: bool = False  # It follows a routine's file, and is changed there.

    changes: tuple[Change, ...] = ()
    hold_s: float = 0  # How long after `changes` to make those of `afterwards`.
    afterwards: tuple[Change, ...] = ()
    ending: bool = False  # Its changes end what an earlier part of the request began.
    confirmed: bool = False

    condition: Condition | None = None  # What a watch waits for, or what another kind needs.
    held: bool | None = None  # The last thing that a watch knew of its condition.
    standing: bool = False  # A watch that goes on after it has gone off.

    @classmethod
    def of(cls, kind: Kind, turn: Turn, **fields: Any) -> Self:
        """One that belongs to the place where it was asked for."""
        return cls(
            kind=kind,
            language=turn.language,
            device_id=turn.request.device_id,
            area_id=turn.area_id,
            set_at=turn.now,
            **fields,
        )

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def anew(self, **changes: Any) -> Self:
        """Another entry like it."""
        return self.but(id=uuid4().hex[:12], **changes)

    def next_after(self, moment: datetime) -> datetime | None:
        """Its first time that is later than `moment`, if it has one."""
        if self.repeat is None:
            return self.due if self.due and self.due > moment else None
        if self.since and moment < self.since:
            moment = (self.since - timedelta(seconds=1)).astimezone(moment.tzinfo)
        due = self.repeat.after(moment)
        while due.date() in self.skipped:
            due = self.repeat.after(due)
        return None if self.until and due > self.until else due

    def as_if_asked(self, moment: datetime, *, instead_of: datetime) -> Self:
        """What "at 9 pm" or "tomorrow at 7" meant, once the clock that heard it is put right."""
        if self.repeat or self.due is None:
            return self.but(due=self.next_after(moment) or self.due, set_at=moment)
        due = self.due.astimezone(moment.tzinfo)
        days = (due.date() - instead_of.date()).days
        if days > 1:  # Its day was named.
            return self
        due = datetime.combine(moment.date(), due.timetz())
        tomorrow = due <= moment or (days == 1 and due.time() > instead_of.time())
        return self.but(due=due + timedelta(days=tomorrow), set_at=moment)

    def seconds_left(self, now: datetime) -> float:
        """Negative once it is overdue."""
        return self.due.timestamp() - now.timestamp() if self.due else self.left_s or 0

    def request(self, text: str) -> Request:
        """What it asks of the agent when its time comes."""
        return Request(
            text, Door.SCHEDULE, self.language, area=self.area_id, device_id=self.device_id
        )
