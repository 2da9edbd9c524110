"""Reads the user's words into nodes, facts, real dates and a shard, with no language model."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from jeremy.core.locale import Locale
from jeremy.language import times
from jeremy.memory.model import (
    HOUSEHOLD,
    Claim,
    Draft,
    Extraction,
    Kind,
    Mention,
    Node,
    Period,
    Record,
    Relation,
    Shard,
)
from jeremy.memory.tagging.claims import Claims
from jeremy.memory.tagging.mentions import (
    OTHERS,
    PRONOUN,
    Phrase,
    between,
    fits,
    phrases_of,
    speaker_of,
)
from jeremy.memory.tagging.tagger import KINDS, Sentence, Span, tag
from jeremy.memory.words import name_key

__all__ = ["READING", "Sentence", "Span", "antecedent", "dates", "extract", "tag"]

READING = 1  # Raise it when stored memories would gain from being read again.
_MAX_MENTIONS = 40
_MAX_CLAIMS = 30
_PAUSES = frozenset(",;")
# A dog called Friday; a film; the day that a meeting moved from.
_NO_DATES = ("person", "place", "thing", "old")


def extract(draft: Draft, known: Sequence[Node] = (), region: str | None = None) -> Extraction:
    """`draft.said_at` is set and in the home's zone. `known` are the nodes that the text names."""
    if draft.said_at is None:
        raise ValueError("A draft needs its time before its dates can be read.")
    sentences = tag(draft.content, known)
    earlier = _meant(draft.antecedent, known)
    mentions: list[Mention] = []
    claims: list[Claim] = []
    other_names: list[tuple[Mention, str]] = []
    periods: list[Period] = []
    subject = None
    for sentence in sentences:
        phrases = phrases_of(sentence, draft.speaker, earlier)
        if sentence.sort != "question":
            found = _dates(sentence, draft.said_at, region)
            periods += map(_period, found)
            reader = Claims(sentence, phrases, subject)
            claims += reader.read(_said(found[0]) if found else "")
            other_names += reader.other_names
            subject = reader.subject
        named = _named(phrases)
        mentions += named
        earlier = [*(p.mention for p in phrases if p.mention in named and not p.owns), *earlier]
    return Extraction(
        shard=_shard(sentences),
        mentions=_joined(mentions, other_names),
        claims=tuple(dict.fromkeys(claims))[:_MAX_CLAIMS],
        period=periods[0] if periods else None,
    )


def dates(text: str, said_at: datetime, region: str | None = None) -> list[times.Mention]:
    """The times that a statement speaks of. Their spans index `text`."""
    return [
        replace(when, span=_moved(when.span, each.start), phrase=_moved(when.phrase, each.start))
        for each in tag(text)
        for when in _dates(each, said_at, region)
    ]


def antecedent(text: str, previous: Record) -> str | None:
    """The name in the memory before that the text's first "she" or "it" stands for, if any."""
    sentences = tag(text)
    phrases = phrases_of(sentences[0], None, []) if sentences else []
    open_ones = (p for p in phrases if p.points_to in OTHERS and not p.mention)
    if not (pronoun := next(open_ones, None)):
        return None
    # After a whole clause about something else, "it" means that, or nothing: "…, it's a shame".
    named = (each for each in phrases if each.label in KINDS and each.end <= pronoun.start)
    if any(_PAUSES.intersection(between(sentences[0], each, pronoun)) for each in named):
        return None
    read, me = previous.extraction, (speaker_of(previous.speaker), HOUSEHOLD)
    # In "Tom's wife is Jill" that is Jill, and in "Tom is with Jill" Tom.
    topics = [c.object if c.relation is Relation.KNOWS else c.subject for c in read.claims]
    others = (each for each in (*topics, *read.mentions) if each and each not in me)
    return next((each.name for each in others if fits(pronoun.points_to, each)), None)


def _meant(name: str | None, known: Iterable[Node]) -> list[Mention]:
    """Only the name is stored. If no node tells its kind, the pronoun does."""
    if not name:
        return []
    kinds = [n.kind for n in known if name_key(name) in map(name_key, (n.name, *n.aliases))]
    return [Mention(name=name, kind=kind) for kind in kinds[:1] or (Kind.PERSON, Kind.THING)]


def _named(phrases: Iterable[Phrase]) -> list[Mention]:
    """Without "I" and "we": the speaker is joined to a memory anyway."""
    others = (each for each in phrases if each.label != PRONOUN or each.points_to in OTHERS)
    return [each.mention for each in others if each.mention]


def _joined(
    mentions: Iterable[Mention], other_names: Sequence[tuple[Mention, str]]
) -> tuple[Mention, ...]:
    """Each once, with its other names."""
    joined: dict[str, Mention] = {}
    absorbed = {name_key(other) for _, other in other_names}
    for mention in (*mentions, *(main for main, _ in other_names if main != HOUSEHOLD)):
        key = name_key(mention.name)
        others = (other for main, other in other_names if name_key(main.name) == key)
        aliases = tuple(dict.fromkeys(other for other in others if name_key(other) != key))
        if aliases or key not in absorbed:
            joined.setdefault(key, mention.model_copy(update={"aliases": aliases}))
    return tuple(joined.values())[:_MAX_MENTIONS]


def _dates(sentence: Sentence, now: datetime, region: str | None) -> list[times.Mention]:
    prefer = times.Prefer.PAST if sentence.sort == "past" else times.Prefer.FUTURE
    found = times.find_times(sentence.text, Locale(sentence.language, region), now, prefer)
    taken = [span for span in sentence.spans if span.label in _NO_DATES]
    return [
        when
        for when in found
        if not (when.is_now or when.repeat)
        and not any(span.start <= when.span[0] and when.span[1] <= span.end for span in taken)
    ]


def _moved(span: tuple[int, int], by: int) -> tuple[int, int]:
    return span[0] + by, span[1] + by


def _period(when: times.Mention) -> Period:
    return Period(start=when.start, end=max(when.end, when.start + timedelta(minutes=1)))


def _said(when: times.Mention) -> str:
    """As a fact's value."""
    return f"{when.start:%Y-%m-%d %H:%M}" if when.start == when.end else f"{when.start:%Y-%m-%d}"


def _shard(sentences: Sequence[Sentence]) -> Shard:
    sorts = {sentence.sort for sentence in sentences}
    if "steps" in sorts:
        return Shard.PROCEDURAL
    return Shard.EPISODIC if sorts & {"past", "plan"} else Shard.SEMANTIC
