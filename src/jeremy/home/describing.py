"""Says a condition back, and how the things in it are now."""

from jeremy.home.conditions import Condition
from jeremy.home.measures import is_in_state
from jeremy.home.model import Home
from jeremy.home.wording import Wording, amount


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
