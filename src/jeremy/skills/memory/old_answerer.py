"""The rules that answer from memory, behind the interface of the trained answerer to come."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto
from pathlib import PurePath
from typing import Any

from jeremy.core.locale import Locale
from jeremy.core.reply import PUBLIC, Origin
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import fold
from jeremy.memory.memory import Memory
from jeremy.memory.model import Record
from jeremy.memory.origins import origin_of
from jeremy.skills.memory.answers import Search, as_hits
from jeremy.skills.memory.choice import Thresholds
from jeremy.skills.memory.evidence import read_memos, weigh
from jeremy.skills.memory.speech import WORDS, Teller


class Certainty(Enum):
    SURE = auto()
    UNSURE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Question:
    text: str
    now: datetime
    locale: Locale
    speaker: str | None = None
    viewer: str | None = None
    antecedent: str | None = None
    earlier: bool = False


@dataclass(frozen=True)
class Answer:
    certainty: Certainty
    text: str
    origin: Origin = PUBLIC
    records: Sequence[Record] = ()


@dataclass
class Answerer:
    find_memory: Callable[[], Memory | None]
    least: Thresholds
    notes: Callable[[str, int], Awaitable[Sequence[Any]]]

    async def answer(self, question: Question) -> Answer:
        language = question.locale.language
        if (memory := self.find_memory()) and (answer := await self._told(memory, question)):
            return answer
        for passage in await self.notes(question.text, 1):
            file = PurePath(passage.file).name
            text = Phrasebook("notes").say(language, "says", file=file, text=passage.text)
            return Answer(Certainty.SURE, text)
        return Answer(Certainty.UNKNOWN, WORDS.say(language, "unknown"))

    async def _told(self, memory: Memory, question: Question) -> Answer | None:
        search = Search(memory, question, self.least)
        meant = await search.read(question.antecedent or "")
        if not (clauses := await search.read(question.text)):
            return None
        clause = next((each for each in reversed(clauses) if each.asks), clauses[-1])
        found = await search.answer(clause, meant[0].tokens if meant else ())
        query, memos = found.query, found.memos
        if not memos:
            return None
        teller = Teller(question.locale, question.now, fold(question.speaker or ""))
        if query.earlier and memos[0].successor:
            text = WORDS.say(teller.language, "before", fact=teller.fact(memos[0]))
        else:
            old = len(memos) == 1 and question.now - memos[0].record.said_at > timedelta(days=1)
            text = teller.answer(memos, learned=query.learned or (query.advice and old))
        records = list({memo.record.id: memo.record for memo in memos}.values())
        return Answer(Certainty.SURE, text, origin_of(records), records)

    async def about(self, question: Question, *, every: bool = False) -> list[Record]:
        if (memory := self.find_memory()) is None:
            return []
        search = Search(memory, question, self.least)
        clauses = await search.read(question.text)
        memos = await search.about(clauses[0].tokens, clauses[0], every=every) if clauses else []
        return list({m.record.id: m.record for m in memos if every or not m.stale}.values())

    async def holding(self, records: Sequence[Record], question: Question) -> list[Record]:
        ids = {m.record.id for m in weigh(as_hits(records), question.now.tzinfo) if not m.stale}
        return [record for record in records if record.id in ids]


def echo(
    record: Record,
    now: datetime,
    locale: Locale,
    listener: str | None,
    *,
    third_person: bool = False,
) -> str:
    memos = read_memos(record, now.tzinfo)
    teller = Teller(locale, now, fold(listener or ""), third_person)
    return teller.passage(memos[0], [memo.clause for memo in memos]) if memos else ""


def retell(
    record: Record,
    now: datetime,
    locale: Locale,
    listener: str | None,
    *,
    third_person: bool = False,
) -> str:
    text = echo(record, now, locale, listener, third_person=third_person) or record.content
    return WORDS.say(locale.language, "sentence", text=text[:1].upper() + text[1:])
