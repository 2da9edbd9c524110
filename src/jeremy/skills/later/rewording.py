"""Times that have to be put another way before they can be read, and those that can't be."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.times import cut, find_lengths, say_duration
from jeremy.skills.later.clauses import BOOK, about, is_asked, touched
from jeremy.skills.later.timing import times_in
from jeremy.skills.schedule.calls import Add
from jeremy.skills.schedule.wording import decline

_MOST_TIMES = 6
LENGTH = "§"  # Stands for a length of time in the sentences.


def with_lengths(turn: Turn) -> Iterator[tuple[str, timedelta | None]]:
    """The sentence with each of its lengths in turn marked, and then as it is."""
    for length in find_lengths(turn.text, turn.language):
        start, end = length.span
        yield turn.text[:start] + LENGTH + turn.text[end:], length.duration
    yield turn.text, None


def with_time_corrected(turn: Turn) -> Turn:
    """Of "at 11, no wait, at 10", only the second time is left."""
    thoughts = BOOK.find("second-thought", turn.text, turn.language)
    for first, second in pairwise(times_in(turn.text, turn) if thoughts else ()):
        (start, end), resumes = first.mention.phrase, second.mention.phrase[0]
        if any(found.start() <= end + 1 and found.end() >= resumes - 1 for found in thoughts):
            return about(turn, cut(turn.text, [(start, resumes)]))
    return turn


def one_for_each_time(turn: Turn) -> list[Turn]:
    """Of "at 8 am and 8 pm", the sentence with each. Empty if it has no such list."""
    text, turns = turn.text, []
    for listed in BOOK.find("clocks", text, turn.language)[:1]:
        before, after, part = text[: listed.start()], text[listed.end() :], ""
        for clock in BOOK.find("clock", listed[0], turn.language)[:_MOST_TIMES]:
            # In 晚上七点和八点, the part of the day holds until another is named.
            own = BOOK.find("day-part", clock[0], turn.language)
            turns.append(about(turn, before + ("" if own else part) + clock[0] + after))
            part = own[0][0] if own else part
    return turns


def as_plain_command(turn: Turn) -> Turn | None:
    """ "Leave the fan on until ten" is "turn on the fan until ten"."""
    plain = BOOK.data(turn.language)["plainly"]
    for text, length in with_lengths(turn):
        if found := BOOK.first(text, turn.language, *plain):
            words = plain[found.intent].format(**found.slots)
            said = say_duration(length, turn.language) if length else ""
            return about(turn, words.replace(LENGTH, said))
    return None


def by_the_sun(turn: Turn) -> Turn | None:
    """ "At sunset" is something to watch for."""
    for name, words in BOOK.data(turn.language)["sun"].items():
        for found in BOOK.find(name, turn.text, turn.language):
            return about(turn, turn.text[: found.start()] + words + turn.text[found.end() :])
    return None


async def decline_untimed(turn: Turn, runner: Runner) -> Plan | None:
    """Says why nothing happens, for a command that is clear in all but its time."""
    found = BOOK.first(turn.text, turn.language, "Untimed")
    if found is None or not mood.is_command(turn.text, turn.language):
        return None
    inner = about(turn, found.slots["command"])
    plan = await runner.plan(inner)
    is_clear = (
        plan
        and (touched(plan) or any(isinstance(c, Add) for c in plan.calls))
        and is_asked(plan, inner)
    )
    return decline(turn.language, "untimed") if is_clear else None
