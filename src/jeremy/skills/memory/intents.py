"""What people ask of the household's memory."""

from dataclasses import dataclass

from jeremy.core.intent import Intent, Stakes


@dataclass(frozen=True)
class Tell(Intent):
    """A statement of a lasting fact."""

    topic = "remember"
    stakes = Stakes.CHANGES


@dataclass(frozen=True)
class Recall(Intent):
    """A question that only the household could have answered."""

    topic = "remember"
