"""Chooses, from the recalled clauses, those that answer a question. It does no I/O."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from datetime import datetime

from jeremy.memory.extract import period_of
from jeremy.memory.extract.assertions import LOCATION
from jeremy.memory.extract.clauses import is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import NOMINAL, Token, content, has, keys, says
from jeremy.skills.memory.coverage import (
    EXCUSED,
    NEARBY,
    Coverage,
    Likeness,
    contrasts,
    cover,
    pairs_to_compare,
)
from jeremy.skills.memory.fit import (
    adds_what_is_asked,
    fits,
    is_about_the_same_people,
    is_in_period,
)
from jeremy.skills.memory.memo import Memo
from jeremy.skills.memory.query import Ask, Query
from jeremy.skills.memory.revisions import announces
from jeremy.skills.memory.speech import shows
from jeremy.skills.memory.who import introductions

MAX_TOLD = 4
_CHINESE_MARGIN = 0.17  # Unlike Chinese words score this much higher than unlike English ones.
_WHERE_MARGIN = 0.12  # Any two sentences about where things are kept are near.
_TIE = 0.16  # Scores this near the best are told too.


@dataclass(frozen=True)
class Thresholds:
    """The cosines from which meaning counts in place of words."""

    word: float  # Between a word of the question and one of the memory.
    member: float  # Between a kind that is asked for and a thing that is liked.
    paraphrase: float  # Between a question and a memory that share no noun.
    reworded: float  # Between a question and a memory that has all of it but the verb.
    partial: float  # Between a question and a memory that lacks one of its words.


STRICTNESS = {
    "strict": Thresholds(word=2, member=2, paraphrase=2, reworded=2, partial=2),
    "balanced": Thresholds(word=0.72, member=0.42, paraphrase=0.5, reworded=0.55, partial=2),
    "loose": Thresholds(word=0.6, member=0.35, paraphrase=0.4, reworded=0.45, partial=0.6),
}


@dataclass(frozen=True)
class Chooser:
    query: Query
    memos: Sequence[Memo]  # Oldest first.
    asker: str
    now: datetime

    def by_words(self) -> list[Memo]:
        query = self.query
        if query.advice and (tastes := self._tastes()):
            return tastes
        if not query.terms and not self._asks_for_plans():
            return []
        whole = [found for memo in self.memos if not (found := cover(query, memo)).missing]
        return self._best(whole) or self._by_two_hops()

    def words_to_compare(self) -> list[tuple[str, str]]:
        """Those of the likeliest memories come first."""
        memos = sorted((m for m in self.memos if not m.stale), key=lambda memo: -memo.meaning)
        pairs = (pairs_to_compare(cover(self.query, memo)) for memo in memos)
        return [(term.word, token.word) for each in pairs for term, token in each]

    def by_meaning(self, likeness: Likeness, least: Thresholds) -> list[Memo]:
        found = [cover(self.query, memo) for memo in self.memos if not memo.stale]
        if self.query.words.language == "zh":
            least = Thresholds(*(cosine + _CHINESE_MARGIN for cosine in astuple(least)))
        if not self.query.terms or self.query.earlier:
            return []
        whole = [each for each in found if self._complete(each, likeness, least)]
        near = [each for each in found if self._paraphrases(each, least)]
        return self._best(whole) or [
            e.memo for e in sorted(near, key=lambda e: -e.memo.meaning)[:1]
        ]

    def _asks_for_plans(self) -> bool:
        query = self.query
        marks, loose = query.words.marks, keys(query.loose)
        # "What's the date tomorrow?" is no question about plans.
        planned = query.me or loose & marks["planning"] or not loose & marks["vague"]
        named = query.naming and query.me
        return named or (query.period is not None and query.ask is not Ask.WHEN and bool(planned))

    def _complete(self, found: Coverage, likeness: Likeness, least: Thresholds) -> bool:
        """Let a word of the memory that means much the same stand for the one that is missing."""
        words = self.query.words
        for term, token in pairs_to_compare(found):
            liked = found.memo.clause.verb_is("liking") and token in found.memo.clause.rest
            is_member = (
                liked
                and term.key not in words.marks["whereabouts"]
                and term.pos is Pos.NOUN
                and not words.kinds_of(token.key)
                and not words.kinds_of(term.key)
            )
            loosely = is_member or _is_an_instance(found, term, token)
            if likeness.get((term.word, token.word), 0) >= (
                least.member if loosely else least.word
            ):
                found.weights[term] = NEARBY
                found.used.add(token)
                return True
        if _differs_only_in_its_verb(found) and found.memo.meaning >= least.reworded:
            found.weights[found.missing[0]] = EXCUSED
            return True
        lacks_one = len(found.missing) == 1 < len(self.query.terms) and not has(
            found.missing, Pos.NAME
        )
        return lacks_one and found.memo.meaning >= least.partial

    def _paraphrases(self, found: Coverage, least: Thresholds) -> bool:
        """A shared noun makes any two sentences near, so only nearness without one is trusted."""
        words, missing = self.query.words, found.missing
        margin = _WHERE_MARGIN if self.query.ask is Ask.WHERE else 0
        if found.memo.meaning < least.paraphrase + margin or has(found.echoed, *NOMINAL):
            return False
        if any(term.pos is Pos.NAME or is_person(term, words) for term in missing):
            return False
        if has(found.echoed, Pos.VERB) or any(
            contrasts(term, token, words)
            for term in missing
            for token in found.news
            if token.pos in NOMINAL
        ):
            return False
        return (
            adds_what_is_asked(found)
            and is_about_the_same_people(found, self.asker)
            and is_in_period(self.query, found.memo, self.now)
        )

    def _best(self, whole: Sequence[Coverage]) -> list[Memo]:
        query = self.query
        fitting = [found for found in whole if fits(found, self.asker, self.now)]
        if query.earlier:
            # With nothing replaced, 以前去过哪 still asks about the past.
            old = [f for f in fitting if f.memo.stale] or [
                f for f in fitting if f.memo.clause.past and f.memo.clause.dates
            ]
            # The question may have the words of the change, and not of what it replaced.
            changes = [found.memo for found in fitting]
            before = [memo for memo in self.memos if memo.successor in changes]
            return [found.memo for found in old[-1:]] or before[-1:] or _overtaken(changes)[-1:]
        current = [found for found in fitting if not found.memo.stale or self._asks_for_past(found)]
        if not current:
            return [latest(found.memo) for found in fitting[-1:] if found.memo.successor]
        best = max(found.score for found in current)
        tied = [found for found in reversed(current) if found.score >= best - _TIE]
        overtaken = _overtaken([found.memo for found in reversed(tied)]) if query.terms else []
        tied = [found for found in tied if found.memo not in overtaken]
        if query.ask is Ask.WHEN:
            tied = self._by_tense(tied)
        return self._distinct(sorted(tied, key=lambda found: -round(found.score, 1)))

    def _asks_for_past(self, found: Coverage) -> bool:
        """An appointment that took place wasn't made untrue by the next one."""
        period, successor = period_of(found.memo.clause), found.memo.successor
        happened = period and successor and period.end <= successor.record.said_at
        return bool(happened) and self.query.clause.past

    def _by_tense(self, tied: list[Coverage]) -> list[Coverage]:
        dated = [(period, found) for found in tied if (period := period_of(found.memo.clause))]
        past = [pair for pair in dated if pair[0].start <= self.now]
        coming = [pair for pair in dated if pair[0].end > self.now]
        if past and (self.query.clause.past or not coming) and len(dated) == len(tied):
            return [max(past, key=lambda pair: pair[0].start)[1]]
        if coming and self.query.clause.marked("coming"):
            return [min(coming, key=lambda pair: pair[0].start)[1]]
        over = [found for period, found in dated if period.end <= self.now]
        return [found for found in tied if found not in over] or tied

    def _distinct(self, ranked: Sequence[Coverage]) -> list[Memo]:
        chosen: list[Memo] = []
        for found in ranked:
            if not any(self._repeats(found.memo, other) for other in chosen):
                chosen.append(found.memo)
        if self.query.ask is Ask.WHERE and self.query.wanted and len(chosen) == 1:
            chosen += self._container(chosen[0])
        if len(chosen) == 1 and shows("whose", self.query.clause):
            chosen += self._introduction(ranked[0])
        return chosen[:MAX_TOLD]

    def _introduction(self, found: Coverage) -> list[Memo]:
        """ "Whose mum lives there?" needs who Maureen is, besides where she lives."""
        names = keys(token for token in found.used - found.echoed if token.pos is Pos.NAME)
        return [
            memo
            for memo in self.memos
            if memo is not found.memo and not memo.stale
            if any(keys(each.name) & names for each in introductions(memo.clause))
        ][-1:]

    def _repeats(self, memo: Memo, other: Memo) -> bool:
        """The same news, the same passage, or older word of the same thing's whereabouts."""
        if keys(memo.tokens) <= keys(other.tokens) and not has(memo.tokens, Pos.TIME):
            return True
        passage = memo.clause.passage
        if passage is other.clause.passage:
            return passage[0] not in (memo.clause, other.clause)
        one_value = self.query.ask in (Ask.WHERE, Ask.NUMBER) and not memo.clause.dates
        return one_value and keys(memo.topic) == keys(other.topic)

    def _container(self, inner: Memo) -> list[Memo]:
        """ "Which room?" of a passport in the safe is answered by where the safe is."""
        place = keys(inner.assertion.value) if inner.assertion else frozenset()
        located = (m for m in self.memos if m.assertion and m.assertion.predicate == LOCATION)
        return [memo for memo in located if not memo.stale and place and keys(memo.topic) == place][
            -1:
        ]

    def _by_two_hops(self) -> list[Memo]:
        """One memory says who "the person I travelled with" is, and another answers about them."""
        query = self.query
        if query.clue is None:
            return []
        for bridge in reversed(self.memos):
            found = cover(query, bridge)
            if (
                bridge.stale
                or query.clue not in found.weights
                or not is_in_period(query, bridge, self.now)
            ):
                continue
            if (
                query.me
                and bridge.speaker not in ("", self.asker)
                and not has(bridge.tokens, Pos.WE)
            ):
                continue
            if any(term.pos is Pos.NAME for term in found.missing):
                continue
            for link in (token for token in found.news if token.pos in NOMINAL):
                rest = replace(
                    query, terms=[link, *found.missing], me=False, period=None, clue=None
                )
                about = [
                    m for m in self.memos if m.clause is not bridge.clause and _is_subject(link, m)
                ]
                if answer := replace(self, query=rest, memos=about).by_words():
                    return answer
        return []

    def _tastes(self) -> list[Memo]:
        """For "what should I drink?": what the person likes, or can't have, of that kind."""
        query, marks = self.query, self.query.words.marks
        asked = [term for term in (*query.terms, *query.loose) if not is_person(term, query.words)]
        anything = bool(keys(asked) & marks["gifts"]) and bool(query.people)
        chosen = []
        for memo in reversed(self.memos):
            found = cover(query, memo)
            taste = keys(memo.tokens) & marks["tastes"] or says(
                memo.tokens, query.words.spelt["habits"]
            )
            wished = anything and memo.clause.verb_is("wishes")
            if query.people:
                theirs = any(
                    t in found.used and (is_person(t, query.words) or t.pos is Pos.ME)
                    for t in memo.clause.subject
                )
            else:
                theirs = _is_asker(memo, self.asker)
            of_the_kind = any(term in found.weights for term in asked if term in query.terms)
            if (
                (taste or wished)
                and theirs
                and not memo.stale
                and (of_the_kind or wished or (anything and memo.clause.verb_is("liking")))
            ):
                chosen.append(memo)
        return sorted(chosen, key=lambda memo: memo.clause.negative)[:MAX_TOLD]


def _overtaken(answers: Sequence[Memo]) -> list[Memo]:
    """Of several answers to one question, oldest first, those before one that tells of a change."""
    for at, new in reversed(list(enumerate(answers))):
        if announces(new) or new.clause.marked("stopped"):
            return [
                old
                for old in answers[:at]
                if old.record is not new.record and not (old.clause.past and old.clause.dates)
            ]
    return []


def _is_an_instance(found: Coverage, term: Token, token: Token) -> bool:
    """Whether the token could be one of what "which medicine…?" asks for."""
    words = found.query.words
    return (
        term is found.query.wanted
        and token.pos in NOMINAL
        and token not in found.memo.topic
        and not words.kinds_of(token.key)
    )


def _differs_only_in_its_verb(found: Coverage) -> bool:
    """The same things are spoken of, and neither verb is known to mean something else."""
    query, clause = found.query, found.memo.clause
    words, missing = query.words, found.missing
    if len(missing) != 1 or missing[0].pos is not Pos.VERB or query.ask is Ask.WHETHER:
        return False
    things = [t for t in found.used if t.pos is Pos.NOUN and not is_person(t, words)]
    placed = found.memo.assertion is not None and found.memo.assertion.predicate == LOCATION
    plain = clause.copular or (clause.verb_is("light") and not clause.verb_is("leaving"))
    known = (
        clause.verb is not None and words.lists(clause.verb.word) and words.lists(missing[0].word)
    )
    settled = words.marks["firm"] | words.marks["liking"] | words.marks["single_verbs"]
    return (
        bool(things)
        and missing[0].key not in settled
        and not words.kinds_of(missing[0].key)
        and not (placed or clause.verb_is("liking"))
        and (plain or not known)
        and (clause.past or not query.clause.past)
    )


def _is_subject(link: Token, memo: Memo) -> bool:
    return any(link.key in {t.key, *keys(memo.aliases.get(t, ()))} for t in memo.topic)


def _is_asker(memo: Memo, asker: str) -> bool:
    subject = memo.clause.subject
    if any(is_person(token, memo.clause.words) for token in content(subject)):
        return keys(subject) == {asker}
    return has(subject, Pos.WE) or (has(memo.tokens, Pos.ME) and memo.speaker in ("", asker))


def latest(memo: Memo) -> Memo:
    while memo.successor:
        memo = memo.successor
    return memo
