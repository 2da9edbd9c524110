"""What tells this Jeremy's entities from any other's, in Home Assistant and on the broker."""

import hashlib
import secrets
from dataclasses import dataclass
from pathlib import Path

from jeremy.core.files import write_atomically

OWN_ID = "jeremy_id"  # An attribute, for the entities of Jeremy's that can have no unique id.


@dataclass(frozen=True)
class Identity:
    id: str

    @classmethod
    def load(cls, data: Path) -> "Identity":
        """It is made once and kept with the data, so a restored backup keeps its entities."""
        path = data / "device-id"
        saved = path.read_bytes().strip() if path.exists() else b""
        if not saved.isalnum():
            saved = secrets.token_hex(4).encode()
            write_atomically(path, saved)
        return cls(saved.decode())

    @property
    def mac(self) -> str:
        """ESPHome knows a device by one. 02 marks an address that no maker has given out."""
        return (b"\2" + hashlib.sha256(self.id.encode()).digest()[:5]).hex(":")

    def unique_id(self, key: str) -> str:
        return f"jeremy_{self.id}_{key}"

    def owns(self, unique_id: object) -> bool:
        return isinstance(unique_id, str) and unique_id.startswith(self.unique_id(""))


def local_key(entity_id: str) -> str:
    """The key of one of this machine's sensors, inputs or relays."""
    return entity_id.replace(".jeremy_", "_", 1).replace(".", "_")
