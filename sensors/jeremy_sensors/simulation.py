"""A sensor for a machine that has none."""

import math
import time

from jeremy_sensors.drivers import Probe, Quantity, Values


def _read() -> Values:
    swing = math.sin(time.time() * math.tau / 3600)
    return {Quantity.TEMPERATURE: 21.5 + swing / 2, Quantity.HUMIDITY: 45 - 2 * swing}


SIMULATED = Probe("simulated", "Simulated", (Quantity.TEMPERATURE, Quantity.HUMIDITY), _read)
