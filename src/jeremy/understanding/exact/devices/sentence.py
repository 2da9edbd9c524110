"""Divides a sentence into commands, with their exceptions and corrections."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from jeremy.home.changes.order import Command, Order, Words
from jeremy.home.changes.phrases import listed, table
from jeremy.home.names.index import Index
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import is_character, read_words, stem
from jeremy.language.lexicon import PUNCTUATION
from jeremy.language.numbers import parse_number
from jeremy.understanding.exact.devices.figures import with_figures
from jeremy.understanding.exact.devices.grammar import readings, starts_a_command
from jeremy.understanding.exact.devices.sharing import completed

_MASK = "x"
_SECOND_THOUGHTS = ("correction", "retraction")
_LIKE_A_WORD = (None, "courtesy", "rest")


@dataclass(frozen=True)
class Sentence:
    commands: tuple[Command, ...]
    wording: str  # What was asked, less names and joints, for its mood to be judged.
    corrects: bool = False  # It begins with "no, …", so it may amend the last turn.
    continues: bool = False  # It begins with "and".
    retracted: bool = False


@dataclass
class _Part:
    joint: str
    words: list[str] = field(default_factory=list)
    exceptions: list[Words] = field(default_factory=list)
    after_pause: bool = False  # Only punctuation parts it from the last.


def pieces(words: Words, index: Index) -> Iterator[tuple[int, int, str | None]]:
    """Each joint, and each stretch between. The "and" of "Black and White Lamp" is no joint."""
    stems = [stem(word) for word in words]
    start = 0
    while start < len(words):
        end, joint = next(table("joints").at(words, start), (start + 1, None))
        name_end = next(index.whole_names.at(stems, start), (start, True))[0]
        if name_end >= end and name_end > start + 1:
            end, joint = name_end, "name"
        yield start, end, joint
        start = end


def read_sentence(words: Words, index: Index) -> Sentence | None:
    """None if some part of it can't be read. A command may still lack its deed or its target."""
    divider = _Divider(with_figures(words), index)
    parts = divider.divide()
    if parts is None:
        return None
    if (read := _read_parts(_rejoined(parts, index), index)) is None:
        return None
    commands, retracted = read
    first = next(part for part in parts if part.words).joint
    return Sentence(
        tuple(completed(commands, index)),
        " ".join(divider.wording),
        corrects=first == "correction",
        continues=first == "and" and words[0] not in PUNCTUATION,
        retracted=retracted,
    )


def _read_parts(parts: Sequence[_Part], index: Index) -> tuple[list[Command], bool] | None:
    """The commands, and whether the last of them was taken back with nothing in its place."""
    commands: list[Command] = []
    waiting: list[Words] = []  # Exceptions that came before their command.
    second_thought = ""
    for part in parts:
        second_thought = part.joint if part.joint in _SECOND_THOUGHTS else second_thought
        # As a correction, a bare number is a value.
        is_a_value = second_thought and parse_number(" ".join(part.words), "en")
        read = _read_part(("to",) * bool(is_a_value) + tuple(part.words), index)
        if read is None:
            return None
        if part.joint == "but" and read and not read[0].order.has_deed():
            part.exceptions.append(tuple(part.words))
            read = []
        if second_thought and read and commands:
            # The name might correct either the target or what is left out of it.
            if commands[-1].exceptions and not read[0].order.has_deed():
                return None
            read[0] = _corrected(commands.pop(), read[0])
            commands = [] if second_thought == "retraction" else commands
        second_thought = "" if read else second_thought
        commands += read
        waiting += part.exceptions
        if waiting and commands:
            commands[-1] = replace(commands[-1], exceptions=(*commands[-1].exceptions, *waiting))
            waiting = []
    return (commands, bool(second_thought)) if commands else None


class _Divider:
    def __init__(self, words: Words, index: Index) -> None:
        self._words, self._index = words, index
        self._parts = [_Part("")]
        self._exception: list[str] | None = None  # The one that is being read.
        self._opened = ""  # The joint of an exception that has yet to name anything.
        self.wording: list[str] = []

    def divide(self) -> list[_Part] | None:
        """None for a condition, and for a sentence that breaks off: "all the lights except"."""
        for start, end, joint in pieces(self._words, self._index):
            said = self._words[start:end]
            if joint in ("if", "unless"):
                return None
            if joint == "rest" and self._exception:
                self._end_exception()
            if joint == "name" or joint in _LIKE_A_WORD:
                self._add(said, is_name=joint == "name")
            else:
                self._join(joint or "", said, end)
        self._end_exception()
        last = self._parts[-1]
        breaks_off = last.joint == "but" and not (last.words or last.exceptions)
        return None if self._opened or breaks_off else self._parts

    def _add(self, said: Words, *, is_name: bool) -> None:
        self.wording += [_MASK] if is_name else said
        if self._exception is None:
            self._parts[-1].words += said
        else:
            self._exception += said

    def _join(self, joint: str, said: Words, end: int) -> None:
        part = self._parts[-1]
        is_pause = joint != "and" or (said[0] in PUNCTUATION and said != ("、",))
        self.wording += said if said == ("?",) else [","] * is_pause
        if joint in ("except", "keep"):
            self._end_exception()
            self._exception, self._opened = [], joint
        elif joint == "except_end":
            if self._exception is None:
                self._look_back()
            self._end_exception()
        elif joint == "except_before":
            part.exceptions.append(tuple(part.words))
            part.words = []
        elif joint == "and" and self._exception is not None and not self._command_follows(end):
            self._end_exception()
            self._exception = []
        else:
            self._end_exception()
            if part.words or part.exceptions:
                self._parts.append(_Part(joint, after_pause=joint == "and" and is_pause))
            elif part.joint not in (*_SECOND_THOUGHTS, "but"):
                part.joint, part.after_pause = joint, False

    def _look_back(self) -> None:
        """In 关闭台灯和吊灯以外的灯, nothing but the verb marks where the exceptions start."""
        part = self._parts[-1]
        cut = next(
            cut
            for cut in range(len(part.words), -1, -1)
            if not cut
            or any(not o.names_something() for o in readings(part.words[:cut], self._index)[:1])
        )
        part.exceptions.append(tuple(part.words[cut:]))
        del part.words[cut:]
        if not cut and part.joint == "and" and not part.after_pause and len(self._parts) > 1:
            self._parts.pop()
            self._parts[-1].exceptions += part.exceptions
            self._look_back()

    def _command_follows(self, start: int) -> bool:
        """After an exception, "and" brings either another or the next command."""
        rest = self._words[start:]
        joints = (at for at, _, joint in pieces(rest, self._index) if joint == "and")
        clause = rest[: next(joints, None)]
        if "except_end" in (joint for _, _, joint in pieces(clause, self._index)):
            return False
        found = readings(clause, self._index)
        return bool(found) and found[0].has_deed() and (found[0].led or is_character(clause[0]))

    def _end_exception(self) -> None:
        words, self._exception = self._exception or [], None
        # "Leave the kitchen on" is an exception, and "leave the kitchen" is none.
        if self._opened == "keep" and listed("left_alone").isdisjoint(words[-1:]):
            return
        while words and words[-1] in listed("left_alone"):
            words.pop()
        if words:
            self._parts[-1].exceptions.append(tuple(words))
            self._opened = ""


def _rejoined(parts: Sequence[_Part], index: Index) -> list[_Part]:
    """A comma may fall inside a command: "in the kitchen, turn on the lights", "TV, pause"."""
    joined: list[_Part] = []
    for part in parts:
        if part.after_pause and joined and _belong_together(joined[-1].words, part.words, index):
            joined[-1].words += part.words
            joined[-1].exceptions += part.exceptions
        else:
            joined.append(part)
    return joined


def _belong_together(first: Sequence[str], second: Sequence[str], index: Index) -> bool:
    orders = [found[0] for words in (first, second) if (found := readings(words, index))]
    deeds = [order for order in orders if order.has_deed()]
    if len(orders) != 2 or len(deeds) != 1:
        return False
    name = read_words(orders[orders[0].has_deed()].target).terms
    own = read_words(deeds[0].target).terms
    is_a_place = any(end == len(name) for end, _ in index.places.at(name, 0))
    has_a_place = any(place for _, _, place in index.places.scan(own))
    return bool(name) and (not own or (is_a_place and not has_a_place))


def _read_part(words: Words, index: Index) -> list[Command] | None:
    """One command as a rule; none for a stray "please"; two if nothing was said between them."""
    found = readings(words, index)
    if found and _says_nothing(found[0]):
        return []
    if found and _is_known(found[0], index):
        return [Command(tuple(found))]
    for cut in range(2, len(words) - 1):
        if starts_a_command(words, cut):
            halves = [readings(half, index) for half in (words[:cut], words[cut:])]
            if all(each and each[0].has_deed() and _is_known(each[0], index) for each in halves):
                first, second = (each[0] for each in halves)
                if first.names_something() and second.names_something() and first.led == second.led:
                    return [Command(tuple(each)) for each in halves]
    found.sort(key=lambda order: not order.has_deed())
    return [Command(tuple(found))] if found else None


def _says_nothing(order: Order) -> bool:
    return not (order.has_deed() or order.pronoun or order.size or order.names_something())


def _is_known(order: Order, index: Index) -> bool:
    terms = read_words(order.target).terms
    return all(term in index.having or term in KINDS or term in index.stems for term in terms)


def _corrected(old: Command, new: Command) -> Command:
    """What a correction leaves unsaid stays as it was."""
    if not new.order.has_deed():
        return Command(tuple(old.order.done_to(order) for order in new.readings))
    if new.order.names_something():
        return new
    order = new.order.done_to(old.order)
    if order.has_amount():
        order = replace(order, property=order.property or old.order.property)
    return Command((order,), old.exceptions)
