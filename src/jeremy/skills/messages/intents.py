"""Requests to pass some words on."""

from dataclasses import dataclass

from jeremy.core.intent import Intent, Said, Stakes


@dataclass(frozen=True)
class Broadcast(Intent):
    """To be said aloud, unless the person that it is for is only to be reached by phone."""

    topic = "broadcast"
    stakes = Stakes.CHANGES
    verbatim = True
    to: tuple[str, ...] = ()  # Rooms, floors and people.
    message: str = ""
    said: Said = Said()


@dataclass(frozen=True)
class SendMessage(Intent):
    topic = "broadcast"
    stakes = Stakes.CHANGES
    verbatim = True
    to: tuple[str, ...] = ()
    message: str = ""
    said: Said = Said()
