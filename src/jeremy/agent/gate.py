"""The one check before any effect, whichever tier made the plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jeremy.agent.risk import Risk
from jeremy.agent.words import WORDS
from jeremy.core.controls import EndGuestMode
from jeremy.core.plan import Change, Plan
from jeremy.core.skill import Tool
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.language.text import join_items

# Home Assistant reads these as further targets.
_TARGET_KEYS = {"entity_id", "device_id", "area_id", "floor_id", "label_id", "target", "entities"}
_VERBS = {
    "unlock": "unlock",
    "open": "open",
    "open_cover": "open",
    "open_cover_tilt": "open",
    "set_cover_position": "open",
    "alarm_disarm": "disarm",
    "turn_on": "turn_on",
    "turn_off": "turn_off",
}


@dataclass(frozen=True)
class Verdict:
    """With neither field set, the plan may run."""

    refusal: str = ""  # A key of the agent's replies.
    reply: str = ""
    sensitive: str = ""  # What has to be confirmed, as "unlock Front Door".


class Gate:
    def __init__(self, names: Names, risk: Risk) -> None:
        self._names, self._home = names, names.home
        self._risk = risk

    def judge(self, plan: Plan, tools: Sequence[Tool[Any]], turn: Turn) -> Verdict:
        """`tools` are those of the plan's calls. A plan passes whole or not at all."""
        changes = [change for call in plan.calls for change in call.home_changes()]
        if turn.guest and any(tool.private for tool in tools):
            return _refuse(turn, "guest")
        for change in changes:
            if refusal := self._misfit(change, turn):
                return refusal
        if reason := mood.objection(plan, turn):
            return _refuse(turn, reason)
        deeds = [self._deed(change, turn) for change in changes if self._risk.is_sensitive(change)]
        deeds += [
            WORDS.say(turn.language, "run", name=tool.name.replace("_", " "))
            for tool in tools
            if tool.confirm
        ]
        if deeds and turn.guest:
            return _refuse(turn, "guest")
        if any(isinstance(call, EndGuestMode) for call in plan.calls):
            deeds.append(WORDS.say(turn.language, "end_guest_mode"))
        return Verdict(sensitive=join_items(dict.fromkeys(deeds), turn.language))

    def _misfit(self, change: Change, turn: Turn) -> Verdict | None:
        entity = self._home.entities.get(change.entity_id)
        if entity is None:
            return _refuse(turn, "home_down" if self._home.problem() else "not_exposed")
        if change.service.partition(".")[0] != entity.domain or _TARGET_KEYS & change.data.keys():
            return _refuse(turn, "bad_service", name=self._names.called(entity, turn.language))
        return None

    def _deed(self, change: Change, turn: Turn) -> str:
        entity = self._home.entities[change.entity_id]
        verb = _VERBS.get(change.service.partition(".")[2], "change")
        if entity.domain in ("script", "scene"):
            verb = "run"
        name = ChangeWording(self._names, turn.language).names([entity])
        return WORDS.say(turn.language, verb, name=name)


def _refuse(turn: Turn, reason: str, **values: str) -> Verdict:
    return Verdict(refusal=reason, reply=WORDS.say(turn.language, reason, **values))
