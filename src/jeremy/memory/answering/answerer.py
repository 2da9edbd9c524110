"""Gathers, judges, settles changes, and words the reply."""

import asyncio
from collections.abc import Callable, Sequence

from jeremy.memory.answering.heads import WORDS, Heads, heads_for
from jeremy.memory.answering.model import Answer, Question, SearchNotes
from jeremy.memory.answering.replies import reply
from jeremy.memory.answering.scales import Scales
from jeremy.memory.answering.search import MAX_QUESTION_CHARS, Search
from jeremy.memory.answering.settling import STRICTNESS, Thresholds, is_revised, settle
from jeremy.memory.answering.topics import speaking_of
from jeremy.memory.model import Record
from jeremy.memory.reader import Reader
from jeremy.memory.words import is_chinese
from jeremy.models.judge import Judge

_PASSAGES = 3
_MAX_CHECKED = 16  # Each takes about a dozen runs of the judge.


class Answerer:
    def __init__(self, find_memory: Callable[[], Reader | None], strictness: str) -> None:
        self.judge: Judge | None = None
        self.notes: SearchNotes | None = None
        self.ready = asyncio.Event()  # Cleared while models that are on disk are being loaded.
        self.ready.set()
        self._find_memory = find_memory  # A damaged memory can be restored while running.
        self._least = STRICTNESS[strictness]

    async def answer(self, question: Question) -> Answer:
        search, heads, least = await self._search(question)
        passages = await self.notes(search.text, _PASSAGES) if self.notes else ()
        finding = await settle(search, await search.candidates(passages), heads, least)
        return await asyncio.to_thread(reply, finding, question)

    async def about(self, question: Question, *, every: bool = False) -> list[Record]:
        """What speaks of the topic in `question.text`, newest first. `every` adds the outdated."""
        if not (memory := self._find_memory()):
            return []
        records = await speaking_of(memory, question, every=every)
        return records if every else await self.holding(records, question)

    async def holding(self, records: Sequence[Record], question: Question) -> list[Record]:
        """Without those that something later has changed. Only the newest few are looked into."""
        search, heads, _ = await self._search(question)
        outdated = set()
        for record in sorted(records, key=lambda each: each.order)[-_MAX_CHECKED:]:
            if await is_revised(search.statement(record), search, heads):
                outdated.add(record.id)
        return [record for record in records if record.id not in outdated]

    async def _search(self, question: Question) -> tuple[Search, Heads, Thresholds]:
        await self.ready.wait()
        memory, judge = self._find_memory(), self.judge
        embedder = memory.embedder if memory else None
        is_english = not is_chinese(question.text[:MAX_QUESTION_CHARS])
        if judge and embedder and (is_english or (judge.multilingual and embedder.multilingual)):
            scales = Scales((judge, embedder))
            return Search(memory, question, scales), heads_for(judge.name), self._least
        return Search(memory, question, Scales(None)), heads_for(WORDS), self._least.by_words()
