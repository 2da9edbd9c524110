"""Reads words such as "it's below 10 degrees outside" as tests that the home can make."""

from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.language.phrasebook import LANGUAGES
from jeremy.skills.questions.intents import AskHome
from jeremy.skills.questions.resolving import as_condition
from jeremy.understanding.shape import Shape
from jeremy.understanding.trained.parser import read_as
from jeremy.understanding.utterance import Mark, read_utterance

_MOST_CONDITIONS = 3


def read_condition(text: str, turn: Turn, names: Names) -> Condition | None:
    """None unless the whole is one test."""
    found = read_conditions(text, turn, names)
    return found[0] if len(found) == 1 else None


def read_conditions(text: str, turn: Turn, names: Names) -> list[Condition]:
    """All must hold, as in "the window is open and it's below 10". Empty if any is unread."""
    if turn.language not in LANGUAGES:
        return []
    parts = Shape(text, turn.language).between("between_conditions")
    if len(parts) > _MOST_CONDITIONS:
        return []
    intents = [_read(part, turn, names) for part in parts]
    if len(parts) > 1 and sum(1 for each in intents if each and _is_a_test(each)) < 2:
        intents = [_read(text, turn, names)]  # "The lamp and the TV are on."
    found = [as_condition(intent, turn, names) if intent else None for intent in intents]
    return list(filter(None, found)) if all(found) else []


def _read(text: str, turn: Turn, names: Names) -> AskHome | None:
    utterance = read_utterance(text, turn.language, names.index)
    if not utterance.tokens or utterance.marked(Mark.LENGTH, Mark.REPEAT):
        return None
    intent = read_as(AskHome, utterance).intent
    if not isinstance(intent, AskHome) or (mood.is_denied(text) and not intent.negated):
        return None
    return intent


def _is_a_test(intent: AskHome) -> bool:
    return bool(intent.state or intent.side) or intent.number is not None
