"""Turns the clauses of a question into queries. A word that fits nothing leaves it unread."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, cast

from jeremy.core.turn import Turn
from jeremy.home.conditions import Comparison, Limit
from jeremy.home.measures import TEMPERATURES, Measure, quantities
from jeremy.home.names import Names
from jeremy.language.tokens import Tokens
from jeremy.skills.questions.clauses import split_clauses
from jeremy.skills.questions.query import Ask, Query
from jeremy.skills.questions.subjects import Subject, Subjects

# What "cold" and "warm", "dry" and "humid" or "low" and "high" mean with no number.
_COMFORT = {
    "temperature": (Measure(18, "°C"), Measure(23, "°C")),
    "humidity": (Measure(35, "%"), Measure(60, "%")),
    "battery": (Measure(20, "%"), Measure(80, "%")),
    "brightness": (Measure(50, "%"), Measure(70, "%")),
    "volume": (Measure(20, "%"), Measure(60, "%")),
    "moisture": (Measure(25, "%"), Measure(60, "%")),
    "illuminance": (Measure(30, "lx"), Measure(300, "lx")),
    "carbon_dioxide": (Measure(800, "ppm"), Measure(1000, "ppm")),
}
_SWEEPS = (Ask.WHICH, Ask.WHO, Ask.COUNT, Ask.WHERE)
_ABOUT_CHANGES = (Ask.WHEN, Ask.TIMES, Ask.HOW_LONG)
_TRACKED = ("person", "device_tracker")

Period = tuple[datetime, datetime]


@dataclass(frozen=True)
class Parser:
    turn: Turn
    names: Names
    fuzzy: bool = False
    period: Period | None = None

    def queries(self, tokens: Tokens) -> list[Query]:
        """One for each clause, or none if any clause can't be read."""
        clauses = split_clauses(tokens, self.names)
        if (
            len(clauses) > 1
            and tokens.has("comparative", "superlative")
            and not tokens.has("number")
        ):
            return self._comparison(tokens, clauses)
        found = [self.query(clause) for clause in clauses]
        return [] if None in found else cast(list[Query], found)

    def query(self, clause: Tokens, *, side: bool = False) -> Query | None:
        """`side` is set for one side of a comparison."""
        ask = next((ask for ask in Ask if ask in clause.values("ask")), Ask.WHETHER)
        if not clause.has("ask", "verb") and not clause.has("state", "direction", "number"):
            ask = Ask.TELL
        states = _states(clause)
        if ask is Ask.WHAT:
            tests = states or clause.has("direction", "number", "room", "vague")
            ask = Ask.WHICH if tests and not clause.has("superlative") else Ask.TELL
        sweeping = ask in _SWEEPS or clause.has("any", "every", "room", "vague")
        sweeping |= clause.has("superlative") and not self.period
        subjects = Subjects(
            clause, self.turn, self.names, sweeping=sweeping and not side, fuzzy=self.fuzzy
        )
        if clause.has("quantity") and not (
            states
            and clause.first("quantity") != "battery"
            and not clause.has("ask:tell", "number")
        ):
            read = self._measure(clause, ask, subjects)
        elif clause.has("detail"):
            found = subjects.with_detail(clause.first("detail"))
            read = found, {"ask": Ask.TELL, "detail": clause.first("detail")}
        elif states or clause.has("kind:person"):
            read = self._state(clause, ask, subjects, states)
        elif clause.has("direction", "number", "average"):
            read = self._measure(clause, ask, subjects)
        else:
            read = self._status(clause, ask, subjects)
        subject, fields = read
        if not subject.entities:
            return None
        return Query.model_validate(
            {
                "ask": ask,
                "entity_ids": [entity.id for entity in subject.entities],
                "quantifier": "every"
                if clause.has("every")
                else "any"
                if clause.has("any")
                else "",
                "negated": clause.has("not"),
                "period": self.period,
                "by_place": subject.by_place or clause.has("room"),
                "said": clause,
            }
            | fields
        )

    def _comparison(self, tokens: Tokens, clauses: list[Tokens]) -> list[Query]:
        manner = tokens.only("comparative", "superlative", "direction").without("than")
        manner += [] if manner.has("comparative", "superlative") else tokens.only("than")
        sides = [self.query(clause + manner, side=True) for clause in clauses]
        entities = self.names.home.entities
        ids = [
            next((each for each in side.entity_ids if entities[each].available), side.entity_ids[0])
            for side in sides
            if side and side.quantity
        ]
        if not sides[0] or len(ids) < len(sides) or self.period:
            return []
        ask = Ask.WHICH if tokens.has("or") else sides[0].ask
        return [
            sides[0].model_copy(update={"entity_ids": tuple(ids), "ask": ask, "said": Tokens()})
        ]

    def _measure(
        self, clause: Tokens, ask: Ask, subjects: Subjects
    ) -> tuple[Subject, dict[str, Any]]:
        subject = self._measured(clause, subjects)
        rising = {"up": True, "down": False}.get(clause.first("direction"))
        if rising is not None and clause.has("opposite"):
            rising = not rising
        degree = next((d for d in ("average", "superlative", "comparative") if clause.has(d)), "")
        if degree == "superlative" and rising is None:
            rising = not clause.has("opposite")
        limit = self._limit(
            clause, subject.quantity, rising, judged=ask is not Ask.TELL and not degree
        )
        if clause.has("number"):
            degree = ""
        if ask in (Ask.WHO, Ask.TIMES, Ask.HOW_LONG) or (ask is Ask.WHEN and not self.period):
            return Subject(), {}
        if not limit and not degree:
            ask = Ask.TELL
        low = ("low",) if limit and subject.quantity == "battery" and rising is False else ()
        fields = {"ask": ask, "quantity": subject.quantity, "limit": limit, "states": low}
        return subject, fields | {"rising": rising, "degree": degree}

    def _measured(self, clause: Tokens, subjects: Subjects) -> Subject:
        wanted = clause.values("quantity")
        if clause.has("setting"):  # "Set to" is a thermostat's target, and anything else's level.
            others = clause.without("setting").values("quantity")
            targets = {"temperature": "target", "humidity": "target_humidity"}
            wanted = tuple(targets.get(each, each) for each in others) or wanted
        elif not wanted and clause.first("unit") in ("degree", "°C", "°F"):
            wanted = ("temperature",)
        found = subjects.measuring(wanted, past=self.period is not None) if wanted else Subject()
        if found.entities or clause.without("setting").has("quantity"):
            return found
        if not subjects.words and not clause.has("pronoun"):
            if clause.has("place") and clause.has("number"):
                return subjects.measuring(["temperature"])
            return Subject()
        if subjects.place:
            return subjects.measuring(["temperature"]) if clause.has("number") else Subject()
        named = subjects.find(lambda entity: bool(quantities(entity))).entities
        return Subject(named, quantities(named[0])[0], True) if named else Subject()

    def _limit(
        self, clause: Tokens, quantity: str, rising: bool | None, *, judged: bool
    ) -> Limit | None:
        unit = self.names.home.layout.temperature_unit
        if clause.has("number"):
            by_direction = {True: "above", False: "below", None: "equal"}[rising]
            comparison = clause.first("bound") or by_direction
            scale = next((each for each in clause.values("unit") if each in ("°C", "°F")), unit)
            bound = Measure(
                float(clause.first("number")), scale if quantity in TEMPERATURES else ""
            )
        elif judged and rising is not None and quantity in _COMFORT:
            comparison = "at_least" if rising else "at_most"
            bound = _COMFORT[quantity][rising].in_unit(unit)
        else:
            return None
        return Limit(
            quantity=quantity,
            comparison=cast(Comparison, comparison),
            value=bound.value,
            unit=bound.unit,
        )

    def _state(
        self, clause: Tokens, ask: Ask, subjects: Subjects, states: tuple[str, ...]
    ) -> tuple[Subject, dict[str, Any]]:
        if not states and (subjects.place or clause.has("place:outside", "place:here")):
            return subjects.presence(), {"states": ("detected",), "ask": Ask.WHETHER}
        if not states and ask is Ask.WHERE:
            return subjects.anything(), {}
        if not states and not clause.has("place:inside"):
            return Subject(), {}
        states = states or ("home",)
        subject = subjects.in_states(states)
        people = all(entity.domain in _TRACKED for entity in subject.entities)
        looks_ahead = ask is Ask.WHEN and not clause.has("past") and not self.period
        if (ask is Ask.WHO and not people) or looks_ahead:
            return Subject(), {}
        if not subject.entities and subjects.words and ask not in (*_SWEEPS, *_ABOUT_CHANGES):
            # A lock can't tell whether its door is open, but it can tell what it knows.
            subject = subjects.anything()
            tells = subject.named and subject.entities[0].domain not in _TRACKED
            return subject if tells and not self.period else Subject(), {"ask": Ask.TELL}
        one_thing = (
            ask is Ask.WHICH and subject.named and clause.has("ask:what") and not clause.has("room")
        )
        if (ask is Ask.TELL or one_thing) and not self.period:
            if subjects.words or clause.has("pronoun", "kind") or subject.named:
                return subject, {"ask": Ask.TELL}
            ask = Ask.WHICH
        return subject, {"ask": ask, "states": states}

    def _status(
        self, clause: Tokens, ask: Ask, subjects: Subjects
    ) -> tuple[Subject, dict[str, Any]]:
        """No state or quantity is named: "what's the dishwasher doing?", "where is Alex?"."""
        names_a_thing = bool(subjects.words) and not subjects.place
        if not (names_a_thing or clause.has("kind", "status", "vague")):
            return Subject(), {}
        if not (subjects.words or clause.has("kind", "pronoun")) or clause.has("indefinite"):
            return Subject(), {}
        subject = subjects.anything()
        domains = {entity.domain for entity in subject.entities}
        if self.period:
            measured = [e for e in subject.entities if e.domain == "sensor" and quantities(e)]
            return Subject(measured), {"quantity": quantities(measured[0])[0] if measured else ""}
        if ask is Ask.WHERE:
            placed = all(
                e.domain in _TRACKED or (e.area_id and e.domain != "sensor")
                for e in subject.entities
            )
            return subject if placed else Subject(), {}
        if ask in (Ask.COUNT, Ask.WHICH) or (
            clause.has("ask:what") and not subject.named and not clause.has("status")
        ):
            return subject, {"ask": Ask.COUNT if ask is Ask.COUNT else Ask.WHICH}
        if clause.has("status") or (
            ask in (Ask.TELL, Ask.WHEN, Ask.HOW_LONG) and self._is_reading(subjects, subject, ask)
        ):
            return subject, {"ask": Ask.TELL}
        return subject if ask is Ask.TELL and domains.isdisjoint(_TRACKED) and self._is_whole(
            subjects
        ) else Subject(), {}

    def _is_reading(self, subjects: Subjects, subject: Subject, ask: Ask) -> bool:
        """A sensor is asked for by its whole name, or by two of its words."""
        classes = {Ask.WHEN: ("timestamp", "date"), Ask.HOW_LONG: ("duration",)}.get(ask)
        return all(
            entity.domain in ("sensor", "number", "input_number", "counter")
            and (classes is None or entity.device_class in classes)
            for entity in subject.entities
        ) and (len(subjects.terms) > 1 or self._is_whole(subjects))

    def _is_whole(self, subjects: Subjects) -> bool:
        """ "What is love?" isn't about the Love Seat Lamp."""
        whole = "".join(subjects.terms) in self.names.index.named
        return whole or self.names.resolve(subjects.words, fuzzy=False).kind is not None


def _states(clause: Tokens) -> tuple[str, ...]:
    """A state that only places the question, as in "any lights on at home", gives way."""
    said = clause.only("state")
    for weak in ("state:home", "kind", "preposition"):
        said = said.without(weak) or said
    return said.values("state")
