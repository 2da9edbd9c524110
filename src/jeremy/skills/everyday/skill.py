"""What anybody would expect an assistant to answer."""

from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.reply import Reply
from jeremy.core.skill import Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.skills.everyday.arithmetic import calculate
from jeremy.skills.everyday.dates import tell_the_time
from jeremy.skills.everyday.units import convert
from jeremy.skills.everyday.words import BOOK

# Each has a reply of the same name.
_SMALL_TALK = (
    *("Abilities", "Hello", "GoodMorning", "GoodNight", "Goodbye", "Thanks", "HowAreYou"),
    *("WhoAreYou", "AreYouThere", "NeverMind"),
)


class SayAgain(Call):
    """Repeat the last reply."""


class Reckoning(Skill):
    """Its sentences are exact, so it goes before skills that would take "100 °F" for a reading."""

    rank = Rank.SCHEDULE

    async def match(self, turn: Turn) -> Plan | None:
        text, language = turn.text, turn.language
        return tell_the_time(turn) or convert(text, turn.locale) or calculate(text, language)


class SmallTalk(Skill):
    rank = Rank.EVERYDAY

    def tools(self) -> Sequence[Tool[Any]]:
        return (Tool("say_again", SayAgain, _say_again),)

    async def match(self, turn: Turn) -> Plan | None:
        found = BOOK.first(turn.text, turn.language, "Again", *_SMALL_TALK)
        if found and found.intent == "Again":
            return _again(turn)
        return Plan(reply=BOOK.say(turn.language, found.intent)) if found else None


def _again(turn: Turn) -> Plan:
    if not _last_reply(turn).text:
        return Plan(reply=BOOK.say(turn.language, "nothing_said"), declined=True)
    return Plan((SayAgain(),))


async def _say_again(_: SayAgain, turn: Turn) -> Result:
    last = _last_reply(turn)
    return Result(last.text, origin=last.origin)


def _last_reply(turn: Turn) -> Reply:
    replies = (each.reply for each in reversed(turn.conversation.exchanges))
    return next((reply for reply in replies if reply.text), Reply(""))
