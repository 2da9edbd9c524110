"""Plans "when I say good night, turn off the lights and lock the door"."""

from collections.abc import Callable, Sequence

from jeremy.core.plan import Call, Plan
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.skills.routines.intents import TeachRoutine
from jeremy.skills.routines.planning import BOOK, StepPlanner, inside
from jeremy.skills.routines.routine import LONGEST_WORDS, MAX_STEPS, Routine, Step, key_of

StepReader = Callable[[TeachRoutine, str], Sequence[Step]]  # Empty if the lesson has no steps.


class Teach(Call):
    routine: Routine


async def plan_lesson(phrase: str, steps: Sequence[Step], turn: Turn, planner: StepPlanner) -> Plan:
    """It is saved only if every step is understood now."""
    if key_of(phrase) in map(key_of, BOOK.data(turn.language)["reserved"]):
        return _decline(turn, "reserved", phrase=phrase)
    if not (key_of(phrase) and steps) or len(phrase) > LONGEST_WORDS or len(steps) > MAX_STEPS:
        return _decline(turn, "how_to_teach")
    with inside(key_of(phrase)):
        for words in filter(None, (step.do for step in steps)):
            plan = await planner.plan(words, turn)
            if plan is None or plan.declined or (mood.is_negated(words) and not plan.calls):
                return _decline(turn, "bad_step", step=words, why=plan.reply if plan else "")
            turn = turn.about(turn.text, plan.entity_ids)
    return Plan((Teach(routine=Routine(name=phrase, steps=tuple(steps))),))


def _decline(turn: Turn, key: str, **values: object) -> Plan:
    return Plan(reply=BOOK.say(turn.language, key, **values).strip(), declined=True)
