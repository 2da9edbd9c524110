"""One clause of a recalled memory, with what the others tell about it."""

from dataclasses import dataclass, field
from datetime import datetime

from jeremy.language.text import fold
from jeremy.memory.extract.assertions import Assertion, topic
from jeremy.memory.extract.clauses import Clause
from jeremy.memory.extract.tokens import Token, Tokens
from jeremy.memory.model import Record


@dataclass(eq=False)
class Memo:
    """One clause of one memory."""

    record: Record
    clause: Clause
    assertion: Assertion | None
    meaning: float = 0.0  # The cosine between the memory and the question.
    closed: bool = False  # The store knows that it has been replaced.
    successor: "Memo | None" = None
    # For a word of the clause, the other ways to speak of the same being.
    aliases: dict[Token, list[Token]] = field(default_factory=dict)
    owners: list[Token] = field(default_factory=list)  # The same, for a name in those ways.

    @property
    def speaker(self) -> str:
        return fold(self.record.speaker or "")

    @property
    def topic(self) -> Tokens:
        return topic(self.clause)

    @property
    def tokens(self) -> list[Token]:
        """Its words, with a subject that it only implies."""
        return [
            *(t for t in self.clause.subject if t not in self.clause.tokens),
            *self.clause.tokens,
        ]

    @property
    def stale(self) -> bool:
        return self.closed or self.successor is not None or self.clause.marked("former")

    @property
    def order(self) -> tuple[datetime, str]:
        return self.record.order
