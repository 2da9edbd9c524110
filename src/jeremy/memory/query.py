"""Reads a question into what is asked about, whom and when."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from jeremy.core.locale import Locale
from jeremy.language.text import HAN, detect, tidy
from jeremy.language.times import Mention, Prefer, cut, find_times
from jeremy.memory.model import Kind, Node, Period
from jeremy.memory.words import has_cue, name_key, spelled_terms

MAX_QUERY_CHARS = 2000
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_MAX_ANCHORS = 3
_KIND_CUES = {Kind.PLACE: "asks_place", Kind.PERSON: "asks_person"}


@dataclass(frozen=True)
class Query:
    topic: str  # The question without its speakers and dates.
    terms: dict[str, str]  # Each with its spelling.
    people: tuple[Node, ...]  # The speakers that it names, first named first.
    me: str  # The key of the speaker that "I" stands for, if it says "I".
    nodes: tuple[Node, ...]  # The other nodes that it names.
    periods: tuple[Period, ...]
    asks_when: bool
    asks_past: bool
    names_past: bool  # A period that it names is over, so a closed fact may be the answer.
    asks_several: bool
    asks_for: frozenset[Kind]


def name_keys(node: Node) -> set[str]:
    return {name_key(name) for name in (node.name, *node.aliases)}


def read_query(
    text: str,
    now: datetime,
    region: str | None,
    named: Sequence[Node],
    speakers: Collection[str],
    speaker: str | None = None,
    period: Period | None = None,
) -> Query:
    text = tidy(text)
    periods = periods_of(text, now, region)
    spans = [time.phrase for time in _dates(text, now, region, Prefer.PAST)] if periods else []
    topic = cut(text, spans)

    people = {}
    for node in named:
        if not name_keys(node).isdisjoint(speakers) and (found := _names(node).search(text)):
            people[found.start()] = node
            topic = _names(node).sub("", topic)
    topic = " ".join(topic.split())
    dates = dict(spelled_terms(" ".join(text[start:end] for start, end in spans)))
    return Query(
        topic=topic if any(spelled_terms(topic)) else text,
        terms=dict(spelled_terms(topic)) or dates or dict(spelled_terms(text)),
        people=tuple(node for _, node in sorted(people.items())),
        me=name_key(speaker) if speaker and has_cue(text, "first_person") else "",
        nodes=tuple(node for node in named if node not in people.values()),
        periods=(period,) if period else periods,
        asks_when=has_cue(text, "asks_when"),
        asks_past=has_cue(text, "asks_past"),
        names_past=any(each.end <= now for each in ([period] if period else periods)),
        asks_several=has_cue(text, "asks_several"),
        asks_for=frozenset(kind for kind, cue in _KIND_CUES.items() if has_cue(text, cue)),
    )


def periods_of(text: str, now: datetime, region: str | None) -> tuple[Period, ...]:
    past = _dates(text, now, region, Prefer.PAST)
    # "On Friday" may be the last one or the next, and a memory can be about either.
    times = past + _dates(text, now, region, Prefer.FUTURE) if past else []
    if anchors := list(_anchors(text, now, region)):
        times = [time for time in times if not time.relative] + anchors
    return tuple(dict.fromkeys(Period(start=time.start, end=time.end) for time in times))


def _dates(text: str, now: datetime, region: str | None, prefer: Prefer) -> list[Mention]:
    times = find_times(text, Locale(detect(text, "en"), region), now, prefer)
    return [time for time in times if time.dated and not (time.is_now or time.repeat)]


def _anchors(text: str, now: datetime, region: str | None) -> Iterator[Mention]:
    """The full date inside a phrase that is vague as a whole, as "the week before 3 May 2023"."""
    for year in list(_YEAR.finditer(text))[:_MAX_ANCHORS]:
        words = text[: year.end()].split()
        tails = (" ".join(words[-count:]) for count in (3, 2))
        found = (time for tail in tails for time in _dates(tail, now, region, Prefer.PAST))
        yield from islice((time for time in found if not time.relative), 1)


def _names(node: Node) -> re.Pattern[str]:
    names = sorted((tidy(name) for name in (node.name, *node.aliases)), key=len, reverse=True)
    whole = r"(?<![a-z]){}(?:'s)?(?![a-z])"
    forms = (("{}" if HAN.match(name) else whole).format(re.escape(name)) for name in names)
    return re.compile("|".join(forms), re.IGNORECASE)
