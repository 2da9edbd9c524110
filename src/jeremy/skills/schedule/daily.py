"""A reminder for "twice a day", which needs that many hours."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from jeremy.core.plan import Plan, Question
from jeremy.core.turn import Turn
from jeremy.language.times import Grain
from jeremy.skills.schedule.bounds import read_bounds
from jeremy.skills.schedule.clauses import about
from jeremy.skills.schedule.timing import times_in
from jeremy.skills.schedule.wording import BOOK, decline


async def so_often_a_day(turn: Turn, read: Callable[[Turn], Awaitable[Plan | None]]) -> Plan | None:
    """`read` gets the sentence with "every day" and the hours in the place of those words."""
    text, language = turn.text, turn.language
    found = BOOK.find("reminding", text, language) and BOOK.find("so-often", text, language)
    if not found or len(found) > 1:
        return None
    before, after = text[: found[0].start()], text[found[0].end() :]
    count = BOOK.value("so-often", found[0][0], language)

    reworded = about(turn, before + BOOK.say(language, "daily") + after)
    if not ((daily := await read(reworded)) and daily.calls):
        return None
    times = (when.mention for when in times_in(read_bounds(reworded)[0].text, turn))
    if any(time.grain is Grain.MOMENT or not time.repeat for time in times):
        # In "remind me at 5 that the dog eats twice a day", the words are the reminder's.
        return daily if len(daily.calls) == count else None

    async def answer(reply: Turn) -> Plan | None:
        if not (said := BOOK.first(reply.text, language, "Hours")):
            return None
        words = BOOK.say(language, "daily_at", hours=said.slots["hours"])
        plan = await read(about(replace(reply, language=language), before + words + after))
        # Fewer reminders than were asked for would leave out a dose.
        return plan if plan and len(plan.calls) == count else decline(language, "unclear_time")

    return Plan(question=Question(BOOK.say(language, "ask_hours", count=count), answer))
