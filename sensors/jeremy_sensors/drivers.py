"""Finds and reads the sensors that the Linux kernel's own drivers put under `/sys`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from pathlib import Path


class Quantity(StrEnum):
    TEMPERATURE = "temperature"  # °C
    HUMIDITY = "humidity"  # %
    PRESSURE = "pressure"  # hPa


Values = dict[Quantity, float]
_CLIMATE = (Quantity.TEMPERATURE, Quantity.HUMIDITY)
_POSSIBLE = {
    Quantity.TEMPERATURE: (-55, 125),
    Quantity.HUMIDITY: (0, 100),
    Quantity.PRESSURE: (300, 1100),
}
# Only these are a room's. The processor, the disk and a twin of the DHT are under hwmon too.
_HWMON_MODELS = {"sht3x": "SHT3x", "sht4x": "SHT4x", "aht10": "AHT20", "aht20": "AHT20"}
_I2C_ADDRESS = re.compile(r"(\d+)-00([0-9a-f]{2})")
_DHT_PIN = re.compile(r"dht11@([0-9a-f]+)|([0-9a-f]+)\.dht11")
_W1_FRAME = re.compile(r"([0-9a-f ]+): crc=\w\w (YES|NO)\s+[0-9a-f ]+t=(-?\d+)\s*")
_W1_FAULTS = {85000: "it has just been powered on", 127937: "it has too little power"}


class ReadError(Exception):
    """This reading can't be trusted. The next may be good."""


@dataclass(frozen=True)
class Probe:
    """One sensor. Its id comes from how it is wired, so it survives renumbering."""

    id: str
    model: str
    quantities: tuple[Quantity, ...]
    reader: Callable[[], Values]
    pins: tuple[int, ...] = ()  # The GPIO pins that it is known to use.

    def read(self) -> Values:
        """It can block, for good if the driver hangs."""
        try:
            values = self.reader()
        except OSError as error:
            raise ReadError(error.strerror) from error
        except ValueError as error:
            raise ReadError("the driver's answer isn't a number") from error
        for quantity, value in values.items():
            lowest, highest = _POSSIBLE[quantity]
            if not lowest <= value <= highest:
                raise ReadError(f"a {quantity} of {value:g} isn't possible")
        return values


def find_probes(sysfs: Path) -> list[Probe]:
    probes: dict[str, Probe] = {}
    for probe in (*_iio(sysfs), *_hwmon(sysfs), *_one_wire(sysfs)):
        twins = sum(known.startswith(probe.id) for known in probes) if probe.id in probes else 0
        unique = f"{probe.id}_{twins + 1}" if twins else probe.id
        probes[unique] = replace(probe, id=unique)
    return sorted(probes.values(), key=lambda probe: probe.id)


def _named(devices: Iterator[Path]) -> Iterator[tuple[str, Path]]:
    for device in sorted(devices):
        try:
            yield (device / "name").read_text().strip(), device
        except OSError:
            continue


def _iio(sysfs: Path) -> Iterator[Probe]:
    for name, device in _named(sysfs.glob("bus/iio/devices/iio:device*")):
        if name.startswith("dht11") or name.endswith(".dht11"):
            # The overlay gives the device its pin as its address, in hexadecimal.
            found = _DHT_PIN.fullmatch(name) or _DHT_PIN.fullmatch(device.resolve().parent.name)
            pins = (int(found[1] or found[2], 16),) if found else ()
            id_ = "_".join(["dht", *map(str, pins)])
            yield Probe(id_, "DHT", _CLIMATE, partial(_read_dht, device), pins)
        elif name == "bme280":
            yield _on_i2c(device, "BME280", tuple(Quantity), partial(_read_bme280, device))


def _hwmon(sysfs: Path) -> Iterator[Probe]:
    for name, device in _named(sysfs.glob("class/hwmon/hwmon*")):
        if model := _HWMON_MODELS.get(name):
            yield _on_i2c(device, model, _CLIMATE, partial(_read_hwmon, device))


def _one_wire(sysfs: Path) -> Iterator[Probe]:
    for device in sysfs.glob("bus/w1/devices/28-*"):
        id_ = f"ds18b20_{device.name[3:]}"
        yield Probe(id_, "DS18B20", (Quantity.TEMPERATURE,), partial(_read_ds18b20, device))


def _on_i2c(
    device: Path, model: str, quantities: tuple[Quantity, ...], reader: Callable[[], Values]
) -> Probe:
    folders = reversed((device / "device").resolve().parts)
    found = next(filter(None, map(_I2C_ADDRESS.fullmatch, folders)), None)
    bus, address = found.groups() if found else ("", "")
    id_ = "_".join(filter(None, (model.lower(), bus, address)))
    return Probe(id_, model, quantities, reader, pins=(2, 3) if bus == "1" else ())


def _read_dht(device: Path) -> Values:
    temperature = int((device / "in_temp_input").read_text())
    humidity = int((device / "in_humidityrelative_input").read_text())
    if temperature == humidity == 0:
        raise ReadError("it sent only zeros")
    # Many a DHT22 sends frost in two's complement, which the driver reads as sign and size.
    if temperature < -3_000_000:
        temperature = -(3_276_800 + temperature)
    return {Quantity.TEMPERATURE: temperature / 1000, Quantity.HUMIDITY: humidity / 1000}


def _read_bme280(device: Path) -> Values:
    return {
        Quantity.TEMPERATURE: float((device / "in_temp_input").read_text()) / 1000,
        Quantity.HUMIDITY: float((device / "in_humidityrelative_input").read_text()) / 1000,
        Quantity.PRESSURE: float((device / "in_pressure_input").read_text()) * 10,
    }


def _read_hwmon(device: Path) -> Values:
    temperature = int((device / "temp1_input").read_text()) / 1000
    humidity = int((device / "humidity1_input").read_text()) / 1000
    # The SHT4x's formula runs from -6 to 119 %, and its driver doesn't clamp it.
    if -6 <= humidity <= 119:
        humidity = min(max(humidity, 0), 100)
    return {Quantity.TEMPERATURE: temperature, Quantity.HUMIDITY: humidity}


def _read_ds18b20(device: Path) -> Values:
    frame = _W1_FRAME.fullmatch((device / "w1_slave").read_text())
    if frame is None or frame[2] == "NO":
        raise ReadError("its answer was garbled")
    if not frame[1].strip("0 "):
        raise ReadError("it sent only zeros")
    if fault := _W1_FAULTS.get(int(frame[3])):
        raise ReadError(fault)
    return {Quantity.TEMPERATURE: int(frame[3]) / 1000}
