"""The intents of intents.yaml. Each fires an event, for an automation to act on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hassil import Intents, RecognizeResult, recognize_best

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.core.files import read_yaml
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Rank, Skill, Tool
from jeremy.core.status import State, Status
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.home.published import IntentEvent, IntentEvents
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import tidy
from jeremy.skills.custom.file import IntentsFile, UserIntent

_WORDS = Phrasebook("custom")
_COMMON = Phrasebook("common")
_PART = "intents"


class FireIntent(Call):
    """Tell Home Assistant about one of the user's own intents."""

    name: str
    slots: dict[str, Any]
    reply: str


class FireSensitiveIntent(FireIntent):
    """The same, for an intent that needs confirming."""


class UserIntents(Skill):
    """The file is read again when it changes. A mistake in it leaves the last good one in use."""

    rank = Rank.CUSTOM
    languages = None

    def __init__(self, path: Path, events: IntentEvents, home: Home, status: Status) -> None:
        self._path = path
        self._events = events
        self._home = home
        self._status = status
        self._version: tuple[int, int] | None = None
        self._grammars: list[tuple[UserIntent, Intents]] = []
        self._reload()

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("custom_intent", FireIntent, self._fire, Effect.WRITE),
            Tool("that_intent", FireSensitiveIntent, self._fire, Effect.WRITE, confirm=True),
        )

    def owns(self, intent: str) -> bool:
        return any(own.name == intent for own, _ in self._grammars)

    async def match(self, turn: Turn) -> Plan | None:
        self._reload()
        if not (best := self._best(turn)):
            return None
        intent, found = best
        if turn.guest and not intent.guests:
            return Plan(reply=_WORDS.say(turn.language, "guest"), declined=True)
        slots = {name: _value(entity.value) for name, entity in found.entities.items()}
        heard = {name: entity.text.strip() for name, entity in found.entities.items()}
        reply = intent.say(turn.language, heard) or _WORDS.say(turn.language, "done")
        call = FireSensitiveIntent if intent.confirm else FireIntent
        calls = (call(name=intent.name, slots=slots, reply=reply),)
        return Plan(calls, intent=intent.name, slots=slots)

    def _best(self, turn: Turn) -> tuple[UserIntent, RecognizeResult] | None:
        """Fixed words beat free text. Polite words are dropped only if it won't match with them."""
        polite: list[str] = _COMMON.data(turn.language)["skip_words"]
        for skipped in (None, polite):
            matches = [
                (intent, found)
                for intent, grammar in self._grammars
                if (found := recognize_best(tidy(turn.text), grammar, skip_words=skipped))
            ]
            if matches:
                return min(matches, key=lambda match: _free_text_length(match[1]))
        return None

    async def _fire(self, call: FireIntent, turn: Turn) -> Result:
        area = self._home.layout.areas.get(turn.area_id or "")
        room = area.name if area else turn.request.area
        try:
            await self._events.fire(IntentEvent(call.name, call.slots, room, turn.language))
        except UnavailableError:
            return Result(_WORDS.say(turn.language, self._home.problem() or "unsure"), ok=False)
        return Result(call.reply)

    def _reload(self) -> None:
        stat = self._path.stat() if self._path.exists() else None
        version = (stat.st_mtime_ns, stat.st_size) if stat else None
        if version == self._version:
            return
        self._version = version
        try:
            intents = read_intents(self._path) if stat else []
        except BadInputError as error:
            self._status.report(_PART, State.FAILED, str(error), remedy="Mend that line.")
            return
        self._grammars = [(intent, each) for intent in intents for each in intent.grammars()]
        self._status.report(_PART, State.OK, f"{len(intents)} of your own.")


def read_intents(path: Path) -> list[UserIntent]:
    return read_yaml(path, IntentsFile)


def _value(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value


def _free_text_length(found: RecognizeResult) -> int:
    return sum(len(entity.text) for entity in found.entities_list if entity.is_wildcard)
