"""The home specialist's moves in one turn, made anew at each step from what is left to do.

Readings are taken at once. Changes are collected and reach the gate as one plan, so that one
question covers them all, and an interrupted request does nothing rather than half.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from jeremy.agent.model.cues import BOOK, cues
from jeremy.agent.model.deeds import Deed, deeds_for, numbers_in, other_words
from jeremy.agent.model.moves import Arguments, Move, Schema, exactly
from jeremy.agent.model.phrases import is_plain
from jeremy.agent.model.reading import Part, Reading
from jeremy.agent.model.targets import Target
from jeremy.core.plan import Apply, Change, Plan, Qualifier
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.conditions import Comparison, Condition, Limit
from jeremy.home.measures import measure, quantities
from jeremy.home.names import Names
from jeremy.home.states import possible_states
from jeremy.language.lexicon import words_of
from jeremy.language.text import fold, join_items
from jeremy.skills.lists.changes import EditList, adding
from jeremy.skills.lists.intents import AddToList
from jeremy.skills.questions.intents import Ask, Degree
from jeremy.skills.questions.query import Query
from jeremy.understanding.trained.parser import read_as
from jeremy.understanding.utterance import read_utterance

_DIRECTIONS: tuple[Comparison, ...] = ("below", "above")
_HAVE_THEIR_OWN_TOOLS = ("todo", "calendar")
_ITEM = {"type": "string", "minLength": 1, "maxLength": 80}


class Desk:
    def __init__(
        self, names: Names, targets: Sequence[Target], reading: Reading, turn: Turn, recalled: str
    ) -> None:
        self._names, self._home = names, names.home
        self._reading, self._turn, self._recalled = reading, turn, recalled
        self._unit = names.home.layout.temperature_unit
        self._all, self._left = targets, list(targets)
        self._changes: list[Change] = []
        self._additions: list[tuple[EditList, str]] = []  # Each with its words for an offer.
        self._sure = reading.commands and "correction" not in reading.cues
        self._unchecked = any(part.supposes for part in reading.parts) and not reading.forbids
        self.holds: bool | None = None  # What the check of the "if" found.
        self.settled: set[Part] = set()

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(target.label for target in self._left))

    @property
    def wanted(self) -> set[Part]:
        """The parts that name a device which nothing has been done about."""
        return {t.part for t in self._left if t.named and "remark" not in t.part.cues}

    @property
    def is_promising(self) -> bool:
        """Whether there is something to do, and the words name each device and deed."""
        looks = [
            t for t in self._left if t.part.supposes or (t.part.asks and "verb" not in t.part.cues)
        ]
        orders = [target for target in self._left if target not in looks]
        return (
            bool(self.moves())
            and self._reading.qualifiers <= ({Qualifier.CONDITION} if self._unchecked else set())
            and all(target.said for target in looks)
            and (self._reading.commands if orders else all(target.named for target in looks))
            and all(t.named and any(deed.supported for deed in self._open_to(t)) for t in orders)
        )

    def moves(self) -> list[Move]:
        if self._unchecked and any("verb" in target.part.cues for target in self._left):
            return list(self._checks())
        return [*self._looks(), *(self._deeds() if self.holds is not False else ())]

    def change(self) -> Plan | None:
        """What was collected. It is only offered unless the words named both device and deed."""
        if not self._changes and not self._additions:
            return None
        honours = frozenset({Qualifier.CONDITION} if self.holds else ())
        offer = ""
        # A time or an exception isn't dropped for an offer either: the gate declines it.
        if not self._sure and self._reading.qualifiers <= honours:
            wording = ChangeWording(self._names, self._turn.language)
            deeds = [wording.deed(self._changes), *(words for _, words in self._additions)]
            offer = wording.say("offer", deed=join_items(filter(None, deeds), wording.language))
        applied = [Apply(changes=tuple(self._changes))] if self._changes else []
        calls = (*applied, *(call for call, _ in self._additions))
        return Plan(calls, offer=offer, wording=self._reading.wording, honours=honours)

    def _settle(self, *targets: Target) -> None:
        """The other guesses for the same words are no longer wanted."""
        parts = {target.part for target in targets}
        self.settled |= parts
        self._left = [
            each
            for each in self._left
            if each not in targets and (each.named or each.part not in parts)
        ]

    def _looks(self) -> Iterator[Move]:
        asked = [
            target for target in self._left if target.part.asks and "verb" not in target.part.cues
        ]
        spoken_of = [target for target in asked if target.said and _quantity(target)]
        direction = next(iter(self._directions()), None)
        if direction and len(spoken_of) > 1 and len(set(map(_quantity, spoken_of))) == 1:
            labels = [target.label for target in spoken_of]
            yield exactly("compare", partial(self._look, spoken_of, direction), devices=labels)
            return
        for target in asked:
            if target.entities[0].domain not in _HAVE_THEIR_OWN_TOOLS:
                yield exactly("read", partial(self._look, [target]), device=target.label)

    def _look(self, targets: Sequence[Target], direction: Comparison | None = None) -> Plan:
        self._settle(*targets)
        ids = tuple(entity.id for target in targets for entity in target.entities)
        query = Query(ask=Ask.TELL, entity_ids=ids, quantity=targets[0].quantity)
        if direction:
            ranked = {
                "degree": Degree.COMPARATIVE,
                "rising": direction == "above",
                "ask": Ask.WHICH,
            }
            query = query.model_copy(update=ranked | {"quantity": _quantity(targets[0])})
        return Plan((query,))

    def _directions(self) -> list[Comparison]:
        looking = [part for part in self._reading.parts if part.asks or part.supposes]
        return [each for each in _DIRECTIONS if any(each in part.cues for part in looking)]

    def _checks(self) -> Iterator[Move]:
        """Code makes the one test that the words allow: small models can't compare numbers."""
        ifs = [part for part in self._reading.parts if part.supposes]
        looked_at = [target for target in self._left if target.part.supposes or target.part.asks]
        looked_at.sort(key=lambda target: not target.part.supposes)
        if len(ifs) > 1 or "or" in ifs[0].cues or not looked_at or not looked_at[0].said:
            return
        subject, *others = looked_at
        ids, quantity = tuple(entity.id for entity in subject.entities), _quantity(subject)
        words = other_words(subject)

        def check(test: str, than: object, condition: Condition, *also: Target) -> Move:
            take = partial(self._check, condition, looked_at, [subject, *also])
            return exactly("check", take, device=subject.label, **{"is": test, "than": than})

        states = possible_states(subject.entities[0]).intersection(words_of(words))
        bounds: list[tuple[object, float, tuple[Target, ...]]] = [
            (number, number, ()) for number in numbers_in(words, self._turn.language)
        ]
        bounds += [
            (other.label, found.value, (other,))
            for other in others
            if other.said and other.entities != subject.entities
            if (found := measure(other.entities[0], quantity, self._unit))
        ]
        directions = self._directions()
        if len(states) == 1 and not bounds:
            state = min(states)
            yield check(state, None, Condition(entity_ids=ids, states=(state,), every=True))
        elif len(bounds) == len(directions) == 1 and quantity:
            than, value, also = bounds[0]
            limit = Limit(quantity=quantity, comparison=directions[0], value=value)
            yield check(directions[0], than, Condition(entity_ids=ids, limit=limit), *also)

    def _check(
        self, condition: Condition, settled: Sequence[Target], read: Sequence[Target]
    ) -> Plan:
        self._unchecked, self.holds = False, bool(condition.holds(self._home))
        self._settle(*settled)
        return self._look(read)

    def _deeds(self) -> Iterator[Move]:
        if self._reading.forbids:
            return
        hints = BOOK.data("en")["hints"]
        unhelpful = {t for cue in self._reading.cues & hints.keys() for t in hints[cue]["never"]}
        for target in self._left:
            part = target.part
            # A remark gets an offer only if it says how the room feels.
            wished = not part.asks and (self._reading.commands or target.quantity)
            if part.supposes or not (wished or "verb" in part.cues):
                continue
            if target.entities[0].domain == "todo":
                if not part.asks and "remove" not in cues(self._turn.text, "deeds"):
                    arguments: dict[str, Schema] = {
                        "item": _ITEM,
                        "device": {"const": target.label},
                    }
                    yield Move("add_item", arguments, partial(self._add_item, target))
                continue
            for deed in self._open_to(target):
                if deed.supported or deed.tool not in unhelpful:
                    take = partial(self._collect, target, deed)
                    yield exactly(deed.tool, take, device=target.label, value=deed.value)

    def _open_to(self, target: Target) -> list[Deed]:
        ordered = self._reading.commands or "verb" in target.part.cues
        words = self._with_verb(target) if ordered else ""
        return deeds_for(target, words, self._turn.language, self._unit, self._recalled)

    def _with_verb(self, target: Target) -> str:
        """In "close the window and the door", the door takes the window's words."""
        own = other_words(target)
        if (
            "verb" in target.part.cues
            or cues(own, "deeds")
            or not all(map(is_plain, words_of(own)))
        ):
            return own
        parts = self._reading.parts
        before = [part for part in parts[: parts.index(target.part)] if "verb" in part.cues]
        return next((other_words(t) for t in self._all if before and t.part == before[-1]), own)

    def _collect(self, target: Target, deed: Deed) -> None:
        self._settle(target)
        self._changes += deed.changes
        part = target.part
        ordered = not part.asks and ("verb" in part.cues or "remark" not in part.cues)
        self._sure &= target.named and deed.supported and ordered

    def _add_item(self, target: Target, arguments: Arguments) -> None:
        said, language = " ".join(arguments["item"].split()), self._turn.language
        if not said:
            raise ValueError("there is no item")
        items = _items_in(said, self._turn)
        words = BOOK.say(
            language, "add_items", items=join_items(items, language), name=target.label
        )
        self._additions.append((adding(target.entities[0], items), words))
        asked = "add" in cues(self._turn.text, "deeds") and fold(said) in fold(self._turn.text)
        self._collect(target, Deed("add_item", said, (), asked))
        # "And" joins items here, and the words of an item name no device.
        self.settled |= {
            p for p in self._reading.parts if any(fold(i) in fold(p.text) for i in items)
        }
        self._left = [each for each in self._left if each.part not in self.settled]


def _items_in(said: str, turn: Turn) -> tuple[str, ...]:
    """The model gives "eggs and bread" as one item, and the tagger knows where they part."""
    intent = read_as(AddToList, read_utterance(turn.text, turn.language)).intent
    tagged = intent.items if isinstance(intent, AddToList) else ()
    items = tuple(item for item in tagged if fold(item) in fold(said))
    return items if len(items) > 1 else (said,)


def _quantity(target: Target) -> str:
    return target.quantity or next(iter(quantities(target.entities[0])), "")
