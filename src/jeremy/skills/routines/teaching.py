"""Reads "when I say good night, turn off the lights and lock the door"."""

from collections.abc import Iterator

from jeremy.core.plan import Call, Plan
from jeremy.core.turn import Turn
from jeremy.skills.later.clauses import about, touched
from jeremy.skills.routines.planning import BOOK, Planner, inside
from jeremy.skills.routines.routine import MAX_STEPS, Routine, Step, key_of

_QUOTES = " \"'“”‘’「」,，:："
_MOST_SPLITS = 6
_LONGEST_STEP = 300


class Teach(Call):
    routine: Routine


async def read_lesson(turn: Turn, planner: Planner) -> Plan | None:
    found = BOOK.first(turn.text, turn.language, "Teach")
    if found is None:
        return None
    refusal = None
    for phrase, orders in _splits(_as_orders(found.slots["lesson"], turn.language), turn.language):
        if BOOK.value("reserved", phrase, turn.language):
            return _decline(turn, "reserved", phrase=phrase)
        with inside(key_of(phrase)):
            steps = await _steps(orders, turn, planner)
        if isinstance(steps, list):
            return Plan((Teach(routine=Routine(name=phrase, steps=tuple(steps))),))
        refusal = refusal or steps
    return refusal


def _as_orders(lesson: str, language: str) -> str:
    """ "Leaving that turns off the fan" is "leaving turn off the fan"."""
    for found in reversed(BOOK.find("described", lesson, language)):
        joint, _, verb = found[0].rpartition(" ")
        order = BOOK.value("told", verb, language)
        words = order if BOOK.find("that", found[0], language) else f"{joint} {order}"
        lesson = lesson[: found.start()] + words + lesson[found.end() :]
    return lesson


def _splits(lesson: str, language: str) -> Iterator[tuple[str, str]]:
    """Where the phrase may end: at a comma, or else before a verb, since speech has no commas."""
    marks = BOOK.find("phrase-end", lesson, language) or BOOK.find("before-order", lesson, language)
    for mark in marks[:_MOST_SPLITS]:
        phrase, orders = lesson[: mark.start()].strip(_QUOTES), lesson[mark.end() :].strip(_QUOTES)
        if BOOK.find("unfinished", phrase, language):
            return
        if key_of(phrase) and orders and max(len(phrase), len(orders)) <= _LONGEST_STEP:
            yield phrase, orders


async def _steps(orders: str, turn: Turn, planner: Planner) -> list[Step] | Plan:
    """The steps, if every one is understood now, and otherwise the refusal."""
    ends = BOOK.find("next-order", orders, turn.language)[: MAX_STEPS - 1]
    starts = [0, *(end.end() for end in ends)]
    steps = []
    for start, stop in zip(starts, [*(end.start() for end in ends), len(orders)], strict=True):
        words = BOOK.bare(orders[start:stop], turn.language)
        if not words:
            continue
        if saying := BOOK.first(words, turn.language, "Say"):
            steps.append(Step(say=saying.slots["words"].strip(_QUOTES) or words))
            continue
        plan = await planner.plan(words, turn)
        if plan is None or plan.declined or BOOK.find("forbidding", words, turn.language):
            return _decline(turn, "bad_step", step=words, why=plan.reply if plan else "")
        turn = about(turn, turn.text, touched(plan))
        steps.append(Step(do=words))
    return steps or _decline(turn, "bad_step", step=orders, why="")


def _decline(turn: Turn, key: str, **values: object) -> Plan:
    return Plan(reply=BOOK.say(turn.language, key, **values).strip(), declined=True)
