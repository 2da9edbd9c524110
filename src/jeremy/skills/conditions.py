"""Reads a clause such as "if it's below 10 degrees outside" as a condition, and says it back."""

import re

from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.home.measures import is_in_state, quantities
from jeremy.home.model import Home, of_domain
from jeremy.home.names import Names
from jeremy.home.states import possible_states
from jeremy.home.wording import Wording, amount
from jeremy.language.tokens import Token, Tokens, bare_words
from jeremy.skills.questions.clauses import read_tokens
from jeremy.skills.questions.parse import Parser
from jeremy.skills.questions.query import BOOK

_MOST_CONDITIONS = 3


def read_condition(text: str, turn: Turn, names: Names) -> Condition | None:
    """None unless every word is understood, and the whole is one test that the home can make."""
    said = read_tokens(text, turn.language, names).without("if", "ask")
    tokens = Tokens(tuple(_speaker(t, turn, names) if t.has("me") else t for t in said))
    tokens = tokens.tagged("ask:whether", *(["any"] if said.has("indefinite") else []))
    queries = [] if said.has("past") else Parser(turn, names, fuzzy=True).queries(tokens)
    if len(queries) != 1 or not (queries[0].states or queries[0].limit):
        return None
    [query] = queries
    entities = [names.home.entities[each] for each in query.entity_ids]
    if query.quantity == "dew_point" and any(query.quantity not in quantities(e) for e in entities):
        return None  # One that is worked out from two sensors can't be watched.
    fitting = tuple(s for s in query.states if any(s in possible_states(e) for e in entities))
    return query.condition.model_copy(update={"states": fitting})


def read_conditions(text: str, turn: Turn, names: Names) -> list[Condition]:
    """All must hold, as in "the window is open and it's below 10". Empty if any is unread."""
    if whole := read_condition(text, turn, names):
        return [whole]
    parts = re.split(BOOK.data(turn.language)["between_conditions"], text)
    if not 1 < len(parts) <= _MOST_CONDITIONS:
        return []
    found = [condition for part in parts if (condition := read_condition(part, turn, names))]
    return found if len(found) == len(parts) else []


def _speaker(token: Token, turn: Turn, names: Names) -> Token:
    """ "I" is whoever has said who they are, or else the only person that the home tracks."""
    people = of_domain(names.home, "person")
    name = turn.speaker or (people[0].name if len(people) == 1 else "")
    return Token(bare_words(name) or token.words)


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
