"""The conversations under way."""

from collections.abc import Iterator
from datetime import timedelta
from uuid import uuid4

from jeremy.core.clock import Clock
from jeremy.core.signal import Signal
from jeremy.core.turn import Conversation

ENDS_AFTER = timedelta(minutes=10)
_MOST = 200


class Conversations:
    """One ends after ten minutes of silence, or when it is the oldest of too many."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: dict[str, tuple[Conversation, float]] = {}  # Longest silent first.
        self.ended: Signal[Conversation] = Signal()

    def __iter__(self) -> Iterator[Conversation]:
        return (conversation for conversation, _ in self._open.values())

    def find(self, conversation_id: str | None) -> Conversation:
        """The one with this id, or a new one that isn't kept until `keep`."""
        self.sweep()
        if conversation_id in self._open:
            return self._open[conversation_id][0]
        return Conversation(conversation_id or uuid4().hex)

    def keep(self, conversation: Conversation) -> None:
        self._open.pop(conversation.id, None)
        self._open[conversation.id] = conversation, self._clock.now().timestamp()

    def sweep(self) -> None:
        oldest = self._clock.now().timestamp() - ENDS_AFTER.total_seconds()
        for conversation, used in list(self._open.values()):
            if used > oldest and len(self._open) <= _MOST:
                return
            del self._open[conversation.id]
            self.ended.send(conversation)
