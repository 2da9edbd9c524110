"""From a value in sysfs to an entity of a real Core."""

import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from jeremy_sensors import monitor
from tests.homeassistant.kit import PARTS, becomes, connected, device_in, started
from tests.rigs.sysfs import Sysfs

pytestmark = pytest.mark.services
TEMPERATURE = "sensor.jeremy_dht_4_temperature"


@pytest.fixture
async def dht(tmp_path, admin, monkeypatch):
    timing = monitor.Timing(poll_s=0.2)
    monkeypatch.setattr(monitor, "Timing", lambda: timing)
    yield Sysfs(tmp_path / "sys").dht(temperature=21500)
    for entity_id in await admin.states():
        if entity_id.startswith("sensor.jeremy_dht"):
            await admin.http.delete(f"/api/states/{entity_id}")


@pytest.fixture
def pins(monkeypatch):
    monkeypatch.setattr(gpiozero.Device, "pin_factory", factory := MockFactory())
    yield factory.pin
    factory.reset()


async def thermometers(admin):
    return [id_ for id_ in await admin.states() if "jeremy" in id_ and "temperature" in id_]


async def test_a_new_reading_is_spoken_and_sets_off_an_automation(
    tmp_path, core, admin, broker, dht
):
    too_warm = {"trigger": "numeric_state", "entity_id": TEMPERATURE, "above": 22}
    fan_on = {"action": "fan.turn_on", "target": {"entity_id": "fan.ceiling_fan"}}
    parts = (*PARTS, "voice")
    async with connected(tmp_path, core, parts, mqtt_url=broker.url, area="Bedroom") as house:
        await device_in(admin, broker)
        await becomes(admin, TEMPERATURE, "21.5")
        attributes = (await admin.states())[TEMPERATURE]["attributes"]
        assert [attributes[k] for k in ("device_class", "unit_of_measurement", "state_class")] == [
            *("temperature", "°C", "measurement")
        ]
        await admin.automate({"triggers": [too_warm], "actions": [fan_on]})

        dht.set(in_temp_input=23000)
        await becomes(admin, "fan.ceiling_fan", "on")
        await started(house)
        reply = (await house.ask("how warm is it in here?")).reply
        heard = await house.parts.speech.transcribe(await house.parts.speech.wav(reply), "en")
        assert "23" in heard or "twenty-three" in heard.lower()

        await house.parts.hub.refresh()
        exposed = (await admin.command("homeassistant/expose_entity/list"))["exposed_entities"]
        assert TEMPERATURE in exposed
        assert TEMPERATURE not in house.home.entities


async def test_with_no_broker_readings_arrive_all_the_same(tmp_path, core, admin, dht):
    async with connected(tmp_path, core) as house:
        await becomes(admin, TEMPERATURE, "21.5")
        dht.set(in_temp_input=22000)
        await becomes(admin, TEMPERATURE, "22.0")
        exposure = {"assistants": ["conversation"], "entity_ids": [TEMPERATURE]}
        await admin.command("homeassistant/expose_entity", should_expose=True, **exposure)
        await house.parts.hub.refresh()
        assert TEMPERATURE not in house.home.entities
    assert await admin.state(TEMPERATURE) == "unavailable"


async def test_a_broker_that_comes_and_goes_leaves_one_entity(tmp_path, core, admin, broker, dht):
    await admin.add_mqtt(broker.port)
    broker.stop()
    async with connected(tmp_path, core, mqtt_url=broker.url):
        await becomes(admin, TEMPERATURE, "21.5")
        broker.start()
        await becomes(admin, "switch.jeremy_mute", "off")
        await becomes(admin, TEMPERATURE, "21.5")
        assert await thermometers(admin) == [TEMPERATURE]

        broker.stop()
        await becomes(admin, "switch.jeremy_mute", "unavailable")
        await becomes(admin, TEMPERATURE, "21.5")
        assert await thermometers(admin) == [TEMPERATURE]


async def test_relays_pass_the_gate_and_inputs_are_shown(tmp_path, core, admin, broker, pins):
    settings = {
        "relays": [{"name": "Pond Pump", "pin": 24}, {"name": "Garden Gate", "pin": 25}],
        "inputs": [{"name": "Porch Motion", "pin": 23}],
    }
    async with connected(tmp_path, core, (*PARTS, "gpio"), mqtt_url=broker.url, **settings):
        await device_in(admin, broker)
        await becomes(admin, "switch.jeremy_gpio_25", "off")
        for pin in (25, 24):
            await admin.call("switch.turn_on", entity_id=f"switch.jeremy_gpio_{pin}")
        await becomes(admin, "switch.jeremy_gpio_24", "on")
        assert (pins(24).state, pins(25).state) == (True, False)

        pins(23).drive_high()
        await becomes(admin, "binary_sensor.jeremy_gpio_23", "on")


async def test_two_jeremys_with_the_same_sensor_keep_apart(tmp_path, core, admin, dht):
    Sysfs(tmp_path / "second" / "sys").dht(temperature=15000)
    async with connected(tmp_path, core):
        await becomes(admin, TEMPERATURE, "21.5")
        async with connected(tmp_path / "second", core):
            await becomes(admin, f"{TEMPERATURE}_2", "15.0")
            assert await admin.state(TEMPERATURE) == "21.5"
