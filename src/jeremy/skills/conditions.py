"""Reads a clause such as "if it's below 10 degrees outside" as a condition, and says it back."""

import re

from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.home.measures import is_in_state
from jeremy.home.model import Home
from jeremy.home.names import Names
from jeremy.home.wording import BOOK, Wording, amount
from jeremy.language import mood
from jeremy.language.phrasebook import LANGUAGES
from jeremy.skills.questions.intents import AskHome
from jeremy.skills.questions.resolving import as_condition
from jeremy.understanding.trained.parser import read_as
from jeremy.understanding.utterance import Mark, read_utterance

_MOST_CONDITIONS = 3


def read_condition(text: str, turn: Turn, names: Names) -> Condition | None:
    """None unless the whole is one test that the home can make."""
    found = read_conditions(text, turn, names)
    return found[0] if len(found) == 1 else None


def read_conditions(text: str, turn: Turn, names: Names) -> list[Condition]:
    """All must hold, as in "the window is open and it's below 10". Empty if any is unread."""
    if turn.language not in LANGUAGES:
        return []
    parts = re.split(BOOK.data(turn.language)["between_conditions"], text)
    if len(parts) > _MOST_CONDITIONS:
        return []
    intents = [_read(part, turn, names) for part in parts]
    if len(parts) > 1 and sum(1 for each in intents if each and _is_a_test(each)) < 2:
        intents = [_read(text, turn, names)]  # "The lamp and the TV are on."
    found = [as_condition(intent, turn, names) if intent else None for intent in intents]
    return list(filter(None, found)) if all(found) else []


def _read(text: str, turn: Turn, names: Names) -> AskHome | None:
    utterance = read_utterance(text, turn.language, names.index)
    if not utterance.tokens or utterance.marked(Mark.LENGTH):
        return None
    intent = read_as(AskHome, utterance).intent
    if not isinstance(intent, AskHome) or (mood.is_denied(text) and not intent.negated):
        return None
    return intent


def _is_a_test(intent: AskHome) -> bool:
    return bool(intent.state or intent.side) or intent.number is not None


def describe(condition: Condition, home: Home, language: str) -> str:
    """A clause: "Garage Door is open"."""
    words = Wording(home, language)
    entities = [home.entities[each] for each in condition.entity_ids if each in home.entities]
    state = words.tested(condition)
    if not entities:
        return words.say("is", names=words.say("removed"), state=state)
    names = words.names(entities)
    one_of = len(entities) > 1 and not condition.every
    if one_of:
        names = words.say("one_of", names=names)
    quantity = condition.limit.quantity if condition.limit and not condition.states else ""
    if quantity and not all(is_in_state(entity, quantity) for entity in entities):
        names = words.say("quantity_of", quantity=words.word("quantities", quantity), name=names)
    elif not one_of:
        return words.clause(entities, state)
    return words.say("is", names=names, state=state)


def describe_now(condition: Condition, home: Home, language: str) -> str:
    """Whole sentences on how its entities are at present: "Outdoor Temperature is 12 °C."."""
    words = Wording(home, language)
    if problem := next(filter(None, map(home.problem, condition.entity_ids)), None):
        return words.say(problem)
    entities = [home.entities[each] for each in condition.entity_ids if each in home.entities]
    quantity = condition.limit.quantity if condition.limit else ""
    said, plain = [], []
    for entity in entities:
        if not is_in_state(entity, quantity) and (found := words.reading(entity, quantity)):
            what = words.word("quantities", quantity)
            said.append(
                words.say("reading_of", name=words.name(entity), quantity=what, value=amount(found))
            )
        else:
            plain.append(entity)
    return words.sentences([*said, words.states(plain)])
