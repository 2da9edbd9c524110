"""Finds the entities that one clause asks about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jeremy.core.turn import Turn
from jeremy.home.measures import VALUE, quantities
from jeremy.home.model import Entity
from jeremy.home.names import Names, Place
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import read
from jeremy.home.states import possible_states
from jeremy.language.tokens import Tokens
from jeremy.skills.questions.clauses import SUBJECT
from jeremy.skills.questions.places import AMBIENT, Places, is_outdoors, measures_air, reports

Fits = Callable[[Entity], bool]

# What "what's on?" is about: not a motion sensor or an automation, which are also "on".
_APPLIANCES = frozenset(
    {"light", "switch", "fan", "media_player", "climate", "humidifier", "water_heater", "vacuum"}
)
_SWITCH_STATES = frozenset({"on", "off", "running", "stopped", "idle"})
_DETAILS = {
    "colour": {"light"},
    "mode": {"climate", "fan", "humidifier", "water_heater", "alarm_control_panel"},
    "source": {"media_player"},
}
# Other skills answer for these, or they have no state worth telling.
_UNTOLD = frozenset({"todo", "calendar", "scene", "button", "event", "notify", "tts", "stt"})
_PRESENCE = ("binary_sensor.motion", "binary_sensor.occupancy")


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

    def __init__(
        self, clause: Tokens, turn: Turn, names: Names, *, sweeping: bool, fuzzy: bool
    ) -> None:
        self._clause, self._turn, self._names = clause, turn, names
        self._sweeping, self._fuzzy = sweeping, fuzzy
        self.words = clause.only(*SUBJECT).text
        phrase = read(self.words)
        self.terms, self.is_plural = phrase.terms, "plural" in phrase.flags
        self.kind = next((term for term in reversed(self.terms) if term in KINDS), None)
        self.place: Place | None = names.place(self.words) if self.words else None

    @property
    def is_whole(self) -> bool:
        """Whether the words are a whole name or a kind of device, and not just part of a name."""
        return self.kind is not None or "".join(self.terms) in self._names.index.named

    def measuring(self, wanted: Sequence[str], *, overnight: bool = False) -> Subject:
        """Those that report the first of these quantities that any does."""
        entities = self._names.home.entities.values()
        for quantity in wanted:
            if quantity in AMBIENT and (self.place or not self._clause.has(*SUBJECT, "kind")):
                if sensors := self._of_place(quantity, overnight):
                    return Subject(sensors, quantity, by_place=True)
                if not self.words:
                    continue

            def fits(entity: Entity, quantity: str = quantity) -> bool:
                if self.place and quantity in AMBIENT and not measures_air(entity):
                    return False
                flags_low = quantity == "battery" and is_of(entity, ["binary_sensor.battery"])
                return flags_low or reports(entity, quantity, entities)

            if (found := self.find(fits)).entities:
                return Subject(_without_twins(found.entities), quantity, found.named)
        # A sensor with no device class may still have the quantity in its name.
        words = self._clause.only(*SUBJECT, "quantity").without("direction", "ask").text
        if words == self.words or self._clause.has("kind"):
            return Subject()
        found = self._resolve(words, lambda e: e.domain == "sensor" and bool(quantities(e)))
        unclassed = [e for e in found.entities if not self.place or VALUE in quantities(e)]
        return Subject(unclassed, quantities(unclassed[0])[0], True) if unclassed else Subject()

    def in_states(self, states: Sequence[str]) -> Subject:
        """Those that can be in one of these states."""
        unnamed = not self.words or self.place is not None
        kinds = self._clause.values("kind")
        if unnamed and not kinds and ("home" in states or "away" in states):
            kinds = ("person",)

        def fits(entity: Entity) -> bool:
            return not possible_states(entity).isdisjoint(states)

        found = self.find(fits, kinds)
        if unnamed and not found.named and not _SWITCH_STATES.isdisjoint(states):
            opens = "open" in states or "closed" in states
            kept = [e for e in found.entities if e.domain in _APPLIANCES or (opens and _opens(e))]
            return Subject(kept)
        return found

    def presence(self) -> Subject:
        return self.find(lambda entity: True, _PRESENCE)

    def with_detail(self, detail: str) -> Subject:
        return self.find(lambda entity: entity.domain in _DETAILS[detail])

    def anything(self) -> Subject:
        found = self.find(lambda entity: entity.domain not in _UNTOLD)
        kept = _without_twins(found.entities)
        if self._clause.has("vague"):  # A plug and its energy meter are one device.
            main_last = sorted(kept, key=lambda each: each.domain != "sensor")
            kept = list({each.device_name or each.id: each for each in main_last}.values())
        return Subject(kept, named=found.named)

    def find(self, fits: Fits, kinds: Sequence[str] = ()) -> Subject:
        kinds = kinds or self._clause.values("kind")

        def suits(entity: Entity) -> bool:
            return (not kinds or is_of(entity, kinds)) and fits(entity)

        if self.words and not self.place:
            with_soft = self._clause.only(*SUBJECT, "soft").text
            narrowed = self._resolve(with_soft, suits) if with_soft != self.words else Subject()
            found = narrowed if narrowed.entities else self._resolve(self.words, suits)
            return self._within_place_word(found if found.entities else self._parts(suits))
        if self.place:
            by_name = self._resolve(self.words, suits)
            inside = [e for e in self._entities() if e.area_id in self.place.area_ids and suits(e)]
            called_so = [e for e in by_name.entities if e.name.lower() == self.words]
            if called_so and not self._sweeping:
                return Subject(called_so, named=True)
            return Subject(inside) if inside else by_name
        if self._clause.has("pronoun") and not self._clause.has("place", "kind"):
            return Subject([e for e in self._spoken_of() if suits(e)], named=True)
        return self._within_place_word(Subject([e for e in self._entities() if suits(e)]))

    def _entities(self) -> list[Entity]:
        return list(self._names.home.entities.values())

    def _spoken_of(self) -> list[Entity]:
        entities = self._names.home.entities
        return [entities[each] for each in self._turn.conversation.entities if each in entities]

    def _resolve(self, words: str, fits: Fits) -> Subject:
        everywhere = self._sweeping or self._clause.has("place")
        found = self._names.resolve(
            f"all {words}" if everywhere else words,
            area_id=self._turn.area_id,
            fits=fits,
            fuzzy=self._fuzzy,
        )
        if found.doubtful:
            return Subject()
        return Subject(found.entities, named=found.named or len(found.entities) == 1)

    def _parts(self, fits: Fits) -> Subject:
        """The sensors of a device: "Smart Plug Energy" is no plug, but it speaks for one."""
        entries = self._names.index.entries
        wholes = self._resolve(self.words, lambda entity: True).entities
        devices = {(each.device_name, each.area_id) for each in wholes if each.device_name}
        parts = [
            each
            for each in self._entities()
            if each.domain in ("sensor", "binary_sensor")
            and (
                (each.device_name, each.area_id) in devices
                or (self.terms and each.id in entries and entries[each.id].terms >= {*self.terms})
            )
            and fits(each)
        ]
        return Subject(parts, named=len(parts) == 1)

    def _within_place_word(self, found: Subject) -> Subject:
        place, kept = self._clause.first("place"), found.entities
        if place == "outside":
            kept = [each for each in kept if is_outdoors(each, self._names)]
        elif place == "here" and self._turn.area_id:
            kept = [each for each in kept if each.area_id == self._turn.area_id]
        return Subject(kept, named=found.named)

    def _of_place(self, quantity: str, overnight: bool) -> list[Entity]:
        recorded = overnight or self._clause.has("against")
        places, word = Places(self._names, quantity, recorded=recorded), self._clause.first("place")
        if self.place:
            return places.rooms(self.place.area_ids)
        if word == "outside":
            return places.outside()
        if self._sweeping:
            return places.rooms() or places.outside()
        if word == "inside":
            return places.inside()
        indoors = places.here(self._turn) or places.inside()
        if word == "here":
            return indoors
        if overnight:
            return places.own(self._turn) or places.outside() or indoors
        return indoors or places.outside()


def _opens(entity: Entity) -> bool:
    return "open" in possible_states(entity)


def _without_twins(entities: Sequence[Entity]) -> list[Entity]:
    """A battery's percentage says more than the "low" flag of the same name."""
    measured = {(each.name, each.area_id) for each in entities if each.domain == "sensor"}
    return [
        each
        for each in entities
        if each.domain != "binary_sensor" or (each.name, each.area_id) not in measured
    ]
