"""Reads the setting of timers, alarms and reminders."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from jeremy.core.plan import Plan, Question
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language.numbers import parse_number
from jeremy.language.times import Grain, cut, elapse, find_lengths, read_length, say_moment
from jeremy.skills.conditions import read_condition
from jeremy.skills.schedule.calls import MAX_TIMER_S, Add
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.repeats import shifted
from jeremy.skills.schedule.timing import When, settle, time_of, times_in, together
from jeremy.skills.schedule.wording import BOOK, decline

LENGTH = "§"  # Stands for a length of time in the sentences.
# When to remind, given only a day or a part of one that starts at such an hour.
_USUAL_HOURS = {0: 9, 6: 9, 11: 12, 12: 15, 17: 19, 18: 20}


def with_lengths(turn: Turn) -> Iterator[tuple[str, timedelta | None]]:
    """The sentence with each of its lengths in turn marked, and then as it is."""
    for length in find_lengths(turn.text, turn.language):
        start, end = length.span
        yield turn.text[:start] + LENGTH + turn.text[end:], length.duration
    yield turn.text, None


def add(entry: Entry) -> Plan:
    return Plan((Add(entry=entry),))


async def read_timer(turn: Turn) -> Plan | None:
    for text, length in with_lengths(turn):
        found = BOOK.first(text, turn.language, "StartTimer" if length is not None else "AskTimer")
        if found and find_lengths(found.slots.get("name", ""), turn.language):
            continue  # In "a second timer for an hour", the first length is no length.
        if found and length is not None:
            return start_timer(length, found.slots.get("name", ""), turn)
        if found:
            return _ask_length(found.slots.get("name", ""), turn)
    return None


def start_timer(length: timedelta, name: str, turn: Turn) -> Plan:
    seconds = length.total_seconds()
    if not 0 < seconds <= MAX_TIMER_S:
        return decline(turn.language, "bad_length")
    due = elapse(turn.now, length)
    return add(Entry.of(Kind.TIMER, turn, label=name, due=due, length_s=seconds, rings=True))


def _ask_length(name: str, asked: Turn) -> Plan:
    async def answer(turn: Turn) -> Plan | None:
        turn = replace(turn, language=asked.language)
        words = BOOK.bare(turn.text, turn.language)
        minutes = parse_number(words, turn.language)
        if minutes is not None:
            return start_timer(timedelta(minutes=max(0, min(minutes, MAX_TIMER_S))), name, turn)
        length = read_length(words, turn.language)
        return None if length is None else start_timer(length, name, turn)

    return Plan(question=Question(BOOK.say(asked.language, "ask_length"), answer))


async def read_alarm(turn: Turn) -> Plan | None:
    for intent, slots in BOOK.read(turn.text, turn.language, "WakeUp", "SetAlarm"):
        mornings = intent == "WakeUp"
        said = [slots[key] for key in ("day", "when") if key in slots]
        parts = [found for words in said if (found := time_of(words, turn, mornings=mornings))]
        if len(parts) == len(said):
            when = together(parts, turn) if parts else None
            if when or not said:
                return await set_alarm(when, slots.get("name", ""), turn, mornings=mornings)
    # The time may be said in parts: "set a daily alarm for seven".
    for intent in (
        ("WakeUp", "SetAlarm") if BOOK.find("clockwork", turn.text, turn.language) else ()
    ):
        parts = times_in(turn.text, turn)
        rest = BOOK.first(cut(turn.text, [p.mention.phrase for p in parts]), turn.language, intent)
        if parts and rest and not rest.slots and (when := together(parts, turn)):
            return await set_alarm(when, "", turn, mornings=intent == "WakeUp")
    return None


async def set_alarm(when: When | None, name: str, turn: Turn, *, mornings: bool = False) -> Plan:
    async def finish(when: When, turn: Turn) -> Plan:
        when = _as_a_wake_up(when, turn, mornings)
        return add(Entry.of(Kind.ALARM, turn, label=name, rings=True, **when.fields))

    return await settle(when, turn, finish, mornings=mornings)


def _as_a_wake_up(when: When, turn: Turn, mornings: bool) -> When:
    """An alarm for "six" is at 6 AM if it names a day, repeats, or is for waking up."""
    if mornings or when.mention.dated or when.mention.repeat:
        early = time_of(when.words, turn, mornings=True)
        if early and early.mention.start > turn.now and early.mention.start.hour >= 4:
            return early
    return when


async def read_reminder(turn: Turn, names: Names) -> Plan | None:
    language, text = turn.language, turn.text
    if not BOOK.find("reminding", text, language):
        return None
    if watch := _on_condition(turn, names):
        return watch
    if ahead := await _ahead_of_event(turn):
        return ahead
    found = times_in(text, turn)
    for parts in _choices(found, turn):
        when = together(parts, turn) if parts else None
        rest = cut(text, [part.mention.phrase for part in parts])
        reading = BOOK.first(rest, language, "Remind") if when or not parts else None
        task = reading.slots.get("task", "") if reading else ""
        # "The meeting is" has lost a time that was its own.
        if reading and not (parts and BOOK.find("dangling", task, language)):
            return await remind(when, task, turn)
    return None


async def ask_when_to_remind(turn: Turn) -> Plan | None:
    """Of "after dinner, remind me to…". It must not pass for a fact, with no reminder set."""
    found = BOOK.first(turn.text, turn.language, "RemindUntimed")
    return await remind(None, found.slots["task"], turn) if found else None


async def _ahead_of_event(turn: Turn) -> Plan | None:
    """As "I have a meeting at 3, remind me ten minutes before"."""
    for text, length in with_lengths(turn):
        intent = "RemindThen" if length is None else "RemindAhead"
        for _, slots in BOOK.read(text, turn.language, intent):
            parts = times_in(slots["task"], turn)
            event = together(parts, turn) if parts else None
            task = cut(slots["task"], [part.mention.phrase for part in parts])
            if event and task and length is None:
                return await remind(event, task, turn)
            if event and task and length and event.mention.grain is Grain.MOMENT:
                found, start = event.mention, elapse(event.mention.start, -length)
                repeat = found.repeat and shifted(found.repeat, found.start, start)
                early = replace(found, start=start, end=start, repeat=repeat, delay=None)
                # Its "tomorrow" would be wrong by the time that it is said.
                when = say_moment(found.start, start, turn.locale)
                task = BOOK.say(turn.language, "event_at", task=task, when=when)
                return await remind(When(event.words, early), task, turn)
    return None


async def read_check(turn: Turn, names: Names) -> Plan | None:
    """As "at 10 pm, tell me if the garage door is open"."""
    parts = times_in(turn.text, turn) if BOOK.find("tell", turn.text, turn.language) else []
    when = together(parts, turn) if parts else None
    if when is None or when.mention.edge:
        return None
    # The "tomorrow" of "tell me if it rains tomorrow" is the question's own.
    leads = parts[0].mention.phrase[0] == 0 and when.mention.start > turn.now
    if when.mention.grain is not Grain.MOMENT and not leads:
        return None
    rest = cut(turn.text, [part.mention.phrase for part in parts])
    found = BOOK.first(rest, turn.language, "Check")
    condition = read_condition(found.slots["condition"], turn, names) if found else None

    async def finish(when: When, turn: Turn) -> Plan:
        return add(Entry.of(Kind.REMINDER, turn, condition=condition, **when.fields))

    return await settle(when, turn, finish) if condition else None


def _choices(found: list[When], turn: Turn) -> Iterator[list[When]]:
    """Which times may say when to remind, and not belong to the task. The likeliest is first."""
    if found:
        first = found[0].mention
        before = BOOK.bare(turn.text[: first.phrase[0]], turn.language)
        leads = bool(BOOK.first(before, turn.language, "RemindLead"))
        if len(found) > 1 and not (leads and first.grain is Grain.MOMENT):
            yield found
            yield found[:2] if leads else found[-2:]
        yield found[:1] if leads else found[-1:]
    yield []


def _on_condition(turn: Turn, names: Names) -> Plan | None:
    for _, slots in BOOK.read(turn.text, turn.language, "RemindOn"):
        if condition := read_condition(slots["condition"], turn, names):
            standing = "standing" in slots
            fields = {"label": slots["task"], "condition": condition, "standing": standing}
            return add(Entry.of(Kind.WATCH, turn, **fields))
    return None


async def remind(when: When | None, task: str, asked: Turn) -> Plan:
    async def finish(when: When, turn: Turn) -> Plan:
        async def with_task(answer: Turn) -> Plan | None:
            found = BOOK.first(answer.text, answer.language, "Task")
            return await remind(when, found.slots["task"], answer) if found else None

        if not task:
            return Plan(question=Question(BOOK.say(turn.language, "ask_task"), with_task))
        return add(Entry.of(Kind.REMINDER, turn, label=task, **when.fields))

    return await settle(when and _at_a_usual_hour(when, asked), asked, finish)


def _at_a_usual_hour(when: When, turn: Turn) -> When:
    if when.mention.grain not in (Grain.DAY, Grain.PART):
        return when
    hour = BOOK.say(turn.language, "hour", hour=_USUAL_HOURS.get(when.mention.start.hour, 9))
    usual = together([when, replace(when, words=hour)], turn)
    return usual if usual and turn.now < usual.mention.start < when.mention.end else when
