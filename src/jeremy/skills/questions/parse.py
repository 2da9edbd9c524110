"""Turns the clauses of a question into queries. A word that fits nothing leaves it unread."""

from dataclasses import dataclass
from typing import Any, Literal

from jeremy.core.turn import Turn
from jeremy.home.measures import quantities
from jeremy.home.model import Entity, Period
from jeremy.home.names import Names
from jeremy.language.tokens import Tokens
from jeremy.skills.questions.amounts import direction_of, find_measured, read_limit
from jeremy.skills.questions.clauses import split_clauses
from jeremy.skills.questions.query import Ask, Query
from jeremy.skills.questions.subjects import Subject, Subjects

_SWEEPS = (Ask.WHICH, Ask.WHO, Ask.COUNT, Ask.WHERE)
_ABOUT_CHANGES = (Ask.WHEN, Ask.TIMES, Ask.HOW_LONG)
_DEGREES = ("average", "superlative", "comparative")
_AT_REST = frozenset({"off", "closed", "locked", "clear"})
_MODES = {"heater": ("heating", "heat", "heat_cool"), "ac": ("cooling", "cool", "heat_cool")}
_PEOPLE = ("person", "device_tracker")
_SENSORS = ("sensor", "number", "input_number", "counter")
_TIME_CLASSES = {Ask.WHEN: ("timestamp", "date"), Ask.HOW_LONG: ("duration",)}


@dataclass(frozen=True)
class Parser:
    turn: Turn
    names: Names
    fuzzy: bool = False
    period: Period | None = None

    def queries(self, tokens: Tokens) -> list[Query]:
        """One for each clause, or none if any clause can't be read."""
        clauses = split_clauses(tokens, self.names)
        compares = tokens.has("comparative", "superlative") and not tokens.has("number")
        if compares and len(clauses) > 1:
            return self._comparison(tokens, clauses)
        found = [query for clause in clauses if (query := _Clause(clause, self).read())]
        if not found or len(found) < len(clauses):
            return []
        return found if len(found) == 1 else _joined(found, tokens)

    def _comparison(self, tokens: Tokens, clauses: list[Tokens]) -> list[Query]:
        manner = tokens.only("comparative", "superlative", "direction")
        read = [_Clause(clause + manner, self, is_side=True).read() for clause in clauses]
        sides = [side for side in read if side and side.quantity]
        if len(sides) < len(clauses) or self.period:
            return []
        entities = self.names.home.entities
        ids = tuple(max(side.entity_ids, key=lambda i: entities[i].available) for side in sides)
        ask = Ask.WHICH if tokens.has("or") else sides[0].ask
        by_place = all(side.by_place for side in sides)
        joined = {"entity_ids": ids, "ask": ask, "by_place": by_place, "said": Tokens()}
        return [sides[0].model_copy(update=joined)]


class _Clause:
    """Reads one clause. `is_side` is set for one side of a comparison."""

    def __init__(self, tokens: Tokens, parser: Parser, *, is_side: bool = False) -> None:
        self._tokens, self._period, self._names = tokens, parser.period, parser.names
        self._states = _states_in(tokens)
        self._ask = _ask_in(tokens)
        sweeping = (
            self._ask in _SWEEPS
            or tokens.has("any", "every", "room", "vague")
            or (tokens.has("superlative", "average") and not parser.period)
        )
        self._subjects = Subjects(
            tokens, parser.turn, parser.names, sweeping=sweeping and not is_side, fuzzy=parser.fuzzy
        )

    def read(self) -> Query | None:
        tokens = self._tokens
        if (
            tokens.only("state").has("idiom")
            and not self._subjects.words
            and not tokens.has("kind")
        ):
            return None  # "What's up?"
        # "Is the heat on?" and "is the power off?" name a quantity, but ask for a state.
        numeric = not self._states or tokens.has("ask:tell", "number", "direction")
        if tokens.has("quantity") and numeric:
            return self._measure()
        if tokens.has("detail") and not tokens.only("state").without("preposition"):
            detail = tokens.first("detail")
            return self._query(self._subjects.with_detail(detail), Ask.TELL, detail=detail)
        if self._states:
            return self._state()
        if tokens.has("kind:person"):
            return self._people()
        return self._measure() if tokens.has("direction", "number", "average") else self._status()

    def _query(self, subject: Subject, ask: Ask, **fields: Any) -> Query | None:
        tokens = self._tokens
        if not subject.entities:
            return None
        return Query(
            ask=ask,
            entity_ids=tuple(entity.id for entity in subject.entities),
            quantity=subject.quantity,
            quantifier=_quantifier(tokens, fields.get("states", ()), subject),
            negated=tokens.has("not"),
            period=self._period,
            by_place=subject.by_place or tokens.has("room"),
            said=tokens,
            **fields,
        )

    def _measure(self) -> Query | None:
        tokens, ask = self._tokens, self._ask
        degree = next((each for each in _DEGREES if tokens.has(each)), "")
        # "Is it warmer than an hour ago?" is about here, and "how cold did it get?" the outdoors.
        overnight = self._period is not None and degree != "comparative"
        subject = find_measured(tokens, self._subjects, overnight=overnight)
        if ask in (Ask.WHO, Ask.TIMES) or (ask in _ABOUT_CHANGES and not self._period):
            return None
        limit = None
        if tokens.has("number") or not (degree or ask is Ask.TELL):
            unit = self._names.home.layout.temperature_unit
            limit, degree = read_limit(tokens, subject.quantity, unit), ""
        rising = direction_of(tokens)
        flags_low = limit and subject.quantity == "battery" and rising is False
        return self._query(
            subject,
            ask if limit or degree else Ask.TELL,
            limit=limit,
            states=("low",) if flags_low else (),
            rising=rising,
            degree=degree,
        )

    def _people(self) -> Query | None:
        """ "Is anyone in the kitchen?" is for its motion sensors to say."""
        if self._subjects.place or self._tokens.has("place:outside", "place:here"):
            return self._query(self._subjects.presence(), Ask.WHETHER, states=("detected",))
        if self._tokens.has("place:inside"):
            return self._query(self._subjects.in_states(["home"]), self._ask, states=("home",))
        return self._status() if self._ask is Ask.WHERE else None

    def _state(self) -> Query | None:
        tokens, ask, subjects = self._tokens, self._ask, self._subjects
        subject = subjects.in_states(self._states)
        looks_ahead = ask is Ask.WHEN and not tokens.has("past") and not self._period
        aimless = tokens.has("advice") and not (subjects.words or tokens.has("pronoun", "vague"))
        how_to = ask is Ask.WHERE and tokens.has("me")  # "Where do I turn off the water?"
        if looks_ahead or aimless or how_to or (ask is Ask.WHO and not _all_of(subject, _PEOPLE)):
            return None
        if self._is_about_life():
            return None
        if self._period or ask in _ABOUT_CHANGES:
            return self._query(subject, ask, states=self._states)
        if not subject.entities and subjects.words and not subjects.place:
            # A lock can't tell whether its door is open, but it can tell what it knows.
            subject = subjects.anything()
            tells = subjects.is_whole and not _all_of(subject, _PEOPLE) and ask not in _SWEEPS
            return self._query(subject, Ask.TELL) if tells else None
        # "What's on the TV?" asks about the TV, and "what TVs are on?" for a choice among them.
        one_thing = subject.named and tokens.has("ask:what") and not subjects.is_plural
        if one_thing or (ask is Ask.TELL and (subject.named or tokens.has("advice", "choice"))):
            return self._query(subject, Ask.TELL)
        asked = Ask.WHICH if ask is Ask.TELL else ask
        return self._query(subject, asked, states=self._mode(subject) or self._states)

    def _is_about_life(self) -> bool:
        """It has the word for a state, but names no device and asks after none."""
        tokens, ask = self._tokens, self._ask
        if self._subjects.words or tokens.has("pronoun", "place", "vague"):
            return False
        states = tokens.only("state")
        if ask is Ask.WHO and tokens.has("me") and not tokens.has("kind"):
            return True  # "Who do I report to at work?"
        if ask in _ABOUT_CHANGES and self._states == ("playing",):
            # "When was the show?" and "when did I last play?", but not "when did music last play?"
            return ask is Ask.WHEN and not (states.has("kind") and states.without("kind"))
        # "What's on for the 2nd of April?" is for the calendar.
        return bool(self._period) and not states.without("preposition") and not tokens.has("past")

    def _mode(self, subject: Subject) -> tuple[str, ...]:
        """A thermostat that stands in for "the heat" isn't on while it cools."""
        kind, entries = self._subjects.kind or "", self._names.index.entries
        stands_in = all(
            e.domain == "climate" and kind not in entries[e.id].nouns for e in subject.entities
        )
        switched_on = {"on", "running"}.issuperset(self._states)
        return _MODES.get(kind, ()) if stands_in and switched_on else ()

    def _status(self) -> Query | None:
        """No state or quantity is named: "what's the dishwasher doing?", "where is Alex?"."""
        tokens, ask, subjects = self._tokens, self._ask, self._subjects
        if subjects.words and not subjects.place:
            pointed = not tokens.has("indefinite") or ask is Ask.WHETHER
        else:
            within = subjects.place or tokens.has("pronoun", "place:here")
            pointed = tokens.has("kind") or bool(within and tokens.has("status", "vague"))
        subject = subjects.anything() if pointed else Subject()
        if self._period:
            meters = [e for e in subject.entities if e.domain == "sensor" and quantities(e)]
            return self._query(Subject(meters, quantities(meters[0])[0]), ask) if meters else None
        if ask is Ask.WHERE:
            return self._query(subject, ask) if all(map(_has_place, subject.entities)) else None
        if tokens.has("status"):
            return self._query(subject, Ask.TELL)
        if ask is Ask.WHETHER and subjects.kind and tokens.has("indefinite", "any"):
            return self._query(subject, ask)  # "Is there a fan in the bedroom?"
        several = subjects.is_plural or tokens.has("vague")
        if ask in (Ask.COUNT, Ask.WHICH) or (several and tokens.has("ask:what")):
            counted = Ask.COUNT if ask is Ask.COUNT else Ask.WHICH
            return self._query(subject, counted) if several or subjects.kind else None
        return self._query(subject, Ask.TELL) if self._can_tell(subject) else None

    def _can_tell(self, subject: Subject) -> bool:
        """ "What is love?" isn't about the Love Seat Lamp, nor "how is Alex?" about a phone."""
        subjects = self._subjects
        if classes := _TIME_CLASSES.get(self._ask):
            return all(entity.device_class in classes for entity in subject.entities)
        if self._ask is not Ask.TELL or any(each.domain in _PEOPLE for each in subject.entities):
            return False
        return subjects.is_whole or (_all_of(subject, _SENSORS) and len(subjects.terms) > 1)


def _joined(queries: list[Query], tokens: Tokens) -> list[Query]:
    """One test of several things gets one yes or no: "are the lamp and the TV on?"."""
    first = queries[0]
    tests = {(each.ask, each.states, each.limit, each.negated) for each in queries}
    if len(tests) > 1 or not (first.states or first.limit):
        return queries
    ids = tuple(dict.fromkeys(each for query in queries for each in query.entity_ids))
    quantifier = first.quantifier or ("any" if tokens.has("or") else "every")
    return [first.model_copy(update={"entity_ids": ids, "quantifier": quantifier})]


def _ask_in(tokens: Tokens) -> Ask:
    tests = tokens.has("state", "direction", "number")
    usual = Ask.WHETHER if tests or tokens.has("verb") else Ask.TELL
    ask = next((each for each in Ask if each in tokens.values("ask")), usual)
    if tokens.has("choice"):
        return Ask.TELL
    if ask is Ask.WHAT:
        chooses = (tests or tokens.has("room", "vague")) and not tokens.has("superlative")
        return Ask.WHICH if chooses else Ask.TELL
    return ask


def _quantifier(
    tokens: Tokens, states: tuple[str, ...], subject: Subject
) -> Literal["", "any", "every"]:
    """ "Are the doors locked?" means all of them, and "is there smoke?" anywhere."""
    if tokens.has("every", "any"):
        return "every" if tokens.has("every") else "any"
    if tokens.only("state").has("kind"):
        return "every" if tokens.has("not") else "any"
    at_rest = states and _AT_REST.isdisjoint(states) == tokens.has("not")
    return "every" if at_rest and not subject.named else ""


def _states_in(tokens: Tokens) -> tuple[str, ...]:
    """A state that only places the question, as in "any lights on at home", gives way."""
    said = tokens.only("state")
    for weak in ("state:home", "kind", "preposition"):
        said = said.without(weak) or said
    return said.values("state")


def _all_of(subject: Subject, domains: tuple[str, ...]) -> bool:
    return all(entity.domain in domains for entity in subject.entities)


def _has_place(entity: Entity) -> bool:
    """Where a phone's battery sensor was filed says nothing of where the phone is."""
    return entity.domain in _PEOPLE or (entity.area_id is not None and entity.domain != "sensor")
