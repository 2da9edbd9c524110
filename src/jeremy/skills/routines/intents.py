"""What can be asked of routines."""

from dataclasses import dataclass, field

from jeremy.core.intent import Intent, Said, Stakes
from jeremy.language.slots import When


@dataclass(frozen=True)
class RunRoutine(Intent):
    """With a time, it is scheduled."""

    topic = "routines"
    stakes = Stakes.CHANGES
    name: str = ""
    when: When = field(default=When())


@dataclass(frozen=True)
class SayPhrase(RunRoutine):
    """The user has made these very words a command, so the gate doesn't judge their mood."""


@dataclass(frozen=True)
class TeachRoutine(Intent):
    """All that is said after the phrase is its steps, so that none can be lost."""

    topic = "routines"
    stakes = Stakes.CHANGES
    verbatim = True
    phrase: str = ""
    said: Said = field(default=Said())


@dataclass(frozen=True)
class AskRoutines(Intent):
    """What one does, or with no name, which there are."""

    topic = "routines"
    name: str = ""


@dataclass(frozen=True)
class DeleteRoutine(Intent):
    topic = "routines"
    stakes = Stakes.DESTROYS
    name: str = ""
