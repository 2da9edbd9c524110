"""Greetings, jokes, spelling, and saying the last reply again."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from jeremy.core.intent import AskFor, Intent
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.reply import Reply
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook

_BOOK = Phrasebook("everyday")
_MOST_LETTERS = 60


class Courtesy(StrEnum):
    """Each has a reply of the same name."""

    HELLO = auto()
    MORNING = auto()
    NIGHT = auto()
    GOODBYE = auto()
    THANKS = auto()
    HOW_ARE_YOU = auto()
    WHO_ARE_YOU = auto()
    ARE_YOU_THERE = auto()
    ABILITIES = auto()
    NEVER_MIND = auto()


@dataclass(frozen=True)
class Pleasantry(Intent):
    topic = "everyday"
    kind: Courtesy | None = None


@dataclass(frozen=True)
class TellJoke(Intent):
    topic = "everyday"


@dataclass(frozen=True)
class Spell(Intent):
    topic = "everyday"
    word: str = ""


@dataclass(frozen=True)
class SayAgain(Intent):
    topic = "everyday"


class RepeatReply(Call):
    """Repeat the last reply."""


class SmallTalk(Skill):
    intents = (Pleasantry, TellJoke, Spell, SayAgain)

    def tools(self) -> Sequence[Tool[Any]]:
        return (Tool("say_again", RepeatReply, _say_again),)

    async def plan(self, intent: Intent, turn: Turn) -> Plan | AskFor:
        if isinstance(intent, Pleasantry):
            return Plan(reply=_BOOK.say(turn.language, intent.kind or Courtesy.HELLO))
        if isinstance(intent, TellJoke):
            return Plan(reply=_joke(turn))
        if isinstance(intent, Spell):
            return _spell(intent, turn.language)
        if not _last_reply(turn).text:
            return Plan(reply=_BOOK.say(turn.language, "nothing_said"), declined=True)
        return Plan((RepeatReply(),))


def _joke(turn: Turn) -> str:
    jokes: list[str] = _BOOK.data(turn.language)["jokes"]
    told = {each.reply.text for each in turn.conversation.exchanges}
    return random.choice([joke for joke in jokes if joke not in told] or jokes)


def _spell(intent: Spell, language: str) -> Plan | AskFor:
    """Chinese is spelled in pinyin."""
    word = intent.word.strip("'\"“”‘’ ")
    parts = word.split()
    if not word.isascii():
        from pypinyin import lazy_pinyin  # Its tables take tens of megabytes.

        parts = " ".join(lazy_pinyin(word[: _MOST_LETTERS + 1], v_to_u=True)).split()
    spelled = [", ".join(filter(str.isalnum, part.upper())) for part in parts]
    if not any(spelled):
        return AskFor(_BOOK.say(language, "which_word"), intent, "word")
    if len("".join(parts)) > _MOST_LETTERS or len(word) > _MOST_LETTERS:
        return Plan(reply=_BOOK.say(language, "too_long_to_spell"), declined=True)
    name = word[0].upper() + word[1:]
    return Plan(reply=_BOOK.say(language, "spelled", word=name, letters="; ".join(spelled)))


async def _say_again(_: RepeatReply, turn: Turn) -> Result:
    last = _last_reply(turn)
    return Result(last.text, origin=last.origin)


def _last_reply(turn: Turn) -> Reply:
    replies = (each.reply for each in reversed(turn.conversation.exchanges))
    return next((reply for reply in replies if reply.text), Reply(""))
