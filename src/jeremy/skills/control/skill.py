"""The skill that changes the home, in English and Chinese."""

from collections.abc import Sequence
from typing import Any

from jeremy.core.plan import Apply, Authority, Plan
from jeremy.core.ports import Runner
from jeremy.core.skill import Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import BOOK
from jeremy.home.names import Names
from jeremy.skills.control.apply import Applier
from jeremy.skills.control.commands import Commands
from jeremy.skills.control.mixed import with_another_request
from jeremy.skills.control.wishes import offer_for


class Control(Skill):
    rank = Rank.CONTROL

    def __init__(self, names: Names, runner: Runner) -> None:
        self._names = names
        self._commands = Commands(names)
        self._runner = runner

    def tools(self) -> Sequence[Tool[Any]]:
        return (Applier(self._names).tool(),)

    async def match(self, turn: Turn) -> Plan | None:
        return (
            self._by_template(turn)
            or self._commands.plan(turn, fuzzy=False)
            or self._commands.refusal(turn)
        )

    async def guess(self, turn: Turn) -> Plan | None:
        """Misheard names, and why a name that was heard right means nothing here."""
        mixed = await with_another_request(turn, self._names, self._commands, self._runner)
        return mixed or self._commands.plan(turn, fuzzy=True)

    def _by_template(self, turn: Turn) -> Plan | None:
        found = BOOK.match(turn.text, turn.language)
        if found is None:
            return None
        if found.intent.name == "Wish":
            slots = {name: str(slot.value).strip() for name, slot in found.entities.items()}
            return offer_for(slots["wish"], slots.get("room"), turn, self._names)
        return _undo(turn) if found.intent.name == "Undo" else None


def _undo(turn: Turn) -> Plan:
    changes, take_back = turn.conversation.undo, turn.conversation.take_back
    calls = (*(take_back or ()), *([Apply(changes=changes)] if changes else ()))
    if not calls:
        why = "nothing_to_undo" if take_back is None else "cannot_undo"
        return Plan(reply=BOOK.say(turn.language, why), declined=True)
    return Plan(calls, intent="undo", authority=Authority.UNDO)
