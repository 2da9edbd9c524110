"""Plans for what is already set: listing, cancelling, pausing, moving and snoozing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta

from jeremy.core.intent import AskFor
from jeremy.core.plan import Call, Plan
from jeremy.core.request import Door
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.slots import When
from jeremy.language.times import Grain, elapse
from jeremy.skills.schedule import calls
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.choosing import days_meant, described, matching
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.intents import (
    Adjustment,
    AdjustTimer,
    AskSchedule,
    CancelScheduled,
    Category,
    MoveScheduled,
    Selection,
    Shift,
)
from jeremy.skills.schedule.moments import length_of
from jeremy.skills.schedule.moving import move, retime
from jeremy.skills.schedule.wording import BOOK, Wording, decline

SNOOZE = timedelta(minutes=9)
_MOST_OFFERED = 4
_JUST_RUNG_S = 60  # Later than this, a bare "stop" is for whatever is playing.
_GUARDS = ("alarm_control_panel", "siren")
_SIGNS = {Adjustment.EXTEND: 1, Adjustment.SHORTEN: -1}
_Act = Callable[[Sequence[Entry]], Plan | AskFor]


class Managing:
    def __init__(self, agenda: Agenda, tools: calls.Tools, home: Home) -> None:
        self._agenda = agenda
        self._tools = tools
        self._home = home

    def means_the_burglar_alarm(self, intent: Selection, turn: Turn) -> bool:
        if not intent.or_burglar or intent.is_specific or self._tools.ringing(turn):
            return False
        return any(entity.domain in _GUARDS for entity in self._home.entities.values())

    def spoken_of(self, turn: Turn, *, only_new: bool = False) -> list[Entry]:
        """What the turn before set, changed or told of."""
        last, exchanges = turn.conversation.scheduled, turn.conversation.exchanges
        if not (last and exchanges and exchanges[-1].heard == last.heard):
            return []
        return self._tools.present(last.ids) if last.is_new or not only_new else []

    def take_back(self, turn: Turn) -> Plan | None:
        entries = self.spoken_of(turn, only_new=True)
        return _cancelling(entries) if entries else None

    def silence(self, turn: Turn) -> Plan | None:
        """Only the room knows whether its speaker still rings. Elsewhere it goes by the time."""
        rung = None if turn.request.door is Door.ROOM else self._tools.ringing(turn, _JUST_RUNG_S)
        if not (rung and rung.due):
            return None
        moved_on = any(exchange.at >= rung.due for exchange in turn.conversation.exchanges)
        return None if moved_on else _plan(calls.Dismiss(entry=rung))

    def snooze(self, when: When, turn: Turn) -> Plan:
        if (rung := self._tools.snoozable(turn)) is None:
            return decline(turn.language, "nothing_to_snooze")
        length = _wait(when, turn) if when else SNOOZE
        if length is None:
            return decline(turn.language, "unclear_time")
        if not 0 < length.total_seconds() <= calls.MAX_TIMER_S:
            return decline(turn.language, "bad_length")
        again = {"due": elapse(turn.now, length), "length_s": length.total_seconds()}
        entry = Entry.of(rung.kind, turn, label=rung.label, rings=rung.rings, **again)
        return _plan(calls.Snooze(entry=entry))

    def tell(self, intent: AskSchedule, turn: Turn) -> Plan | None:
        kinds = self._kinds(intent.category or Category.TIMER, turn)
        shape = calls.TellTimers if set(kinds) <= {Kind.TIMER, Kind.ALARM} else calls.Tell
        period, asked = None, intent.at.timing(turn).mentions
        if asked and all(each.grain is not Grain.MOMENT and each.dated for each in asked):
            period, intent = (asked[0].start, asked[-1].end), replace(intent, at=When())
        found = matching(self._agenda.of_kind(*kinds), intent, turn, self._home)
        if not found and intent.category is None:
            return None  # "How long is left on the dishwasher" may be about a sensor.
        return _plan(shape(kinds=kinds, ids=_ids(found) or None, period=period))

    def cancel(self, intent: CancelScheduled, turn: Turn) -> Plan | AskFor | None:
        kinds, ringing = self._kinds(intent.category, turn), self._tools.ringing(turn)
        # Silencing today's alarm mustn't cancel tomorrow's, nor one timer another.
        if ringing and not (intent.pick.every or intent.once or intent.keep):
            is_its_kind = ringing.kind in kinds or intent.or_burglar
            if is_its_kind and matching([ringing], intent, turn, self._home):
                return _plan(calls.Dismiss(entry=ringing))
        entries = self._candidates(intent, turn)
        if entries is None:
            return None
        if turn.guest and kinds != (Kind.TIMER,) and not _are_timers(entries):
            return _plan(calls.Cancel(ids=()))  # The gate refuses it, and nothing is named.
        if intent.keep:
            if not (kept := described(entries, intent.keep, turn, self._home)) and entries:
                return decline(turn.language, "no_such")
            entries = [entry for entry in entries if entry not in kept]
        return self._choose(entries, intent, turn, lambda some: _cancel(some, intent, turn))

    def adjust(self, intent: AdjustTimer, turn: Turn) -> Plan | AskFor | None:
        how, timers = intent.how, self._agenda.of_kind(Kind.TIMER)
        rung = self._tools.ringing(turn) if timers else self._tools.snoozable(turn)
        if rung and matching([rung], intent, turn, self._home):
            if how is Adjustment.EXTEND:
                return self.snooze(intent.when, turn)
            if how is Adjustment.PAUSE:
                return _plan(calls.Dismiss(entry=rung))
        if how is None:
            return None
        if not intent.is_specific and not intent.plural:
            timers = self._likeliest(timers, how, turn) or timers
        intent = replace(intent, category=Category.TIMER)
        return self._choose(timers, intent, turn, lambda some: _adjust(some, how, intent, turn))

    def move(self, intent: MoveScheduled, turn: Turn) -> Plan | AskFor | None:
        if intent.rewords:
            return decline(turn.language, "cant_reword")
        if intent.category is Category.TIMER and intent.shift:
            how = Adjustment.EXTEND if intent.shift is Shift.LATER else Adjustment.SHORTEN
            which = AdjustTimer(name=intent.name, at=intent.at, pick=intent.pick)
            return self.adjust(replace(which, how=how, when=intent.when), turn)
        entries = self._candidates(intent, turn)
        if entries is None:
            return None
        if turn.guest and intent.category is not Category.TIMER and not _are_timers(entries):
            return _plan(calls.Cancel(ids=()))
        wholly = intent.category is None and not intent.is_specific
        movable = [entry for entry in entries if entry.kind is not Kind.WATCH]
        return self._choose(movable, intent, turn, lambda e: move(e, intent, turn, wholly=wholly))

    def _kinds(self, category: Category | None, turn: Turn) -> tuple[Kind, ...]:
        if category is Category.REMINDER and BOOK.data(turn.language)["watches_are_reminders"]:
            return Kind.REMINDER, Kind.WATCH
        return (category or Category.EVERYTHING).kinds

    def _candidates(self, intent: Selection, turn: Turn) -> list[Entry] | None:
        """None if the words name no category and fit nothing, and so are about something else."""
        entries = self._agenda.of_kind(*self._kinds(intent.category, turn))
        if intent.category is Category.REMINDER and intent.name:
            entries += [e for e in self._agenda.of_kind(Kind.WATCH) if e.label and e not in entries]
        if intent.category:
            return entries
        if intent.name or intent.at:
            return matching(entries, intent, turn, self._home) or None
        return self.spoken_of(turn) or None

    def _likeliest(self, timers: Sequence[Entry], how: Adjustment, turn: Turn) -> list[Entry]:
        if how in (Adjustment.PAUSE, Adjustment.RESUME):
            return [each for each in timers if (each.due is None) == (how is Adjustment.RESUME)]
        return [each for each in self.spoken_of(turn) if each in timers]

    def _choose(
        self, entries: Sequence[Entry], intent: Selection, turn: Turn, act: _Act
    ) -> Plan | AskFor:
        """Act on what the words single out, and ask if that is several."""
        if not entries:
            kinds = (intent.category or Category.EVERYTHING).kinds
            none = f"no_{kinds[0] if len(kinds) == 1 else 'entry'}"
            return decline(turn.language, none if self._agenda.is_whole else "unreadable")
        found = matching(entries, intent, turn, self._home)
        if not found:
            return decline(turn.language, "no_such")
        if len(found) == 1 or intent.pick.every or intent.plural:
            return act(found)
        words = Wording(self._home, turn.now, turn.locale)
        names = [words.say("option", name=words.name(entry)) for entry in found[:_MOST_OFFERED]]
        text = words.say("which", options=words.say("comma").join(names[:-1]), last=names[-1])
        return AskFor(text, intent, "pick")


def _cancel(chosen: Sequence[Entry], intent: CancelScheduled, turn: Turn) -> Plan:
    """With a day named, or the word "skip", a repeat only misses its turn."""
    days = {entry.id: days_meant(entry, intent.at, turn) for entry in chosen}
    for entry in chosen if intent.once else ():
        if entry.repeat and entry.due and not days[entry.id]:
            days[entry.id] = (entry.due.astimezone(turn.now.tzinfo).date(),)
    skips = [calls.Skip(id=each, days=days[each]) for each in days if days[each]]
    rest = [entry for entry in chosen if not days[entry.id]]
    plan = Plan((*skips, *(_cancelling(rest).calls if rest else ())))
    if len(rest) > 1 and not (intent.pick.every or intent.keep or _are_timers(rest)):
        return replace(plan, offer=BOOK.say(turn.language, "cancel_several", count=len(rest)))
    return plan


def _adjust(
    timers: Sequence[Entry], how: Adjustment, intent: AdjustTimer, turn: Turn
) -> Plan | AskFor:
    length = length_of(intent.when, turn)
    if how in _SIGNS:
        if length is None:
            return AskFor(BOOK.say(turn.language, "ask_length"), intent, "when")
        seconds = length.total_seconds() * _SIGNS[how]
        return _plan(calls.AdjustTimers(ids=_ids(timers), how="extend", seconds=seconds))
    if how is Adjustment.RESTART and length:
        return retime(timers, length, turn)
    if any(not each.is_now for each in intent.when.timing(turn).mentions):
        return decline(turn.language, "only_now")
    return _plan(calls.AdjustTimers.model_validate({"ids": _ids(timers), "how": how.value}))


def _wait(when: When, turn: Turn) -> timedelta | None:
    """A length, or the time from now "until seven"."""
    timing = when.timing(turn)
    moments = [each for each in timing.mentions if each.grain is Grain.MOMENT and each.edge]
    if moments and timing.is_whole:
        return timedelta(seconds=moments[0].start.timestamp() - turn.now.timestamp())
    return length_of(when, turn)


def _plan(call: Call) -> Plan:
    return Plan((call,))


def _are_timers(entries: Sequence[Entry]) -> bool:
    return bool(entries) and all(entry.kind is Kind.TIMER for entry in entries)


def _cancelling(entries: Sequence[Entry]) -> Plan:
    return _plan((calls.CancelTimers if _are_timers(entries) else calls.Cancel)(ids=_ids(entries)))


def _ids(entries: Sequence[Entry]) -> tuple[str, ...]:
    return tuple(entry.id for entry in entries)
