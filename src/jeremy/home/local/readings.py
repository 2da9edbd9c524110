"""Keeps an entity for each thing that a sensor measures."""

from dataclasses import dataclass

from jeremy.core.status import State, Status
from jeremy.home.local.home import LocalHome
from jeremy.home.model import Entity
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import read_tag
from jeremy.settings import Settings
from jeremy.settings.sensors import SensorEntry
from jeremy_sensors.drivers import Quantity
from jeremy_sensors.monitor import Monitor, Sensor

_WORDS = Phrasebook("sensors")
UNITS = {Quantity.TEMPERATURE: "°C", Quantity.HUMIDITY: "%", Quantity.PRESSURE: "hPa"}
WIRING = """\
Wire a sensor with the power off, add its line to config.txt, and reboot.

  Sensor       Wires                                          config.txt
  DHT11/22     3.3 V (pin 1), ground (6), data to GPIO 4 (7)  dtoverlay=dht11,gpiopin=4
  DS18B20      3.3 V (1), ground (6), data to GPIO 17 (11),   dtoverlay=w1-gpio,gpiopin=17
               4.7 kΩ from data to 3.3 V
  On I2C       3.3 V (1), ground (6), SDA (3), SCL (5)        dtparam=i2c_arm=on   and one of:
    SHT3x                                                     dtoverlay=i2c-sensor,sht3x
    SHT4x                                                     dtoverlay=i2c-sensor,sht4x
    AHT20                                                     dtoverlay=i2c-sensor,aht10
    BME280                                                    dtoverlay=i2c-sensor,bme280
"""


@dataclass(frozen=True)
class Summary:
    """One sensor, for `jeremy sensors` and the panel."""

    id: str
    model: str
    name: str | None
    area: str | None
    values: dict[Quantity, float]
    reads: int
    errors: int
    spikes: int
    problem: str | None


class Readings:
    def __init__(
        self, monitor: Monitor, settings: Settings, home: LocalHome, status: Status
    ) -> None:
        self._monitor = monitor
        self._settings = settings
        self._entries = {entry.id: entry for entry in settings.sensors}
        self._home = home
        self._status = status

    def summaries(self) -> list[Summary]:
        return [self._summary(sensor) for sensor in self._monitor.sensors.values()]

    def publish(self) -> None:
        summaries = self.summaries()
        for summary in summaries:
            for quantity in self._monitor.sensors[summary.id].probe.quantities:
                value = summary.values.get(quantity)
                state = "unavailable" if value is None else str(value)
                entity_id = f"sensor.jeremy_{summary.id}_{quantity}"
                if entity_id in self._home.entities:
                    self._home.update(entity_id, state)
                else:
                    self._home.add(self._entity(entity_id, state, summary, quantity), summary.area)
        self._report(summaries)

    def _summary(self, sensor: Sensor) -> Summary:
        entry = self._entries.get(sensor.probe.id) or SensorEntry(id=sensor.probe.id)
        values = sensor.values
        if Quantity.TEMPERATURE in values:
            values[Quantity.TEMPERATURE] += entry.temperature_offset
        if Quantity.HUMIDITY in values:
            values[Quantity.HUMIDITY] = min(
                max(values[Quantity.HUMIDITY] + entry.humidity_offset, 0), 100
            )
        return Summary(
            id=entry.id,
            model=sensor.probe.model,
            name=entry.name,
            area=entry.area or self._settings.area,
            values={quantity: round(value, 1) + 0.0 for quantity, value in values.items()},
            reads=sensor.reads,
            errors=sensor.errors,
            spikes=sensor.spikes,
            problem=None if values else sensor.last_error,
        )

    def _entity(self, entity_id: str, state: str, summary: Summary, quantity: Quantity) -> Entity:
        def name(language: str) -> str:
            alone = len(self._monitor.sensors) == 1
            place = _WORDS.say(language, "room") if alone else summary.model
            return _WORDS.say(language, quantity, name=summary.name or place)

        own = name(read_tag(self._settings.language)[0])
        return Entity(
            entity_id,
            own,
            state,
            {
                "device_class": str(quantity),
                "unit_of_measurement": UNITS[quantity],
                "state_class": "measurement",
            },
            aliases=tuple(other for other in map(name, LANGUAGES) if other != own),
            unique_id=entity_id.partition(".")[2],
        )

    def _report(self, summaries: list[Summary]) -> None:
        found = [summary.id for summary in summaries]
        faults = [f"{s.id} has no reading: {s.problem}." for s in summaries if s.problem]
        faults += [
            f"{id_} is in the settings, but wasn't found."
            for id_ in self._entries
            if id_ not in found
        ]
        if faults:
            remedy = f"Check the wiring and config.txt. Found: {', '.join(found) or 'none'}."
            self._status.report("sensors", State.FAILED, " ".join(faults), remedy=remedy)
        else:
            self._status.report(
                "sensors", State.OK if found else State.OFF, ", ".join(found) or "None found."
            )
