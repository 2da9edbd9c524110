"""Answers "I'm cold" with an offer of what would help."""

from jeremy.core.plan import Apply, Plan
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Order
from jeremy.home.changes.services import changes_for
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.names.vocabulary import read
from jeremy.skills.control.intents import Wish

_ON = Order("on")
_WARMER, _COOLER = (Order(property="temperature", step=step) for step in ("up", "down"))
_BRIGHTER, _DIMMER = (Order(property="brightness", step=step) for step in ("up", "down"))
_RUNNING = ("heat", "cool", "auto", "heat_cool")
# In order of preference: a kind of device, the states in which it can help, and how.
_REMEDIES: dict[str, tuple[tuple[str, tuple[str, ...], Order], ...]] = {
    "cold": (
        ("thermostat", _RUNNING, _WARMER),
        ("heater", ("off",), Order("on", kind="heater")),
        ("fan", ("on",), Order("off")),
        ("window", ("open",), Order("close")),
    ),
    "hot": (
        ("thermostat", _RUNNING, _COOLER),
        ("ac", ("off",), Order("on", kind="ac")),
        ("heater", ("on",), Order("off")),
        ("fan", ("off",), _ON),
        ("window", ("closed",), Order("open")),
    ),
    "dark": (("light", ("off",), _ON), ("light", ("on",), _BRIGHTER)),
    "bright": (("light", ("on",), _DIMMER), ("cover", ("open",), Order("close"))),
    "loud": (("player", ("playing",), Order(step="down")),),
    "quiet": (("player", ("playing",), Order(step="up")),),
    "stuffy": (("window", ("closed",), Order("open")), ("fan", ("off",), _ON)),
    "dry": (("humidifier", ("off",), _ON),),
}
_FELT_THROUGHOUT = ("thermostat", "ac", "player")


def offer_for(intent: Wish, turn: Turn, names: Names) -> Plan | None:
    """What is in the room comes first. None if nothing would help, so that it is only a remark."""
    if intent.feeling is None:
        return None
    wish, place = intent.feeling.value, names.place(intent.target)
    if read(intent.target).terms and not place:
        return _for_a_device(wish, intent.target, turn, names)
    here = place.area_ids if place else frozenset(filter(None, [turn.area_id]))
    tries = [(remedy, here) for remedy in _REMEDIES[wish] if here]
    tries += [
        (remedy, frozenset())
        for remedy in _REMEDIES[wish]
        if remedy[0] in _FELT_THROUGHOUT or not here
    ]
    for (kind, states, order), area_ids in tries:
        entities = [
            entity
            for entity in names.resolve(f"all {kind}", fuzzy=False).entities
            if entity.state in states and (not area_ids or entity.area_id in area_ids)
        ]
        is_one_place = area_ids or len({entity.area_id for entity in entities}) == 1
        if is_one_place and (plan := _offer(wish, order, entities, turn, names)):
            return plan
    return None


def _for_a_device(wish: str, name: str, turn: Turn, names: Names) -> Plan | None:
    """As in "the bed light is too bright"."""
    for kind, states, order in _REMEDIES[wish]:
        of_kind = names.resolve(f"all {kind}", fuzzy=False).entities
        found = names.resolve(name, area_id=turn.area_id, fits=of_kind.__contains__, fuzzy=False)
        entities = [entity for entity in found.entities if entity.state in states]
        is_clear = len(entities) == 1 or not found.ambiguous
        if is_clear and (plan := _offer(wish, order, entities, turn, names)):
            return plan
    return None


def _offer(
    wish: str, order: Order, entities: list[Entity], turn: Turn, names: Names
) -> Plan | None:
    unit = names.home.layout.temperature_unit
    changes = tuple(change for e in entities for change in changes_for(order, e, unit) or ())
    if not changes:
        return None
    wording = ChangeWording(names, turn.language)
    offer = wording.say("offer", deed=wording.deed(changes))
    return Plan((Apply(changes=changes),), offer=offer, intent="wish", slots={"wish": wish})
