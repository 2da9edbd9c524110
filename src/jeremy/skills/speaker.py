"""Jeremy's own switches: its volume, its microphone and guest mode, and making it stop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from jeremy.core.controls import Controls, EndGuestMode, SetOwnVolume
from jeremy.core.intent import Intent, Stakes
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.request import Door
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook

_WORDS = Phrasebook("speaker")
_STEP = 15
_SOFTEST = 10  # "Quieter" never leaves Jeremy unable to answer.


class Loudness(StrEnum):
    UP = auto()
    DOWN = auto()
    FULL = auto()
    LEAST = auto()


class OnOff(StrEnum):
    ON = auto()
    OFF = auto()


@dataclass(frozen=True)
class ChangeOwnVolume(Intent):
    topic = "speaker"
    stakes = Stakes.CHANGES
    percent: int | None = None
    way: Loudness | None = None
    by: int | None = None


@dataclass(frozen=True)
class AskOwnVolume(Intent):
    topic = "speaker"


@dataclass(frozen=True)
class SwitchMicrophone(Intent):
    topic = "speaker"
    stakes = Stakes.DESTROYS  # Nothing that is said can take a mute back.
    state: OnOff | None = None


@dataclass(frozen=True)
class SwitchGuestMode(Intent):
    topic = "speaker"
    stakes = Stakes.DESTROYS
    state: OnOff | None = None


@dataclass(frozen=True)
class AskOwnSwitch(Intent):
    topic = "speaker"
    microphone: bool = False  # Otherwise it is guest mode.


@dataclass(frozen=True)
class BeQuiet(Intent):
    topic = "speaker"


@dataclass(frozen=True)
class Stop(Intent):
    """With no word of what. Unless Jeremy rings or plays, the other skills see it first."""

    topic = "speaker"


class SetMicrophone(Call):
    """Mute or unmute Jeremy's microphone."""

    muted: bool


class StartGuestMode(Call):
    """Keep memory, notes and sensitive changes from whoever speaks."""


class Hush(Call):
    """Stop Jeremy's reply, alarm or music."""

    def is_lasting(self) -> bool:
        return False


class SpeakerSkill(Skill):
    intents = (
        *(ChangeOwnVolume, AskOwnVolume, SwitchMicrophone, SwitchGuestMode, AskOwnSwitch),
        *(BeQuiet, Stop),
    )

    def __init__(
        self,
        controls: Controls,
        hush: Callable[[], bool],
        is_ringing: Callable[[], bool],
        is_playing: Callable[[], bool],
        stop_music: Callable[[], bool],
    ) -> None:
        self._controls = controls
        self._hush = hush
        self._is_ringing = is_ringing
        self._is_playing = is_playing
        self._stop_music = stop_music

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("set_own_volume", SetOwnVolume, self._set_volume, Effect.WRITE),
            Tool("set_microphone", SetMicrophone, self._set_microphone, Effect.WRITE),
            Tool("start_guest_mode", StartGuestMode, self._set_guest_mode, Effect.WRITE),
            Tool("end_guest_mode", EndGuestMode, self._set_guest_mode, Effect.WRITE),
            Tool("hush", Hush, self._stop, Effect.WRITE),
        )

    async def plan(self, intent: Intent, turn: Turn) -> Plan | None:
        values, language = self._controls.values, turn.language
        match intent:
            case Stop() if not (self._is_ringing() or self._plays_for(turn)):
                return None
            case Stop() | BeQuiet():
                return Plan((Hush(),))
            case SwitchGuestMode(state=OnOff.ON):
                return Plan((StartGuestMode(),))
            case SwitchGuestMode(state=OnOff.OFF) if values.guest:
                return Plan((EndGuestMode(),))
            case SwitchGuestMode() | AskOwnSwitch(microphone=False):
                return Plan(reply=_WORDS.say(language, "guest_on" if values.guest else "guest_off"))
            case _ if turn.request.door is Door.WYOMING:
                return Plan(reply=_WORDS.say(language, "satellite"), declined=True)
            case SwitchMicrophone(state=state) if state:
                return Plan((SetMicrophone(muted=state is OnOff.OFF),))
            case SwitchMicrophone() | AskOwnSwitch():
                return Plan(reply=_WORDS.say(language, "muted" if values.muted else "unmuted"))
            case ChangeOwnVolume(percent=int(percent)) if not 0 <= percent <= 100:
                return Plan(reply=_WORDS.say(language, "out_of_range"), declined=True)
            case ChangeOwnVolume() if call := _volume_call(intent, values.volume):
                return Plan((call,))
        return Plan(reply=_WORDS.say(language, "volume", percent=values.volume))

    def describe(self, intent: Intent, plan: Plan, turn: Turn) -> str:
        match intent:
            case SwitchMicrophone(state=state) if state:
                return _WORDS.say(turn.language, "mute_it" if state is OnOff.OFF else "unmute_it")
            case SwitchGuestMode(state=state) if state:
                return _WORDS.say(turn.language, f"guest_mode_{state}")
        return ""

    def _plays_for(self, turn: Turn) -> bool:
        """Whoever speaks to a satellite means the music of another room."""
        return self._is_playing() and turn.request.door is not Door.WYOMING

    async def _set_volume(self, call: SetOwnVolume, turn: Turn) -> Result:
        if turn.request.door is Door.WYOMING:
            return Result(_WORDS.say(turn.language, "satellite"), ok=False)
        before = self._controls.values.volume
        percent = _moved(before, _STEP * call.steps) if call.percent is None else call.percent
        self._controls.set(volume=percent)
        text = _WORDS.say(turn.language, "volume", percent=percent)
        return Result(text, take_back=SetOwnVolume(percent=before))

    async def _set_microphone(self, call: SetMicrophone, turn: Turn) -> Result:
        self._controls.set(muted=call.muted)
        return Result(_WORDS.say(turn.language, "muted" if call.muted else "unmuted"))

    async def _set_guest_mode(self, call: StartGuestMode | EndGuestMode, turn: Turn) -> Result:
        guest = isinstance(call, StartGuestMode)
        self._controls.set(guest=guest)
        return Result(_WORDS.say(turn.language, "guest_on" if guest else "guest_off"))

    async def _stop(self, _: Hush, turn: Turn) -> Result:
        stopped = self._hush() or (self._plays_for(turn) and self._stop_music())
        if turn.request.door is Door.ROOM:
            return Result("")
        return Result(_WORDS.say(turn.language, "stopped" if stopped else "quiet"))


def _volume_call(intent: ChangeOwnVolume, volume: int) -> SetOwnVolume | None:
    if intent.percent is not None:
        return SetOwnVolume(percent=intent.percent)
    if intent.way in (Loudness.FULL, Loudness.LEAST):
        return SetOwnVolume(percent=100 if intent.way is Loudness.FULL else _SOFTEST)
    sign = 1 if intent.way is Loudness.UP else -1
    return SetOwnVolume(percent=_moved(volume, sign * (intent.by or _STEP))) if intent.way else None


def _moved(volume: int, points: int) -> int:
    return min(max(volume + points, min(_SOFTEST, volume)), 100)
