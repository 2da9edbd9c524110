"""Makes a plan of a sentence's commands. It is carried out whole or not at all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from jeremy.core.controls import SetOwnVolume
from jeremy.core.intent import Reading
from jeremy.core.plan import Apply, Change, Plan, Qualifier, Question
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Command, Order, Words
from jeremy.home.changes.scale import OutOfRangeError, Scale
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.groups import without
from jeremy.home.model import Entity, of_domain
from jeremy.home.names import Names, Resolution
from jeremy.home.names.vocabulary import read_words
from jeremy.skills.control.answers import DeviceAnswers
from jeremy.skills.control.intents import ChangeDevices
from jeremy.skills.control.targets import Choice, Targets

_IN_USE = ("playing", "paused", "on")
_SOFTEST = 10  # Of Jeremy's own volume, in percent.
_PLAYBACK = ("pause", "next", "previous")
_INTENTS = {"on": "turn_on", "off": "turn_off", "open_or_on": "turn_on", "close_or_off": "turn_off"}


class _StoppedError(Exception):
    """A command can't go ahead. `plan` says why, or is None if it may be no command at all."""

    def __init__(self, plan: Plan | None) -> None:
        self.plan = plan


@dataclass(frozen=True)
class ChangePlanner:
    names: Names
    answers: DeviceAnswers
    turn: Turn
    intent: ChangeDevices
    chosen: Mapping[int, tuple[Entity, ...]] = field(default_factory=dict)  # By command.

    @property
    def _wording(self) -> ChangeWording:
        return ChangeWording(self.names, self.turn.language)

    def plan(self) -> Plan | None:
        entities = self.names.home.entities
        recent = [entities[each] for each in self.turn.conversation.entities if each in entities]
        if own := self._own_volume(recent):
            return Plan((own,))
        targets = Targets(self.names, self.turn, fuzzy=self.intent.may_be_misheard)
        changes: list[Change] = []
        choices: list[Choice] = []
        try:
            for number, command in enumerate(self.intent.commands):
                choice = self._settle(number, command, targets, recent)
                changes = _combined(changes, self._changes(choice, targets, recent))
                choices.append(choice)
                recent = list(choice.found.entities)
        except _StoppedError as stopped:
            return stopped.plan
        return self._plan(tuple(changes), choices)

    def _own_volume(self, recent: Sequence[Entity]) -> SetOwnVolume | None:
        """With no player named or in use, "louder" is said to Jeremy."""
        order, *others = (command.order for command in self.intent.commands)
        players = of_domain(self.names.home, "media_player")
        terms = read_words(order.target).terms
        is_bare = order.step and order.pronoun and not (order.property or recent)
        is_volume = order.property == "volume" or is_bare or (terms and order.has_amount())
        if others or order.act or self.intent.implied or not is_volume:
            return None
        if any(each.state in _IN_USE or each in recent for each in players):
            return None
        if terms and (terms != ("speaker",) or self.names.resolve("all speakers").entities):
            return None
        if order.step and not order.level and (order.number is None or order.link != "to"):
            return SetOwnVolume(steps=1 if order.step == "up" else -1)
        try:
            return SetOwnVolume(percent=round(Scale(0, 0, least=_SOFTEST).aim(order)))
        except OutOfRangeError:
            return None

    def _settle(
        self, number: int, command: Command, targets: Targets, recent: Sequence[Entity]
    ) -> Choice:
        choice = targets.choose(command, recent)
        found = choice.found
        if number in self.chosen:
            found = replace(found, entities=self.chosen[number], ambiguous=False)
        if not found.entities:
            raise _StoppedError(self._explain(command, choice, targets, recent))
        if found.ambiguous:
            raise _StoppedError(self._ask_which(number, found.entities))
        entities = found.entities
        for words in command.exceptions:
            left_out = targets.excepted(words, found.entities)
            if left_out is None:
                refusal = self._decline("no_exception", name=_as_said(words))
                raise _StoppedError(refusal if self.intent.explains else None)
            entities = without(entities, left_out, self.names.home.entities)
        if not entities:
            raise _StoppedError(self._decline("nothing_left"))
        return replace(choice, found=replace(found, entities=entities))

    def _changes(self, choice: Choice, targets: Targets, recent: Sequence[Entity]) -> list[Change]:
        order, entities = choice.order, choice.found.entities
        if order.step and order.link != "to" and not order.act:
            # "Dim the lights" doesn't light those that are off.
            lit = [e for e in entities if e.domain != "light" or e.state == "on"]
            order = order if lit else _matching(order, recent)
            entities = tuple(lit) or entities
        try:
            changes = [c for entity in entities for c in targets.changes(order, entity) or ()]
        except OutOfRangeError as error:
            low, high = f"{error.low:g}", f"{error.high:g}"
            raise _StoppedError(self._decline("out_of_range", low=low, high=high)) from error
        if not changes:
            raise _StoppedError(self._decline("cannot", names=self._wording.names(entities)))
        return changes

    def _plan(self, changes: tuple[Change, ...], choices: Sequence[Choice]) -> Plan:
        offer = ""
        cautions = (choice.caution for choice in choices if choice.caution)
        if caution := next(cautions, "offer" if self.intent.implied else ""):
            switches = sum(change.service.startswith("switch.") for change in changes)
            offer = self._wording.say(caution, deed=self._wording.deed(changes), count=switches)
        order, place = choices[0].order, choices[0].found.place
        slots = {"entity_ids": list(dict.fromkeys(change.entity_id for change in changes))}
        return Plan(
            (Apply(changes=changes),),
            offer=offer,
            intent="set" if order.has_value() else _INTENTS.get(order.act, order.act),
            slots=slots | ({"area": place.name} if place else {}) | changes[0].data,
            wording=self.intent.wording,
            honours=frozenset({Qualifier.EXCEPTION})
            if any(command.exceptions for command in self.intent.commands)
            else frozenset(),
        )

    def _ask_which(self, number: int, entities: Sequence[Entity]) -> Plan:
        async def answer(turn: Turn) -> Plan | None:
            picked = self.answers.choice(turn, entities)
            if picked is None:
                return None
            if not picked.entities:
                return Plan(reply=self._wording.say("left"))
            if picked.ambiguous:
                return self._ask_which(number, picked.entities)
            plan = replace(self, chosen={**self.chosen, number: picked.entities}).plan()
            return replace(plan, reading=Reading(self.intent)) if plan else None

        return Plan(question=Question(self._wording.which(entities), answer))

    def _explain(
        self, command: Command, choice: Choice, targets: Targets, recent: Sequence[Entity]
    ) -> Plan | None:
        """Why nothing was found, if the words were plainly meant for the home."""
        order, found = choice.order, choice.found
        if not self.intent.explains:
            return None
        if not order.names_something():
            return self._explain_unnamed(order, recent)
        if (order.option and found.unknown_words) or (order.act == "play" and not found.kind):
            return None
        if (
            not found.unknown_words
            and not found.place
            and (named := targets.named_at_all(order)).named
        ):
            return self._decline("cannot", names=self._wording.names(named.entities))
        is_plain = found.kind not in (None, "music", "water", "alarm") or order.act in ("on", "off")
        if not (is_plain or order.is_about_sound() or found.unknown_room):
            return None
        if problem := self.names.home.problem():
            return self._decline(f"home_{problem}")
        return self._not_found(command.name or command.order.target, found)

    def _explain_unnamed(self, order: Order, recent: Sequence[Entity]) -> Plan | None:
        if order.act in _PLAYBACK:
            return self._decline("nothing_playing")
        if order.kind:
            return self._decline("no_such_kind")
        if not (order.pronoun and order.led) or order.option:
            return None
        if recent and (order.act in _INTENTS or order.number is not None):
            return self._decline("cannot", names=self._wording.names(recent))
        return self._decline("what") if order.act in _INTENTS else None

    def _not_found(self, name: Words, found: Resolution) -> Plan:
        if found.unknown_room:
            return self._decline("no_room")
        if "here" in read_words(name).flags and not found.place:
            return self._decline("no_here")
        return self._decline("no_device", name=_as_said(name))

    def _decline(self, key: str, **values: object) -> Plan:
        return Plan(reply=self._wording.say(key, **values), declined=True)


def _matching(order: Order, recent: Sequence[Entity]) -> Order:
    """A light that is off joins the one that was just dimmed, at its brightness."""
    brightness = recent[0].attributes.get("brightness") if recent and order.again else None
    if not brightness:
        return order
    return Order(property="brightness", number=max(round(brightness * 100 / 255), 1))


def _combined(earlier: list[Change], later: list[Change]) -> list[Change]:
    """ "Turn on the lamp and make it red" is one call, so that the lamp doesn't flash white."""
    combined = list(earlier)
    latest = {change.entity_id: place for place, change in enumerate(earlier)}
    for change in later:
        place = latest.get(change.entity_id)
        if place is None:
            combined.append(change)
        elif combined[place].service == change.service == "light.turn_on":
            data = combined[place].data | change.data
            combined[place] = change.model_copy(update={"data": data})
        elif change != combined[place]:
            combined.append(change)
    return combined


def _as_said(words: Sequence[str]) -> str:
    text = "".join(f" {word} " if word.isascii() else word for word in words)
    return " ".join(text.replace(" 's", "'s").split()).replace(" 's", "'s").removeprefix("the ")
