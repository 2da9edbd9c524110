"""Drops single spikes, and keeps real steps."""

from jeremy_sensors.drivers import Quantity

_LARGEST_DRIFT = {Quantity.TEMPERATURE: 3.0, Quantity.HUMIDITY: 10.0, Quantity.PRESSURE: 3.0}


class SpikeFilter:
    """A jump is believed once the next reading has jumped the same way."""

    def __init__(self, quantity: Quantity) -> None:
        self._largest = _LARGEST_DRIFT[quantity]
        self._believed: float | None = None
        self._doubted_jump = 0.0

    def accepts(self, value: float) -> bool:
        jump = 0.0 if self._believed is None else value - self._believed
        if abs(jump) > self._largest and jump * self._doubted_jump <= 0:
            self._doubted_jump = jump
            return False
        self._believed, self._doubted_jump = value, 0.0
        return True
