"""A question about the home, with its names resolved."""

from typing import Literal

from jeremy.core.plan import Call
from jeremy.home.conditions import Condition, Limit
from jeremy.home.model import Period
from jeremy.skills.questions.intents import Ask, Degree, Quantifier

ABOUT_CHANGES = (Ask.WHEN, Ask.TIMES, Ask.HOW_LONG)
COMPARATIVES = (Degree.COMPARATIVE, Degree.COMPARATIVE_THEN)


class Query(Call):
    """Read the home."""

    ask: Ask
    entity_ids: tuple[str, ...]
    states: tuple[str, ...] = ()
    quantity: str = ""
    limit: Limit | None = None
    detail: str = ""  # An attribute that is no number: `colour`, `mode` or `source`.
    quantifier: Quantifier | None = None
    negated: bool = False
    rising: bool | None = None  # "Warm" rather than "cold", "high" rather than "low".
    degree: Degree | None = None
    period: Period | None = None  # In the past. A moment starts as it ends.
    by_place: bool = False  # Rooms were asked about, so the answer names rooms and not devices.
    named_rooms: frozenset[str] = frozenset()  # These are called by name, and not "outside".
    unit: Literal["", "°C", "°F"] = ""  # If not the household's.

    @property
    def condition(self) -> Condition:
        return Condition(
            entity_ids=self.entity_ids,
            states=self.states,
            limit=self.limit,
            every=self.quantifier is Quantifier.EVERY,
            negated=self.negated,
        )
