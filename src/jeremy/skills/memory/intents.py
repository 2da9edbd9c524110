"""What people ask of the household's memory."""

from dataclasses import dataclass
from datetime import timedelta

from jeremy.core.intent import Intent, Said, Stakes
from jeremy.language.slots import When


@dataclass(frozen=True)
class Tell(Intent):
    """A statement of a lasting fact."""

    topic = "remember"
    stakes = Stakes.CHANGES
    akin = ("Remember",)
    said: Said = Said()


@dataclass(frozen=True)
class Remember(Intent):
    """A request to keep some words, whatever they are."""

    topic = "remember"
    stakes = Stakes.CHANGES
    akin = ("Tell",)
    verbatim = True
    said: Said = Said()
    fact: str = ""
    private: bool = False


@dataclass(frozen=True)
class Recall(Intent):
    """A question that only the household could have answered."""

    topic = "remember"
    checks_itself = True
    otherwise = ("AskEvents", "ReadList", "AskHome")
    said: Said = Said()
    earlier: bool = False  # It asks how things were before they changed.


@dataclass(frozen=True)
class AskAbout(Intent):
    topic = "remember"
    subject: str = ""
    told: bool = False  # It can only mean what the household has said, and no general knowledge.


@dataclass(frozen=True)
class AskRecap(Intent):
    topic = "remember"
    when: When = When()
    length: timedelta | None = None  # The stretch that has just gone by.
    lately: bool = False


@dataclass(frozen=True)
class ForgetLast(Intent):
    topic = "remember"
    stakes = Stakes.DESTROYS
    said: Said = Said()


@dataclass(frozen=True)
class ForgetAbout(Intent):
    """Forget a subject, a stretch of time, or everything."""

    topic = "remember"
    stakes = Stakes.DESTROYS
    said: Said = Said()
    subject: str = ""
    when: When = When()
    length: timedelta | None = None
    everything: bool = False


@dataclass(frozen=True)
class Contradict(Intent):
    """What Jeremy has just said is wrong."""

    topic = "remember"
    stakes = Stakes.DESTROYS


@dataclass(frozen=True)
class TellGuests(Intent):
    """Guests may hear a memory: that on `subject`, or else the one just told or heard."""

    topic = "remember"
    stakes = Stakes.DESTROYS  # What a guest has heard can't be taken back.
    said: Said = Said()
    subject: str = ""
    refused: bool = False


@dataclass(frozen=True)
class SameName(Intent):
    """Two names are one person or thing. With neither said, they are the two just heard of."""

    topic = "remember"
    stakes = Stakes.CHANGES
    name: str = ""
    other: str = ""


@dataclass(frozen=True)
class GiveName(Intent):
    topic = "remember"
    stakes = Stakes.CHANGES
    name: str = ""
    bare: bool = False  # As "I'm Anna", whose shape "I'm vegan" has too.


@dataclass(frozen=True)
class AskName(Intent):
    topic = "remember"
