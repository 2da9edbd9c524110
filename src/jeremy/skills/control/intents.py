"""What can be asked of the home's devices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from jeremy.core.intent import Intent, Stakes
from jeremy.home.changes.order import Command


@dataclass(frozen=True)
class ChangeDevices(Intent):
    """Commands that are carried out together, or not at all."""

    topic = "control"
    stakes = Stakes.CHANGES
    commands: tuple[Command, ...] = ()
    wording: str = ""  # What was asked, less names and remarks, for the gate to judge.
    room: str = ""  # One that a remark puts the speaker in.
    amends: bool = False  # It takes the place of the last turn's command.
    withdrawn: bool = False  # It came with a "don't" or a "never mind".
    implied: bool = False  # The words leave some of it unsaid, or hold more: it is only offered.
    may_be_misheard: bool = False  # It is surely a command, so a name that is near will do.
    explains: bool = False  # Its names are surely names, so one that is unknown is said to be.


class Feeling(StrEnum):
    COLD = auto()
    HOT = auto()
    DARK = auto()
    BRIGHT = auto()
    LOUD = auto()
    QUIET = auto()
    STUFFY = auto()
    DRY = auto()


@dataclass(frozen=True)
class Wish(Intent):
    """A complaint that a device could answer. `target` is a room or the device."""

    topic = "control"
    stakes = Stakes.CHANGES
    feeling: Feeling | None = None
    target: str = ""


@dataclass(frozen=True)
class Undo(Intent):
    topic = "control"
    stakes = Stakes.DESTROYS


@dataclass(frozen=True)
class TeachNickname(Intent):
    topic = "nicknames"
    stakes = Stakes.CHANGES
    verbatim = True
    device: str = ""
    nickname: str = ""


@dataclass(frozen=True)
class ForgetNickname(Intent):
    topic = "nicknames"
    stakes = Stakes.CHANGES
    nickname: str = ""


@dataclass(frozen=True)
class StockRequest(Intent):
    """A sentence of home-assistant-intents, in a language that has no reader here."""

    topic = "control"
    stakes = Stakes.CHANGES
    name: str = ""  # As "HassTurnOn".
    values: Mapping[str, Any] = field(default_factory=dict)
    said: Mapping[str, Any] = field(default_factory=dict)  # The slots' words, for the reply.
    response: str = ""  # The key of the reply.
