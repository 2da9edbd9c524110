"""What somebody wants, as a typed value. Parsers make intents, and skills make plans of them."""

from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import ClassVar, Self

from jeremy.core.reply import PUBLIC, Origin


class Stakes(Enum):
    """What a wrong reading would cost, and so how sure the reader has to be."""

    READS = auto()
    CHANGES = auto()
    DESTROYS = auto()


@dataclass(frozen=True)
class Said:
    """The whole clause, for a skill that keeps it or passes it on unread."""

    words: str = ""


@dataclass(frozen=True)
class Intent:
    """A subclass's name is its label in the examples, and its fields are its slots.

    Every field has a default, which means "not said".
    """

    topic: ClassVar[str]  # Names its phrasebook, and the slot tagger that it shares.
    stakes: ClassVar[Stakes] = Stakes.READS
    # Choices that stay unsaid unless the words speak for a value, however much likelier one is.
    never_guessed: ClassVar[tuple[str, ...]] = ()
    # The intents that the words may also be, if this one finds nothing. No wording tells whether a
    # birthday is in the calendar or in memory.
    otherwise: ClassVar[tuple[str, ...]] = ()
    # Its skill declines unless it has the answer, so even an unlikely reading is worth a look.
    checks_itself: ClassVar[bool] = False
    # The intents that come to much the same, so that belief in them is no doubt about this one.
    akin: ClassVar[tuple[str, ...]] = ()
    # Its sentence is text to keep, so an "and", a time or an "if" in it divides nothing.
    verbatim: ClassVar[bool] = False

    def includes_memory(self) -> bool:
        """Whether its answer has what the household told too, so that memory needn't go first."""
        return False

    def followed_by(self, later: Self) -> Self:
        """This request, with what a follow-up or an answer said in place of what it had."""
        said = {
            field.name: value
            for field in fields(later)
            if (value := getattr(later, field.name)) != field.default
        }
        return replace(self, **said)


@dataclass(frozen=True)
class Chat(Intent):
    """Small talk or general knowledge, which is left to the language model."""

    topic = "unsupported"
    said: Said = Said()


@dataclass(frozen=True)
class Remark(Intent):
    """Words that ask for nothing, and aren't worth keeping."""

    topic = "unsupported"


@dataclass(frozen=True)
class Reading:
    """What a parser makes of some words."""

    intent: Intent
    confidence: float = 1.0
    quoted: tuple[str, ...] = ()  # Names, items and messages: their mood isn't the sentence's.


@dataclass(frozen=True)
class AskFor:
    """A skill's question for a slot. The next turn fills it, and the skill plans again."""

    text: str
    intent: Intent
    slot: str
    origin: Origin = PUBLIC  # Of `text`.
