"""Which requests may be begun on a skim: a quick transcript that hasn't been checked yet."""

from jeremy.core.plan import Plan
from jeremy.language import mood
from jeremy.understanding.utterance import TIME_MARKS, Mark, Utterance

_CONFIDENT = 0.9
_NUMBER_MARKS = (Mark.NUMBER, Mark.LENGTH, *TIME_MARKS)


def is_plain(plan: Plan, utterance: Utterance) -> bool:
    """One request, confidently read, that hangs on no number, negation, exception or condition.

    Those are short words, which are easily misheard and still make sense.
    """
    if plan.reading is None or plan.reading.confidence < _CONFIDENT or len(plan.calls) > 1:
        return False
    has_amount = any(type(value) in (int, float) for value in plan.slots.values())
    if has_amount or utterance.marked(*_NUMBER_MARKS):
        return False
    text = utterance.text
    return not (mood.is_negated(text) or mood.qualifiers(text, utterance.language))
