"""What these skills need read, beyond their intents."""

from collections.abc import Sequence
from typing import Protocol

from jeremy.core.turn import Turn
from jeremy.home.changes.order import Order
from jeremy.home.model import Entity
from jeremy.home.names import Resolution


class DeviceAnswers(Protocol):
    def choice(self, turn: Turn, entities: Sequence[Entity]) -> Resolution | None:
        """The answer to "which one?". None if it is no answer, and no entities for "neither"."""

    def value(self, turn: Turn, order: Order) -> Order | None:
        """The order with the colour or level that the turn gives, if it is no more than that."""

    def could_be_a_name(self, words: str, language: str) -> bool:
        """A name such as "off" or "don't" would change what other sentences mean."""
