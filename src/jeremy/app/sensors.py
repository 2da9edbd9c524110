"""Joins this machine's sensors to the home."""

from functools import partial

from jeremy.app.parts import Parts
from jeremy.core.errors import StorageError
from jeremy.core.status import State
from jeremy.doors.http import sensors
from jeremy.home.local.history import SAVE_EVERY_S, History
from jeremy.home.local.home import JoinedHome, LocalHome
from jeremy.home.local.readings import Readings
from jeremy_sensors.drivers import find_probes
from jeremy_sensors.monitor import Monitor
from jeremy_sensors.simulation import SIMULATED

_TEMPERATURE_UNITS = {"metric": "°C", "imperial": "°F", None: None}


async def attach(parts: Parts) -> None:
    settings = parts.settings
    history = _history(parts)
    local = LocalHome(parts.home, parts.clock, history, _TEMPERATURE_UNITS[settings.units])
    parts.local, parts.home = local, JoinedHome(parts.home, local)

    simulate = settings.demo and "sysfs" not in settings.model_fields_set
    monitor = Monitor((lambda: [SIMULATED]) if simulate else partial(find_probes, settings.sysfs))
    parts.stack.callback(monitor.close)
    monitor.look()
    readings = Readings(monitor, settings, local, parts.status)
    parts.status.report("sensors", State.STARTING)
    parts.spawn("sensors", monitor.run(readings.publish))
    parts.routes += sensors.routes(readings, local, parts.clock)

    async def keep_history(history: History) -> None:
        while True:
            await parts.clock.sleep(SAVE_EVERY_S)
            for entity in local.entities.values():
                history.note(entity, parts.clock.now())
            await history.save(parts.clock.now())

    if history:
        parts.spawn("sensor history", keep_history(history))


def _history(parts: Parts) -> History | None:
    try:
        history = History(parts.settings.data / "sensors.db")
    except StorageError as error:
        remedy = "No reading is kept until it is mended or moved away."
        parts.status.report("sensor history", State.FAILED, str(error), remedy=remedy)
        return None
    parts.stack.callback(history.close)
    parts.stack.push_async_callback(lambda: history.save(parts.clock.now()))
    return history
