"""Jeremy as a device of a real Core, through a real Mosquitto."""

import asyncio
import json

import aiomqtt
import pytest
import yaml

from jeremy.core.status import State
from jeremy.doors.mqtt.discovery import Topics
from jeremy.home.identity import Identity
from tests.homeassistant.kit import PARTS, Speaker, becomes, connected, device_in, from_the_manual
from tests.kit import eventually, household
from tests.rigs.mosquitto import Mosquitto

pytestmark = pytest.mark.services
REMEMBERING = (*PARTS, "memory", "remember")


async def entries(admin):
    listed = await admin.command("config/entity_registry/list")
    return {entry["entity_id"]: entry for entry in listed if entry["platform"] == "mqtt"}


async def notify(admin, name, message):
    await admin.call("notify.send_message", entity_id=f"notify.jeremy_{name}", message=message)


async def attributes_once(admin, entity_id, key):
    async def present():
        attributes = (await admin.states()).get(entity_id, {}).get("attributes", {})
        return attributes if attributes.get(key) else None

    return await eventually(present)


async def test_one_device_has_every_entity(tmp_path, core, admin, broker):
    async with connected(tmp_path, core, mqtt_url=broker.url, area="Office") as house:
        await device_in(admin, broker)
        await becomes(admin, "sensor.jeremy_status", "ok")
        found = await entries(admin)
        assert {entity_id.replace("jeremy_", "") for entity_id in found} == {
            *("sensor.status", "sensor.last_heard", "sensor.last_reply", "sensor.response_time"),
            *("sensor.memories", "switch.mute", "switch.guest", "number.volume", "event.intent"),
            *("event.answer", "notify.say", "notify.ask", "notify.remember"),
        }
        off = {entity_id for entity_id, entry in found.items() if entry["disabled_by"]}
        assert off == {"sensor.jeremy_last_heard", "sensor.jeremy_last_reply"}
        (device_id,) = {entry["device_id"] for entry in found.values()}
        await eventually(lambda: house.home.layout.device_areas.get(device_id) == "office")

        response = await house.ask("turn on the porch light")
        event = await attributes_once(admin, "event.jeremy_intent", "intent")
        assert (event["intent"], event["area"]) == (response.intent, "Office")
        assert int(await admin.state("sensor.jeremy_response_time")) >= 0

        house.parts.status.report("whisper", State.FAILED, "No model.", remedy="Go online.")
        status = await attributes_once(admin, "sensor.jeremy_status", "problems")
        assert status["problems"] == {"whisper": "No model. Go online."}
    await becomes(admin, "switch.jeremy_mute", "unavailable")


async def test_switches_work_from_both_ends(tmp_path, core, admin, broker):
    async with connected(tmp_path, core, mqtt_url=broker.url) as house:
        await device_in(admin, broker)
        await admin.call("switch.turn_on", entity_id="switch.jeremy_mute")
        await admin.call("number.set_value", entity_id="number.jeremy_volume", value=35)
        await becomes(admin, "number.jeremy_volume", "35")
        assert (house.parts.controls.values.muted, house.parts.controls.values.volume) == (True, 35)
        house.parts.controls.set(muted=False)
        await becomes(admin, "switch.jeremy_mute", "off")


async def test_the_guest_switch_closes_memory_and_locks_only(tmp_path, core, admin, broker):
    async with connected(tmp_path, core, REMEMBERING, mqtt_url=broker.url) as house:
        await device_in(admin, broker)
        await notify(admin, "remember", "The spare key is in the blue pot.")
        await becomes(admin, "sensor.jeremy_memories", "1")
        assert "blue pot" in (await house.ask("where is the spare key?")).reply

        await admin.call("switch.turn_on", entity_id="switch.jeremy_guest")
        await becomes(admin, "switch.jeremy_guest", "on")
        exposure = {"assistants": ["conversation"], "entity_ids": ["switch.jeremy_guest"]}
        await admin.command("homeassistant/expose_entity", should_expose=True, **exposure)
        await house.parts.hub.refresh()
        assert "blue pot" not in (await house.ask("where is the spare key?")).reply
        for text in ("unlock the front door", "yes", "turn off jeremy guest", "turn on the heater"):
            await house.ask(text)
        assert await admin.calls("lock.front_door") == []
        assert await admin.state("switch.heater") == "on"
        assert house.parts.controls.values.guest


async def test_an_automation_asks_and_has_the_answer_said(tmp_path, core, admin, broker):
    async with connected(tmp_path, core, mqtt_url=broker.url) as house:
        house.parts.announcer.add(said := Speaker())
        await device_in(admin, broker)
        await admin.automate(yaml.safe_load(from_the_manual("notify.jeremy_ask")))
        await admin.set_state("binary_sensor.back_door", "on")
        assert "6.5" in (await eventually(lambda: said))[0].text


async def test_core_and_the_broker_can_each_restart(tmp_path, core, admin, broker):
    async with connected(tmp_path, core, mqtt_url=broker.url) as house:
        await device_in(admin, broker)
        before = await entries(admin)

        broker.stop()
        await eventually(lambda: house.parts.status.reports["mqtt"].state is State.FAILED)
        assert (await house.ask("turn on the porch light")).actions[0].ok
        house.parts.controls.set(volume=12)
        broker.start()
        await becomes(admin, "number.jeremy_volume", "12")

        await asyncio.to_thread(core.stop)
        try:
            await eventually(lambda: house.home.problem() == "down")
            for text in ("turn on the heater", "is the desk lamp on?", "打开台灯"):
                response = await house.ask(text)
                assert "Home Assistant" in response.reply
                assert not any(action.ok for action in response.actions)
        finally:
            await asyncio.to_thread(core.start)
        async with core.admin() as again:
            await becomes(again, "number.jeremy_volume", "12")
            await becomes(again, "sensor.jeremy_status", "ok")
            assert (await entries(again)).keys() == before.keys()
            await house.parts.hub.refresh()
            assert await again.calls("switch.heater") == []
            assert (await house.ask("turn on the heater")).actions[0].ok


async def test_old_and_bad_commands_change_nothing(tmp_path, broker, caplog):
    topics = Topics(Identity.load(tmp_path / "data"))
    async with aiomqtt.Client("127.0.0.1", broker.port) as client:
        await client.publish(topics.of("guest", "set"), "on", qos=1, retain=True)
        async with household(tmp_path, PARTS, mqtt_url=broker.url) as house:
            await client.subscribe(topics.online)
            await anext(client.messages)
            for key, payload in [
                *(("volume", bad) for bad in ("101", "nan", "loud", b"\xff")),
                ("mute", "maybe"),
                ("ask", "turn on the heater " * 200),
                ("heater", "on"),
                ("mute", " ON "),
            ]:
                await client.publish(topics.of(key, "set"), payload)
            await eventually(lambda: house.parts.controls.values.muted)
            assert house.parts.controls.values.model_dump() == {
                "muted": True,
                "guest": False,
                "volume": 80,
            }
            assert house.state("switch.heater") == "off"
    assert caplog.text.count("was refused") == 7


async def test_words_are_sent_only_to_a_sensor_that_is_enabled(tmp_path, core, admin, broker):
    topics = Topics(Identity.load(tmp_path / "data"))
    async with (
        connected(tmp_path, core, REMEMBERING, mqtt_url=broker.url, embedder="off") as house,
        aiomqtt.Client("127.0.0.1", broker.port) as client,
    ):
        await device_in(admin, broker)
        await client.subscribe(
            [(topics.of(key, "state"), 0) for key in ("last_heard", "last_reply")]
        )

        async def heard_after(text):
            await house.ask(text)
            message = await anext(client.messages)
            assert message.topic.value == topics.of("last_heard", "state")
            return json.loads(message.payload)["text"]

        async def is_followed():
            await house.ask("turn on the heater")
            return len(client.messages)

        await house.ask("turn on the porch light")
        enabling = {"entity_id": "sensor.jeremy_last_heard", "disabled_by": None}
        await admin.command("config/entity_registry/update", **enabling)
        await eventually(is_followed)
        await house.ask("is the heater on")
        earlier = set()
        while "is the heater on" not in earlier:
            earlier.add(json.loads((await anext(client.messages)).payload)["text"])
        assert earlier == {"turn on the heater", "is the heater on"}
        assert await heard_after("remember that the safe is behind the mirror") == ""
        assert await heard_after("turn off the heater") == "turn off the heater"

        # Nothing is retained.
        await client.subscribe(topics.of("last_heard", "state"))
        await client.subscribe(topics.online)
        assert (await anext(client.messages)).topic.value == topics.online

        await house.http.post("/api/memory/forget", json={"since": "2020-01-01T00:00:00Z"})
        assert json.loads((await anext(client.messages)).payload) == {"text": ""}
        await admin.command("config/entity_registry/update", **enabling | {"disabled_by": "user"})


@pytest.mark.parametrize(
    ("password", "detail"), [("p%2Fss%40word", "Connected"), ("wrong", "refused the login")]
)
async def test_the_login_is_used_and_its_refusal_named(tmp_path, caplog, password, detail):
    with Mosquitto("jeremy", "p/ss@word") as broker:
        url = broker.url.replace("//", f"//jeremy:{password}@")
        async with household(tmp_path, PARTS, mqtt_url=url) as house:
            await eventually(lambda: detail in house.parts.status.reports["mqtt"].detail)
    assert password not in caplog.text
