"""Names taught by voice: "call the standing light the big lamp"."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from jeremy.core.errors import StorageError
from jeremy.core.plan import Call, Plan, Question, Result
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.state import StateFile, is_lost
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.names.vocabulary import read
from jeremy.skills.control.answers import DeviceAnswers
from jeremy.skills.control.intents import ForgetNickname, TeachNickname

_LONGEST_CHARS = 40


class Teach(Call):
    """Give a device another name."""

    nickname: str
    entity_id: str


class Unteach(Call):
    """Forget a device's nickname."""

    nickname: str


class _Saved(BaseModel):
    version: int = Field(default=1, le=1)
    nicknames: tuple[Teach, ...] = ()


class Nicknames(Skill):
    intents = (TeachNickname, ForgetNickname)

    def __init__(self, path: Path, names: Names, answers: DeviceAnswers) -> None:
        self.file, self._names, self._answers = StateFile(path, _Saved), names, answers
        self._taught: dict[str, str] = {}
        self.fault: StorageError | None = None  # What can't be read is never written over.
        try:
            saved = self.file.read() or _Saved()
            self._taught = {each.nickname: each.entity_id for each in saved.nicknames}
        except StorageError as error:
            self.fault = error
        names.set_nicknames(self._taught)

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("teach_nickname", Teach, self._teach, Effect.WRITE, private=True),
            Tool("forget_nickname", Unteach, self._unteach, Effect.WRITE, private=True),
        )

    async def plan(self, intent: TeachNickname | ForgetNickname, turn: Turn) -> Plan | None:
        nickname = intent.nickname.strip(" \"'.。!“”").removeprefix("the ")
        if isinstance(intent, ForgetNickname):
            return self._plan_forgetting(nickname)
        found = self._names.resolve(intent.device, area_id=turn.area_id, fuzzy=False)
        is_one = found.ambiguous or len(found.entities) == 1
        if not (nickname and is_one and (found.named or found.kind)):
            return None
        # Of a Nest thermostat and a Nest speaker, "the heating" can only be the first.
        domains = {e.domain for e in self._names.resolve(f"all {nickname}", fuzzy=False).entities}
        alike = [entity for entity in found.entities if entity.domain in domains]
        return self._plan_teaching(nickname, alike or found.entities, turn.language)

    def _plan_teaching(self, nickname: str, entities: Sequence[Entity], language: str) -> Plan:
        wording = ChangeWording(self._names, language)

        async def answer(turn: Turn) -> Plan | None:
            if (picked := self._answers.choice(turn, entities)) is None:
                return None
            if not picked.entities:
                return Plan(reply=wording.say("left"))
            return self._plan_teaching(nickname, picked.entities, language)

        if not self._is_usable(nickname, language):
            return Plan(reply=wording.say("bad_nickname"), declined=True)
        if len(entities) > 1:
            return Plan(question=Question(wording.which(entities), answer))
        holders = self._names.index.named.get("".join(read(nickname).terms), ())
        others = {each.id for each in holders} - {entities[0].id, self._taught.get(nickname)}
        if others or self._names.place(nickname):
            return Plan(reply=wording.say("taken", nickname=nickname), declined=True)
        return Plan((Teach(nickname=nickname, entity_id=entities[0].id),), intent="nickname")

    def _plan_forgetting(self, nickname: str) -> Plan | None:
        known = (each for each in self._taught if read(each).terms == read(nickname).terms)
        return next((Plan((Unteach(nickname=each),)) for each in known), None)

    def _is_usable(self, nickname: str, language: str) -> bool:
        phrase = read(nickname)
        if len(nickname) > _LONGEST_CHARS or not phrase.terms or "all" in phrase.flags:
            return False
        return self._answers.could_be_a_name(nickname, language)

    async def _teach(self, call: Teach, turn: Turn) -> Result:
        wording = ChangeWording(self._names, turn.language)
        names = wording.names([self._names.home.entities[call.entity_id]])
        self._save(self._taught | {call.nickname: call.entity_id})
        return Result(wording.say("taught", nickname=call.nickname, names=names))

    async def _unteach(self, call: Unteach, turn: Turn) -> Result:
        self._save({name: each for name, each in self._taught.items() if name != call.nickname})
        return Result(
            ChangeWording(self._names, turn.language).say("untaught", nickname=call.nickname)
        )

    def _save(self, taught: dict[str, str]) -> None:
        if self.fault and self.file.path.exists() and not is_lost(self.file.path):
            raise StorageError(str(self.fault))
        saved = _Saved(nicknames=tuple(Teach(nickname=n, entity_id=e) for n, e in taught.items()))
        self.file.write(saved)
        self._taught, self.fault = taught, None
        self._names.set_nicknames(taught)
