"""The tools that keep, tell and forget. All are private, so that a guest is refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from pydantic import Field

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Call, Result
from jeremy.core.request import MAX_TEXT_CHARS
from jeremy.core.skill import Effect, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.language.text import fold, join_sentences
from jeremy.memory.extract import extraction_of
from jeremy.memory.extract.clauses import Clause
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import has
from jeremy.memory.memory import Memory
from jeremy.memory.model import Draft, Kind, Period, Source
from jeremy.memory.origins import origin_of
from jeremy.skills.memory.answers import Answer, Search, as_hits, viewer_of
from jeremy.skills.memory.choice import Thresholds
from jeremy.skills.memory.evidence import fill_pronoun, forget_readings, read_memos, weigh
from jeremy.skills.memory.focus import antecedent, set_focus
from jeremy.skills.memory.memo import Memo
from jeremy.skills.memory.query import needs_antecedent
from jeremy.skills.memory.speech import WORDS, Teller

_MAX_LISTED = 8
_MAX_ECHOED_CHARS = 160
_FORGETTING_S = 60  # Backups are rewritten too.


class Keep(Call):
    """Remember the user's words."""

    text: str
    asked: bool = False
    private: bool = False


class Recall(Call):
    """Look up something that the household has said: where things are, people, plans, likes."""

    question: str = Field(max_length=MAX_TEXT_CHARS)


class TellAbout(Call):
    """Say what is known about a person or thing."""

    topic: str


class Recap(Call):
    """Say what was noted in a period."""

    period: Period


class Forget(Call):
    """Erase memories, or all that was said in a period."""

    ids: tuple[str, ...] = ()
    period: Period | None = None
    wrong: bool = False


class MergeNames(Call):
    """Make two names one."""

    name: str
    other: str


class Introduce(Call):
    """Take "I" to be this person for the rest of the conversation."""

    name: str

    def is_lasting(self) -> bool:
        return False


@dataclass
class Desk:
    """What the skills and their tools share."""

    find_memory: Callable[[], Memory | None]  # A damaged memory can be restored while running.
    has_model: Callable[[], bool]
    least: Thresholds
    _last: tuple[Turn, str, Answer | None] | None = None

    def memory(self, turn: Turn) -> Memory:
        if memory := self.find_memory():
            return memory
        raise UnavailableError(WORDS.say(turn.language, "unavailable"))

    def search(self, turn: Turn) -> Search:
        return Search(self.memory(turn), turn, self.least)

    def clear(self) -> None:
        """Drop the copies of memories that are held for speed."""
        self._last = None
        forget_readings()

    async def answer(self, text: str, turn: Turn, *, asks: bool = False) -> Answer | None:
        """None if the text is no question. Both tiers and the tool ask, and share one search."""
        if self._last and self._last[0] is turn and self._last[1] == text and self._last[2]:
            return self._last[2]
        search, answer = self.search(turn), None
        clauses = await search.read(text)
        if question := next((each for each in reversed(clauses) if each.asks or asks), None):
            meant = await antecedent(self.memory(turn), turn) if needs_antecedent(question) else []
            answer = await search.answer(question, meant)
            if meant and not answer.memos and not has(question.tokens, Pos.IT, Pos.THEY):
                answer = await search.answer(question)  # 几点跑步 may have no subject left out.
        self._last = turn, text, answer
        return answer

    async def statement(self, text: str, turn: Turn, *, private: bool = False) -> list[Clause]:
        """Its clauses, with an opening "it" or "she" resolved."""
        clauses = await self.search(turn).read(text)
        if clauses and (meant := await antecedent(self.memory(turn), turn, public=not private)):
            fill_pronoun(clauses, meant)
        return clauses

    async def about(self, topic: str, turn: Turn, *, every: bool = False) -> list[Memo]:
        search = self.search(turn)
        clauses = await search.read(topic)
        return await search.about(clauses[0].tokens, clauses[0], every=every) if clauses else []

    async def is_known(self, topic: str, turn: Turn) -> bool:
        """Whether it is somebody or something of the household's, as Anna is and Paris isn't."""
        node = await self.memory(turn).node(topic, viewer=viewer_of(turn))
        if node and node.kind in (Kind.PERSON, Kind.THING, Kind.EVENT):
            return True
        clauses = await self.search(turn).read(topic)
        own = bool(clauses) and has(clauses[0].tokens, Pos.ME, Pos.WE)
        return (
            own
            and not turn.text.lower().startswith("who")
            and "谁" not in turn.text
            and bool(await self.about(topic, turn))
        )

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("remember", Keep, self._keep, Effect.WRITE, private=True),
            Tool("recall", Recall, self._recall, private=True, specialist=Specialist.KNOWLEDGE),
            Tool("tell_about", TellAbout, self._tell_about, private=True),
            Tool("recap", Recap, self._recap, private=True),
            Tool(
                "forget", Forget, self._forget, Effect.WRITE, private=True, timeout_s=_FORGETTING_S
            ),
            Tool("merge_names", MergeNames, self._merge, Effect.WRITE, private=True),
            Tool("introduce", Introduce, self._introduce, Effect.WRITE, private=True),
        )

    async def _keep(self, call: Keep, turn: Turn) -> Result:
        clauses = await self.statement(call.text, turn, private=call.private)
        draft = Draft(
            content=call.text,
            speaker=turn.speaker,
            private=call.private,
            conversation_id=turn.conversation.id,
            kept=call.asked,
        )
        record = await self.memory(turn).encode(draft, extraction_of(clauses, turn.speaker))
        set_focus(turn, [record.id])
        memos = read_memos(record, turn.now.tzinfo)
        fact = teller(turn).passage(memos[0], [memo.clause for memo in memos]) if memos else ""
        key = "kept" if call.asked else "noted"
        origin = origin_of([record])
        if call.private:
            key = "kept_private" if turn.viewer else "kept_private_unspoken"
            return Result(WORDS.say(turn.language, key), heard=origin)
        if (
            not (memos and memos[0].clause.subject and memos[0].clause.rest)
            or len(fact) > _MAX_ECHOED_CHARS
        ):
            key = "kept_verbatim"
        return Result(WORDS.say(turn.language, key, fact=fact), origin=origin)

    async def _recall(self, call: Recall, turn: Turn) -> Result:
        answer = await self.answer(call.question, turn, asks=True)
        if not (answer and answer.memos):
            return Result(WORDS.say(turn.language, "unknown"), ok=False)
        query, memos = answer.query, answer.memos
        if query.earlier and memos[0].successor:
            text = WORDS.say(turn.language, "before", fact=teller(turn).fact(memos[0]))
        else:
            old = len(memos) == 1 and turn.now - memos[0].record.said_at > timedelta(days=1)
            text = teller(turn).answer(memos, learned=query.learned or (query.advice and old))
        return self._told(text, memos, turn)

    async def _tell_about(self, call: TellAbout, turn: Turn) -> Result:
        memos = [memo for memo in await self.about(call.topic, turn) if not memo.stale]
        if not memos:
            return Result(WORDS.say(turn.language, "nothing_about"), ok=False)
        return self._list(memos, turn)

    async def _recap(self, call: Recap, turn: Turn) -> Result:
        records = await self.memory(turn).page(viewer=viewer_of(turn), said=call.period)
        memos = weigh(as_hits(records), turn.now.tzinfo)
        memos = [memo for memo in reversed(memos) if not memo.successor]
        summaries = [record for record in reversed(records) if record.source is Source.SUMMARY]
        if len(memos) > _MAX_LISTED and summaries:
            summed_up = {record.conversation_id for record in summaries}
            rest = [memo for memo in memos if memo.record.conversation_id not in summed_up]
            summaries = summaries[-_MAX_LISTED:]
            listed = self._list(rest, turn, [record.content for record in summaries])
            return replace(listed, origin=listed.origin | origin_of(summaries))
        if not memos:
            return Result(WORDS.say(turn.language, "recap_nothing"))
        return self._list(memos, turn, [WORDS.say(turn.language, "recap")])

    def _list(
        self, newest_first: Sequence[Memo], turn: Turn, opening: Sequence[str] = ()
    ) -> Result:
        whole = list({id(memo.clause.passage): memo for memo in reversed(newest_first)}.values())
        shown = whole[-_MAX_LISTED:]
        sentences = [*opening, *map(teller(turn).sentence, shown)]
        if left := len(whole) - len(shown):
            sentences.append(WORDS.say(turn.language, "more", count=left))
        return self._told(join_sentences(dict.fromkeys(sentences), turn.language), shown, turn)

    def _told(self, text: str, memos: Sequence[Memo], turn: Turn) -> Result:
        ids = tuple(dict.fromkeys(memo.record.id for memo in memos))
        self.memory(turn).use(ids)
        set_focus(turn, ids)
        return Result(text, origin=origin_of(memo.record for memo in memos))

    async def _forget(self, call: Forget, turn: Turn) -> Result:
        count = await self.memory(turn).forget(call.ids, period=call.period, viewer=viewer_of(turn))
        key = "forgot_wrong" if call.wrong else "forgot_many" if count > 1 else "forgot"
        return Result(WORDS.say(turn.language, key, count=count))

    async def _merge(self, call: MergeNames, turn: Turn) -> Result:
        memory, viewer = self.memory(turn), viewer_of(turn)
        for name in (call.name, call.other):
            if not await memory.node(name, viewer=viewer):
                return Result(WORDS.say(turn.language, "merge_unknown", name=name), ok=False)
        await memory.merge(call.name, call.other, viewer=viewer)
        return Result(WORDS.say(turn.language, "merged", name=call.name, other=call.other))

    async def _introduce(self, call: Introduce, turn: Turn) -> Result:
        turn.conversation.speaker = call.name
        return Result(WORDS.say(turn.language, "hello", name=call.name))


def teller(turn: Turn) -> Teller:
    return Teller(turn.locale, turn.now, fold(turn.speaker or ""))
