"""Parts a command to a device from what is said around it, and judges whether that can be left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from jeremy.home.changes.order import Words
from jeremy.home.changes.phrases import listed, table
from jeremy.home.names.vocabulary import is_character
from jeremy.language import mood
from jeremy.language.lexicon import PUNCTUATION, Word, split
from jeremy.language.patterns import Span, fold_in_place
from jeremy.understanding.exact.devices.grammar import starts_a_command
from jeremy.understanding.utterance import TIME_MARKS, Mark, Utterance

DEVICE_MARKS = frozenset({Mark.NAME, Mark.ROOM, Mark.KIND})
_SECOND_THOUGHTS = {"correction", "retraction", "except", "keep", "but", "except_before"}
_STRAY_WORDS, _STRAY_CHARACTERS = 2, 4


class Role(Enum):
    COMMAND = auto()
    TARGET = auto()
    ASIDE = auto()
    SUBJECT = auto()  # What an aside is about: "I left *the heater* on".


@dataclass(frozen=True)
class Stretch:
    """Neighbouring words of one role."""

    role: Role
    words: Words
    marks: tuple[Mark | None, ...]  # Of each word.

    @property
    def wording(self) -> str:
        """Without the home's names, whose words may be any."""
        pairs = zip(self.words, self.marks, strict=True)
        return " ".join("x" if mark is Mark.NAME else word for word, mark in pairs)


def stretches(utterance: Utterance, tagged: Mapping[str, Sequence[Span]]) -> list[Stretch]:
    words = split(fold_in_place(utterance.text))
    marks = {token.start: token.mark for token in utterance.tokens}
    roles = [_role(word, tagged) for word in words]
    clauses = _clauses(words)
    roles = _with_remarks(words, clauses, _within_clauses(clauses, roles))
    found = []
    for role, pairs in groupby(zip(roles, words, strict=True), key=lambda pair: pair[0]):
        own = [word for _, word in pairs]
        texts = tuple(word.text for word in own)
        found.append(Stretch(role, texts, tuple(marks.get(word.start) for word in own)))
    return [_as_subject(found, at) for at in range(len(found))]


def can_be_left(said: Sequence[Stretch]) -> bool:
    """Whether no aside could take the command back, narrow it, put it off or add to it."""
    return all(_is_idle(said, at) for at, each in enumerate(said) if each.role is Role.ASIDE)


def _role(word: Word, tagged: Mapping[str, Sequence[Span]]) -> Role:
    for slot, role in (("target", Role.TARGET), ("aside", Role.ASIDE)):
        if any(start <= word.start < end for start, end in tagged.get(slot, ())):
            return role
    return Role.COMMAND


def _clauses(words: Sequence[Word]) -> list[list[int]]:
    runs = groupby(range(len(words)), key=lambda at: words[at].text in PUNCTUATION)
    return [list(places) for is_pause, places in runs if not is_pause]


def _within_clauses(clauses: Sequence[list[int]], roles: list[Role]) -> list[Role]:
    """The tagger sees no punctuation. An aside that fills a clause doesn't spill into the next."""
    filled = {at for each in clauses if all(roles[n] is Role.ASIDE for n in each) for at in each}
    trimmed = list(roles)
    for role, run in groupby(range(len(roles)), key=roles.__getitem__):
        places = set(run)
        for at in places - filled if role is Role.ASIDE and places & filled else ():
            trimmed[at] = Role.COMMAND
    return trimmed


def _with_remarks(
    words: Sequence[Word], clauses: Sequence[list[int]], roles: list[Role]
) -> list[Role]:
    """A remark that punctuation sets apart from a command is an aside, however it was tagged."""
    remarks = [c for c in clauses if mood.is_remark(" ".join(words[at].text for at in c))]
    apart = {at for clause in remarks for at in clause} if len(remarks) < len(clauses) else set()
    in_a_remark = {Role.COMMAND: Role.ASIDE, Role.TARGET: Role.SUBJECT}
    return [in_a_remark.get(role, role) if at in apart else role for at, role in enumerate(roles)]


def _as_subject(said: Sequence[Stretch], at: int) -> Stretch:
    around = [each.role for each in (*said[max(at - 1, 0) : at], *said[at + 1 : at + 2])]
    if said[at].role is Role.TARGET and set(around) == {Role.ASIDE}:
        return Stretch(Role.SUBJECT, said[at].words, said[at].marks)
    return said[at]


def _is_idle(said: Sequence[Stretch], at: int) -> bool:
    aside = said[at]
    about = said[at - 1 : at] if at and said[at - 1].role is Role.SUBJECT else ()
    wording, words = " ".join(each.wording for each in (*about, aside)), aside.words
    if mood.is_denied(wording) or mood.is_question(wording):
        return False
    is_remark = mood.is_remark(wording)
    if {*TIME_MARKS, Mark.LENGTH}.intersection(aside.marks) and not is_remark:
        return False
    is_stray = len(words) <= (_STRAY_CHARACTERS if is_character(words[0]) else _STRAY_WORDS)
    if not (is_remark or is_stray or words[0] in listed("reasons")):
        return False
    has_a_verb = any(starts_a_command(words, start) for start in range(len(words)))
    if has_a_verb and DEVICE_MARKS.intersection(aside.marks) and not is_remark:
        return False
    if any(each.role is Role.COMMAND for each in said[:at]) and _bears_on_the_command(words):
        return False
    following = said[at + 1] if at + 1 < len(said) else None
    if following is None:
        return True
    if following.role is Role.COMMAND:
        return following.words[0] in PUNCTUATION or not mood.is_unfinished(wording)
    # It might be the first word of the name.
    return is_remark or following.words[0] in listed("articles")


def _bears_on_the_command(words: Words) -> bool:
    joints = {joint for _, _, joint in table("joints").scan(words)}
    return words[0] in listed("attaching") or bool(joints & _SECOND_THOUGHTS)
