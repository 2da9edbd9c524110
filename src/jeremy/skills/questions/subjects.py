"""Finds the entities that one target of a question stands for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from jeremy.core.turn import Turn
from jeremy.home.groups import ungrouped
from jeremy.home.measures import VALUE, quantities
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import read
from jeremy.home.states import possible_states
from jeremy.skills.questions.catalogue import catalogue_of
from jeremy.skills.questions.intents import Quantity
from jeremy.skills.questions.meanings import quantities_of
from jeremy.skills.questions.places import AMBIENT, Places, is_outdoors, measures_air, reports
from jeremy.skills.questions.targets import Scope, Target

Fits = Callable[[Entity], bool]

# What "what's on?" is about: not a motion sensor or an automation, which are also "on".
_APPLIANCES = frozenset(
    {"light", "switch", "fan", "media_player", "climate", "humidifier", "water_heater", "vacuum"}
)
_SWITCH_STATES = frozenset({"on", "off", "running", "stopped"})
DETAILS = {
    "colour": {"light"},
    "mode": {"climate", "fan", "humidifier", "water_heater", "alarm_control_panel"},
    "source": {"media_player"},
}
# Other skills answer for these, or they have no state worth telling.
_UNTOLD = frozenset({"todo", "calendar", "scene", "button", "event", "notify", "tts", "stt"})
_TIMES = frozenset(quantities_of(Quantity.TIME))
_METERED = ("power", "energy", "monetary")


@dataclass(frozen=True)
class Subject:
    entities: Sequence[Entity] = ()
    quantity: str = ""
    named: bool = False  # Particular things were meant, and not all of a kind or of a place.
    by_place: bool = False  # They stand for their rooms.


def is_of(entity: Entity, kinds: Sequence[str]) -> bool:
    return entity.domain in kinds or f"{entity.domain}.{entity.device_class}" in kinds


class Subjects:
    """One look-up. `sweeping` is for "which", "any" and the like, which mean the whole home."""

    def __init__(self, target: Target, turn: Turn, names: Names, *, sweeping: bool) -> None:
        self.target, self._turn, self._names, self._sweeping = target, turn, names, sweeping
        phrase = read(target.words)
        self._terms, self.is_plural = phrase.terms, "plural" in phrase.flags
        self.kind = next((term for term in reversed(phrase.terms) if term in KINDS), None)

    @property
    def is_whole(self) -> bool:
        """Whether the words are a whole name or a kind of device, and not just part of a name.

        A name is whole without the number that it ends in: "the Echo" is the Echo 4.
        """
        index = self._names.index
        if self.kind is not None or "".join(self._terms) in index.named:
            return True
        ids = index.having.get(self._terms[0], ()) if self._terms else ()
        names = (name.terms for each in ids for name in index.entries[each].names)
        return any(terms[:-1] == self._terms and terms[-1].isdigit() for terms in names)

    def measuring(self, wanted: Sequence[str], *, recorded: bool, overnight: bool) -> Subject:
        """Those that report the first of these quantities that any does."""
        target, entities = self.target, self._names.home.entities.values()
        for quantity in wanted:
            if quantity in AMBIENT and not target.is_thing:
                places = Places(self._names, quantity, recorded=recorded)
                if sensors := self._of_place(places, overnight):
                    return Subject(sensors, quantity, by_place=True)
                if not target.words:
                    continue

            def fits(entity: Entity, quantity: str = quantity) -> bool:
                if target.place and quantity in AMBIENT and not measures_air(entity):
                    return False
                flags_low = quantity == "battery" and is_of(entity, ["binary_sensor.battery"])
                return flags_low or reports(entity, quantity, entities)

            if (found := self._metered(quantity, fits)).entities:
                return Subject(_without_twins(found.entities), quantity, found.named)
        # A sensor with no device class may still have the quantity in its name.
        unclassed = catalogue_of(self._names).find(
            f"{target.words} {wanted[0].replace('_', ' ')}", lambda e: VALUE in quantities(e)
        )
        return Subject(unclassed, VALUE, named=True)

    def numeric(self) -> Subject:
        """What a bound with no quantity is about: whatever the thing measures."""
        found = self.find(lambda entity: bool(quantities(entity))).entities
        return Subject(found, quantities(found[0])[0], named=True) if found else Subject()

    def in_states(self, states: Sequence[str], kinds: Sequence[str]) -> Subject:
        """Those that can be in one of these states. `kinds` is meant if no thing is named."""

        def fits(entity: Entity) -> bool:
            return not possible_states(entity).isdisjoint(states)

        if kinds and not self.target.is_thing:
            return self.find(lambda entity: is_of(entity, kinds), anywhere=True)
        found = self.find(fits)
        if self.target.is_thing or found.named or _SWITCH_STATES.isdisjoint(states):
            return found
        opens = "open" in states or "closed" in states
        return Subject(
            [e for e in found.entities if e.domain in _APPLIANCES or (opens and _opens(e))]
        )

    def with_detail(self, detail: str) -> Subject:
        return self.find(lambda entity: entity.domain in DETAILS[detail], anywhere=True)

    def timed(self) -> Subject:
        """Sensors of a time or a length of time. Some integrations give those as plain text."""
        if not self.target.is_thing:
            return Subject()
        found = self.find(lambda entity: not _TIMES.isdisjoint(quantities(entity)))
        return found if found.entities else self.find(_is_unclassed)

    def anything(self) -> Subject:
        found = self.find(lambda entity: entity.domain not in _UNTOLD)
        kept = _without_twins(found.entities)
        if not self.target.is_thing:  # A plug and its energy meter are one device.
            main_last = sorted(kept, key=lambda each: each.domain != "sensor")
            kept = list({each.device_name or each.id: each for each in main_last}.values())
        return Subject(kept, named=found.named)

    def find(self, fits: Fits, *, anywhere: bool = False) -> Subject:
        """With nothing named, it is what was last spoken of; or else all, if `anywhere`."""
        target, entities = self.target, self._names.home.entities
        if target.is_thing:
            found = self._resolve(fits)
            return self._in_scope(found if found.entities else self._parts(fits))
        if target.place:
            by_name = self._resolve(fits)
            called_so = [e for e in by_name.entities if e.name.lower() == target.words.lower()]
            if called_so and not self._sweeping:
                return Subject(called_so, named=True)
            inside = [e for e in entities.values() if e.area_id in target.place.area_ids]
            inside = list(ungrouped(filter(fits, inside), entities))
            return Subject(inside) if inside else by_name
        if not (self._sweeping or target.scope):
            spoken_of = (entities.get(each) for each in self._turn.conversation.entities)
            kept = [entity for entity in spoken_of if entity and fits(entity)]
            if kept or not anywhere:
                return Subject(kept, named=True)
        return self._in_scope(Subject(ungrouped(filter(fits, entities.values()), entities)))

    def _metered(self, quantity: str, fits: Fits) -> Subject:
        """What "we" use is for the mains meter to say, and not every plug."""
        found = self.find(fits, anywhere=True)
        if quantity in _METERED and not (self.target.words or self._sweeping or found.named):
            return Subject(catalogue_of(self._names).find("mains", fits) or found.entities)
        return found

    def _resolve(self, fits: Fits) -> Subject:
        words, everywhere = self.target.words, self._sweeping or self.target.scope
        found = self._names.resolve(
            f"all {words}" if everywhere else words, area_id=self._turn.area_id, fits=fits
        )
        if found.doubtful:
            return Subject()
        return Subject(found.entities, named=found.named or len(found.entities) == 1)

    def _parts(self, fits: Fits) -> Subject:
        """What speaks for a thing: "Smart Plug Energy" is no plug, nor "Model 3 Battery" a car."""
        wholes = self._resolve(lambda entity: True).entities
        devices = {(each.device_name, each.area_id) for each in wholes if each.device_name}
        parts = [
            each
            for each in self._names.home.entities.values()
            if each.domain in ("sensor", "binary_sensor")
            and (each.device_name, each.area_id) in devices
            and fits(each)
        ]
        parts = parts or catalogue_of(self._names).find(self.target.words, fits)
        return Subject(parts, named=len(parts) == 1)

    def _in_scope(self, found: Subject) -> Subject:
        scope, kept = self.target.scope, found.entities
        if scope is Scope.OUTSIDE:
            kept = [each for each in kept if is_outdoors(each, self._names)]
        elif scope is Scope.HERE and self._turn.area_id:
            kept = [each for each in kept if each.area_id == self._turn.area_id]
        return replace(found, entities=kept)

    def _of_place(self, places: Places, overnight: bool) -> list[Entity]:
        scope = self.target.scope
        if self.target.place:
            return places.rooms(self.target.place.area_ids)
        if scope is Scope.OUTSIDE:
            return places.outside()
        if self._sweeping:
            return places.rooms() or places.outside()
        if scope is Scope.INSIDE:
            return places.inside()
        indoors = places.here(self._turn) or places.inside()
        if scope is Scope.HERE:
            return indoors
        if overnight:
            return places.own(self._turn) or places.outside() or indoors
        return indoors or places.outside()


def _opens(entity: Entity) -> bool:
    return "open" in possible_states(entity)


def _is_unclassed(entity: Entity) -> bool:
    return entity.domain == "sensor" and (
        entity.device_class in (None, "enum") and "unit_of_measurement" not in entity.attributes
    )


def _without_twins(entities: Sequence[Entity]) -> list[Entity]:
    """A battery's percentage says more than the "low" flag of the same name."""
    measured = {(each.name, each.area_id) for each in entities if each.domain == "sensor"}
    return [
        each
        for each in entities
        if each.domain != "binary_sensor" or (each.name, each.area_id) not in measured
    ]
