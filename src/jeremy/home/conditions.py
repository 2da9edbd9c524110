"""Something about the home that is true or false, kept by watches and routines."""

import operator
from collections.abc import Callable, Mapping
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from jeremy.core.turn import Turn
from jeremy.home.measures import VALUE, Measure, measure, quantities
from jeremy.home.model import Entity, Home
from jeremy.home.states import NO_STATE, true_states

Comparison = Literal["above", "below", "at_least", "at_most", "equal"]
_TESTS: Mapping[Comparison, Callable[[float, float], bool]] = {
    "above": operator.gt,
    "below": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
    "equal": lambda value, limit: abs(value - limit) < 0.5,
}


class Limit(BaseModel):
    """A bound on one of the quantities of `home.measures`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    quantity: str = VALUE
    comparison: Comparison
    value: float
    unit: str = ""  # Kept so that a change of the household's unit doesn't move the bound.

    def admits(self, found: Measure) -> bool:
        return _TESTS[self.comparison](found.in_unit(self.unit).value, self.value)


class Condition(BaseModel):
    """Any (or `every` one) of some entities is in one of `states`, or within `limit`.

    With both, an entity that doesn't report the limit's quantity is judged by its state.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    entity_ids: tuple[str, ...] = Field(min_length=1)
    states: tuple[str, ...] = ()  # Words of `home.states`.
    limit: Limit | None = None
    every: bool = False
    negated: bool = False  # Applies to each entity: "nobody is home" is every one not home.

    def holds(self, home: Home) -> bool | None:
        """None if it can't be told, because an entity is gone, unavailable or out of date."""
        verdicts = {
            self.holds_for(home.entities[entity_id], home.layout.temperature_unit)
            if entity_id in home.entities and not home.problem(entity_id)
            else None
            for entity_id in self.entity_ids
        }
        deciding = not self.every
        if deciding in verdicts:
            return deciding
        return None if None in verdicts else not deciding

    def holds_for(self, entity: Entity, temperature_unit: str) -> bool | None:
        """The verdict on one entity, which may be the old side of a change."""
        if self.limit and (not self.states or self.limit.quantity in quantities(entity)):
            found = measure(entity, self.limit.quantity, temperature_unit)
            return None if found is None else self.limit.admits(found) != self.negated
        if entity.state in NO_STATE and "unavailable" not in self.states:
            return None
        return true_states(entity).isdisjoint(self.states) == self.negated


ConditionReader = Callable[[str, Turn], Condition | None]  # None if the words are no one test.
