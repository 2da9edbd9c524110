"""Chooses the entities that one command is about, or says why it can't."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from jeremy.core.plan import Change
from jeremy.core.request import Door
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Command, Order
from jeremy.home.changes.phrases import listed
from jeremy.home.changes.scale import OutOfRangeError
from jeremy.home.changes.services import changes_for
from jeremy.home.model import Entity
from jeremy.home.names import Names, Resolution
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import read_words

# The states in which a device is the likely one, for an act that names none.
_LIKELY_STATES = {
    **dict.fromkeys(("pause", "stop", "next", "previous", "mute"), ("playing", "cleaning")),
    **dict.fromkeys(("off", "close", "close_or_off"), ("on", "open", "playing")),
    "lock": ("unlocked",),
    "play": ("paused",),
    "dock": ("cleaning", "paused", "idle", "mowing"),
}
_PLAYBACK = ("pause", "play", "next", "previous")
# With no device named, these mean nothing unless one was just spoken of.
_NEED_A_DEVICE = ("on", "off", "open", "close", "open_or_on", "close_or_off", "toggle", "start")


@dataclass(frozen=True)
class Choice:
    """`found.entities` is empty if nothing fits."""

    order: Order
    found: Resolution
    caution: str = ""  # The reply with which to ask before acting.


class Targets:
    """For one turn."""

    def __init__(self, names: Names, turn: Turn, *, fuzzy: bool) -> None:
        self._names, self._turn, self._fuzzy = names, turn, fuzzy
        self._unit = names.home.layout.temperature_unit
        self._changes: dict[tuple[Order, str], Sequence[Change] | None] = {}

    def changes(self, order: Order, entity: Entity) -> Sequence[Change] | None:
        """As `changes_for`. Choosing and planning ask several times, and of every light."""
        if (key := (order, entity.id)) not in self._changes:
            self._changes[key] = changes_for(order, entity, self._unit)
        return self._changes[key]

    def choose(self, command: Command, recent: Sequence[Entity]) -> Choice:
        """The first reading that finds something. `recent` is what "it" means."""
        orders = [order for order in command.readings if order.has_deed()]
        if any(map(self._moves_the_music, orders)):
            return Choice(orders[0], Resolution())
        choices = (self._choose(order, command, recent) for order in orders)
        first = next(choices)
        if first.found.entities:
            return first
        return next((choice for choice in choices if choice.found.entities), first)

    def excepted(self, words: tuple[str, ...], among: Sequence[Entity]) -> set[str] | None:
        """The ids that an exception leaves out. None if it names nothing that is known."""
        phrase = read_words(words)
        text = " ".join(word for word in words if word not in ("one", "ones"))
        for said in dict.fromkeys((" ".join(words), text)):
            if place := self._names.place(said):
                return {entity.id for entity in among if entity.area_id in place.area_ids}
        if phrase.flags == {"here"} and not phrase.terms and self._turn.area_id:
            return {entity.id for entity in among if entity.area_id == self._turn.area_id}
        for domains in ({entity.domain for entity in among}, None):
            found = self._names.resolve(" ".join(words), domains=domains, fuzzy=self._fuzzy)
            if found.entities and not found.doubtful:
                return {entity.id for entity in found.entities}
        return None

    def named_at_all(self, order: Order) -> Resolution:
        """What the words name, whether or not it can do what was asked."""
        return self._names.resolve(" ".join(order.target), area_id=self._turn.area_id)

    def _moves_the_music(self, order: Order) -> bool:
        """ "Play this upstairs" asks for more than resuming the players that are there."""
        is_everywhere = "everywhere" in read_words(order.target).flags
        is_a_place = is_everywhere or self._names.place(" ".join(order.target))
        return order.act == "play" and order.pronoun and bool(is_a_place)

    def _choose(self, order: Order, command: Command, recent: Sequence[Entity]) -> Choice:
        phrase = read_words(order.target)
        if not phrase.terms and phrase.flags <= {"all", "one"} and not command.exceptions:
            return self._unnamed(order, recent)
        noun = next((term for term in reversed(phrase.terms) if term in KINDS), "")
        if order.kind and not noun:
            order = replace(order, target=(*order.target, order.kind))
        order = replace(order, kind=order.kind or noun)
        assumed = order.assumed_kinds()
        if not noun and recent and order.again:
            assumed = (*_kinds_of(recent), *assumed)
        found = self._resolve(order, assumed, everything=bool(command.exceptions))
        if phrase.terms == ("music",):
            playing = self._resolve(order, assumed, states=_likely_states(order))
            found = playing if playing.entities else found
        is_volume = order.is_about_sound() or order.has_amount()
        if phrase.terms == ("speaker",) and not found.entities and is_volume:
            # In a home with no speakers, it may be the TV's.
            return replace(self._sounding(replace(order, target=())), caution="offer")
        if not (noun or found.named or order.suits_a_bare_room()):
            return Choice(replace(order, led=False), Resolution())
        if "other" in phrase.flags and not command.exceptions and (recent or not found.ambiguous):
            others = tuple(entity for entity in found.entities if entity not in recent)
            found = replace(found, entities=others if recent else (), ambiguous=False)
        if not found.entities and found.place and order.kind == "vacuum":
            elsewhere = self._resolve(replace(order, target=()), assumed)
            if elsewhere.entities and not found.unknown_words:
                return Choice(order, elsewhere, "whole_floor")
        return Choice(_as_named(order, found), found, _caution(order, found))

    def _unnamed(self, order: Order, recent: Sequence[Entity]) -> Choice:
        if order.verb == "weak" and not (order.pronoun or order.suits_a_bare_room()):
            return Choice(order, Resolution())
        if recent and not order.kind:
            kinds = _kinds_of(recent)
            as_recent = replace(order, kind=kinds[0] if kinds == ("light",) else "")
            if fitting := tuple(entity for entity in recent if self._fits(as_recent, entity)):
                found = Resolution(fitting, named=True)
                return Choice(as_recent, found, _caution(order, found))
        says_what = order.kind or order.property or order.unit.startswith(("°", "degrees"))
        is_vague = order.act in _NEED_A_DEVICE or not order.act
        # "Slow down" and 快点 are said to Jeremy more often than about a fan.
        if order.property == "speed" and order.step:
            return Choice(order, Resolution())
        if is_vague and not says_what:
            # "Turn it up" with nothing said before is about what is playing.
            if not (order.step and order.led):
                return Choice(order, Resolution())
            order = replace(order, property="volume")
        if order.is_about_sound() and not order.everywhere and order.act != "unmute":
            return self._sounding(order)
        states = _likely_states(order) if order.assumed_kinds()[:1] == ("player",) else ()
        assumed = (*order.assumed_kinds(), "vacuum")
        found = self._resolve(order, assumed, states=states) if states else Resolution()
        if not found.entities and (says_what or order.act not in ("stop", "play", "next", "pause")):
            found = self._resolve(order, order.assumed_kinds())
        is_elsewhere = self._turn.area_id and not self._is_here(found)
        is_a_skip = order.act in ("next", "previous")
        # It may be somebody else's music, and a bare "next" is everyday talk.
        return Choice(
            order, found, "offer" if is_a_skip and is_elsewhere else _caution(order, found)
        )

    def _is_here(self, found: Resolution) -> bool:
        return any(e.area_id and e.area_id == self._turn.area_id for e in found.entities)

    def _sounding(self, order: Order) -> Choice:
        """A volume is this room's, whatever is playing in another."""
        playing = self._resolve(order, ("player",), states=("playing",))
        found = self._resolve(order, ("player",))
        for each in (playing, found):
            if self._is_here(each):
                return Choice(order, each)
        return Choice(order, playing if playing.entities else found)

    def _resolve(
        self,
        order: Order,
        assumed: Sequence[str],
        *,
        states: Sequence[str] = (),
        everything: bool = False,
    ) -> Resolution:
        def fits(entity: Entity) -> bool:
            return (not states or entity.state in states) and self._fits(order, entity)

        text = " ".join(order.target)
        if order.everywhere and not order.names_something():
            text = "all"
        found = self._names.resolve(
            text, area_id=self._turn.area_id, fits=fits, assume=assumed, fuzzy=self._fuzzy
        )
        if "one" in read_words(order.target).flags:
            return found
        if found.ambiguous and everything:
            return replace(found, ambiguous=False)
        # "Pause everything" leaves the idle players alone, unless it is planned for later.
        is_playback = order.act in _PLAYBACK and self._turn.request.door is not Door.SCHEDULE
        if is_playback and not found.ambiguous:
            return replace(self._narrowed(order, found), ambiguous=False)
        return self._narrowed(order, found) if found.ambiguous else found

    def _narrowed(self, order: Order, found: Resolution) -> Resolution:
        """Of two players, "pause the music" means the one that is playing."""
        if order.has_amount() and len({entity.domain for entity in found.entities}) > 1:
            return found
        covers = tuple(entity for entity in found.entities if entity.domain == "cover")
        likely = tuple(e for e in covers or found.entities if e.state in _likely_states(order))
        likely = likely or covers
        return replace(found, entities=likely, ambiguous=len(likely) > 1) if likely else found

    def _fits(self, order: Order, entity: Entity) -> bool:
        if _would_start_a_film(order, entity):
            return False
        try:
            return self.changes(order, entity) is not None
        except OutOfRangeError:
            return True


def _would_start_a_film(order: Order, entity: Entity) -> bool:
    """ "Play some music" doesn't resume a TV, unless music is what it was playing."""
    is_screen = entity.device_class in ("tv", "projector")
    if order.act != "play" or not is_screen:
        return False
    asks_for_music = read_words(order.target).literal in listed("only_sound")
    return asks_for_music and entity.attributes.get("media_content_type") != "music"


def _likely_states(order: Order) -> tuple[str, ...]:
    return ("playing",) if order.has_amount() else _LIKELY_STATES.get(order.act, ())


def _kinds_of(entities: Sequence[Entity]) -> tuple[str, ...]:
    """The narrowest kind of each."""
    kinds = []
    for entity in entities:
        for wanted in (f"{entity.domain}.{entity.device_class}", entity.domain):
            fitting = [name for name, kind in KINDS.items() if wanted in kind.types]
            kinds += sorted(fitting, key=lambda name: len(KINDS[name].types))[:1]
    return tuple(dict.fromkeys(kinds))


def _as_named(order: Order, found: Resolution) -> Order:
    """ "Turn on the AC" picks the mode of a thermostat, but not of a device that is called that."""
    if found.named and order.kind in ("ac", "heater"):
        return replace(order, kind="")
    return order


def _caution(order: Order, found: Resolution) -> str:
    domains = {entity.domain for entity in found.entities}
    if found.doubtful:
        return "offer"
    # "Open the kitchen" may not be about its lock.
    if "lock" in domains and order.act in ("open", "close") and not (order.kind or found.named):
        return "offer"
    if found.kind == "device" and not found.place and "switch" in domains:
        return "whole_home"
    return ""
