"""Finds a sentence's clauses, each with its time and its condition.

Speech has no commas, so there may be several ways to divide one. The agent takes the first whose
parts are all understood.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.patterns import Span, cut
from jeremy.language.slots import When
from jeremy.language.times import find_lengths, find_times, with_links
from jeremy.understanding.shape import BOOK, EDGES, Shape
from jeremy.understanding.utterance import TIME_MARKS, Mark, Utterance

MOST_WORDS = 80
_MOST_JOINTS, _MOST_ENDS = 4, 6


class Link(StrEnum):
    """How a clause depends on its condition."""

    IF = "if"
    UNLESS = "unless"
    WHEN = "when"
    WHENEVER = "whenever"

    @property
    def waits(self) -> bool:
        return self in (Link.WHEN, Link.WHENEVER)


@dataclass(frozen=True)
class Clause:
    text: str  # What is asked for, less its time and its condition.
    when: When = field(default=When())
    hold: timedelta | None = None  # "For ten minutes", where no time is said beside it.
    vague: str = ""  # A time that no clock tells, as "in a bit".
    with_length: str = ""  # The text with its `hold` left in, for a request that takes a length.
    link: Link | None = None
    condition: str = ""
    leads: bool = False  # Its condition, or else its time, comes before what is asked for.

    @property
    def is_timed(self) -> bool:
        return bool(self.when) or self.hold is not None or bool(self.vague)


class Halves(NamedTuple):
    first: str
    second: str
    in_turn: bool  # A word such as "then" says that the first doesn't wait for the second.
    has_verb: bool  # The second is more than a fragment such as "off at 11".
    time_leads: bool  # The sentence opens with a time, which may cover both.


class Divider:
    def __init__(self, utterance: Utterance, turn: Turn) -> None:
        self._utterance, self._turn = utterance, turn
        self._text, self._language = utterance.text, utterance.language
        self._shape = Shape(self._text, self._language)
        self._times = self._find_times()
        lengths = find_lengths(self._text, self._language) if utterance.marked(Mark.LENGTH) else []
        self._lengths = [each for each in lengths if not _inside(each.span[0], self._times)]
        self._names = utterance.marked(Mark.NAME)

    def halves(self) -> Iterator[Halves]:
        """Each place where one request may end and another begin."""
        shape, link = self._shape, self._link()
        whole = [*self._times, *self._names, *(each.span for each in self._lengths)]
        joints = [joint for joint in shape.find("joints") if not _inside(joint[0], whole)]
        if link and self._leads(link[0][0]):
            return  # Its condition covers all that follows.
        found = []
        for start, end in joints:
            has_verb = self._asks_from(end)
            if not self._leads(start) and (has_verb or any(at >= end for at, _ in whole)):
                in_turn = any(at < end for at, _ in shape.find("in_turn"))
                time_leads = bool(self._times) and self._leads(self._times[0][0])
                first, second = self._text[:start].strip(EDGES), self._text[end:].strip()
                found.append(Halves(first, second, in_turn, has_verb, time_leads))
        yield from found if len(found) <= _MOST_JOINTS else ()

    def clauses(self) -> Iterator[Clause]:
        """Each way to read the whole as one request that has a time or a condition."""
        shape, link = self._shape, self._link()
        if sun := shape.meanings("sun"):
            yield replace(self._without(sun[0][0]), link=Link.WHEN, condition=sun[0][1])
        elif link:
            yield from self._conditional(*link, self._ends(link[0][1]))
        else:
            closers = (each for each in self._closers() if self._asks_from(each[1], at_once=True))
            yield from self._conditional((0, 0), Link.WHEN, list(closers)[:1])
            if (clause := self._without()).is_timed:
                yield clause

    def _conditional(self, opener: Span, link: Link, ends: Sequence[Span]) -> Iterator[Clause]:
        for stop, resumes in ends:
            resumes = next((e for s, e in self._shape.find("then") if s == resumes), resumes)
            if condition := self._text[opener[1] : stop].strip(EDGES):
                clause = self._without((opener[0], resumes))
                yield replace(clause, link=link, condition=condition, leads=self._leads(opener[0]))

    def _link(self) -> tuple[Span, Link] | None:
        asked = [start for start, _ in self._shape.find("inquiring")]
        for span, meaning in self._shape.meanings("links"):
            is_free = not _inside(span[0], [*self._times, *self._names])
            if meaning != "none" and is_free and not any(at < span[0] for at in asked):
                return span, Link(meaning)
        return None

    def _ends(self, start: int) -> list[Span]:
        """Where a condition may stop, each with where the request then goes on."""
        shape, size = self._shape, len(self._text)
        refusal = next((at for at, _ in shape.find("refusals") if at > start), size)
        marked = [*self._closers(), *shape.find("then"), (refusal, refusal)]
        ends = sorted(end for end in marked if start < end[0] <= refusal and end[0] < size)
        never = {at for at, _ in shape.find("not_in_conditions")}
        places = {*shape.requests, *(at for at, _ in (*shape.find("task_leads"), *self._times))}
        guessed = [
            (at, at)
            for at in sorted(places - never)
            if start < at < (ends[0][0] if ends else size)
            and not _inside(at, self._names, strictly=True)
            and not mood.is_unfinished(self._text[:at])
        ]
        last = [] if self._leads(start) else [(size, size)]
        return [*[*ends, *guessed][:_MOST_ENDS], *last]

    def _closers(self) -> list[Span]:
        taken = [*self._times, *self._names, *self._shape.find("vague")]
        taken += [*(each.span for each in self._lengths), *self._shape.find("requests")]
        taken += [*self._shape.find("joints"), *self._shape.find("not_closers")]
        return [span for span in self._shape.find("closers") if not _inside(span[0], taken)]

    def _without(self, condition: Span = (0, 0)) -> Clause:
        """What is left beside the condition, with its time taken out."""
        times = [span for span in self._times if not _inside(span[0], [condition])]
        taken = [condition, *times, *self._names]
        vague = [span for span in self._shape.find("vague") if not _inside(span[0], taken)]
        lengths = [e for e in self._lengths if not _inside(e.span[0], [condition, *vague])]
        spans = _apart([*times, *(each.phrase for each in lengths)])
        text = cut(self._text, _apart([condition, *spans, *vague])).lstrip(EDGES)
        text, plain = _plainly(text, self._language) if spans else (text, {})
        clause = Clause(text, vague=" ".join(self._text[slice(*span)] for span in vague))
        if lengths and not times and plain.get("length") != "delay":
            whole = cut(self._text, [condition]).lstrip(EDGES)
            if len(lengths) == 1 and (plain or self._is_hold(lengths[0].phrase, lengths[0].span)):
                return replace(clause, hold=lengths[0].duration, with_length=whole)
            return Clause(whole)
        parts = tuple(plain.get("time", "") + self._text[slice(*span)] for span in spans)
        leads = bool(times) and self._leads(times[0][0])
        return replace(clause, when=When(" ".join(parts), parts), leads=leads)

    def _is_hold(self, phrase: Span, length: Span) -> bool:
        """Where verbs come first, a length needs its "for"."""
        if phrase[0] == length[0]:
            return not BOOK.data(self._language)["verb_first"]
        return any(start == phrase[0] for start, _ in self._shape.find("holding"))

    def _find_times(self) -> list[Span]:
        """Without the "night" of "turn on Movie Night at eight", and "for the next hour"."""
        text, turn = self._text, self._turn
        if not (marked := self._utterance.marked(*TIME_MARKS)):
            return []
        for start, end in self._utterance.marked(Mark.NAME):
            if not any(a <= start and end <= b and b - a > end - start for a, b in marked):
                text = text[:start] + "§" * (end - start) + text[end:]
        found = find_times(text, turn.locale, turn.now)
        spans = [each.phrase for each in found if each.start != turn.now]
        return with_links(spans, text, self._language)

    def _leads(self, place: int) -> bool:
        """Whether nothing has been asked for before it."""
        start = self._shape.past_manners(0)
        return not any(start <= at < place for at in self._shape.requests)

    def _asks_from(self, place: int, *, at_once: bool = False) -> bool:
        start = self._shape.past_manners(place)
        if at_once or BOOK.data(self._language)["verb_first"]:
            return start in self._shape.requests or self._shape.opens_with("refusals", place)
        return any(at >= start for at in self._shape.requests)


def asks_to_be_told(clause: Clause, language: str) -> bool:
    """As "tell me the weather" does, which unlike "what's the weather" can wait."""
    return Shape(clause.text, language).opens_with("delivering")


def with_person(condition: str, person: str, language: str) -> str:
    """The "she" of "remind Ella when she gets home" is Ella."""
    for start, end in Shape(condition, language).find("third_person")[: bool(person)]:
        return condition[:start] + person + condition[end:]
    return condition


def is_third_person(person: str, language: str) -> bool:
    return Shape(person, language).find("third_person") == [(0, len(person))]


def _plainly(text: str, language: str) -> tuple[str, Mapping[str, str]]:
    """ "Leave the fan on" is "turn on the fan". Such a wording also says what its time is for."""
    found = BOOK.match(text, language)
    if found is None:
        return text, {}
    plain = BOOK.data(language)["plainly"][found.intent.name]
    slots = {name: slot.text.strip(EDGES) for name, slot in found.entities.items()}
    return plain["as"].format(**slots), plain


def _inside(place: int, spans: Sequence[Span], *, strictly: bool = False) -> bool:
    return any(start + strictly <= place < end for start, end in spans)


def _apart(spans: Sequence[Span]) -> list[Span]:
    """In order, and with none overlapping the one before."""
    apart, reach = [], 0
    for start, end in sorted(spans):
        if end > reach:
            apart.append((max(start, reach), end))
            reach = end
    return apart
