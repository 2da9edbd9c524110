"""A `/sys` laid out as the kernel lays it out: devices under `devices/`, and links to them."""

import os


class Attributes:
    """One device's folder. Values are the driver's own: `set(temp1_input=21500)`."""

    def __init__(self, folder, link):
        self.folder, self.link = folder, link

    def set(self, **values):
        for name, value in values.items():
            (self.folder / ".new").write_text(f"{value}\n")
            (self.folder / ".new").replace(self.folder / name)
        return self

    def hang(self, name):
        """Reading it never returns."""
        (self.folder / name).unlink()
        os.mkfifo(self.folder / name)

    def fail(self, name):
        (self.folder / name).unlink()
        (self.folder / name).mkdir()


class Sysfs:
    def __init__(self, root):
        self.root = root

    def dht(self, temperature=21500, humidity=45000, pin=4, number=0):
        name = f"dht11@{pin:x}"
        return self._iio(f"platform/{name}", number).set(
            name=name, in_temp_input=temperature, in_humidityrelative_input=humidity
        )

    def bme280(
        self, temperature=22340, humidity="41253.906250", pressure="101.325000000", number=1
    ):
        return self._iio("platform/soc/fe804000.i2c/i2c-1/1-0076", number).set(
            name="bme280",
            in_temp_input=temperature,
            in_humidityrelative_input=humidity,
            in_pressure_input=pressure,
        )

    def hwmon(self, name, temperature=20500, humidity=None, number=0, address=None):
        parent = f"platform/soc/fe804000.i2c/i2c-1/1-00{address}" if address else f"virtual/{name}"
        device = self._device(f"{parent}/hwmon/hwmon{number}", "class/hwmon")
        (device.folder / "device").symlink_to("../..")
        device.set(name=name, temp1_input=temperature)
        return device if humidity is None else device.set(humidity1_input=humidity)

    def ds18b20(self, temperature=25062, serial="0316a2795aff", **frame):
        device = self._device(f"w1_bus_master1/28-{serial}", "bus/w1/devices")
        return device.set(w1_slave=self.w1_frame(temperature, **frame))

    @staticmethod
    def w1_frame(temperature, crc="YES", data="91 01 4b 46 7f ff 0c 10 70"):
        return f"{data} : crc={data[-2:]} {crc}\n{data} t={temperature}"

    def _iio(self, parent, number):
        return self._device(f"{parent}/iio:device{number}", "bus/iio/devices")

    def _device(self, place, listed_in):
        folder = self.root / "devices" / place
        link = self.root / listed_in / folder.name
        for made in (folder, link.parent):
            made.mkdir(parents=True, exist_ok=True)
        link.symlink_to(os.path.relpath(folder, link.parent))
        return Attributes(folder, link)
