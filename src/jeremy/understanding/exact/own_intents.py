"""Reads the sentences of intents.yaml."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from jeremy.core.errors import BadInputError
from jeremy.core.files import read_yaml, version_of
from jeremy.core.intent import Reading
from jeremy.core.status import State, Status
from jeremy.core.turn import Turn
from jeremy.skills.custom.intents import OwnIntent
from jeremy.understanding.exact import Precedence
from jeremy.understanding.exact.intents_file import IntentsFile, UserIntent
from jeremy.understanding.exact.own_templates import OwnTemplates
from jeremy.understanding.utterance import Utterance

_PART = "intents"
_WAIT_FOR_AN_EDIT_S = 2  # After that, a turn goes on with the file as it was.


class OwnIntents:
    """The file is read again when it changes. A mistake in it leaves the last good one in use."""

    precedence = Precedence.USERS

    def __init__(self, path: Path, status: Status) -> None:
        self._path = path
        self._status = status
        self._version: object = None
        self._loading: asyncio.Task[None] | None = None
        self._templates: OwnTemplates[UserIntent] = OwnTemplates()
        self.names: frozenset[str] = frozenset()

    async def refresh(self, patience_s: float | None = None) -> None:
        if self._loading is None or self._loading.done():
            if (version := version_of(self._path)) == self._version:
                return
            self._version, self._loading = version, asyncio.create_task(self._load())
        await asyncio.wait([self._loading], timeout=patience_s)

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        await self.refresh(_WAIT_FOR_AN_EDIT_S)
        readings = []
        for intent, found in await self._templates.match(utterance):
            heard = {name: slot.text.strip() for name, slot in found.entities.items()}
            own = OwnIntent(
                name=intent.name,
                slots=tuple((name, _value(slot.value)) for name, slot in found.entities.items()),
                reply=intent.say(utterance.language, heard) or "",
                confirm=intent.confirm,
                guests=intent.guests,
            )
            readings.append(Reading(own))
        return readings

    async def _load(self) -> None:
        try:
            self.names, self._templates = await asyncio.to_thread(_compile, self._path)
        except BadInputError as error:
            self._status.report(_PART, State.FAILED, str(error), remedy="Mend that line.")
        else:
            self._status.report(_PART, State.OK, f"{len(self.names)} of your own.")


def read_intents(path: Path) -> list[UserIntent]:
    return read_yaml(path, IntentsFile)


def _compile(path: Path) -> tuple[frozenset[str], OwnTemplates[UserIntent]]:
    intents = read_intents(path) if path.exists() else []
    templates = OwnTemplates((intent, each) for intent in intents for each in intent.grammars())
    return frozenset(intent.name for intent in intents), templates


def _value(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value
