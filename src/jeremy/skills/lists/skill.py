"""The skill that reads and changes to-do and shopping lists."""

from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.skill import Effect, Rank, Skill, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.skills.lists.editing import EditList, Editor
from jeremy.skills.lists.reading import GetList, ListQuery, Reader

_EDIT_TIMEOUT_S = 10.0  # Longer than that of the tool that it runs, whose report it has to pass on.


class Lists(Skill):
    rank = Rank.LISTS

    def __init__(self, home: Home, runner: Runner) -> None:
        self._reader, self._editor = Reader(home), Editor(home, runner)

    def tools(self) -> Sequence[Tool[Any]]:
        return [
            Tool("edit_list", EditList, self._editor.edit, Effect.HOME, timeout_s=_EDIT_TIMEOUT_S),
            Tool("tell_list", ListQuery, self._reader.tell),
            Tool("get_list", GetList, self._reader.get, specialist=Specialist.SCHEDULE),
        ]

    async def match(self, turn: Turn) -> Plan | None:
        return await self._editor.plan(turn) or self._reader.plan(turn)

    async def guess(self, turn: Turn) -> Plan | None:
        return self._editor.refuse_time(turn) or await self._reader.guess(turn)
