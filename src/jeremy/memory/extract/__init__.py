"""Reads the user's words into nodes, facts, real dates and a shard, with no language model."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from jeremy.language.text import fold
from jeremy.memory.extract.clauses import Clause, read_clauses
from jeremy.memory.extract.graph import ClauseGraph
from jeremy.memory.model import Draft, Extraction, Kind, Mention, Node, Period, Shard

_MAX_MENTIONS = 40
_MAX_CLAIMS = 20


def extract(draft: Draft, known: Sequence[Node] = ()) -> Extraction:
    """`draft.said_at` is set and in the home's zone. `known` are the nodes that the text names."""
    if draft.said_at is None:
        raise ValueError("A draft needs its time before its dates can be read.")
    return extraction_of(
        read_clauses(draft.content, draft.said_at, known_names(known)), draft.speaker
    )


def extraction_of(clauses: Sequence[Clause], speaker: str | None) -> Extraction:
    graphs = [ClauseGraph(clause, speaker) for clause in clauses]
    mentions: dict[str, Mention] = {}
    for graph in graphs:
        for mention in graph.mentions():
            mentions.setdefault(mention.name.lower(), mention)
    claims = dict.fromkeys(claim for graph in graphs for claim in graph.claims())
    told = [clause for clause in clauses if not clause.asks]
    return Extraction(
        shard=_shard(told),
        mentions=tuple(mentions.values())[:_MAX_MENTIONS],
        claims=tuple(claims)[:_MAX_CLAIMS],
        period=next(filter(None, map(period_of, told)), None),
    )


def known_names(nodes: Iterable[Node]) -> dict[str, Kind]:
    people_and_places = (node for node in nodes if node.kind in (Kind.PERSON, Kind.PLACE))
    return {
        fold(name): node.kind
        for node in people_and_places
        for name in (node.name, *node.aliases)
        if node.kind is Kind.PERSON or not name.islower()  # A shed is a place, but not a name.
    }


def period_of(clause: Clause) -> Period | None:
    """When what it speaks of happens. In "moved from Monday to Friday", that is the last."""
    if not clause.dates:
        return None
    when = clause.dates[-1 if clause.verb_is("changing") else 0]
    return Period(start=when.start, end=max(when.end, when.start + timedelta(minutes=1)))


def gives_steps(clause: Clause) -> bool:
    """Whether it says how something is done."""
    steps = clause.words.marks["steps"]
    count = sum(clause.words.key(t.word) in steps for each in clause.passage for t in each.tokens)
    first = clause.passage[0].tokens[0].word
    leads_in = first in clause.words.spelt["supposing"] and len(clause.passage) > 1
    return leads_in or (count > 1 and not clause.past) or (count == 1 and not clause.subject)


def _shard(clauses: Sequence[Clause]) -> Shard:
    if any(map(gives_steps, clauses)):
        return Shard.PROCEDURAL
    for clause in clauses:
        yearly = any(token.key in clause.words.marks["yearly"] for token in clause.tokens)
        happened = clause.past and not (clause.copular or clause.verb_is("placing"))
        if (clause.dates or happened) and not yearly:
            return Shard.EPISODIC
    return Shard.SEMANTIC
