"""One question's look into memory: what could answer it, and what could have changed that."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from jeremy.language.patterns import cut
from jeremy.language.text import detect, tidy
from jeremy.memory.answering.model import NotePassage, Question, Statement
from jeremy.memory.answering.pronouns import find, with_antecedent, with_speaker
from jeremy.memory.answering.repetition import Repetition, repetition
from jeremy.memory.answering.scales import Scales
from jeremy.memory.answering.signals import Probe, Signals, kinds, rarity, succession
from jeremy.memory.answering.statements import find_name, names_for, statement_of
from jeremy.memory.likeness import Told
from jeremy.memory.model import Hit, Kind, Record, Source
from jeremy.memory.query import periods_of
from jeremy.memory.reader import Reader
from jeremy.memory.words import has_cue, terms

MAX_QUESTION_CHARS = 400
_RECALLED = 14
_JUDGED = 8
_BRIDGES = 2
_PAIRS = 2
_SCREENED = 6
_LATER = 3
_NO_CHANGE = -1.5  # A `change_score` that is about one chance in twenty.
_ALIKE = 6


@dataclass(frozen=True, eq=False)
class Candidate:
    """One statement, or two that answer together: who the vet is, and her number."""

    statements: tuple[Statement, ...]
    signals: Signals
    repetition: Repetition


@dataclass(frozen=True, eq=False)
class Successor:
    """A later statement on what may be the same matter."""

    statement: Statement
    signals: Signals


class Search:
    """It changes nothing. The models run in a worker thread."""

    def __init__(self, memory: Reader | None, question: Question, scales: Scales) -> None:
        self._memory = memory
        self._question = question
        self._scales = scales
        text = tidy(question.text[:MAX_QUESTION_CHARS])
        self._language = detect(text, question.locale.language)
        if question.earlier:
            text = cut(text, [each.span() for each in find("asks_earlier", text, self._language)])
        self.text = with_antecedent(text, self._language, question.antecedent)
        self._named_text = with_speaker(self.text, self._language, question.speaker)
        self._wanted = frozenset(terms(self._named_text))
        self._other_names: list[tuple[str, str]] = []
        self._probes: dict[str, Probe] = {}
        self._statements: dict[str, Statement] = {}
        self._pool: list[Statement] = []

    async def candidates(self, passages: Sequence[NotePassage] = ()) -> list[Candidate]:
        for text in {self.text, self._named_text}:
            await self._probe(text, dated=True)
        if self._memory:
            nodes = await self._memory.named(self._named_text, viewer=self._question.viewer)
            self._other_names = names_for(self._named_text, nodes)
        self._pool = await self._recall(self.text)
        notes = [Statement(each.text, tidy(each.text), file=each.file) for each in passages]
        distinct = {each.text: each for each in sorted(self._pool, key=lambda each: each.order)}
        chosen = [distinct[text] for text in dict.fromkeys(each.text for each in self._pool)]
        singles = await asyncio.to_thread(self._weigh, [(s,) for s in chosen[:_JUDGED] + notes])
        singles.sort(key=promise, reverse=True)
        pairs = await asyncio.to_thread(self._weigh, await self._pairs(singles))
        found = [*singles, *pairs]
        for candidate in found:
            _compare(candidate, singles)
        return found

    async def successors(self, old: Statement, *, asked: bool = True) -> list[Successor]:
        """With `asked`, their signals also show how they bear on the question."""
        probe = await self._probe(old.text)
        near = await self._alike(old, old.terms, "later")
        # The question finds a change that shares more with it than with the old words.
        ranks = [{each: 1 / (2 + at) for at, each in enumerate(row)} for row in (near, self._pool)]
        later = [each for each in dict.fromkeys(near + self._pool) if each.order > old.order]
        later.sort(key=lambda each: -ranks[0].get(each, 0) - ranks[1].get(each, 0) / 2)
        found = []
        for new in await asyncio.to_thread(self._screen, probe, later[:_SCREENED]):
            back = await self._probe(new.text)
            rivals = await self._alike(new, new.terms, "earlier")
            signals = await asyncio.to_thread(self._succession, old, probe, new, back, rivals)
            if asked:
                await asyncio.to_thread(self._bearing, old, new, signals)
            found.append(Successor(new, signals))
        return found

    def statement(self, record: Record) -> Statement:
        if record.id not in self._statements:
            self._statements[record.id] = statement_of(record, self._wanted, self._other_names)
        return self._statements[record.id]

    async def _recall(self, text: str) -> list[Statement]:
        if not self._memory:
            return []
        asker, viewer = self._question.speaker, self._question.viewer
        hits = await self._memory.recall(text, _RECALLED, speaker=asker, viewer=viewer)
        return await asyncio.to_thread(self._read, text, hits)

    async def _alike(self, one: Statement, having: Iterable[str], told: Told) -> list[Statement]:
        if not (self._memory and one.record):
            return []
        viewer = self._question.viewer
        hits = await self._memory.alike(one.record, having, told, _ALIKE, viewer=viewer)
        return await asyncio.to_thread(self._read, one.text, hits)

    def _read(self, query: str, hits: Iterable[Hit]) -> list[Statement]:
        """A summary only repeats other memories, and doesn't follow their changes."""
        found = {self.statement(h.record): h for h in hits if h.record.source is not Source.SUMMARY}
        for statement, hit in found.items():
            self._scales.note_cosine(query, statement.text, hit.meaning)
        return list(found)

    async def _probe(self, text: str, *, dated: bool = False) -> Probe:
        if text not in self._probes:
            question, memory = self._question, self._memory
            counts = await memory.term_counts(terms(text), viewer=question.viewer) if memory else {}
            nodes = await memory.named(text, viewer=question.viewer) if memory else []
            names = (name for n in nodes if n.kind is Kind.PERSON for name in (n.name, *n.aliases))
            people = tuple(name for name in names if find_name(name, text))
            periods = periods_of(text, question.now, question.locale.region) if dated else ()
            self._probes[text] = Probe(text, counts, people, periods)
        return self._probes[text]

    def _asked_of(self, statements: Sequence[Statement]) -> Probe:
        """An "I" that was said with no name is whoever asks."""
        nameless = any(has_cue(each.text, "first_person") for each in statements)
        return self._probes[self.text if nameless else self._named_text]

    def _weigh(self, groups: Iterable[tuple[Statement, ...]]) -> list[Candidate]:
        found = []
        for group in groups:
            probe = self._asked_of(group)
            signals = self._scales.weigh(probe, " ".join(each.text for each in group))
            cosines = [self._scales.meaning(self.text, each.text) for each in group]
            signals.values |= kinds(probe, group).values
            signals.values |= {"meaning": max(cosines), "least_meaning": min(cosines)}
            found.append(Candidate(group, signals, repetition(probe, group)))
        return found

    async def _pairs(self, singles: Sequence[Candidate]) -> list[tuple[Statement, ...]]:
        """Two statements are tied by a name that the question doesn't have."""
        worth: dict[tuple[Statement, ...], float] = {}
        bridges = (each.statements[0] for each in singles if each.statements[0].record)
        for place, bridge in enumerate(islice(bridges, _BRIDGES)):
            asked = self._asked_of([bridge])
            lacking = asked.weights.keys() - bridge.terms
            if not lacking and not place:
                break
            counts = (await self._probe(bridge.text)).counts
            mentions = bridge.record.extraction.mentions if bridge.record else ()
            names = [each.name for each in mentions if not find_name(each.name, asked.text)]
            linked = await self._alike(bridge, lacking | set(terms(" ".join(names))), "any time")
            for other in dict.fromkeys(self._pool + linked):
                ties = [t for t in bridge.terms & other.terms - self._wanted if len(t) > 1]
                if other is bridge or not ties:
                    continue
                tie = max(rarity(counts.get(term, 0)) for term in ties)
                tie += any(find_name(name, other.text) for name in names) / 2
                near = 1 / (2 + self._pool.index(other)) if other in self._pool else 0
                pair = tuple(sorted((bridge, other), key=lambda each: each.order))
                value = asked.share(bridge.terms | other.terms) + near + tie / 2
                worth[pair] = max(worth.get(pair, 0), value)
        return sorted(worth, key=worth.__getitem__, reverse=True)[:_PAIRS]

    def _screen(self, probe: Probe, later: list[Statement]) -> list[Statement]:
        """Those that the judge takes for changes, and the most alike whatever it says."""
        scores = [self._scales.weigh(probe, s.text).values.get("change_score", 0) for s in later]
        ranked = sorted(zip(scores[1:], later[1:], strict=True), key=lambda each: -each[0])
        return [*later[:1], *(each for score, each in ranked if score > _NO_CHANGE)][:_LATER]

    def _succession(
        self, old: Statement, probe: Probe, new: Statement, back: Probe, rivals: list[Statement]
    ) -> Signals:
        """`rivals` are the earlier statements most like `new`, which it may revise instead."""
        signals = succession(old, new)
        signals.add("forth", self._scales.weigh(probe, new.text))
        signals.add("back", self._scales.weigh(back, old.text))
        others = [each for each in rivals if each is not old]
        meaning = self._scales.meaning(old.text, new.text)
        rival_meanings = [self._scales.meaning(new.text, each.text) for each in others]
        rival_shares = [back.share(each.terms) for each in others]
        if not old.record:  # A note is in no index, so it takes its place among the rivals here.
            rivals = sorted([old, *rivals], key=lambda each: -back.share(each.terms))
        signals.values |= {
            "meaning": meaning,
            "rival_meaning": max(0, max(rival_meanings, default=0) - meaning),
            "rival_share": max(0, max(rival_shares, default=0) - back.share(old.terms)),
            "nearest": 1 / (1 + rivals.index(old)) if old in rivals else 0,
        }
        return signals

    def _bearing(self, old: Statement, new: Statement, signals: Signals) -> None:
        before, after = self._weigh([(old,), (new,)])
        signals.add("asked_new", after.signals)
        kept = ("score", "share", "meaning", "near_3")
        was = before.signals.values
        signals.values |= {f"asked_old_{name}": was[name] for name in kept if name in was}
        asked = self._asked_of([old])
        signals.values |= {
            "asked_dropped": asked.share(old.terms - new.terms),
            "asked_repeats": len(old.terms & new.terms - self._wanted) / (len(old.terms) or 1),
        }


def promise(candidate: Candidate) -> float:
    values = candidate.signals.values
    return values.get("score", 0) + values["share"] + values["meaning"]


def _compare(candidate: Candidate, singles: Sequence[Candidate]) -> None:
    """How it stands against the best other statement, and a pair against its own halves."""
    values, is_pair = candidate.signals.values, len(candidate.statements) > 1
    own = [each for each in singles if each.statements[0] in candidate.statements]
    others = [each for each in singles if each not in own]
    for name in ("score", "share", "meaning", "near_2"):
        if name in values:
            best, half = (
                max((each.signals.values[name] for each in group), default=values[name])
                for group in (others, own)
            )
            values[f"behind_{name}"] = max(0, best - values[name])
            values[f"ahead_{name}"] = min(max(0, values[name] - best), 1)
            values[f"gain_{name}"] = values[name] - half
    values["pair"] = is_pair
    first, last = candidate.statements[0], candidate.statements[-1]
    mentions = first.record.extraction.mentions if first.record and is_pair else ()
    values["tied_by_name"] = any(find_name(each.name, last.text) for each in mentions)
