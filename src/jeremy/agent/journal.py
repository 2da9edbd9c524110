"""What a turn leaves behind, in its conversation and on disk, and the erasing of both."""

import secrets
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from jeremy.agent.audience import Audience
from jeremy.agent.conversations import Conversations
from jeremy.agent.records import Records, TurnRecord, covers
from jeremy.core.ports import Forgotten
from jeremy.core.reply import NOBODY, Reply
from jeremy.core.request import Response
from jeremy.core.turn import Conversation, Exchange, Trace, Turn


class Journal:
    def __init__(self, conversations: Conversations, records: Records | None) -> None:
        self._conversations = conversations
        self._records = records
        self._under_way: dict[int, Trace] = {}
        self.edition = secrets.token_hex(8)  # It changes with each forgetting.

    @contextmanager
    def watching(self, turn: Turn) -> Iterator[None]:
        """Let the turn know of whatever is forgotten while it runs."""
        self._under_way[id(turn)] = turn.trace
        try:
            yield
        finally:
            del self._under_way[id(turn)]

    def close_turn(self, turn: Turn, response: Response, reply: Reply) -> None:
        exchange = Exchange(response.heard, reply, response.route, turn.now, response.origin)
        if turn.trace.heard.is_nobodys:
            exchange = replace(exchange, heard="", origin=reply.origin)
        turn.conversation.exchanges.append(exchange)
        # Talk that wasn't meant for Jeremy is nobody's business.
        if response.reply or response.actions or not turn.request.overheard:
            self.record(turn, response)

    def record(self, turn: Turn, response: Response) -> None:
        if self._records:
            self._records.add(TurnRecord.of(turn, response))

    def exchanges(self, conversation_id: str, audience: Audience) -> list[Exchange]:
        """What is left of a conversation that is under way."""
        exchanges = self._conversations.find(conversation_id).exchanges
        return [each for each in exchanges if audience.may_have(each.origin)]

    async def latest(self, limit: int, audience: Audience) -> list[TurnRecord]:
        if self._records is None:
            return []
        return await self._records.latest(limit, lambda each: audience.may_have(each.origin))

    def erase(self, forgotten: Forgotten) -> Awaitable[None] | None:
        self.edition = secrets.token_hex(8)
        for trace in self._under_way.values():
            trace.heard |= NOBODY  # A request to forget repeats the words.
            trace.forgotten.update(forgotten.memory_ids)
        for conversation in self._conversations:
            _erase_from(conversation, forgotten)
        return self._records.erase(forgotten) if self._records else None


def _erase_from(conversation: Conversation, forgotten: Forgotten) -> None:
    exchanges = conversation.exchanges
    gone = [
        each
        for each in exchanges
        if covers(forgotten, each.origin, each.at, f"{each.heard} {each.reply.text}")
    ]
    # A question that waits, and what "that" means, come from the last turn.
    if gone and gone[-1] is exchanges[-1]:
        conversation.pending = None
        conversation.last_intent = conversation.last_turn = None
    for exchange in gone:
        exchanges.remove(exchange)
