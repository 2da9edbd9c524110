"""Joins, delays and conditions the plans of a sentence's clauses, whichever skills made them."""

from jeremy.agent.clauses.joining import plan_joined
from jeremy.agent.clauses.parts import PartPlanner
from jeremy.agent.clauses.qualifying import Qualifying
from jeremy.core.intent import Reading
from jeremy.core.plan import Plan
from jeremy.core.turn import Turn
from jeremy.understanding.clauses import MOST_WORDS, Divider
from jeremy.understanding.utterance import Utterance

_LIKELY = 0.5


async def plan_clauses(
    planner: PartPlanner, utterance: Utterance, turn: Turn, best: Reading | None
) -> Plan | None:
    """None if the sentence is to be read whole. `best` is what it would then mean."""
    whole = best if best and best.confidence >= _LIKELY else None
    if not 0 < len(utterance.tokens) <= MOST_WORDS or (whole and whole.intent.verbatim):
        return None
    divider = Divider(utterance, turn)
    joined = await plan_joined(planner, divider, turn)
    return joined or await Qualifying(planner, turn, whole).plan(divider)
