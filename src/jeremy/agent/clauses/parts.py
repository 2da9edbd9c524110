"""What planning one part of a sentence needs of the planner."""

from collections.abc import Collection
from typing import Protocol

from jeremy.core.intent import Intent, Reading
from jeremy.core.plan import Plan
from jeremy.core.request import Route
from jeremy.core.turn import Turn
from jeremy.home.names import Names


class PartPlanner(Protocol):
    names: Names

    async def understand(
        self, turn: Turn, tiers: Collection[Route] = ...
    ) -> tuple[Plan, Route] | None: ...

    async def plan(self, reading: Reading, turn: Turn) -> Plan | None: ...


def intent_of(plan: Plan | None) -> Intent | None:
    return plan.reading.intent if plan and plan.reading else None
