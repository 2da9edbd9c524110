"""A question about the home, with its names resolved."""

from enum import StrEnum
from typing import Literal

from jeremy.core.plan import Call
from jeremy.home.conditions import Condition, Limit
from jeremy.home.model import Period
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.tokens import Tokens

BOOK = Phrasebook("questions")


class Ask(StrEnum):
    """What is wanted. When a sentence has the words of several, the first here wins."""

    TIMES = "times"
    HOW_LONG = "how_long"
    WHEN = "when"
    COUNT = "count"
    WHERE = "where"
    WHO = "who"
    WHICH = "which"
    WHAT = "what"
    TELL = "tell"
    WHETHER = "whether"


class Query(Call):
    """Read the home."""

    ask: Ask
    entity_ids: tuple[str, ...]
    states: tuple[str, ...] = ()
    quantity: str = ""
    limit: Limit | None = None
    detail: str = ""  # An attribute that is no number: `colour`, `mode` or `source`.
    quantifier: Literal["", "any", "every"] = ""
    negated: bool = False
    rising: bool | None = None  # "Warm" rather than "cold", "high" rather than "low".
    degree: Literal["", "comparative", "superlative", "average"] = ""
    period: Period | None = None  # In the past. A moment starts as it ends.
    by_place: bool = False  # Rooms were asked about, so the answer names rooms and not devices.
    said: Tokens = Tokens()  # For a follow-up to build on.

    @property
    def condition(self) -> Condition:
        return Condition(
            entity_ids=self.entity_ids,
            states=self.states,
            limit=self.limit,
            every=self.quantifier == "every",
            negated=self.negated,
        )
