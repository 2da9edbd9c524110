from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy_sensors.drivers import Quantity, ReadError, find_probes
from jeremy_sensors.filtering import SpikeFilter
from tests.rigs.sysfs import Sysfs


def read(sysfs):
    (probe,) = find_probes(sysfs.root)
    return probe.read()


def test_every_kind_is_found_and_no_other_temperature(sysfs):
    sysfs.hwmon("cpu_thermal", 61000, number=0)
    sysfs.hwmon("nvme", 40000, number=1)
    sysfs.hwmon("dht11", 21500, 45000, number=2)
    sysfs.hwmon("sht3x", 20500, 40000, number=3, address="45")
    sysfs.hwmon("sht4x", 19250, 41000, number=4, address="44")
    sysfs.hwmon("aht10", -5000, 80000, number=5, address="38")
    sysfs.dht(pin=17)
    sysfs.bme280()
    sysfs.ds18b20()
    assert {probe.id: list(probe.read().values()) for probe in find_probes(sysfs.root)} == {
        "aht20_1_38": [-5, 80],
        "bme280_1_76": pytest.approx([22.34, 41.254, 1013.25], abs=0.001),
        "dht_17": [21.5, 45],
        "ds18b20_0316a2795aff": [25.062],
        "sht3x_1_45": [20.5, 40],
        "sht4x_1_44": [19.25, 41],
    }


def test_ids_survive_renumbering(tmp_path):
    found = []
    for first, second in ((0, 1), (1, 0)):
        sysfs = Sysfs(tmp_path / str(first))
        sysfs.dht(10000, pin=4, number=first)
        sysfs.dht(11000, pin=22, number=second)
        sysfs.hwmon("sht3x", 12000, 1, number=first, address="44")
        sysfs.hwmon("sht3x", 13000, 1, number=second, address="45")
        found.append({p.id: p.read()["temperature"] for p in find_probes(sysfs.root)})
    assert found[0] == found[1] == {"dht_4": 10, "dht_22": 11, "sht3x_1_44": 12, "sht3x_1_45": 13}


def test_twins_with_no_address_are_both_kept(sysfs):
    for number in range(3):
        sysfs.hwmon("sht4x", 20000, 1, number=number)
    assert [probe.id for probe in find_probes(sysfs.root)] == ["sht4x", "sht4x_2", "sht4x_3"]


@pytest.mark.parametrize(
    ("raw", "true"), [(-3275900, -0.9), (-3275300, -1.5), (-200, -0.2), (0, 0)]
)
def test_a_dht_below_zero(sysfs, raw, true):
    sysfs.dht(raw)
    assert read(sysfs)["temperature"] == true


@pytest.mark.parametrize(("temperature", "humidity"), [(0, 0), (21000, 3276800), ("", 1), ("x", 1)])
def test_a_bad_dht_frame_is_rejected(sysfs, temperature, humidity):
    sysfs.dht(temperature, humidity)
    with pytest.raises(ReadError):
        read(sysfs)


def test_a_failed_read_is_an_error(sysfs):
    sysfs.dht().fail("in_temp_input")
    with pytest.raises(ReadError):
        read(sysfs)


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ({"temperature": 25062, "crc": "NO"}, "garbled"),
        ({"temperature": 85000}, "powered on"),
        ({"temperature": 127937}, "too little power"),
        ({"temperature": 0, "data": " ".join(["00"] * 9)}, "zeros"),
    ],
)
def test_a_bad_ds18b20_frame_is_rejected(sysfs, frame, cause):
    sysfs.ds18b20(**frame)
    with pytest.raises(ReadError, match=cause):
        read(sysfs)


@pytest.mark.parametrize("raw", [0, -10125])
def test_a_ds18b20_at_or_below_zero(sysfs, raw):
    sysfs.ds18b20(raw, data="00 00 4b 46 7f ff 10 10 b0")
    assert read(sysfs)["temperature"] == raw / 1000


@pytest.mark.parametrize(("raw", "true"), [(118998, 100), (-3000, 0)])
def test_an_sht4x_is_clamped(sysfs, raw, true):
    sysfs.hwmon("sht4x", humidity=raw, address="44")
    assert read(sysfs)["humidity"] == true


@given(st.text(st.characters(codec="utf-8")) | st.floats() | st.integers())
def test_whatever_a_driver_says_gives_a_possible_value_or_an_error(tmp_path_factory, said):
    sysfs = Sysfs(tmp_path_factory.mktemp("sys"))
    sysfs.dht(said)
    sysfs.bme280(said)
    sysfs.ds18b20(said)
    for probe in find_probes(sysfs.root):
        with suppress(ReadError):
            assert -55 <= probe.read()["temperature"] <= 125


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ([20.4, 20.5, -9.8, 20.5], [20.4, 20.5, 20.5]),
        ([20, 14, 14, 14], [20, 14, 14]),
        ([20, 40, -9, 20], [20, 20]),
        ([20, 40, 20, 40, 20], [20, 20, 20]),
        ([20, 25, 30, 31], [20, 30, 31]),
    ],
)
def test_spikes_go_and_steps_stay(given, kept):
    assert list(filter(SpikeFilter(Quantity.TEMPERATURE).accepts, given)) == kept
