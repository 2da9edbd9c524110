"""The switches that voice, buttons and Home Assistant share. They survive a restart."""

import logging
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from jeremy.core.errors import BadInputError, StorageError
from jeremy.core.files import read_yaml, write_atomically
from jeremy.core.signal import Signal

_LOGGER = logging.getLogger(__name__)


class ControlValues(BaseModel):
    model_config = ConfigDict(frozen=True)

    muted: bool = False
    guest: bool = False
    volume: int = Field(default=80, ge=0, le=100)


class Controls:
    """Use it from the event loop's thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.changed: Signal[ControlValues] = Signal()
        self.values = ControlValues()
        try:
            if path.exists():
                self.values = read_yaml(path, ControlValues)
        except BadInputError as error:
            _LOGGER.warning("%s Starting muted, in case it was.", error)
            self.values = ControlValues(muted=True)

    def set(self, **changes: bool | int) -> None:
        """Change some values. A mute takes effect even when it can't be saved."""
        values = ControlValues.model_validate(self.values.model_dump() | changes)
        if values == self.values:
            return
        self.values = values
        self.changed.send(values)
        try:
            write_atomically(self._path, values.model_dump_json().encode())
        except StorageError as error:
            _LOGGER.warning("%s The change will be lost at a restart.", error)
