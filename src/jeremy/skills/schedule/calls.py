"""What can be done to the schedule, and the tools that do it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from typing import Any, Literal

from pydantic import AwareDatetime

from jeremy.core.plan import Call, Change, Result
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Scheduled, Turn
from jeremy.home.model import Home
from jeremy.language.text import join_sentences
from jeremy.language.times import elapse
from jeremy.skills.schedule.agenda import MAX_ENTRIES, Agenda
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.wording import Wording

MAX_TIMER_S = 7 * 86_400
_RINGING_S = 300  # For this long after one goes off, "stop the alarm" means that one.
_SNOOZE_WITHIN_S = 900
_MOST_TOLD = 6


class Add(Call):
    entry: Entry

    def home_changes(self) -> tuple[Change, ...]:
        return (*self.entry.changes, *self.entry.afterwards)

    def is_small(self) -> bool:
        return type(self) is Add and self.entry.kind is Kind.TIMER


class AddPrivately(Add):
    """What a guest may not do: move an alarm or reminder, or have a routine run unattended."""


class Retime(Add):
    """Give a timer another length."""


class Skip(Call):
    """Leave some days out of a repeat."""

    id: str
    days: tuple[date, ...]


class Cancel(Call):
    ids: tuple[str, ...]


class CancelTimers(Cancel):
    """A guest may cancel timers, and nothing else."""


class AdjustTimers(Call):
    ids: tuple[str, ...]
    how: Literal["pause", "resume", "restart", "extend"]
    seconds: float = 0


class Tell(Call):
    kinds: tuple[Kind, ...]
    ids: tuple[str, ...] | None = None
    period: tuple[AwareDatetime, AwareDatetime] | None = None


class TellTimers(Tell):
    """A guest may hear timers and alarms, and nothing else."""


class Dismiss(Call):
    """Be done with what has just gone off."""

    entry: Entry


class Snooze(Add):
    """Silence what has just gone off, and have it again later."""


class Tools:
    def __init__(self, agenda: Agenda, home: Home, hush: Callable[[], object]) -> None:
        self._hush = hush
        self._agenda = agenda
        self._home = home
        self._rung: dict[str | None, Entry] = {}  # The last on each speaker.
        self._dismissed: set[str | None] = set()
        agenda.went_off.listen(self._went_off)

    def all(self) -> Sequence[Tool[Any]]:
        return (
            Tool("schedule", Add, self.add, Effect.WRITE),
            Tool("schedule_privately", AddPrivately, self.add, Effect.WRITE, private=True),
            Tool("cancel_scheduled", Cancel, self._cancel, Effect.WRITE, private=True),
            Tool("retime", Retime, self.add, Effect.WRITE),
            Tool("skip_scheduled", Skip, self._skip, Effect.WRITE, private=True),
            Tool("cancel_timers", CancelTimers, self._cancel, Effect.WRITE),
            Tool("adjust_timers", AdjustTimers, self._adjust, Effect.WRITE),
            Tool("tell_schedule", Tell, self.tell, private=True),
            Tool("tell_timers", TellTimers, self.tell),
            Tool("snooze", Snooze, self._snooze, Effect.WRITE),
            Tool("dismiss", Dismiss, self._dismiss, Effect.WRITE),
        )

    def ringing(self, turn: Turn, within_s: float = _RINGING_S) -> Entry | None:
        """What may still be sounding where this was said."""
        fresh = turn.request.device_id not in self._dismissed
        return self._rung_within(turn, within_s) if fresh else None

    def snoozable(self, turn: Turn) -> Entry | None:
        return self._rung_within(turn, _SNOOZE_WITHIN_S)

    async def add(self, call: Add, turn: Turn) -> Result:
        entry, words = call.entry.but(confirmed=turn.trace.confirmed), self._words(turn)
        if len(self._agenda.entries) >= MAX_ENTRIES and entry.id not in self._agenda.entries:
            return Result(words.say("full", most=MAX_ENTRIES), ok=False)
        if entry.kind is Kind.WATCH and entry.condition:
            entry = entry.but(held=entry.condition.holds(self._home))
        is_new = entry.id not in self._agenda.entries
        self._agenda.put(entry)
        self._dismissed.add(turn.request.device_id)
        earlier = (step.call.entry.id for step in turn.trace.steps if type(step.call) is Add)
        # After "turn it on for ten minutes", "undo that" is about the change already made.
        if not turn.trace.actions and not isinstance(call, Snooze):
            turn.conversation.scheduled = Scheduled((*earlier, entry.id), turn.text, is_new)
        cancel = CancelTimers if entry.kind is Kind.TIMER else Cancel
        take_back = cancel(ids=(entry.id,)) if is_new and type(call) is Add else None
        said = [words.accepted(entry), "" if self._agenda.is_saved else words.say("unsaved")]
        return Result(join_sentences(said, turn.language), take_back=take_back)

    async def tell(self, call: Tell, turn: Turn) -> Result:
        entries = [
            entry
            for entry in self._agenda.of_kind(*call.kinds)
            if (call.ids is None or entry.id in call.ids) and _falls_in(entry, call.period, turn)
        ]
        words = self._words(turn)
        if not (entries or self._agenda.is_whole):
            return Result(words.say("unreadable"), ok=False)
        if not entries:
            kinds = [kind for kind in call.kinds if kind is not Kind.WATCH] or call.kinds
            kind = kinds[0] if len(kinds) == 1 else "entry"
            return Result(words.say(f"no_{kind}_then" if call.period else f"no_{kind}"))
        turn.conversation.scheduled = Scheduled(tuple(each.id for each in entries), turn.text)
        entries.sort(key=lambda entry: (entry.due is None, entry.seconds_left(turn.now)))
        said = [words.status(entry) for entry in entries[:_MOST_TOLD]]
        for told in entries[:_MOST_TOLD]:
            if told.kind is Kind.NOTICE:
                self._agenda.remove_anyway(told.id)
        if len(entries) > _MOST_TOLD:
            said.append(words.say("and_more", count=len(entries) - _MOST_TOLD))
        return Result(join_sentences(said, turn.language))

    def _words(self, turn: Turn) -> Wording:
        return Wording(self._home, turn.now, turn.locale)

    def _went_off(self, entry: Entry) -> None:
        if entry.kind in (Kind.TIMER, Kind.ALARM, Kind.REMINDER):
            self._rung[entry.device_id] = entry
            self._dismissed.discard(entry.device_id)

    def _rung_within(self, turn: Turn, seconds: float) -> Entry | None:
        entry = self._rung.get(turn.request.device_id)
        return entry if entry and -entry.seconds_left(turn.now) <= seconds else None

    def present(self, ids: Sequence[str]) -> list[Entry]:
        return [self._agenda.entries[each] for each in ids if each in self._agenda.entries]

    async def _dismiss(self, call: Dismiss, turn: Turn) -> Result:
        self._dismissed.add(turn.request.device_id)
        if turn.request.device_id is None:
            self._hush()
        words = self._words(turn)
        name = (
            words.name(call.entry) if call.entry.kind is Kind.TIMER else words.say(call.entry.kind)
        )
        return Result(words.say("dismissed", what=name))

    async def _snooze(self, call: Snooze, turn: Turn) -> Result:
        await self._dismiss(Dismiss(entry=call.entry), turn)
        return await self.add(call, turn)

    async def _cancel(self, call: Cancel, turn: Turn) -> Result:
        entries, words = self.present(call.ids), self._words(turn)
        for entry in entries:
            self._agenda.remove(entry.id)
        if not entries:
            return Result(words.say("gone"), ok=False)
        if len(entries) == 1:
            return Result(words.say("cancelled", what=words.name(entries[0])))
        kinds = {entry.kind for entry in entries}
        plural = words.say(f"plural_{kinds.pop() if len(kinds) == 1 else 'entry'}")
        return Result(words.say("cancelled_many", count=len(entries), kind=plural))

    async def _skip(self, call: Skip, turn: Turn) -> Result:
        entry, words = self._agenda.entries.get(call.id), self._words(turn)
        if entry is None:
            return Result(words.say("gone"), ok=False)
        skipped = (*(day for day in entry.skipped if day >= turn.now.date()), *call.days)
        due = entry.but(skipped=skipped).next_after(turn.now)
        if due is None:
            return await self._cancel(Cancel(ids=(entry.id,)), turn)
        self._agenda.put(entry.but(skipped=skipped, due=due))
        return Result(words.say("skipped", what=words.name(entry), days=words.days(call.days)))

    async def _adjust(self, call: AdjustTimers, turn: Turn) -> Result:
        words, said, ok = self._words(turn), [], True
        for timer in self.present(call.ids):
            left_s = timer.seconds_left(turn.now) + call.seconds
            if call.how == "restart":
                left_s = timer.length_s or 0
            if not 0 < left_s <= MAX_TIMER_S:
                said += [words.say("cant_adjust"), words.status(timer)]
                ok = False
                continue
            paused = call.how == "pause" or (call.how == "extend" and timer.due is None)
            timer = _with_left(timer, left_s, turn.now, paused=paused)
            self._agenda.put(timer)
            said.append(words.status(timer))
        turn.conversation.scheduled = Scheduled(call.ids, turn.text)
        return Result(join_sentences(said, turn.language) or words.say("gone"), ok and bool(said))


def _with_left(timer: Entry, left_s: float, now: datetime, *, paused: bool) -> Entry:
    if paused:
        return timer.but(due=None, left_s=left_s)
    return timer.but(due=elapse(now, timedelta(seconds=left_s)), left_s=None)


def _falls_in(entry: Entry, period: tuple[datetime, datetime] | None, turn: Turn) -> bool:
    if period is None:
        return True
    start, end = (moment.astimezone(turn.now.tzinfo) for moment in period)
    due = entry.due
    if due and entry.repeat and due < start:
        due = entry.next_after(start - timedelta(seconds=1))
    return due is not None and start <= due < max(end, start + timedelta(seconds=1))
