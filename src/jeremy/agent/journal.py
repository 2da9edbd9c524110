"""What a turn leaves behind, in its conversation and on disk, and the erasing of both."""

from collections.abc import Iterator
from contextlib import contextmanager

from jeremy.agent.conversations import Conversations
from jeremy.agent.records import Records, TurnRecord, covers
from jeremy.core.ports import Forgotten
from jeremy.core.request import Response
from jeremy.core.turn import Exchange, Turn


class Journal:
    def __init__(self, conversations: Conversations, records: Records | None) -> None:
        self._conversations = conversations
        self._records = records
        self._erasing: dict[int, bool] = {}  # For each turn under way: was anything forgotten?

    @contextmanager
    def watching(self, turn: Turn) -> Iterator[None]:
        """A request to forget repeats the words, so it can't be kept either."""
        self._erasing[id(turn)] = False
        try:
            yield
        finally:
            del self._erasing[id(turn)]

    def close_turn(self, turn: Turn, response: Response, *, secret: bool) -> None:
        wordless = self._erasing[id(turn)]
        if not wordless:
            turn.conversation.exchanges.append(
                Exchange(response.heard, response.reply, response.route, turn.now, response.private)
            )
        # Talk that wasn't meant for Jeremy is nobody's business.
        if response.reply or response.actions or not turn.request.overheard:
            self.record(turn, response, wordless=wordless or secret)

    def record(self, turn: Turn, response: Response, *, wordless: bool = False) -> None:
        if self._records:
            self._records.add(TurnRecord.of(turn, response, wordless=wordless))

    def erase(self, forgotten: Forgotten) -> None:
        self._erasing = dict.fromkeys(self._erasing, True)
        # An answer may give a memory in other words, so every private exchange goes.
        for conversation in self._conversations:
            kept = [e for e in conversation.exchanges if not covers(forgotten, e.at, e.heard)]
            conversation.exchanges.clear()
            conversation.exchanges.extend(exchange for exchange in kept if not exchange.private)
        if self._records:
            self._records.erase(forgotten)
