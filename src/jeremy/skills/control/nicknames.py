"""Names taught by voice: "call the standing light the big lamp"."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from jeremy.core.errors import StorageError
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Rank, Skill, Tool
from jeremy.core.state import StateFile, is_lost
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import BOOK, ChangeWording
from jeremy.home.names import Names
from jeremy.home.names.vocabulary import read
from jeremy.language import mood
from jeremy.language.lexicon import words_of
from jeremy.skills.control.grammar import readings

_LONGEST_CHARS = 40
_LONGEST_NAME_WORDS = 10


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
    rank = Rank.ROUTINES  # Before memory, which takes any sentence that starts with "forget".

    def __init__(self, path: Path, names: Names) -> None:
        self.file, self._names = StateFile(path, _Saved), names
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

    async def match(self, turn: Turn) -> Plan | None:
        found = BOOK.match(turn.text, turn.language)
        if found is None or "teach" not in found.intent.name.lower():
            return None
        slots = {name: str(slot.value).strip() for name, slot in found.entities.items()}
        if "device" not in slots:
            return self._plan_forgetting(slots["nickname"])
        return self._plan_teaching(slots["device"], slots.get("nickname"), turn)

    def _plan_teaching(self, device: str, nickname: str | None, turn: Turn) -> Plan | None:
        """With no `nickname`, it is the last words of `device`."""
        wording = ChangeWording(self._names, turn.language)
        for name, new in [(device, nickname)] if nickname else _divisions(device):
            found = self._names.resolve(name, area_id=turn.area_id, fuzzy=False)
            if len(found.entities) != 1 or not (found.named or found.kind):
                continue
            new = new.strip(" \"'.。!“”").removeprefix("the ")
            if not self._is_usable(new, turn.language):
                return Plan(reply=wording.say("bad_nickname"), declined=True)
            holders = self._names.index.named.get("".join(read(new).terms), ())
            others = {each.id for each in holders} - {found.entities[0].id, self._taught.get(new)}
            if others or self._names.place(new):
                return Plan(reply=wording.say("taken", nickname=new), declined=True)
            return Plan((Teach(nickname=new, entity_id=found.entities[0].id),), intent="nickname")
        return None

    def _plan_forgetting(self, nickname: str) -> Plan | None:
        known = (each for each in self._taught if read(each).terms == read(nickname).terms)
        return next((Plan((Unteach(nickname=each),)) for each in known), None)

    def _is_usable(self, nickname: str, language: str) -> bool:
        """A name such as "off" or "don't" would change what other sentences mean."""
        if (
            len(nickname) > _LONGEST_CHARS
            or not read(nickname).terms
            or read(nickname).flags & {"all"}
        ):
            return False
        found = readings(words_of(nickname), self._names.index)
        return bool(found) and not found[0].act and mood.is_command(nickname, language)

    async def _teach(self, call: Teach, turn: Turn) -> Result:
        self._save(self._taught | {call.nickname: call.entity_id})
        wording = ChangeWording(self._names, turn.language)
        names = wording.names([self._names.home.entities[call.entity_id]])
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


def _divisions(text: str) -> Iterator[tuple[str, str]]:
    """The longest name first."""
    words = text.split()
    for cut in range(min(len(words) - 1, _LONGEST_NAME_WORDS), 0, -1):
        if words[cut - 1].lower() != "the":
            yield " ".join(words[:cut]), " ".join(words[cut:])
