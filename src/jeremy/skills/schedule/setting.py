"""Plans new timers, alarms and reminders, asking for what is missing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time, timedelta

from jeremy.core.intent import AskFor, Intent
from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.language.lexicon import words_of
from jeremy.language.slots import When
from jeremy.language.text import join_items
from jeremy.language.times import Grain, Mention, Timing, elapse, say_day, say_moment
from jeremy.skills.schedule.calls import MAX_TIMER_S, Add
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.intents import SetAlarm, SetReminder, SetTimer, Trigger
from jeremy.skills.schedule.moments import (
    at_hour,
    fields_of,
    length_of,
    refusal,
    starts_at_an_hour,
    timing_of_alarm,
)
from jeremy.skills.schedule.repeats import bounded, shifted
from jeremy.skills.schedule.wording import BOOK, decline

# When to remind, given only a day or a part of one that starts at such an hour.
_USUAL_HOURS = {0: 9, 6: 9, 11: 12, 12: 15, 17: 19, 18: 20}


def plan_timer(intent: SetTimer, turn: Turn) -> Plan | AskFor:
    length = length_of(intent.when, turn)
    if length is None:
        return _timer_without_length(intent, turn)
    if not 0 < (seconds := length.total_seconds()) <= MAX_TIMER_S:
        return decline(turn.language, "bad_length")
    due = elapse(turn.now, length)
    timer = Entry.of(Kind.TIMER, turn, label=intent.name, due=due, length_s=seconds, rings=True)
    return Plan((Add(entry=timer),))


def plan_alarm(intent: SetAlarm, turn: Turn) -> Plan | AskFor:
    timing = timing_of_alarm(intent.when, turn, waking=intent.waking, about=intent.name)
    if obstacle := unsettled(intent, intent.when, timing, turn):
        return obstacle
    alarms = [
        Entry.of(Kind.ALARM, turn, label=intent.name, rings=True, **fields_of(each))
        for each in _brought_ahead(timing)
    ]
    return adding(alarms, timing, turn)


def plan_reminder(intent: SetReminder, turn: Turn) -> Plan | AskFor:
    if intent.trigger and not intent.when:
        return _waiting_reminder(intent, intent.trigger, turn)
    timing = at_usual_hours(intent.when.timing(turn, about=intent.task), turn)
    if obstacle := unsettled(intent, intent.when, timing, turn):
        return obstacle
    if not intent.task:
        return AskFor(BOOK.say(turn.language, "ask_task"), intent, "task")
    reminders = [
        Entry.of(Kind.REMINDER, turn, label=_label(intent, event, due, turn), **fields_of(due))
        for event, due in zip(timing.mentions, _brought_ahead(timing), strict=True)
    ]
    condition = intent.trigger.condition if intent.trigger else None
    return adding([each.but(condition=condition) for each in reminders], timing, turn)


def _waiting_reminder(intent: SetReminder, trigger: Trigger, turn: Turn) -> Plan | AskFor:
    """With no task, "remind me when the door opens" is a plain watch."""
    if not intent.task and _others(intent, turn.language):
        return AskFor(BOOK.say(turn.language, "ask_task"), intent, "task")
    watch = Entry.of(Kind.WATCH, turn, condition=trigger.condition, standing=trigger.standing)
    return Plan((Add(entry=watch.but(label=_task(intent, turn.language))),))


def at_usual_hours(timing: Timing, turn: Turn) -> Timing:
    if timing.times_a_day or (timing.ahead and timing.ahead.by_clock):
        return timing
    return replace(timing, mentions=tuple(_at_usual_hour(each, turn) for each in timing.mentions))


def unsettled(intent: Intent, when: When, timing: Timing, turn: Turn) -> Plan | AskFor | None:
    """A question or a refusal, unless the words name moments that are still to come."""

    def ask(key: str, **values: object) -> AskFor:
        return AskFor(BOOK.say(turn.language, key, **values), intent, "when")

    if not when:
        return ask("ask_when")
    if timing.ahead and not timing.mentions:
        return ask("ask_event")
    if not (timing.is_whole and timing.mentions) or (timing.hold and not when.earlier):
        return ask("ask_again")
    if vague := next((each for each in timing.mentions if not starts_at_an_hour(each)), None):
        if vague.end.timestamp() <= turn.now.timestamp():
            return decline(turn.language, "passed_day")
        if timing.times_a_day:
            return ask("ask_hours", count=timing.times_a_day)
        return ask("ask_hour" if vague.grain in (Grain.DAY, Grain.PART) else "ask_day")
    if timing.times_a_day not in (0, len(timing.mentions)):  # It would leave out a dose.
        return decline(turn.language, "unclear_time")
    return next(filter(None, (refusal(each, turn) for each in _brought_ahead(timing))), None)


def _timer_without_length(intent: SetTimer, turn: Turn) -> Plan | AskFor:
    """One "for 5 pm" is an alarm. One "for 1:30" may be a length, in either of two units."""
    timing = intent.when.timing(turn)
    if intent.when.length(turn) and (timing.hold or len(intent.when.parts) > 1):
        return decline(turn.language, "only_now")
    by_clock = (
        m.grain is Grain.MOMENT and (m.dated or not m.half_guessed) for m in timing.mentions
    )
    if timing.is_whole and timing.mentions and all(by_clock):
        return plan_alarm(SetAlarm(intent.when, intent.name), turn)
    return AskFor(BOOK.say(turn.language, "ask_length"), replace(intent, when=When()), "when")


def _at_usual_hour(found: Mention, turn: Turn) -> Mention:
    if found.grain not in (Grain.DAY, Grain.PART):
        return found
    usual = at_hour(found, time(_USUAL_HOURS.get(found.start.hour, 9)), turn)
    return usual if usual.repeat or turn.now < usual.start < found.end else found


def _brought_ahead(timing: Timing) -> list[Mention]:
    """When to sound, which "ten minutes before" makes earlier than the event."""
    if timing.ahead is None:
        return list(timing.mentions)
    early = []
    for event in timing.mentions:
        start = (timing.ahead * -1).after(event.start)
        repeat = event.repeat and shifted(event.repeat, event.start, start)
        early.append(replace(event, start=start, end=start, repeat=repeat, delay=None))
    return early


def _others(intent: SetReminder, language: str) -> list[str]:
    ourselves = set(BOOK.data(language)["ourselves"])
    return [each for each in intent.person if set(words_of(each)) - ourselves]


def _task(intent: SetReminder, language: str) -> str:
    task = intent.task
    for lead in BOOK.data(language)["task_leads"]:
        task = task[len(lead) :] if task.lower().startswith(lead) else task
    if others := _others(intent, language):
        return BOOK.say(language, "for_person", person=join_items(others, language), task=task)
    return task


def _label(intent: SetReminder, event: Mention, due: Mention, turn: Turn) -> str:
    language, task = turn.language, _task(intent, turn.language)
    if event.start == due.start:
        return task
    # The event's "tomorrow" would be wrong by the time that it is said.
    say = say_moment if event.start - due.start < timedelta(days=1) else say_day
    return BOOK.say(language, "event_at", task=task, when=say(event.start, due.start, turn.locale))


def adding(entries: Sequence[Entry], timing: Timing, turn: Turn) -> Plan:
    kept = [bounded(each, timing.bounds, turn.now) if each.repeat else each for each in entries]
    if not all(kept):
        return decline(turn.language, "unclear_time")
    return Plan(tuple(Add(entry=each) for each in kept if each))
