"""Polls every sensor in the background, so that nothing ever waits for one."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jeremy_sensors.drivers import Probe, Quantity, ReadError, Values
from jeremy_sensors.filtering import SpikeFilter


@dataclass(frozen=True)
class Timing:
    poll_s: float = 5.0
    retry_s: float = 2.2  # A DHT can't be read again within 2 s.
    stale_s: float = 30.0
    first_read_s: float = 3.0


class Sensor:
    """One probe's latest believable values. Its own thread reads it, so a hang stops no other."""

    def __init__(self, probe: Probe, timing: Timing) -> None:
        self.probe = probe
        self.reads = 0
        self.errors = 0
        self.spikes = 0
        self.last_error = "it hasn't answered"
        self._timing = timing
        self._filters = {quantity: SpikeFilter(quantity) for quantity in probe.quantities}
        self._latest: dict[Quantity, tuple[float, float]] = {}

    def value(self, quantity: Quantity) -> float | None:
        """None if there is no fresh one."""
        value, at_s = self._latest.get(quantity, (None, 0.0))
        return value if time.monotonic() - at_s <= self._timing.stale_s else None

    @property
    def values(self) -> Values:
        return {q: value for q in self.probe.quantities if (value := self.value(q)) is not None}

    def poll(self) -> bool:
        """Read once, and tell whether all of the reading was believed."""
        try:
            values = self.probe.read()
        except ReadError as error:
            self.errors, self.last_error = self.errors + 1, str(error)
            return False
        else:
            believed = {q: value for q, value in values.items() if self._filters[q].accepts(value)}
            self._latest |= {q: (value, time.monotonic()) for q, value in believed.items()}
            self.spikes += believed != values
            self.last_error = "it has stopped answering"
            return believed == values
        finally:
            self.reads += 1

    def keep_polling(self, stopped: threading.Event) -> None:
        while not stopped.wait(self._timing.poll_s if self.poll() else self._timing.retry_s):
            pass


class Monitor:
    """Notices sensors that are plugged in later, and follows one whose device number changes."""

    def __init__(self, find: Callable[[], Sequence[Probe]], timing: Timing | None = None) -> None:
        self._find = find
        self._timing = timing or Timing()
        self._stopped = threading.Event()
        self.sensors: dict[str, Sensor] = {}

    def look(self) -> None:
        for probe in self._find():
            if probe.id in self.sensors:
                self.sensors[probe.id].probe = probe
                continue
            sensor = self.sensors[probe.id] = Sensor(probe, self._timing)
            threading.Thread(
                target=sensor.keep_polling, args=(self._stopped,), name=probe.id, daemon=True
            ).start()

    async def first_values(self) -> None:
        """Wait a short while at most for every sensor to have a value."""
        deadline_s = time.monotonic() + self._timing.first_read_s
        while time.monotonic() < deadline_s:
            if all(sensor.values for sensor in self.sensors.values()):
                return
            await asyncio.sleep(0.02)

    async def run(self, publish: Callable[[], None]) -> None:
        """Call `publish` on the event loop, several times for each poll."""
        await self.first_values()
        while True:
            for _ in range(10):
                publish()
                await asyncio.sleep(self._timing.poll_s / 5)
            self.look()

    def close(self) -> None:
        self._stopped.set()
