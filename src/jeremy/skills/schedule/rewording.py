"""Times that have to be put another way before they can be read, and those that can't be."""

from itertools import pairwise

from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.times import cut
from jeremy.skills.schedule.clauses import about, is_asked, touched
from jeremy.skills.schedule.timing import times_in
from jeremy.skills.schedule.wording import BOOK, decline


def with_time_corrected(turn: Turn) -> Turn:
    """Of "at 11, no wait, at 10", only the second time is left."""
    thoughts = BOOK.find("second-thought", turn.text, turn.language)
    for first, second in pairwise(times_in(turn.text, turn) if thoughts else ()):
        (start, end), resumes = first.mention.phrase, second.mention.phrase[0]
        if any(found.start() <= end + 1 and found.end() >= resumes - 1 for found in thoughts):
            return about(turn, cut(turn.text, [(start, resumes)]))
    return turn


def by_the_sun(turn: Turn) -> Turn | None:
    """ "At sunset" is something to watch for."""
    for name, event in BOOK.data(turn.language)["sun"].items():
        for found in BOOK.find(name, turn.text, turn.language):
            return about(turn, turn.text[: found.start()] + event + turn.text[found.end() :])
    return None


async def decline_untimed(turn: Turn, runner: Runner) -> Plan | None:
    """Says why nothing happens, for a command that is clear in all but its time."""
    found = BOOK.first(turn.text, turn.language, "Untimed")
    if found is None or not mood.is_command(turn.text, turn.language):
        return None
    inner = about(turn, found.slots["command"])
    plan = await runner.plan(inner)
    is_clear = plan and touched(plan) and is_asked(plan, inner)
    return decline(turn.language, "untimed") if is_clear else None
