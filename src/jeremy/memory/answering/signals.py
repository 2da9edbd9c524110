"""What the heads are shown. Each signal is general: none names a word or a kind of fact."""

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from jeremy.language.numbers import find_numbers
from jeremy.language.patterns import fold_in_place
from jeremy.language.text import detect
from jeremy.memory.answering.contrasts import neighbours, rivals
from jeremy.memory.answering.model import Statement, spans_of
from jeremy.memory.answering.pronouns import has
from jeremy.memory.answering.statements import find_name
from jeremy.memory.model import Kind, Period, Record, Shard
from jeremy.memory.tagging import Span
from jeremy.memory.words import has_cue, spelled_terms, terms
from jeremy.models.embedder import Vectors
from jeremy.models.judge import Judgment

_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
_NEXT_TURN_S = 120
_RELATIONS = frozenset({"at", "home", "work", "school", "like", "dislike", "allergy"})


@dataclass
class Signals:
    values: dict[str, float] = field(default_factory=dict)
    states: dict[str, Vectors] = field(default_factory=dict)  # From inside the judge.

    def add(self, prefix: str, other: "Signals") -> None:
        self.values |= {f"{prefix}_{name}": value for name, value in other.values.items()}
        self.states |= {f"{prefix}_{name}": state for name, state in other.states.items()}


@dataclass(frozen=True)
class Probe:
    """The text that others are held against: a question, or a memory that may have changed."""

    text: str
    counts: Mapping[str, int]  # How many memories have each of its terms.
    people: tuple[str, ...] = ()  # The known people that it names.
    periods: tuple[Period, ...] = ()

    @cached_property
    def language(self) -> str:
        return detect(self.text, "en")

    @cached_property
    def weights(self) -> dict[str, float]:
        """Of its terms. They sum to 1, and a rare one counts for more."""
        rarities = {term: rarity(self.counts.get(term, 0)) for term in terms(self.text)}
        return {term: value / sum(rarities.values()) for term, value in rarities.items()}

    @cached_property
    def places(self) -> list[tuple[str, slice]]:
        folded = fold_in_place(self.text)
        found = ((term, folded.find(word), len(word)) for term, word in spelled_terms(self.text))
        return [(term, slice(at, at + size)) for term, at, size in found if at >= 0]

    @cached_property
    def asks(self) -> dict[str, bool]:
        return {
            "when": has_cue(self.text, "asks_when"),
            "place": has_cue(self.text, "asks_place"),
            "person": has_cue(self.text, "asks_person"),
            "amount": has("asks_amount", self.text, self.language),
            "me": has_cue(self.text, "first_person"),
            "several": has("asks_several", self.text, self.language),
        }

    @cached_property
    def spans(self) -> list[Span]:
        return spans_of(self.text)

    @cached_property
    def relations(self) -> frozenset[str]:
        return frozenset(span.label for span in self.spans) & _RELATIONS

    def share(self, having: Collection[str]) -> float:
        return sum(weight for term, weight in self.weights.items() if term in having)


def rarity(count: int) -> float:
    return 1 / (1 + math.log(max(count, 1)))


def overlap(probe: Probe, text: str, having: Collection[str]) -> Signals:
    """How much of the probe a text has, word for word. `having` are the text's terms."""
    missing = [term for term in probe.weights if term not in having]
    # A word that memory knows from elsewhere is likelier another thing than another wording.
    known = [term for term in missing if probe.counts.get(term) and len(term) > 1]
    shared = [term for term in probe.weights if term in having and len(term) > 1]
    capitalised = _CAPITALISED.findall(probe.text)
    ends = [term in having for term, _ in sorted(probe.places, key=lambda each: each[1].start)]
    values = {
        "share": probe.share(having),
        "all": not missing,
        "missing": math.log1p(len(missing)),
        "missing_known": probe.share(known),
        "shared": math.log1p(len(shared)),
        "rarest_shared": max((rarity(probe.counts.get(term, 0)) for term in shared), default=0),
        "first_shared": any(ends[:1]),
        "last_shared": any(ends[-1:]),
        "adds": math.log1p(len(set(having) - probe.weights.keys())),
        "person_missing": any(not find_name(name, text) for name in probe.people),
        "person_shared": any(find_name(name, text) for name in probe.people),
        "name_missing": any(not find_name(name, text) for name in capitalised),
        "other_script": detect(text, "en") != probe.language,
    }
    return Signals(values | neighbours(probe.text, text))


def alignment(probe: Probe, judgment: Judgment, having: Collection[str]) -> Signals:
    """How near the judge finds each word of the probe to some word of the other text."""
    weight, unmatched = np.zeros((2, len(probe.text) + 1))
    for term, place in probe.places:
        weight[place] = np.maximum(weight[place], probe.weights[term])
        unmatched[place] = 1
    for term, place in probe.places:
        unmatched[place] *= term not in having
    spans = judgment.first.tokens.spans
    weights = np.array([weight[a : b + (a == b)].max(initial=0) for a, b in spans]) + 1e-6
    lacking = np.array([unmatched[a:b].max(initial=0) for a, b in spans]) > 0
    first, second = (_unit(side.states) for side in (judgment.first, judgment.second))
    nearest = (first @ second.transpose(0, 2, 1)).max(axis=2, initial=0).clip(max=1)
    scores = {"score": judgment.answers / 2, "change_score": judgment.changes / 2}
    signals = Signals(scores, {"summary": _unit(judgment.summary)})
    for depth, each in enumerate(nearest):
        signals.values |= {
            f"near_{depth}": float(each @ weights / (weights.sum() or 1)),
            f"farthest_{depth}": float(each[lacking].min(initial=1)),
            f"lacking_{depth}": float((1 - each)[lacking].sum()) ** 0.5,
        }
    gaps = (1 - nearest[0]) * lacking
    for depth, name in ((0, "words"), (2, "context")):
        signals.states[f"lacking_{name}"] = gaps @ first[depth] / max(gaps.sum(), 1) ** 0.5
    return signals


def kinds(probe: Probe, statements: Sequence[Statement]) -> Signals:
    """Whether they hold the kind of thing that a question asks for, and of the right day."""
    records = [each.record for each in statements if each.record]
    text = " ".join(each.text for each in statements)
    language = detect(text, "en")
    mentions = (mention for record in records for mention in record.extraction.mentions)
    news = {mention.kind for mention in mentions if not find_name(mention.name, probe.text)}
    noted = {label for each in statements if not each.record for label in each.labels}
    holds = {
        "when": any(record.extraction.period for record in records) or has("times", text, language),
        "place": Kind.PLACE in news or "place" in noted,
        "person": Kind.PERSON in news or "person" in noted,
        "amount": _has_number(text, language),
        "me": has_cue(text, "first_person"),
    }
    values: dict[str, float] = {f"asks_{name}": asked for name, asked in probe.asks.items()}
    for name, held in holds.items():
        values |= {f"holds_{name}": held, f"lacks_{name}": probe.asks[name] and not held}
    values |= rivals(
        probe.spans, [span for each in statements for span in each.spans], probe.text, text
    )
    in_period = any(_falls_in(record, probe.periods) for record in records)
    relations = {label for each in statements for label in each.labels & _RELATIONS}
    values |= {
        "same_relation": bool(probe.relations & relations),
        "lacks_relation": bool(probe.relations - relations),
        "other_relation": bool(relations - probe.relations),
        "in_period": in_period,
        "off_period": bool(probe.periods) and not in_period,
        "renamed": any(each.renamed for each in statements),
        "anothers": probe.asks["me"] and any(record.speaker for record in records),
        "happened": any(record.shard is Shard.EPISODIC for record in records),
    }
    return Signals(values)


def succession(old: Statement, new: Statement) -> Signals:
    """What shows, on the face of two statements, that the second revises the first."""
    language = detect(new.text, "en")
    numbers = _has_number(old.text, detect(old.text, "en")), _has_number(new.text, language)
    times = has("times", old.text, language), has("times", new.text, language)
    one, two = old.record, new.record
    people = [_names([each], Kind.PERSON) for each in (one, two)]
    places = [_names([each], Kind.PLACE) for each in (one, two)]
    values = {
        "tells_change": has("tells_change", new.words, language),
        "old_tells_change": has("tells_change", old.words, language),
        "tells_more": has("tells_more", new.words, language),
        **{f"tagged_{label}": label in new.labels for label in ("new", "old", "not", "left")},
        "same_relation": bool(old.labels & new.labels & _RELATIONS),
        "other_relation": bool(new.labels & _RELATIONS - old.labels),
        "both_numbers": all(numbers),
        "one_number": numbers[0] != numbers[1],
        "both_times": all(times),
        "one_time": times[0] != times[1],
        "both_places": all(places),
        "other_person": bool(people[1] - people[0]),
        "person_gone": bool(people[0] - people[1]),
        "other_speaker": bool(one and two and one.speaker != two.speaker),
        "next_turn": bool(one and two and two.antecedent and _is_next_turn(one, two)),
        "same_claim": bool(one and two and _claims(one) & _claims(two)),
        "other_claim": bool(one and two and _claims(two) - _claims(one) and _claims(one)),
        "old_happened": bool(one and one.shard is Shard.EPISODIC),
    }
    return Signals({name: float(value) for name, value in values.items()})


def _unit(states: Vectors) -> Vectors:
    scaled: Vectors = states / np.linalg.norm(states, axis=-1, keepdims=True)
    return scaled


def _has_number(text: str, language: str) -> bool:
    return any(map(str.isdigit, text)) or any(n.value > 1 for n in find_numbers(text, language))


def _falls_in(record: Record, periods: Iterable[Period]) -> bool:
    own = record.extraction.period
    start, end = (own.start, own.end) if own else (record.said_at, record.said_at)
    return any(start < period.end and period.start < end for period in periods)


def _names(records: Iterable[Record | None], kind: Kind) -> set[str]:
    mentions = (each for record in records if record for each in record.extraction.mentions)
    return {fold_in_place(each.name) for each in mentions if each.kind is kind}


def _claims(record: Record) -> set[tuple[str, str]]:
    claims = record.extraction.claims
    return {(fold_in_place(each.subject.name), each.predicate) for each in claims if each.single}


def _is_next_turn(one: Record, two: Record) -> bool:
    apart_s = (two.said_at - one.said_at).total_seconds()
    return one.conversation_id == two.conversation_id and apart_s < _NEXT_TURN_S
