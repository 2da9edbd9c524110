"""Answers "why did you do that?" from the turn records."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jeremy.agent.records import Records, TurnRecord
from jeremy.core.intent import Intent
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.request import Door
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import join_items, join_sentences

_WORDS = Phrasebook("why")
_INTENT = "explain"
_LOOKED_AT = 50


@dataclass(frozen=True)
class AskWhy(Intent):
    topic = "why"


class Explain(Call):
    """Say what the last turn heard and did."""


class Why(Skill):
    intents = (AskWhy,)

    def __init__(self, records: Records, home: Home) -> None:
        self._records = records
        self._home = home

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool(_INTENT, Explain, self._explain, private=True)]

    async def plan(self, intent: AskWhy, turn: Turn) -> Plan:
        return Plan((Explain(),))

    async def _explain(self, _: Explain, turn: Turn) -> Result:
        """Take this conversation's last turn, unless the home has been changed since."""
        records = [r for r in await self._records.latest(_LOOKED_AT) if not _explains(r)]
        if not records:
            return Result(_WORDS.say(turn.language, "nothing"))
        own = [r for r in records if r.conversation_id == turn.conversation.id]
        record = (
            next((r for r in records if r.actions or r in own), records[0]) if own else records[0]
        )
        return Result(self._account(record, turn), origin=record.origin)

    def _account(self, record: TurnRecord, turn: Turn) -> str:
        def say(key: str, **values: object) -> str:
            return _WORDS.say(turn.language, key, **values)

        time = f"{record.at.astimezone(turn.now.tzinfo):%H:%M}"
        if record.door is Door.SCHEDULE:
            said = [say("scheduled", time=time, heard=record.heard)]
        else:
            heard = say("heard" if record.heard else "wordless", time=time, heard=record.heard)
            said = [heard, say(record.route)]
        for key, ok in (("changed", True), ("failed", False)):
            ids = dict.fromkeys(action.entity_id for action in record.actions if action.ok is ok)
            names = [self._home.entities[id_].name for id_ in ids if id_ in self._home.entities]
            said.append(say(key, names=join_items(names, turn.language)) if names else "")
        if not record.actions:
            said.append(say("memories") if record.memories else "")
            said.append(say("said", reply=record.reply) if record.reply else "")
        return join_sentences(said, turn.language)


def _explains(record: TurnRecord) -> bool:
    return any(tool.name == _INTENT for tool in record.tools)
