"""Reads a clause such as "if it's below 10 degrees outside" as a condition, and says it back."""

from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.home.measures import is_in_state
from jeremy.home.model import Home
from jeremy.home.names import Names
from jeremy.home.states import possible_states
from jeremy.language.tokens import Token
from jeremy.skills.questions.clauses import read_tokens
from jeremy.skills.questions.parse import Parser
from jeremy.skills.questions.wording import Wording, amount


def read_condition(text: str, turn: Turn, names: Names) -> Condition | None:
    """None unless every word is understood, and the whole is one test that the home can make."""
    tokens = read_tokens(text, turn.language, names).without("if", "ask")
    if tokens.has("past"):
        return None
    tokens += [Token((), ("ask:whether", "any") if tokens.has("indefinite") else ("ask:whether",))]
    queries = Parser(turn, names, fuzzy=True).queries(tokens)
    tests = {(query.states, query.limit, query.negated) for query in queries}
    if len(tests) != 1 or not (queries[0].states or queries[0].limit):
        return None
    first, entities = queries[0], names.home.entities
    ids = tuple(dict.fromkeys(each for query in queries for each in query.entity_ids))
    if first.quantity == "dew_point" and not all(
        is_in_state(entities[i], "dew_point") for i in ids
    ):
        return None
    if len(queries) > 1:
        every = tokens.has("and")
    else:
        # "If the windows are closed" means all of them, and "if the windows are open" any.
        at_rest = not {"off", "closed", "locked", "clear"}.isdisjoint(first.states) != first.negated
        every = first.quantifier == "every" or (
            not first.quantifier and at_rest and not first.limit
        )
    fitting = tuple(s for s in first.states if any(s in possible_states(entities[i]) for i in ids))
    return first.condition.model_copy(update={"entity_ids": ids, "every": every, "states": fitting})


def describe(condition: Condition, home: Home, language: str) -> str:
    """A clause: "Garage Door is open"."""
    words = Wording(home, language)
    entities = [home.entities[each] for each in condition.entity_ids if each in home.entities]
    state = words.tested(condition)
    if not entities:
        return words.say("is", names=words.say("removed"), state=state)
    if len(entities) > 1 and not condition.every:
        return words.say("is", names=words.say("one_of", names=words.names(entities)), state=state)
    return words.clause(entities, state)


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
