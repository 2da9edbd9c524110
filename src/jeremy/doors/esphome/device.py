"""What the device is called, and the key that ties it to one Home Assistant."""

import base64
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field

from jeremy.core.controls import Controls
from jeremy.core.errors import BadInputError
from jeremy.core.state import StateFile
from jeremy.doors.room import Room

KEY_BYTES = 32


class _Saved(BaseModel):
    key: str = Field(pattern=r"^([0-9a-f]{64})?$")


class Pairing:
    """Home Assistant sets a key when it adds the device, and clears it when it removes it."""

    def __init__(self, path: Path) -> None:
        """Raises `StorageError` if a key was kept and can't be read, so that nobody is let in."""
        self.file = StateFile(path, _Saved)
        saved = self.file.read()
        self.key = bytes.fromhex(saved.key) if saved else b""

    def set(self, in_base64: bytes) -> None:
        try:
            key = base64.b64decode(in_base64, validate=True)
        except ValueError:
            raise BadInputError("The key isn't in Base64.") from None
        if key and (len(key) != KEY_BYTES or not any(key)):
            raise BadInputError(f"A key is {KEY_BYTES} random bytes.")
        self.file.write(_Saved(key=key.hex()))
        self.key = key


@dataclass(frozen=True)
class Device:
    name: str
    mac: str
    area: str | None
    pairing: Pairing
    room: Room
    controls: Controls
