"""Entries in words: when they are set, when they are listed, and when they sound."""

import math
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta

from jeremy.core.locale import Locale
from jeremy.core.plan import Change, Plan
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.describing import describe
from jeremy.home.model import Home
from jeremy.home.names import Names
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import join_items
from jeremy.language.times import say_day, say_duration, say_moment, say_repeat, say_time
from jeremy.language.verbatim import with_swaps
from jeremy.skills.schedule.entries import Entry, Kind

BOOK = Phrasebook("schedule")


def decline(language: str, key: str, **values: object) -> Plan:
    return Plan(reply=BOOK.say(language, key, **values), declined=True)


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


class Wording:
    def __init__(self, home: Home, now: datetime, locale: Locale) -> None:
        self._home = home
        self._now = now
        self._locale = locale
        self._language = locale.language

    def say(self, key: str, **values: object) -> str:
        return BOOK.say(self._language, key, **values)

    def length(self, seconds: float) -> str:
        return say_duration(timedelta(seconds=math.ceil(seconds - 0.01)), self._language)

    def when(self, entry: Entry) -> str:
        """As "at 7 AM", "in 5 minutes", "every day at 7 AM" or "when Garage Door is open"."""
        if entry.kind is Kind.WATCH and entry.condition:
            condition = describe(entry.condition, self._home, self._language)
            return self.say("whenever" if entry.standing else "when", condition=condition)
        if entry.repeat:
            return self._repeating(entry, say_repeat(entry.repeat, self._locale))
        if entry.due is None or entry.length_s is not None:
            return self.say("in", length=self.length(entry.seconds_left(self._now)))
        return say_moment(entry.due, self._now, self._locale)

    def days(self, days: Iterable[date]) -> str:
        said = [say_day(day, self._now, self._locale) for day in sorted(days)]
        return join_items(said, self._language)

    def _repeating(self, entry: Entry, when: str) -> str:
        if entry.since and entry.due and entry.since > self._now:
            first = say_moment(entry.due, self._now, self._locale)
            when = self.say("first_time", when=when, first=first)
        if entry.until:
            last = say_moment(entry.until, self._now, self._locale)
            when = self.say("last_time", when=when, last=last)
        if days := {day for day in entry.skipped if day >= self._now.date()}:
            when = self.say("but_not", when=when, days=self.days(days))
        return when

    def name(self, entry: Entry) -> str:
        """What tells it from others of its kind: "pasta timer", "alarm at 7 AM"."""
        if entry.kind is Kind.TIMER:
            if entry.label:
                return self.say("named_timer", name=entry.label)
            return self.say("plain_timer", length=self.length(entry.length_s or 0))
        return self._line("name", entry)

    def accepted(self, entry: Entry) -> str:
        if entry.kind is Kind.TIMER:
            key = "set_named_timer" if entry.label else "set_timer"
            return capital(self.say(key, name=entry.label, length=self.length(entry.length_s or 0)))
        already = self.say("already") if entry.held else ""
        return self._line("set", entry) + already

    def status(self, entry: Entry) -> str:
        """A sentence for a list."""
        if entry.kind is Kind.TIMER:
            key = "timer_left" if entry.due else "timer_paused"
            left = self.length(entry.seconds_left(self._now))
            return capital(self.say(key, timer=self.name(entry), left=left))
        if entry.kind is Kind.NOTICE:
            return capital(self.say("list_notice", when=self.when(entry), text=entry.label))
        return capital(self._line("list", entry))

    def sounding(self, entry: Entry) -> str:
        """Empty for a check that finds nothing to tell."""
        if entry.kind is Kind.TIMER:
            return self.say("timer_done", timer=self.name(entry))
        if entry.kind is Kind.ALARM:
            time = say_time((entry.due or self._now).astimezone(self._now.tzinfo), self._language)
            key = "named_alarm_rings" if entry.label else "alarm_rings"
            return self.say(key, time=time, name=entry.label)
        is_check = entry.kind is Kind.REMINDER
        if is_check and entry.condition and entry.condition.holds(self._home) is False:
            return ""
        if entry.condition and not entry.label:
            condition = describe(entry.condition, self._home, self._language)
            holds = entry.kind is Kind.WATCH or entry.condition.holds(self._home)
            key = "watch_sounds" if holds else "unchecked_watch"
            return capital(self.say(key, condition=condition))
        return self.say("reminder_sounds", task=_turned(entry))

    def deeds(self, changes: Sequence[Change]) -> str:
        return ChangeWording(Names(self._home), self._language).deed(changes)

    def _line(self, use: str, entry: Entry) -> str:
        task = _turned(entry)
        shape = entry.kind.value
        if entry.changes:
            shape, task = "command", self.deeds(entry.changes)
            if entry.afterwards:
                length, then = self.length(entry.hold_s), self.deeds(entry.afterwards)
                task = self.say("and_back", deeds=task, length=length, then=then)
            if entry.condition and entry.kind is Kind.COMMAND:
                condition = describe(entry.condition, self._home, self._language)
                task = self.say("only_if", deeds=task, condition=condition)
        elif entry.kind is Kind.WATCH and entry.label:
            shape = "reminder"
        elif entry.asks:
            shape, task = "command", self.say("answer", question=entry.label)
        elif entry.kind is Kind.REMINDER and entry.condition and entry.label:
            condition = describe(entry.condition, self._home, self._language)
            task = self.say("only_if", deeds=task, condition=condition)
        elif entry.kind is Kind.REMINDER and entry.condition:
            shape, task = "check", describe(entry.condition, self._home, self._language)
        elif entry.kind is Kind.ALARM and entry.label:
            shape = "named_alarm"
        elif entry.kind is Kind.ROUTINE:
            task = entry.label
        return self.say(f"{use}_{shape}", when=self.when(entry), task=task)


def _turned(entry: Entry) -> str:
    """The user's "my" is Jeremy's "your", in the language that it was said in."""
    return with_swaps(entry.label, BOOK.data(entry.language)["turned"], entry.language)
