"""Jeremy's own speaker and microphone: volume, mute and stop."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic import Field

from jeremy.core.controls import Controls
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.request import Door
from jeremy.core.skill import Effect, Rank, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import fold

_WORDS = Phrasebook("speaker")
_STEP = 15
_SOFTEST = 10  # "Quieter" never leaves Jeremy unable to answer.


class SetOwnVolume(Call):
    """Set how loudly Jeremy speaks."""

    percent: int = Field(ge=0, le=100)


class SetMicrophone(Call):
    """Mute or unmute Jeremy's microphone."""

    muted: bool


class Hush(Call):
    """Stop Jeremy's reply or alarm."""

    def is_lasting(self) -> bool:
        return False


def _is_addressed(turn: Turn) -> bool:
    return any(word in fold(turn.text) for word in _WORDS.data(turn.language)["addressed"])


class SpeakerSkill(Skill):
    """A bare "louder" or "stop" is left to a media player that is in use."""

    rank = Rank.SPEAKER

    def __init__(
        self,
        controls: Controls,
        home: Home,
        hush: Callable[[], bool],
        is_ringing: Callable[[], bool],
    ) -> None:
        self._controls = controls
        self._home = home
        self._hush = hush
        self._is_ringing = is_ringing

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("set_own_volume", SetOwnVolume, self._set_volume, Effect.WRITE),
            Tool("set_microphone", SetMicrophone, self._set_microphone, Effect.WRITE),
            Tool("hush", Hush, self._stop, Effect.WRITE),
        )

    async def match(self, turn: Turn) -> Plan | None:
        if not (found := _WORDS.match(turn.text, turn.language)):
            return None
        intent, volume = found.intent.name, self._controls.values.volume
        slots = {name: entity.value for name, entity in found.entities.items()}
        if intent == "Hush" or (intent == "Stop" and self._is_ringing()):
            return Plan((Hush(),))
        if intent == "Stop" or (self._player_in_use() and not _is_addressed(turn)):
            return None
        if turn.request.door is Door.WYOMING:
            return Plan(reply=_WORDS.say(turn.language, "satellite"), declined=True)
        if intent == "GetVolume":
            return Plan(reply=_WORDS.say(turn.language, "volume", percent=volume))
        if intent == "Microphone":
            return Plan((SetMicrophone(muted=slots["muted"]),))
        if intent == "StepVolume":
            stepped = volume + _STEP * int(slots["direction"])
            return Plan((SetOwnVolume(percent=min(max(stepped, min(_SOFTEST, volume)), 100)),))
        return Plan((SetOwnVolume(percent=int(slots["percent"])),))

    async def guess(self, turn: Turn) -> Plan | None:
        """A "stop" that no player or timer took is for Jeremy."""
        found = _WORDS.match(turn.text, turn.language)
        return Plan((Hush(),)) if found and found.intent.name == "Stop" else None

    def _player_in_use(self) -> bool:
        players = (e for e in self._home.entities.values() if e.domain == "media_player")
        return any(player.state in ("playing", "paused", "on") for player in players)

    async def _set_volume(self, call: SetOwnVolume, turn: Turn) -> Result:
        before = SetOwnVolume(percent=self._controls.values.volume)
        self._controls.set(volume=call.percent)
        return Result(_WORDS.say(turn.language, "volume", percent=call.percent), take_back=before)

    async def _set_microphone(self, call: SetMicrophone, turn: Turn) -> Result:
        self._controls.set(muted=call.muted)
        return Result(_WORDS.say(turn.language, "muted" if call.muted else "unmuted"))

    async def _stop(self, _: Hush, turn: Turn) -> Result:
        stopped = self._hush()
        if turn.request.door is Door.ROOM:
            return Result("")
        return Result(_WORDS.say(turn.language, "stopped" if stopped else "quiet"))
