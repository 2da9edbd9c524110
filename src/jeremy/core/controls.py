"""The switches that voice, buttons and Home Assistant share. They survive a restart."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from jeremy.core.errors import StorageError
from jeremy.core.plan import Call
from jeremy.core.signal import Signal
from jeremy.core.state import StateFile
from jeremy.core.status import State, Status

_REMEDY = "Mute and guest mode have been turned on, in case they were. Set them as you want them."


class ControlValues(BaseModel):
    model_config = ConfigDict(frozen=True)

    muted: bool = False
    guest: bool = False
    volume: int = Field(default=80, ge=0, le=100)


class SetOwnVolume(Call):
    """Set how loudly Jeremy speaks, or step it up or down. With neither, say what it is."""

    percent: int | None = Field(default=None, ge=0, le=100)
    steps: int = 0


class EndGuestMode(Call):
    """The one sensitive call that the gate lets a guest ask for. It still needs confirming."""


class Controls:
    """Use it from the event loop's thread."""

    def __init__(self, path: Path, status: Status) -> None:
        self.file = StateFile(path, ControlValues)
        self.changed: Signal[ControlValues] = Signal()
        self._status = status
        self._guessed = False
        try:
            self.values = self.file.read() or ControlValues()
        except StorageError as error:
            self.values, self._guessed = ControlValues(muted=True, guest=True), True
            status.report("controls", State.FAILED, str(error), remedy=_REMEDY)

    def set(self, **changes: bool | int) -> None:
        """Change some values. A mute takes effect even when it can't be saved."""
        values = ControlValues.model_validate(self.values.model_dump() | changes)
        if values == self.values:
            return
        self.values = values
        self.changed.send(values)
        self.file.write_when_possible(values)
        if self._guessed and not (values.muted or values.guest):
            self._guessed = False
            self._status.report("controls", State.OK)
