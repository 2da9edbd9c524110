"""Reads requests about what is already set: listing, cancelling, pausing, moving and snoozing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any

from jeremy.core.plan import Call, Plan, Question
from jeremy.core.request import Door
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.times import Grain, elapse, read_length
from jeremy.skills.schedule import calls
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.choosing import days_meant, matching
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.moving import correct, move_by, move_to, retime
from jeremy.skills.schedule.setting import with_lengths
from jeremy.skills.schedule.timing import When, settle, time_of
from jeremy.skills.schedule.wording import BOOK, Wording, decline

SNOOZE = timedelta(minutes=9)
_MOST_OFFERED = 4
_JUST_RUNG_S = 60  # Later than this, a bare "stop" is for whatever is playing.
_ADJUSTMENTS = {"Pause": "pause", "Resume": "resume", "Restart": "restart"}
# 提醒 may also mean a watch, which has no time to move.
_MOVABLE = ((Kind.ALARM,), (Kind.REMINDER,), (Kind.REMINDER, Kind.WATCH))
_Slots = dict[str, Any]
_Act = Callable[[Sequence[Entry]], Plan]


def _plan(call: Call) -> Plan:
    return Plan((call,))


def _cancelling(entries: Sequence[Entry]) -> Plan:
    timers = all(entry.kind is Kind.TIMER for entry in entries)
    return _plan((calls.CancelTimers if timers else calls.Cancel)(ids=_ids(entries)))


def _ids(entries: Sequence[Entry]) -> tuple[str, ...]:
    return tuple(entry.id for entry in entries)


class Managing:
    def __init__(self, agenda: Agenda, tools: calls.Tools, home: Home) -> None:
        self._agenda = agenda
        self._tools = tools
        self._home = home

    async def read(self, turn: Turn) -> Plan | None:
        if plan := await self._second_thought(turn) or self._snooze(turn) or self._extend(turn):
            return plan
        if plan := self._shift(turn) or self._silence(turn):
            return plan
        language = turn.language
        for intent, slots in BOOK.read(
            turn.text, language, "Tell", *_ADJUSTMENTS, "Move", "Cancel"
        ):
            if self._means_the_burglar_alarm(slots, turn):
                return None
            if intent == "Tell":
                plan = self._tell(slots, turn)
            elif intent == "Cancel":
                plan = self._cancel(slots, turn)
            elif intent == "Move":
                plan = await self._move(slots, turn)
            else:
                plan = self._adjust(slots, turn, _ADJUSTMENTS[intent])
            if plan:
                return plan
        return None

    def _kinds(self, slots: _Slots) -> tuple[Kind, ...]:
        return tuple(map(Kind, slots.get("kinds", [Kind.TIMER])))

    def _means_the_burglar_alarm(self, slots: _Slots, turn: Turn) -> bool:
        if self._kinds(slots) != (Kind.ALARM,) or not BOOK.find(
            "the-alarm", turn.text, turn.language
        ):
            return False
        guarded = any(
            e.domain in ("alarm_control_panel", "siren") for e in self._home.entities.values()
        )
        named = "which" in slots and self._matching(self._agenda.of_kind(Kind.ALARM), slots, turn)
        return guarded and not named and not self._tools.ringing(turn)

    async def _second_thought(self, turn: Turn) -> Plan | None:
        last, exchanges = turn.conversation.focus.get(calls.FOCUS), turn.conversation.exchanges
        if not (
            isinstance(last, calls.JustSet) and exchanges and exchanges[-1].heard == last.heard
        ):
            return None
        entries = [self._agenda.entries[each] for each in last.ids if each in self._agenda.entries]
        if entries and last.is_new and BOOK.first(turn.text, turn.language, "TakeBack"):
            return _cancelling(entries)
        found = BOOK.first(turn.text, turn.language, "Correct") if len(entries) == 1 else None
        return await correct(entries[0], found.slots["when"], turn) if found else None

    def _silence(self, turn: Turn) -> Plan | None:
        """Only the room knows whether its speaker still rings. Elsewhere it goes by the time."""
        rung = None if turn.request.door is Door.ROOM else self._tools.ringing(turn, _JUST_RUNG_S)
        if not (rung and rung.due and BOOK.first(turn.text, turn.language, "Silence")):
            return None
        moved_on = any(exchange.at >= rung.due for exchange in turn.conversation.exchanges)
        return None if moved_on else _plan(calls.Dismiss(entry=rung))

    def _snooze(self, turn: Turn) -> Plan | None:
        rung = self._tools.snoozable(turn)
        for text, length in with_lengths(turn):
            found = BOOK.first(text, turn.language, "Snooze", *(["LaterStill"] if rung else []))
            if found and rung is None:
                return decline(turn.language, "nothing_to_snooze")
            if found and rung:
                length = length or SNOOZE
                if length.total_seconds() > calls.MAX_TIMER_S:
                    return decline(turn.language, "bad_length")
                again = {"due": elapse(turn.now, length), "length_s": length.total_seconds()}
                entry = Entry.of(rung.kind, turn, label=rung.label, rings=rung.rings, **again)
                return _plan(calls.Snooze(entry=entry))
        return None

    def _extend(self, turn: Turn) -> Plan | None:
        for text, length in with_lengths(turn):
            found = BOOK.first(text, turn.language, "Extend", "Shorten") if length else None
            if found and length and ("kinds" in found.slots or self._agenda.of_kind(Kind.TIMER)):
                seconds = length.total_seconds() * (1 if found.intent == "Extend" else -1)
                return self._adjust(found.slots | {"kinds": ["timer"]}, turn, "extend", seconds)
        return None

    def _adjust(self, slots: _Slots, turn: Turn, how: Any, seconds: float = 0) -> Plan | None:
        if self._kinds(slots) != (Kind.TIMER,):
            return None
        timers = self._agenda.of_kind(Kind.TIMER)
        if how in ("pause", "resume") and "which" not in slots:
            timers = [each for each in timers if (each.due is None) == (how == "resume")] or timers

        def act(chosen: Sequence[Entry]) -> Plan:
            return _plan(calls.AdjustTimers(ids=_ids(chosen), how=how, seconds=seconds))

        return self._choose(timers, slots, turn, act)

    def _tell(self, slots: _Slots, turn: Turn) -> Plan | None:
        kinds = self._kinds(slots)
        shape = calls.TellTimers if set(kinds) <= {Kind.TIMER, Kind.ALARM} else calls.Tell
        if "which" not in slots:
            unclear = "kinds" not in slots and not self._agenda.of_kind(Kind.TIMER)
            return None if unclear and "surely" not in slots else _plan(shape(kinds=kinds))
        when = time_of(slots["which"], turn)
        if when and when.mention.grain is not Grain.MOMENT:
            return _plan(shape(kinds=kinds, period=(when.mention.start, when.mention.end)))
        if found := self._matching(self._agenda.of_kind(*kinds), slots, turn):
            return _plan(shape(kinds=kinds, ids=_ids(found)))
        # "How long is left on the dishwasher" may be about a sensor.
        return _plan(shape(kinds=kinds)) if "kinds" in slots else None

    def _cancel(self, slots: _Slots, turn: Turn) -> Plan | None:
        kinds, ringing = self._kinds(slots), self._tools.ringing(turn)
        # Silencing today's alarm mustn't cancel tomorrow's, nor one timer another.
        about_it = ringing and ringing.kind in kinds and not self._wants_all(slots, turn)
        if ringing and about_it and self._matching([ringing], slots, turn):
            return _plan(calls.Dismiss(entry=ringing))
        entries = self._agenda.of_kind(*kinds)
        if "maybe" in slots and not self._matching(entries, slots, turn):
            return None
        if turn.guest and kinds != (Kind.TIMER,):
            return _plan(calls.Cancel(ids=()))  # The gate refuses it, and nothing is named.
        if "but" in slots:
            if not (kept := matching(entries, slots["but"], turn, self._home)) and entries:
                return decline(turn.language, "no_such")
            entries = [entry for entry in entries if entry not in kept]

        def act(chosen: Sequence[Entry]) -> Plan:
            """With a day named, or the word "skip", a repeat only misses its turn."""
            days = {entry.id: days_meant(entry, slots.get("which", ""), turn) for entry in chosen}
            for entry in chosen if "once" in slots else ():
                if entry.repeat and entry.due and not days[entry.id]:
                    days[entry.id] = (entry.due.astimezone(turn.now.tzinfo).date(),)
            skips = [calls.Skip(id=each, days=days[each]) for each in days if days[each]]
            rest = [entry for entry in chosen if not days[entry.id]]
            return Plan((*skips, *(_cancelling(rest).calls if rest else ())))

        return self._choose(entries, slots, turn, act)

    async def _move(self, slots: _Slots, turn: Turn) -> Plan | None:
        when, kinds = time_of(slots["when"], turn), self._kinds(slots)
        if kinds == (Kind.TIMER,) and (length := read_length(slots["when"], turn.language)):
            timers = self._agenda.of_kind(Kind.TIMER)
            return self._choose(timers, slots, turn, lambda chosen: retime(chosen, length, turn))
        if when is None or kinds not in _MOVABLE:
            return None

        async def finish(when: When, turn: Turn) -> Plan:
            def act(chosen: Sequence[Entry]) -> Plan:
                return move_to(chosen, when, slots.get("which", ""), turn)

            return self._choose(self._agenda.of_kind(kinds[0]), slots, turn, act)

        return _plan(calls.Cancel(ids=())) if turn.guest else await settle(when, turn, finish)

    def _shift(self, turn: Turn) -> Plan | None:
        for text, length in with_lengths(turn):
            found = BOOK.first(text, turn.language, "Later", "Earlier") if length else None
            if found and length and (kinds := self._kinds(found.slots)) in _MOVABLE:
                if turn.guest:
                    return _plan(calls.Cancel(ids=()))
                by, which = (
                    length * (1 if found.intent == "Later" else -1),
                    found.slots.get("which"),
                )
                act = partial(move_by, length=by, which=which or "", turn=turn)
                return self._choose(self._agenda.of_kind(kinds[0]), found.slots, turn, act)
        return None

    def _wants_all(self, slots: _Slots, turn: Turn) -> bool:
        return "all" in slots or bool(BOOK.find("plural", turn.text, turn.language))

    def _choose(self, entries: Sequence[Entry], slots: _Slots, turn: Turn, act: _Act) -> Plan:
        """Act on what the words single out, and ask if that is several."""
        language, kinds = turn.language, self._kinds(slots)
        if not entries:
            none = f"no_{kinds[0] if len(kinds) == 1 else 'entry'}"
            return decline(language, none if self._agenda.is_whole else "unreadable")
        found = self._matching(entries, slots, turn)
        if not found:
            return decline(language, "no_such")
        if len(found) == 1 or self._wants_all(slots, turn):
            return act(found)

        async def answer(reply: Turn) -> Plan | None:
            reply = replace(reply, language=language)
            said = BOOK.first(reply.text, language, "Choice")
            chosen = self._matching(found, said.slots, reply) if said else []
            return act(chosen) if said and (len(chosen) == 1 or "all" in said.slots) else None

        words = Wording(self._home, turn.now, turn.locale)
        names = [words.say("option", name=words.name(entry)) for entry in found[:_MOST_OFFERED]]
        text = words.say("which", options=words.say("comma").join(names[:-1]), last=names[-1])
        return Plan(question=Question(text, answer))

    def _matching(self, entries: Sequence[Entry], slots: _Slots, turn: Turn) -> list[Entry]:
        entries = matching(entries, slots.get("before", ""), turn, self._home)
        if slots.get("which") == slots.get("before"):
            return entries
        return matching(entries, slots.get("which", ""), turn, self._home)
