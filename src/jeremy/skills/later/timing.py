"""From the time that a sentence names to when an entry is due, asking for what is missing."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jeremy.core.plan import Plan, Question
from jeremy.core.turn import Turn
from jeremy.language.patterns import fold_in_place
from jeremy.language.times import (
    Grain,
    Mention,
    Prefer,
    find_times,
    read_length,
    read_time,
)
from jeremy.skills.later.clauses import BOOK
from jeremy.skills.schedule.moments import fields_of, refusal
from jeremy.skills.schedule.wording import BOOK as REPLIES
from jeremy.skills.schedule.wording import decline


@dataclass(frozen=True)
class When:
    """A time, and the words that named it."""

    words: str
    mention: Mention

    @property
    def fields(self) -> dict[str, Any]:
        """Its part of an `Entry`."""
        return fields_of(self.mention)


Finish = Callable[[When, Turn], Awaitable[Plan]]


def times_in(text: str, turn: Turn, *, mornings: bool = False) -> list[When]:
    mentions = find_times(text, turn.locale, turn.now, Prefer.FUTURE, mornings=mornings)
    return [When(text[slice(*found.span)], found) for found in mentions if not found.is_now]


def times_beside(names: Iterable[str], turn: Turn) -> list[When]:
    """The times of a sentence, without the "night" of "turn on Movie Night at eight"."""
    found, text = times_in(turn.text, turn), turn.text
    folded, spans = fold_in_place(text), [when.mention.span for when in found]
    for name in map(fold_in_place, names if found else ()):
        start = folded.find(name)
        end = start + len(name)
        overlaps = [(a, b) for a, b in spans if start >= 0 and a < end and start < b]
        if any(start < a or b < end or (a, b) == (start, end) for a, b in overlaps):
            text = text[:start] + "x" * len(name) + text[end:]
    return found if text == turn.text else times_in(text, turn)


def time_of(words: str, turn: Turn, *, mornings: bool = False) -> When | None:
    """The time that the whole of some words is. A bare length counts from now."""
    language = turn.language
    words = BOOK.bare(words, language)
    if read_length(words, language) is not None:
        words = BOOK.say(language, "in", length=words)
    for lead in ("", *BOOK.data(language)["time_leads"]):
        if found := read_time(
            lead + words, turn.locale, turn.now, Prefer.FUTURE, mornings=mornings
        ):
            return None if found.is_now else When((lead + words)[slice(*found.span)], found)
    return None


def together(parts: Sequence[When], turn: Turn, *, mornings: bool = False) -> When | None:
    """One time that was said in parts: "tomorrow, remind me to call at five"."""
    if len(parts) == 1:
        return parts[0]
    words = parts[0].words
    for part in parts[1:]:
        words = BOOK.say(turn.language, "time_parts", first=words, second=part.words)
    return time_of(words, turn, mornings=mornings)


async def settle(when: When | None, turn: Turn, finish: Finish, *, mornings: bool = False) -> Plan:
    """`finish`, once there is one moment that is still to come."""
    language = turn.language
    if when is None or when.mention.grain is not Grain.MOMENT:
        if when and when.mention.end.timestamp() <= turn.now.timestamp():
            return decline(language, "passed_day")
        return _ask(when, turn, finish, mornings)
    return refusal(when.mention, turn) or await finish(when, turn)


def _ask(known: When | None, asked: Turn, finish: Finish, mornings: bool) -> Plan:
    async def answer(turn: Turn) -> Plan | None:
        # "7" has no language of its own.
        turn = replace(turn, language=asked.language)
        said = time_of(turn.text, turn, mornings=mornings)
        if said is None:
            return None
        whole = together([known, said], turn, mornings=mornings) if known else None
        if known and not whole and not said.mention.dated:
            return decline(turn.language, "unclear_time")
        return await settle(whole or said, turn, finish, mornings=mornings)

    has_day = known is not None and known.mention.grain in (Grain.DAY, Grain.PART)
    key = "ask_hour" if has_day else "ask_when"
    return Plan(question=Question(REPLIES.say(asked.language, key), answer))
