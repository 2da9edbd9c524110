"""Finds what memory has on a question: recall, a second look along its links, and the choice."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jeremy.language.text import fold
from jeremy.memory.extract import known_names
from jeremy.memory.extract.assertions import Identity
from jeremy.memory.extract.clauses import Clause, is_person, read_clauses
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import Token, Tokens, content, has, spell
from jeremy.memory.memory import Memory
from jeremy.memory.model import Hit, Kind, Node, Record
from jeremy.skills.memory.choice import Chooser, Thresholds
from jeremy.skills.memory.coverage import Likeness, cover
from jeremy.skills.memory.evidence import weigh
from jeremy.skills.memory.memo import Memo
from jeremy.skills.memory.query import Query, is_personal, read_query
from jeremy.skills.memory.who import introductions

_FIRST_LOOK = 20
_LATER_LOOKS = 10
_MAX_LINKS = 4
_MAX_KIN = 500
_MAX_COMPARED = 12  # Words, at one run of the embedder each.
_NEAR = 0.25  # A memory with no word of the question and a lower cosine isn't worth reading.


@dataclass(frozen=True)
class Answer:
    query: Query
    memos: Sequence[Memo]  # Best first; none if memory doesn't know.
    personal: bool  # Nobody but the household could know.


def as_hits(records: Iterable[Record]) -> list[Hit]:
    return [Hit(record, score=0, words=0, meaning=None) for record in records]


class Search:
    """One turn's look into memory. It changes nothing."""

    def __init__(self, memory: Memory, turn: Any, least: Thresholds) -> None:
        self._memory = memory
        self._turn = turn
        self._least = least
        self._viewer = turn.viewer
        self._asker = fold(turn.speaker or "")
        self._hits: dict[str, Hit] = {}
        self._nodes: list[Node] = []

    async def read(self, text: str) -> list[Clause]:
        """The text's clauses, with the household's names recognised."""
        self._nodes = await self._memory.named(text, viewer=self._viewer)
        return read_clauses(text, self._turn.now, known_names(self._nodes))

    async def answer(self, clause: Clause, antecedent: Tokens = ()) -> Answer:
        query = read_query(clause, antecedent)
        memos = await self.gather(query)
        chooser = Chooser(query, memos, self._asker, self._turn.now)
        chosen = chooser.by_words()
        if not chosen and self._memory.embedder:
            chosen = chooser.by_meaning(
                await self._compare(chooser.words_to_compare()), self._least
            )
        people = (node for node in self._nodes if node.kind is Kind.PERSON)
        return Answer(query, chosen, is_personal(query, frozenset(known_names(people))))

    async def about(self, tokens: Tokens, clause: Clause, *, every: bool = False) -> list[Memo]:
        """Whatever speaks of this topic, newest first. `every` looks past the best few."""
        query = replace(read_query(clause), tokens=tokens, period=None)
        query = replace(query, terms=query.terms or query.loose)
        for node in self._nodes[:_MAX_LINKS]:
            self._add(
                as_hits(await self._page(node_id=node.id, limit=500 if every else _FIRST_LOOK))
            )
        if not query.terms:
            self._add(
                as_hits(await self._page(speaker=self._turn.speaker, limit=500 if every else 50))
            )
        memos = await self.gather(query)
        return [memo for memo in reversed(memos) if self._speaks_of(query, memo)]

    def _speaks_of(self, query: Query, memo: Memo) -> bool:
        own = memo.speaker in ("", self._asker)
        if not query.terms:
            named = any(token.word == self._asker for token in memo.tokens)
            return query.me and (named or (own and has(memo.clause.subject, Pos.ME, Pos.WE)))
        found = cover(query, memo)
        others = query.me and not own and has(memo.topic, Pos.ME)
        return not found.missing and not others and all(found.weights[t] > 0.5 for t in query.terms)

    async def gather(self, query: Query) -> list[Memo]:
        """The clauses that could bear on a question, with those that could have replaced them."""
        asked = (
            spell(query.tokens)
            if query.words.language == "zh"
            else " ".join(t.text for t in query.tokens)
        )
        self._add(await self._recall(asked, _FIRST_LOOK))
        if kin := self._kin(query):
            self._add(await self._recall(kin, _LATER_LOOKS), measured=False)
        for node in await self._subjects():
            self._add(as_hits(await self._page(node_id=node.id, limit=_LATER_LOOKS)))
        if query.period:
            self._add(as_hits(await self._page(about=query.period, limit=_FIRST_LOOK)))
        merged = self._merged()
        memos = await asyncio.to_thread(
            weigh, list(self._hits.values()), self._turn.now.tzinfo, merged
        )
        known = len(self._hits)
        for link in _links(query, memos):
            wanted = " ".join(term.text for term in query.terms if not is_person(term, query.words))
            self._add(await self._recall(f"{link} {wanted}", _LATER_LOOKS), measured=False)
        if len(self._hits) == known:
            return memos
        return await asyncio.to_thread(
            weigh, list(self._hits.values()), self._turn.now.tzinfo, merged
        )

    async def _subjects(self) -> list[Node]:
        """The nodes whose latest news may be in other words, as "it's in the attic now" is."""
        closed = (hit.record for hit in self._hits.values() if not hit.current)
        names = [claim.subject.name for record in closed for claim in record.extraction.claims]
        nodes = [await self._memory.node(name, viewer=self._viewer) for name in names[:_MAX_LINKS]]
        return list(dict.fromkeys([*self._nodes[:2], *filter(None, nodes)]))

    def _add(self, hits: Iterable[Hit], *, measured: bool = True) -> None:
        """A cosine with some other query says nothing about the question."""
        for hit in hits:
            self._hits.setdefault(hit.record.id, hit if measured else replace(hit, meaning=None))

    async def _recall(self, text: str, limit: int) -> list[Hit]:
        hits = await self._memory.recall(
            text, limit, speaker=self._turn.speaker, viewer=self._viewer
        )
        return [hit for hit in hits if hit.words or hit.linked or (hit.meaning or 0) >= _NEAR]

    async def _page(self, *, limit: int, **filters: object) -> list[Record]:
        return await self._memory.page(viewer=self._viewer, offset=0, limit=limit, **filters)

    def _kin(self, query: Query) -> str:
        """The synonyms and members of the question's words, for recall by words alone."""
        words = query.words
        related: list[str] = []
        for term in query.terms:
            hints = sorted(words.hints.get(term.key, ()))
            members = (m for kind in (term.key, *hints) for m in sorted(words.kinds.get(kind, ())))
            related += [
                w for key in (term.key, *hints, *members) for w in words.spellings.get(key, ())
            ]
            related += sorted(words.regions.get(term.word, ()))
        if query.advice:
            related += [word for key in words.marks["liking"] for word in words.spellings[key]]
        extra = set(related) - {term.word for term in query.terms}
        names = [term.text for term in query.people]
        return " ".join([*names, *list(dict.fromkeys(related))[:_MAX_KIN]]) if extra else ""

    def _merged(self) -> list[Identity]:
        def name(text: str) -> list[Token]:
            return [Token(word, fold(word), fold(word), Pos.NAME, " ") for word in text.split()]

        return [
            Identity(name(alias), name(node.name)) for node in self._nodes for alias in node.aliases
        ]

    async def _compare(self, pairs: list[tuple[str, str]]) -> Likeness:
        embedder = self._memory.embedder
        texts = list(dict.fromkeys(word for pair in pairs for word in pair))[:_MAX_COMPARED]
        if not (embedder and texts) or not (embedder.multilingual or all(map(str.isascii, texts))):
            return {}
        vectors = dict(zip(texts, await asyncio.to_thread(embedder.embed, texts), strict=True))
        return {
            (a, b): float(vectors[a] @ vectors[b])
            for a, b in pairs
            if a in vectors and b in vectors
        }


def _links(query: Query, memos: Sequence[Memo]) -> list[str]:
    """The names that the question's own words lead to, for the second hop."""
    links: dict[str, None] = {}
    for memo in reversed(memos):
        found = cover(query, memo)
        for identity in introductions(memo.clause):
            for one, other in (
                (identity.name, identity.description),
                (identity.description, identity.name),
            ):
                if content(one)[-1] in found.echoed:
                    links[spell(content(other))] = None
        # What answers may since have been left behind, in other words.
        leads_on = query.wanted or (memo.assertion and memo.assertion.single and not memo.stale)
        bridges = query.clue in found.weights or (leads_on and not found.missing)
        if bridges and memo.assertion:
            names = [token.text for token in found.news if token.pos is Pos.NAME]
            links |= dict.fromkeys(names or [spell(content(memo.assertion.value))])
    return list(links)[:_MAX_LINKS]
