import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta

import pytest

from tests.kit import JEREMY, VirtualClock, eventually, household

pytestmark = pytest.mark.usefixtures("quick_polls")
TEMPERATURE = "sensor.jeremy_dht_4_temperature"
PARTS = ("sensors", "questions")


async def reads(house, state, entity_id=TEMPERATURE):
    entities = house.parts.local.entities
    await eventually(lambda: entity_id in entities and entities[entity_id].state == state)


@pytest.mark.parametrize("demo", [True, False])
async def test_it_answers_from_its_sensor_with_or_without_a_home(tmp_path, sysfs, demo):
    dht = sysfs.dht(21500, 71000)
    async with household(tmp_path, PARTS, demo=demo) as house:
        await reads(house, "21.5")
        assert "21.5" in (await house.ask("How warm is it in here?")).reply
        assert "71" in (await house.ask("is it humid?")).reply
        assert "16" in (await house.ask("what's the dew point?")).reply
        dht.set(in_temp_input=14000)
        await reads(house, "14.0")
        assert "14" in (await house.ask("现在屋里多少度")).reply


async def test_name_room_offset_and_unit(tmp_path, sysfs):
    sysfs.dht(21500, 99000)
    entry = {
        "id": "DHT_4",
        "name": "Cot",
        "area": "卧室",
        "temperature_offset": -1.5,
        "humidity_offset": 3,
    }
    async with household(tmp_path, PARTS, sensors=[entry], units="imperial") as house:
        await reads(house, "20.0")
        await reads(house, "100.0", "sensor.jeremy_dht_4_humidity")
        assert house.parts.home.entities[TEMPERATURE].name == "Cot Temperature"
        assert "68" in (await house.ask("how warm is the bedroom?")).reply


async def test_a_failed_sensor_is_said_to_be_so_and_comes_back(tmp_path, sysfs):
    dht = sysfs.dht(21500)
    async with household(tmp_path, PARTS, demo=False) as house:
        await reads(house, "21.5")
        dht.set(in_temp_input=0, in_humidityrelative_input=0)
        await reads(house, "unavailable")
        assert "21" not in (await house.ask("how warm is it in here?")).reply
        assert "only zeros" in house.parts.status.reports["sensors"].detail
        dht.set(in_temp_input=22000, in_humidityrelative_input=40000)
        await reads(house, "22.0")


async def test_a_hung_sensor_harms_no_other_and_a_new_one_is_noticed(tmp_path, sysfs):
    sysfs.dht().hang("in_temp_input")
    async with household(tmp_path, PARTS) as house:
        await reads(house, "unavailable")
        sysfs.ds18b20(18000, serial="01")
        await reads(house, "18.0", "sensor.jeremy_ds18b20_01_temperature")


async def test_history_survives_a_restart_and_shows_the_time_that_it_was_off(tmp_path, sysfs):
    dht, clock = sysfs.dht(18000), VirtualClock()
    start = clock.now()
    async with household(tmp_path, PARTS, clock) as house:
        await reads(house, "18.0")
        clock.jump(minutes=10)
        dht.set(in_temp_input=19000)
        await reads(house, "19.0")
    clock.jump(hours=5)
    async with household(tmp_path, PARTS, clock) as house:
        await reads(house, "19.0")
        samples = await house.parts.home.history(TEMPERATURE, start, clock.now())
        assert [(s.at - start, s.state) for s in samples] == [
            (timedelta(0), "18.0"),
            (timedelta(minutes=10), "19.0"),
            (timedelta(minutes=25), "unavailable"),
            (timedelta(minutes=310), "19.0"),
        ]
        clock.jump(days=32)
    async with household(tmp_path, PARTS, clock) as house:
        assert not await house.parts.home.history(TEMPERATURE, start, start + timedelta(hours=6))


async def test_a_reading_is_on_disk_within_a_minute(tmp_path, sysfs):
    def saved():
        with closing(sqlite3.connect(tmp_path / "data/sensors.db")) as db:
            return db.execute("SELECT 1 FROM samples WHERE state = '18.0'").fetchall()

    sysfs.dht(18000)
    async with household(tmp_path, PARTS) as house:
        await reads(house, "18.0")
        await house.clock.advance(minutes=1)
        assert await eventually(saved)


async def test_last_night_and_an_hour_ago(tmp_path, sysfs):
    dht, clock = sysfs.dht(), VirtualClock()
    clock.jump(hours=-14)
    async with household(tmp_path, PARTS, clock, demo=False) as house:
        for degrees in (20, 19, 18, 17, 16, 15, 14, 13, 14, 15, 16, 17, 18, 19):
            dht.set(in_temp_input=degrees * 1000)
            await reads(house, f"{degrees}.0")
            for _ in range(4):
                clock.jump(minutes=15)
                house.parts.local.update(TEMPERATURE, f"{degrees}.0")
        clock.jump(minutes=1)
        dht.set(in_temp_input=21000)
        await reads(house, "21.0")
        assert "13" in (await house.ask("how cold did it get last night?")).reply
        assert (await house.ask("is it warmer than an hour ago?")).reply.startswith("Yes")


def test_the_command_lists_sensors_or_says_how_to_wire_one(tmp_path, sysfs):
    command = [*JEREMY, "sensors", "--data", tmp_path / "data", "--sysfs", sysfs.root]
    assert "dtoverlay=dht11,gpiopin=4" in subprocess.check_output(command, text=True)
    sysfs.dht()
    listed = subprocess.check_output(command, text=True)
    assert "dht_4 (DHT): 21.5 °C, 45.0 %" in listed
    assert "errors: 0" in listed
