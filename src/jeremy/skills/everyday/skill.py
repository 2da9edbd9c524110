"""What anybody would expect an assistant to answer."""

from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Call, Plan, Result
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


class RepeatPrivate(Call):
    """As a private tool, it is refused to a guest, and its words stay private."""

    text: str


class Reckoning(Skill):
    """Its sentences are exact, so it goes before skills that would take "100 °F" for a reading."""

    rank = Rank.SCHEDULE

    async def match(self, turn: Turn) -> Plan | None:
        text, language = turn.text, turn.language
        return tell_the_time(turn) or convert(text, turn.locale) or calculate(text, language)


class SmallTalk(Skill):
    rank = Rank.EVERYDAY

    def tools(self) -> Sequence[Tool[Any]]:
        return (Tool("say_again", RepeatPrivate, _repeat_private, private=True),)

    async def match(self, turn: Turn) -> Plan | None:
        found = BOOK.first(turn.text, turn.language, "Again", *_SMALL_TALK)
        if found and found.intent == "Again":
            return _again(turn)
        return Plan(reply=BOOK.say(turn.language, found.intent)) if found else None


def _again(turn: Turn) -> Plan:
    last = next((each for each in reversed(turn.conversation.exchanges) if each.reply), None)
    if last is None:
        return Plan(reply=BOOK.say(turn.language, "nothing_said"), declined=True)
    return Plan((RepeatPrivate(text=last.reply),)) if last.private else Plan(reply=last.reply)


async def _repeat_private(call: RepeatPrivate, turn: Turn) -> Result:
    return Result(call.text)
