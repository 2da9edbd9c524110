"""The sentences that speak to memory itself: remember, forget, merge, and who is speaking."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from jeremy.core.plan import Plan
from jeremy.core.skill import Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.language.times import Grain, Prefer, read_length, read_time
from jeremy.memory.extract.clauses import read_clauses
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import content, has, keys
from jeremy.memory.model import Kind, Period, Record
from jeremy.memory.origins import confided_by, origin_of
from jeremy.skills.memory.answers import viewer_of
from jeremy.skills.memory.capture import Asked, asked_to_keep
from jeremy.skills.memory.focus import just_touched
from jeremy.skills.memory.speech import WORDS
from jeremy.skills.memory.tools import Desk, Forget, Introduce, Keep, MergeNames, Recap, TellAbout

_ERASED_UNASKED = 3  # More memories than this, and Jeremy asks first.
_LONGEST_NAME = 3
_DAWN = datetime(1000, 1, 2, tzinfo=UTC)
_Slots = Mapping[str, str]


class MemoryCommands(Skill):
    rank = Rank.MEMORY_COMMANDS

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._readers: dict[str, Callable[[_Slots, Turn], Awaitable[Plan | None]]] = {
            "About": self._about,
            "Recap": self._recap,
            "ForgetLast": self._forget_last,
            "Wrong": self._wrong,
            "ForgetAll": self._forget_all,
            "Forget": self._forget,
            "Merge": self._merge,
            "MergeLast": self._merge_last,
            "Introduce": self._introduce,
            "IntroduceIfName": self._introduce_if_name,
            "WhoAmI": self._who_am_i,
        }

    def tools(self) -> Sequence[Tool[Any]]:
        return self._desk.tools()

    async def match(self, turn: Turn) -> Plan | None:
        found = WORDS.match(turn.text, turn.language)
        if found and (reader := self._readers.get(found.intent.name)):
            if self._desk.find_memory() is None:
                return decline(turn, "unavailable")
            slots = {
                name: str(slot.value).strip(" ,.!?，。！？")
                for name, slot in found.entities.items()
            }
            if plan := await reader(slots, turn):
                return plan
        asked = asked_to_keep(turn.text, turn.language)
        if asked and not asked.task and not _is_a_question(asked, turn):
            return keep(asked, turn)
        return None

    async def _about(self, slots: _Slots, turn: Turn) -> Plan | None:
        """What it knows about black holes is for the language model to say."""
        topic = slots["topic"]
        if not (turn.guest or await self._desk.about(topic, turn)):
            tokens = [token for clause in read_clauses(topic, turn.now) for token in clause.tokens]
            general = (
                not has(tokens, Pos.ME, Pos.WE, Pos.DET, Pos.NAME) and "know" in turn.text.lower()
            )
            if general and self._desk.has_model():
                return None
        return Plan((TellAbout(topic=topic),))

    async def _recap(self, slots: _Slots, turn: Turn) -> Plan | None:
        period = _period(slots["period"], turn) if "period" in slots else _until_now(_DAWN, turn)
        return Plan((Recap(period=period),)) if period else None

    async def _forget_last(self, slots: _Slots, turn: Turn) -> Plan | None:
        records = await just_touched(self._desk.memory(turn), turn)
        return _erase(records, turn)

    async def _wrong(self, slots: _Slots, turn: Turn) -> Plan | None:
        """After anything but a memory, "that's wrong" isn't about memory."""
        records = await just_touched(self._desk.memory(turn), turn)
        if not records or not turn.conversation.exchanges:
            return None
        forget = Forget(ids=tuple(record.id for record in records), wrong=True)
        offer = WORDS.say(turn.language, "forget_many", count=len(records))
        return Plan((forget,), offer=offer if len(records) > 1 else "")

    async def _forget_all(self, slots: _Slots, turn: Turn) -> Plan | None:
        count = await self._desk.memory(turn).count(viewer=viewer_of(turn))
        offer = WORDS.say(turn.language, "forget_all", count=count)
        return Plan((Forget(period=_until_now(_DAWN, turn)),), offer=offer)

    async def _forget(self, slots: _Slots, turn: Turn) -> Plan | None:
        topic = slots["topic"]
        if period := _period(topic, turn):
            count = await self._desk.memory(turn).count(viewer=viewer_of(turn), said=period)
            long = period.end - period.start > timedelta(hours=25) and count > _ERASED_UNASKED
            offer = WORDS.say(turn.language, "forget_many", count=count) if long else ""
            return Plan((Forget(period=period),), offer=offer)
        clauses = read_clauses(topic, turn.now)
        if not clauses or not (content(clauses[0].tokens) or has(clauses[0].tokens, Pos.ME)):
            return None  # "Forget it" only means "never mind".
        tokens, marks = clauses[0].tokens, clauses[0].words.marks
        if keys(tokens) & marks["scheduled"] and not keys(tokens) & marks["secrets"]:
            return None  # "Forget the timer" cancels it.
        memos = await self._desk.about(topic, turn, every=True)
        return _erase([memo.record for memo in memos], turn)

    async def _merge(self, slots: _Slots, turn: Turn) -> Plan | None:
        memory, names = self._desk.memory(turn), (slots["topic"], slots["other"])
        known = [bool(await memory.node(name, viewer=viewer_of(turn))) for name in names]
        if known.count(True) == 1 and not turn.guest:  # The other is a new name for it.
            text = WORDS.say(
                turn.language, "also_called", name=names[known[1]], other=names[known[0]]
            )
            return Plan((Keep(text=text, asked=True),))
        return Plan((MergeNames(name=names[0], other=names[1]),))

    async def _merge_last(self, slots: _Slots, turn: Turn) -> Plan | None:
        """The two people that the last answer named."""
        records = await just_touched(self._desk.memory(turn), turn)
        named = (mention for record in records for mention in record.extraction.mentions)
        people = list(
            {m.name: None for m in named if m.kind is Kind.PERSON and not m.name.islower()}
        )
        if len(people) != 2:
            return decline(turn, "merge_which")
        offer = WORDS.say(turn.language, "merge_these", name=people[0], other=people[1])
        return Plan(
            (MergeNames(name=people[0], other=people[1]),), offer=offer, origin=origin_of(records)
        )

    async def _introduce(self, slots: _Slots, turn: Turn) -> Plan | None:
        tokens = [
            token for clause in read_clauses(slots["name"], turn.now) for token in clause.tokens
        ]
        plain = all(token.pos in (Pos.NAME, Pos.NOUN, Pos.NUMBER) for token in tokens)
        if not (0 < len(tokens) <= _LONGEST_NAME and plain) or len(slots["name"]) > 40:
            return None
        name = slots["name"]
        return Plan((Introduce(name=name.title() if name.islower() else name),))

    async def _introduce_if_name(self, slots: _Slots, turn: Turn) -> Plan | None:
        """ "I'm Anna" names the speaker, and "I'm vegan" doesn't."""
        clauses = await self._desk.search(turn).read(turn.text)
        tokens = [
            t for clause in clauses for t in content(clause.tokens) if t.text in slots["name"]
        ]
        if not tokens or any(t.pos is not Pos.NAME or t.kind is Kind.PLACE for t in tokens):
            return None
        return await self._introduce(slots, turn)

    async def _who_am_i(self, slots: _Slots, turn: Turn) -> Plan | None:
        if turn.speaker:
            return Plan(reply=WORDS.say(turn.language, "you_are", name=turn.speaker))
        return decline(turn, "who_unknown")


def _is_a_question(asked: Asked, turn: Turn) -> bool:
    """As 记住我的生日了吗."""
    return turn.language == "zh" and all(
        clause.asks for clause in read_clauses(asked.text, turn.now)
    )


def keep(asked: Asked, turn: Turn) -> Plan:
    plan = Plan((Keep(text=asked.text, asked=True, private=asked.private),))
    if not asked.private:
        return plan
    plan = plan if turn.speaker else decline(turn, "private_needs_name")
    return replace(plan, heard=confided_by(turn.speaker))


def decline(turn: Turn, key: str) -> Plan:
    return Plan(reply=WORDS.say(turn.language, key), declined=True)


def _erase(records: Sequence[Record], turn: Turn) -> Plan:
    ids = tuple(dict.fromkeys(record.id for record in records))
    if not ids and not turn.guest:
        return decline(turn, "nothing_to_forget")
    offer = WORDS.say(turn.language, "forget_many", count=len(ids))
    offer = offer if len(ids) > _ERASED_UNASKED else ""
    return Plan((Forget(ids=ids),), offer=offer, origin=origin_of(records))


def _until_now(start: datetime, turn: Turn) -> Period:
    return Period(start=start, end=turn.now + timedelta(seconds=1))


def _period(text: str, turn: Turn) -> Period | None:
    """ "Yesterday", "the last hour", "since Monday"."""
    if text.lower() in WORDS.data(turn.language)["lately"]:
        return _until_now(turn.now - timedelta(hours=12), turn)
    bare = text
    for word in WORDS.data(turn.language)["trailing"]:
        bare = bare.removeprefix(word).removesuffix(word)
    if length := read_length(bare, turn.language):
        return _until_now(turn.now - length, turn)
    when = read_time(text, turn.locale, turn.now, Prefer.PAST)
    if when is None or when.repeat:
        return None
    if when.edge in ("since", "after") or when.start <= turn.now <= when.end:
        return _until_now(when.start, turn)
    if when.grain is Grain.MOMENT:
        day = when.start.replace(hour=0, minute=0, second=0, microsecond=0)
        return (
            Period(start=day, end=day + timedelta(days=1))
            if when.delay and -when.delay >= timedelta(days=1)
            else None
        )
    return Period(start=when.start, end=when.end)
