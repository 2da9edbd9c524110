"""Sentences that the user has explained in other words."""

from contextvars import ContextVar
from dataclasses import dataclass, replace

from jeremy.core.intent import Intent
from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.text import detect

_EXPLAINING = ContextVar("explaining", default=False)


@dataclass(frozen=True)
class Taught(Intent):
    topic = "custom"
    means: str = ""


class TaughtMeanings(Skill):
    """The other words are planned afresh each time, and meet the gate as if they were said."""

    intents = (Taught,)

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    async def plan(self, intent: Taught, turn: Turn) -> Plan | None:
        if _EXPLAINING.get():  # One lesson never leads to another, so none can go round in circles.
            return None
        return await plan_meaning(intent.means, turn, self._runner)


async def plan_meaning(means: str, turn: Turn, runner: Runner) -> Plan | None:
    token = _EXPLAINING.set(True)
    try:
        plan = await runner.plan(replace(turn, text=means, language=detect(means, turn.language)))
    finally:
        _EXPLAINING.reset(token)
    return plan and replace(plan, wording=plan.wording or means)
