"""The first two tiers of understanding: every skill's sentences, then every skill's guesses."""

import logging

from jeremy.core.plan import Plan
from jeremy.core.request import Route
from jeremy.core.skill import Rank, Skill
from jeremy.core.turn import Turn

_LOGGER = logging.getLogger(__name__)


class Skills:
    def __init__(self) -> None:
        self._skills: list[Skill] = []

    def add(self, skill: Skill) -> None:
        self._skills = sorted([*self._skills, skill], key=lambda each: each.rank)

    async def understand(self, turn: Turn, tiers: set[Route]) -> tuple[Plan, Route] | None:
        """A call for help is heard whichever tiers are on."""
        for route in (Route.SENTENCES, Route.EXAMPLES):
            for skill in self._skills:
                if route not in tiers and skill.rank is not Rank.SAFETY:
                    continue
                if plan := await _read(skill, route, turn):
                    return plan, route
        return None


async def _read(skill: Skill, route: Route, turn: Turn) -> Plan | None:
    if skill.languages is not None and turn.language not in skill.languages:
        return None
    try:
        return await (skill.match if route is Route.SENTENCES else skill.guess)(turn)
    except Exception:
        _LOGGER.exception("The skill %s failed", type(skill).__name__)
        return None
