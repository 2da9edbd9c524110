"""Turns a question into queries of the home's own entities. With no such entity there is none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.home.measures import quantities
from jeremy.home.model import Entity, Period
from jeremy.home.names import Names
from jeremy.home.states import possible_states, true_states
from jeremy.language.times import Prefer
from jeremy.skills.questions.catalogue import subjects_in
from jeremy.skills.questions.intents import Ask, AskHome, Degree, Quantifier, Quantity, Side, State
from jeremy.skills.questions.meanings import (
    IMPLIED_KINDS,
    UNITS,
    limit_of,
    quantities_of,
    states_of,
)
from jeremy.skills.questions.query import ABOUT_CHANGES, COMPARATIVES, Query
from jeremy.skills.questions.subjects import DETAILS, Subject, Subjects, is_of
from jeremy.skills.questions.targets import Target, sides_of, targets_of

_SWEEPS = (Ask.WHICH, Ask.COUNT, Ask.WHERE, Ask.ROOMS)
_AT_REST = frozenset({"off", "closed", "locked"})
_MODES = {"heater": ("heating", "heat", "heat_cool"), "ac": ("cooling", "cool", "heat_cool")}
_PEOPLE = ("person", "device_tracker")
_SENSORS = ("sensor", "binary_sensor", "number", "input_number", "counter")
_DOORS = ("binary_sensor.door", "binary_sensor.garage_door", "cover.door", "cover.garage")
_WINDOWS = ("binary_sensor.window", "binary_sensor.opening", "cover.window")


def resolve(intent: AskHome, turn: Turn, names: Names) -> list[Query]:
    """Empty unless the home has everything that is named."""
    if intent.quantity is Quantity.CLIMATE:
        both = (Quantity.TEMPERATURE, Quantity.HUMIDITY)
        return [q for each in both for q in resolve(replace(intent, quantity=each), turn, names)]
    time = intent.when.read(turn, Prefer.PAST)
    period = None
    if time and not time.is_now and intent.quantity is not Quantity.TIME:
        if time.start > turn.now:
            return []
        end = turn.now if time.edge in ("since", "after") else min(time.end, turn.now)
        looks_back = intent.past or intent.degree or intent.ask in ABOUT_CHANGES
        period = (time.start, end) if looks_back or end < turn.now else None
    compares = intent.degree in COMPARATIVES and intent.number is None and not period
    if compares and len(sides := sides_of(intent, turn, names)) > 1:
        return _comparison([_Resolver(intent, side, turn, names) for side in sides], names)
    targets = targets_of(intent, turn, names)
    found = [_Resolver(intent, target, turn, names, period).query() for target in targets]
    if not all(found) and len(intent.about) > 1:  # One name, perhaps, that was tagged in pieces.
        return resolve(replace(intent, about=(" ".join(intent.about),)), turn, names)
    return _joined(list(filter(None, found))) if all(found) else []


def as_condition(intent: AskHome, turn: Turn, names: Names) -> Condition | None:
    """None unless it is one test that the home can make, now and at any later time."""
    time = intent.when.read(turn, Prefer.PAST)
    if intent.past or (intent.when and not (time and time.is_now)):
        return None
    queries = resolve(replace(intent, ask=Ask.WHETHER), turn, names)
    if len(queries) != 1 or not (queries[0].states or queries[0].limit):
        return None
    [query] = queries
    entities = [names.home.entities[each] for each in query.entity_ids]
    if query.quantity == "dew_point" and any(query.quantity not in quantities(e) for e in entities):
        return None  # One that is worked out from two sensors can't be watched.
    fitting = tuple(s for s in query.states if any(s in possible_states(e) for e in entities))
    if not (fitting or query.limit):
        return None
    return query.condition.model_copy(update={"states": fitting})


class _Resolver:
    """Resolves the question for one of its targets."""

    def __init__(
        self,
        intent: AskHome,
        target: Target,
        turn: Turn,
        names: Names,
        period: Period | None = None,
    ) -> None:
        self._intent, self._target, self._names, self._period = intent, target, names, period
        self._ask = intent.ask or (Ask.WHETHER if intent.state else Ask.TELL)
        is_side = intent.degree in COMPARATIVES and bool(intent.about)
        of_all = intent.degree in (Degree.SUPERLATIVE, Degree.AVERAGE) and not period
        sweeping = (self._ask in _SWEEPS or intent.quantifier or of_all) and not is_side
        self._subjects = Subjects(target, turn, names, sweeping=bool(sweeping))

    def query(self) -> Query | None:
        intent, subjects = self._intent, self._subjects
        if intent.quantity is Quantity.TIME:
            return self._query(subjects.timed(), Ask.TELL)
        if intent.quantity in DETAILS:
            detail = str(intent.quantity)
            return self._query(subjects.with_detail(detail), Ask.TELL, detail=detail)
        if intent.number is not None or (intent.quantity and (intent.side or not intent.state)):
            return self.measure()
        return self._state(intent.state) if intent.state else self._status()

    def _query(self, subject: Subject, ask: Ask, **fields: Any) -> Query | None:
        has_history = subject.quantity or "states" in fields
        if not subject.entities or (self._period and not has_history):
            return None
        place = self._target.place
        return Query(
            ask=ask,
            entity_ids=tuple(entity.id for entity in subject.entities),
            quantity=subject.quantity,
            quantifier=self._quantifier(fields.get("states", ()), subject),
            negated=self._intent.negated,
            period=self._period,
            by_place=subject.by_place or ask is Ask.ROOMS,
            named_rooms=place.area_ids if place else frozenset(),
            unit=UNITS[self._intent.scale],
            **fields,
        )

    def _quantifier(self, states: Sequence[str], subject: Subject) -> Quantifier | None:
        """ "Are the doors locked?" means all of them, and "is there smoke?" anywhere."""
        intent = self._intent
        if intent.state in IMPLIED_KINDS and not self._target.is_thing and intent.negated:
            return Quantifier.EVERY
        if intent.quantifier:
            return intent.quantifier
        if intent.state in IMPLIED_KINDS and not self._target.is_thing:
            return Quantifier.ANY
        at_rest = states and _AT_REST.isdisjoint(states) == intent.negated
        return Quantifier.EVERY if at_rest and not subject.named else None

    def measure(self) -> Query | None:
        intent, ask, subject = self._intent, self._ask, self._measured()
        if ask in ABOUT_CHANGES and not self._period:
            return None
        limit, degree = None, intent.degree
        if intent.number is not None or not (degree or ask is Ask.TELL):
            unit = self._names.home.layout.temperature_unit
            limit, degree = limit_of(intent, subject.quantity, unit), None
        flags_low = limit and subject.quantity == "battery" and intent.side is Side.LOW
        return self._query(
            subject,
            ask if limit or degree else Ask.TELL,
            limit=limit,
            states=("low",) if flags_low else (),
            rising=intent.side and intent.side is Side.HIGH,
            degree=degree,
        )

    def _measured(self) -> Subject:
        intent = self._intent
        is_air = self._target.place or self._target.scope
        if not (intent.quantity or is_air) and (found := self._subjects.numeric()).entities:
            return found
        wanted = quantities_of(intent.quantity or Quantity.TEMPERATURE)
        # "Is it warmer than an hour ago?" is about here, and "how cold did it get?" the outdoors.
        compares = intent.degree in COMPARATIVES
        recorded = bool(self._period) or (compares and len(intent.about) < 2)
        overnight = recorded and not compares
        found = self._subjects.measuring(wanted, recorded=recorded, overnight=overnight)
        # A meter for the day is enough beside one for all time, and a range beside an odometer.
        subject = "range" if intent.quantity is Quantity.DISTANCE else "today"
        apt = [each for each in found.entities if subject in subjects_in(each.name)]
        return replace(found, entities=apt) if apt and not found.by_place else found

    def _state(self, state: State) -> Query | None:
        ask, subjects, states = self._ask, self._subjects, states_of(state)
        subject = subjects.in_states(states, IMPLIED_KINDS.get(state, ()))
        if self._period or ask in ABOUT_CHANGES:
            return self._query(subject, ask, states=states)
        if not subject.entities and self._target.is_thing:
            # A lock can't tell whether its door is open, but it can tell what it knows.
            return None if ask in _SWEEPS else self._tell(subjects.anything())
        if ask is Ask.TELL and (subject.named or self._target.is_thing):
            return self._query(subject, ask)
        if state is State.LOCKED and ask is Ask.WHETHER and not self._intent.negated:
            subject = self._with_openings(subject)
        asked = Ask.WHICH if ask is Ask.TELL else ask
        return self._query(subject, asked, states=self._modes(subject, states) or states)

    def _with_openings(self, locks: Subject) -> Subject:
        """The house isn't locked up while a door or a window stands open."""
        target = self._target
        if not target.words and not locks.named:
            kinds: tuple[str, ...] = (*_DOORS, *_WINDOWS)
        elif self._subjects.kind == "door" and (
            self._subjects.is_plural or self._intent.quantifier
        ):
            kinds = _DOORS
        else:
            return locks
        opened = self._subjects.find(lambda e: is_of(e, kinds) and "open" in true_states(e))
        entities = [*locks.entities, *opened.entities]
        return Subject(entities) if opened.entities else locks

    def _modes(self, subject: Subject, states: Sequence[str]) -> tuple[str, ...]:
        """A thermostat that stands in for "the heat" isn't on while it cools."""
        kind, entries = self._subjects.kind or "", self._names.index.entries
        stands_in = all(
            e.domain == "climate" and kind not in entries[e.id].nouns for e in subject.entities
        )
        return _MODES.get(kind, ()) if stands_in and states[0] in ("on", "running") else ()

    def _status(self) -> Query | None:
        """No state or quantity is named: "what's the dishwasher doing?", "where is Alex?"."""
        ask, subjects = self._ask, self._subjects
        if ask is Ask.WHERE and not self._target.words and self._intent.quantifier:
            return self._query(subjects.in_states((), ["person"]), ask)
        if ask in ABOUT_CHANGES:
            return None if self._intent.past else self._query(subjects.timed(), Ask.TELL)
        if not self._target.words and (ask in _SWEEPS or self._intent.quantifier):
            return None
        subject = subjects.anything()
        if self._period:
            meters = [e for e in subject.entities if e.domain == "sensor" and quantities(e)]
            return self._query(Subject(meters, quantities(meters[0])[0]), ask) if meters else None
        if ask in (Ask.WHERE, Ask.ROOMS):
            placed = subjects.is_whole and all(map(_has_place, subject.entities))
            return self._query(subject, Ask.WHERE) if placed else None
        lists = subjects.kind or self._target.place
        if lists and (ask in _SWEEPS or (ask is Ask.WHETHER and self._intent.quantifier)):
            return self._query(subject, ask)
        # A yes or no was wanted, and a whole room's states would only bury that it wasn't read.
        return None if ask is Ask.WHETHER and not self._target.is_thing else self._tell(subject)

    def _tell(self, subject: Subject) -> Query | None:
        """ "What is love?" isn't about the Love Seat Lamp, nor "how is Alex?" about a phone."""
        domains = {entity.domain for entity in subject.entities}
        meant = self._subjects.is_whole or not self._target.is_thing or domains <= {*_SENSORS}
        return self._query(subject, Ask.TELL) if meant and domains.isdisjoint(_PEOPLE) else None


def _comparison(sides: Sequence[_Resolver], names: Names) -> list[Query]:
    queries = [query for side in sides if (query := side.measure())]
    if len(queries) < len(sides):
        return []
    entities = names.home.entities
    joined = {
        "entity_ids": tuple(
            max(q.entity_ids, key=lambda i: entities[i].available) for q in queries
        ),
        "by_place": all(query.by_place for query in queries),
        "named_rooms": frozenset().union(*(query.named_rooms for query in queries)),
    }
    return [queries[0].model_copy(update=joined)]


def _joined(queries: list[Query]) -> list[Query]:
    """One test of several things gets one yes or no: "are the lamp and the TV on?"."""
    first = queries[0]
    tests = {(each.ask, each.states, each.limit) for each in queries}
    if len(queries) == 1 or len(tests) > 1 or not (first.states or first.limit):
        return queries
    ids = tuple(dict.fromkeys(each for query in queries for each in query.entity_ids))
    quantifier = first.quantifier or Quantifier.EVERY
    return [first.model_copy(update={"entity_ids": ids, "quantifier": quantifier})]


def _has_place(entity: Entity) -> bool:
    """Where a phone's battery sensor was filed says nothing of where the phone is."""
    return entity.domain in _PEOPLE or (entity.area_id is not None and entity.domain != "sensor")
