"""Keeps the status true about the microphone.

With no microphone, PulseAudio gives the speaker's monitor in its place, and no error. A real one
always has some noise, while that is exactly silent whenever Jeremy is.
"""

from jeremy.core.status import State, Status
from jeremy_voice.audio import RATE

_FIRST_PATIENCE_S = 10
_PATIENCE_S = 30  # Once it has worked, since some speakerphones silence a quiet room.
_REOPEN_S = 30
_SILENT = "The microphone is missing or switched off: the input is completely silent."
_MONITOR = "There is no microphone: the input is the speaker's own output."
_REMEDY = (
    "Plug one in and check its mute switch. In the add-on, choose it under Audio on the "
    "Configuration tab; elsewhere, set `microphone`. To do without, turn on `no_room`."
)


class MicrophoneWatch:
    def __init__(self, status: Status, wake_phrase: str) -> None:
        self._status = status
        self._listening = f'Listening for "{wake_phrase}".'
        self._patience_s = _FIRST_PATIENCE_S
        self._silent_s = self._unopened_s = 0.0
        self._heard_speaker = False

    def lost(self, problem: str) -> None:
        self._silent_s, self._heard_speaker = 0.0, False
        self._status.report("room", State.FAILED, problem, remedy=_REMEDY)

    def hear(self, pcm: bytes, *, playing: bool) -> None:
        """Sound proves nothing while Jeremy is `playing`."""
        if not pcm.strip(b"\0"):
            self._silent_s += len(pcm) / 2 / RATE
            self._unopened_s += len(pcm) / 2 / RATE
        elif playing:
            self._heard_speaker = self._silent_s > 0
        else:
            self._silent_s = self._unopened_s = 0.0
            self._patience_s, self._heard_speaker = _PATIENCE_S, False
        if self._silent_s < self._patience_s:
            self._status.report("room", State.OK, self._listening)
        else:
            problem = _MONITOR if self._heard_speaker else _SILENT
            self._status.report("room", State.FAILED, problem, remedy=_REMEDY)

    def wants_reopening(self) -> bool:
        """True now and then while it is silent: an open stream may not move to a new device."""
        if self._unopened_s < _REOPEN_S:
            return False
        self._unopened_s = 0.0
        return True
