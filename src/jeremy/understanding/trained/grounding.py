"""Makes a command of a sketch. It is sure only as far as the user's own words bear it out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from jeremy.core.turn import Turn
from jeremy.home.changes.order import Command, Order, Words
from jeremy.home.changes.phrases import listed
from jeremy.home.names import Names
from jeremy.home.names.vocabulary import read_words
from jeremy.language import mood
from jeremy.skills.control.intents import ChangeDevices
from jeremy.understanding.exact.devices.grammar import glean, unknown_words
from jeremy.understanding.exact.devices.parser import MOST_WORDS, DevicePhrases
from jeremy.understanding.trained.asides import DEVICE_MARKS, Role, Stretch, can_be_left, stretches
from jeremy.understanding.trained.parser import slot_spans
from jeremy.understanding.trained.sketch import Deed, DeviceSketch
from jeremy.understanding.utterance import Mark, Utterance

_SURE_DESPITE_A_QUESTION = 0.9  # Even so, "can the lamp go green" is only offered.
_ASKED = (Role.COMMAND, Role.TARGET)
# The acts of the phrase reader that say the same as a deed of another name.
_ALSO_SAID_BY = {
    Deed.ON: ("open_or_on", "start"),
    Deed.OFF: ("close_or_off", "close", "stop"),
    Deed.OPEN: ("open_or_on",),
    Deed.CLOSE: ("close_or_off",),
    Deed.MUTE: ("off", "close_or_off"),
    Deed.STOP: ("off", "close_or_off", "pause"),
    Deed.PAUSE: ("stop",),
}
_NEED_A_NAME = ("on", "off", "open", "close", "open_or_on", "close_or_off", "lock", "unlock")
_TAKE_A_VALUE = ("", "on", "open_or_on", "open", "close")


class Grounding:
    def __init__(self, names: Names) -> None:
        self._names, self._phrases = names, DevicePhrases(names)

    def intents(
        self, sketch: DeviceSketch, confidence: float, utterance: Utterance, turn: Turn
    ) -> Iterator[ChangeDevices]:
        """Best first, and none for a negation or reported speech."""
        said = stretches(utterance, slot_spans(type(sketch), utterance))
        wording = " ".join(each.wording for each in said if each.role in _ASKED)
        is_command = mood.is_command(wording, turn.language)
        may_only_ask = mood.is_question(wording) and confidence < _SURE_DESPITE_A_QUESTION
        if not is_command and (may_only_ask or mood.is_denied(wording)):
            return
        if sum(len(each.words) for each in said) > MOST_WORDS:
            return
        is_plain = is_command and can_be_left(said)
        asides = (each.wording for each in said if each.role is Role.ASIDE)
        if qualified := [each for each in asides if mood.qualifiers(each, turn.language)]:
            wording = ", ".join([wording, *qualified])
        elif by_phrases := self._phrases.intent(_words(said, *_ASKED), turn):
            intent = replace(by_phrases, explains=self._takes_names_as_tagged(by_phrases, said))
            yield from self._in_context(intent, said, turn, is_plain=is_plain)
            is_plain = is_plain and not intent.explains
        if by_slots := _by_slots(sketch, said, turn):
            intent = replace(by_slots, wording=wording, explains=True)
            yield from self._in_context(intent, said, turn, is_plain=is_plain)

    def _takes_names_as_tagged(self, intent: ChangeDevices, said: Sequence[Stretch]) -> bool:
        """The phrase reader takes any stray word for part of a name."""
        first, *others = intent.commands
        if others or first.exceptions:
            return True
        if target := _words(said, Role.TARGET):
            return unknown_words(first.order, self._names.index) <= set(target)
        return first.order.act in _NEED_A_NAME

    def _in_context(
        self, intent: ChangeDevices, said: Sequence[Stretch], turn: Turn, *, is_plain: bool
    ) -> Iterator[ChangeDevices]:
        """A remark may name the room, or the device that "it" means."""
        first, *others = intent.commands
        subject, room = _subject(said, first.order), self._room(said)
        if not first.order.names_something():
            if subject and not self._names.place(" ".join(subject)):
                orders = tuple(replace(order, target=subject) for order in first.readings)
                first, room = replace(first, readings=orders, name=subject), ""
            elif first.order.pronoun and _mention_a_device(said):
                is_plain = False
        implied = intent.implied or not is_plain or bool(room and not self._names.place(room))
        if not (implied and turn.request.overheard):
            commands = (first, *others)
            yield replace(
                intent, commands=commands, room=room, implied=implied, may_be_misheard=True
            )

    def _room(self, said: Sequence[Stretch]) -> str:
        terms = read_words(_words(said, Role.ASIDE, Role.SUBJECT)).terms
        known = (found[0].name for _, _, found in self._names.index.places.scan(terms) if found)
        return next(known, "") or " ".join(_marked(said, {Mark.ROOM}))


def _by_slots(sketch: DeviceSketch, said: Sequence[Stretch], turn: Turn) -> ChangeDevices | None:
    heard, target, unread = _read_around_the_target(said)
    if not heard.has_deed() and any(mood.is_denied(each.wording) for each in said):
        return None  # The deed may be the very thing that is denied.
    order = heard if heard.has_deed() else _sketched(sketch, heard)
    if order is None or (order.number is not None and not order.marks_its_number()):
        return None
    if order.act == "on" and order.has_value():
        order = replace(order, act="")  # It may be the "on" of "the volume on the TV".
    order = replace(order, target=target, verb="plain", led=True)
    is_level = not order.act and not (order.colour or order.kelvin or order.option)
    if is_level and not order.property:
        order = replace(order, property=sketch.measure)
    is_recent = order.pronoun and turn.conversation.entities
    if not (order.kind or is_recent or read_words(target).kinds() or _marks_a_name(said)):
        order = replace(order, kind=sketch.kind)
    has_target = order.names_something() or heard.kind or heard.property or heard.pronoun
    is_sure = has_target and _agrees(sketch.deed, heard) and not unread
    return ChangeDevices((Command((order,)),), implied=not is_sure)


def _read_around_the_target(said: Sequence[Stretch]) -> tuple[Order, Words, bool]:
    """What the phrases say, the target, and whether anything else is left."""
    asked = [
        (word, mark, each.role)
        for each in said
        if each.role in _ASKED
        for word, mark in zip(each.words, each.marks, strict=True)
    ]
    rest = [at for at, (_, _, role) in enumerate(asked) if role is Role.COMMAND]
    heard, left = glean([asked[at][0] for at in rest])
    unread = {rest[at] for at in left}
    named = {at for at in unread if asked[at][1] in DEVICE_MARKS}
    target = tuple(
        word for at, (word, _, role) in enumerate(asked) if role is Role.TARGET or at in named
    )
    return heard, target, bool(unread - named)


def _sketched(sketch: DeviceSketch, heard: Order) -> Order | None:
    """Where no phrase says the deed. With no value either, the skill asks for one."""
    if sketch.deed is Deed.COLOUR:
        return replace(heard, property="colour")
    if sketch.deed is Deed.SET:
        return heard if heard.property or sketch.measure else None
    if sketch.deed in (Deed.UP, Deed.DOWN):
        return replace(heard, step=sketch.deed.value)
    return replace(heard, act=sketch.deed.value, property="") if sketch.deed else None


def _agrees(deed: Deed | None, heard: Order) -> bool:
    if heard.has_value():
        takes_a_value = deed in (Deed.SET, Deed.COLOUR, Deed.ON, Deed.OPEN, Deed.CLOSE)
        is_meant = takes_a_value or (deed in (Deed.UP, Deed.DOWN) and heard.step in (deed, ""))
        return is_meant and heard.act in _TAKE_A_VALUE
    if heard.act == "on" and not heard.verb:
        return False  # As in "the light on the desk".
    return deed is not None and heard.act in (deed, *_ALSO_SAID_BY.get(deed, ()))


def _words(said: Sequence[Stretch], *roles: Role) -> Words:
    return tuple(word for each in said if each.role in roles for word in each.words)


def _marked(said: Sequence[Stretch], marks: Collection[Mark]) -> Words:
    """The words of asides that have one of these marks."""
    asides = (each for each in said if each.role not in _ASKED)
    pairs = (pair for each in asides for pair in zip(each.words, each.marks, strict=True))
    return tuple(word for word, mark in pairs if mark in marks)


def _subject(said: Sequence[Stretch], order: Order) -> Words:
    """What the tagger found, or else the name that a remark ends in, if an "it" follows."""
    if (tagged := _words(said, Role.SUBJECT)) or not order.pronoun:
        return tagged
    remark = said[0]
    starts = [at for at, word in enumerate(remark.words) if word in listed("articles")]
    is_named = remark.role is Role.ASIDE and remark.marks[-1] in DEVICE_MARKS
    return remark.words[starts[-1] :] if is_named and starts and _mention_a_device(said) else ()


def _mention_a_device(said: Sequence[Stretch]) -> bool:
    return bool(set(read_words(_marked(said, {Mark.NAME, Mark.KIND})).terms) - {"music"})


def _marks_a_name(said: Sequence[Stretch]) -> bool:
    return any(Mark.NAME in each.marks for each in said if each.role in _ASKED)
