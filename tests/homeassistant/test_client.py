"""The live copy of a real Core, and what Jeremy says when Core or a device fails."""

import asyncio
import logging
import signal
from zoneinfo import ZoneInfo

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.core.request import Request
from jeremy.core.status import State
from tests.homeassistant.kit import PARTS, connected
from tests.kit import eventually, household

pytestmark = pytest.mark.services


async def expose(admin, entity_id, exposed):
    await admin.command(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[entity_id],
        should_expose=exposed,
    )


async def test_a_command_reaches_the_device_once(tmp_path, core, admin, caplog):
    caplog.set_level(logging.DEBUG)
    async with connected(tmp_path, core) as house:
        response = await house.ask("turn on the porch light")
        await house.ask("add saffron to the shopping list")
    assert [(action.entity_id, action.ok) for action in response.actions] == [
        ("light.porch_light", True)
    ]
    assert await admin.state("light.porch_light") == "on"
    assert len(await admin.calls("light.porch_light")) == 1
    assert await admin.state("todo.shopping_list") == "2"
    assert "saffron" not in caplog.text
    assert core.token not in caplog.text


async def test_only_what_is_exposed_is_seen_or_touched(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        await expose(admin, "switch.heater", False)
        await eventually(lambda: "switch.heater" not in house.home.entities)
        assert not (await house.ask("turn on the heater")).actions
        with pytest.raises(UnavailableError):
            await house.home.apply(Change(entity_id="switch.heater", service="switch.turn_on"))
        assert await admin.calls("switch.heater") == []

        await expose(admin, "switch.heater", True)
        await eventually(lambda: "switch.heater" in house.home.entities)


async def test_an_entity_with_no_registry_entry_comes_and_goes(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        pond = {"state": "12", "attributes": {"friendly_name": "Pond"}}
        await admin.http.post("/api/states/sensor.pond", json=pond)
        await expose(admin, "sensor.pond", True)
        assert (await eventually(lambda: house.home.entities.get("sensor.pond"))).name == "Pond"
        await admin.http.delete("/api/states/sensor.pond")
        await eventually(lambda: "sensor.pond" not in house.home.entities)


async def test_a_new_alias_and_room_are_followed(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        layout = house.home.layout
        await admin.command(
            "config/entity_registry/update",
            entity_id="switch.coffee_maker",
            aliases=[None, "Brewer"],
            area_id="office",
        )
        await eventually(lambda: house.home.layout is not layout)
        assert house.home.entities["switch.coffee_maker"].area_id == "office"
        await house.ask("turn on the brewer")
    assert await admin.state("switch.coffee_maker") == "on"


async def test_the_time_zone_and_unit_are_those_of_core_unless_set(tmp_path, core, admin):
    await admin.command("config/core/update", time_zone="Asia/Shanghai", unit_system="us_customary")
    async with connected(tmp_path, core) as house:
        assert house.clock.zone == ZoneInfo("Asia/Shanghai")
        assert house.home.layout.temperature_unit == "°F"
    async with connected(tmp_path, core, time_zone="UTC", units="metric") as house:
        assert (str(house.clock.zone), house.home.layout.temperature_unit) == ("UTC", "°C")


async def test_the_region_is_the_country_of_core_unless_the_language_names_one(
    tmp_path, core, admin
):
    await admin.command("config/core/update", country="IE")
    async with connected(tmp_path, core) as house:
        assert house.parts.agent.open_turn(Request("hello")).region == "IE"
    async with connected(tmp_path, core, language="en-US") as house:
        assert house.parts.agent.open_turn(Request("hello")).region == "US"
    await admin.command("config/core/update", country="US")


async def test_a_thermostat_is_read_and_set_in_the_households_unit(tmp_path, core, admin):
    async with connected(tmp_path, core, units="imperial") as house:
        assert house.home.entities["climate.thermostat"].attributes["current_temperature"] == 68
        await house.ask("set the thermostat to 77 degrees")
    assert (await admin.states())["climate.thermostat"]["attributes"]["temperature"] == 25


@pytest.mark.parametrize(("fault", "calls"), [("error", 1), ("hang", 1), ("unavailable", 0)])
async def test_a_failing_device_is_tried_once_at_most(tmp_path, core, admin, fault, calls):
    await admin.set_state("switch.heater", fault if calls == 0 else None, {"fault": fault})
    async with connected(tmp_path, core) as house:
        failing = asyncio.create_task(house.ask("turn on the heater"))
        other = await house.ask("turn on the porch light", conversation_id="other")
        assert [action.ok for action in other.actions] == [True]
        response = await failing
    assert not any(action.ok for action in response.actions)
    assert "heater" in response.reply.lower()
    assert ("no answer in time" in response.reply) == (fault == "hang")
    assert len(await admin.calls("switch.heater")) == calls


@pytest.mark.parametrize("token", ["wrong", None, "ordinary"])
async def test_a_wrong_token_is_named(tmp_path, core, admin, token):
    if token == "ordinary":
        token = await (await admin.http.post("/api/fixture_home/token?ordinary")).json()
    async with household(tmp_path, PARTS, ha_url=core.url, ha_token=token) as house:
        await eventually(lambda: house.home.problem() == "token")
        report = house.parts.status.reports["home_assistant"]
        assert (report.state, "ha_token" in report.remedy) == (State.FAILED, True)
        response = await house.ask("turn on the porch light")
    assert "Home Assistant" in response.reply
    assert not response.actions


async def test_a_frozen_core_is_noticed_and_nothing_is_sent_twice(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        core.send_signal(signal.SIGSTOP)
        try:
            response = await house.ask("turn on the heater")
            await eventually(lambda: house.home.problem() == "down")
        finally:
            core.send_signal(signal.SIGCONT)
        assert not any(action.ok for action in response.actions)
        await eventually(lambda: house.home.problem() is None)
    assert len(await admin.calls("switch.heater")) <= 1


async def test_it_works_behind_the_supervisors_paths(tmp_path, core, admin):
    async def relay(source, sink):
        async for frame in source:
            await sink.send_str(frame.data)
        await sink.close()

    async def socket(request):
        near = web.WebSocketResponse()
        await near.prepare(request)
        async with aiohttp.ClientSession() as http:
            far = await http.ws_connect(f"{core.url}/api/websocket")
            await asyncio.gather(relay(near, far), relay(far, near))
        return near

    supervisor = web.Application()
    supervisor.router.add_get("/core/websocket", socket)
    async with (
        TestServer(supervisor) as server,
        connected(tmp_path, core, ha_url=str(server.make_url("/core/api/"))) as house,
    ):
        await house.ask("turn on the heater")
    assert await admin.state("switch.heater") == "on"


async def test_a_notification_stays_text_and_errors_are_read(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        await house.parts.hub.notify("Reminder", "{{ 6 * 7 }}")
        await admin.call("system_log.write", message="The boiler\nfailed", logger="boiler")
        await admin.call("system_log.write", message="Only a warning", level="warning")
        errors = await house.parts.hub.errors()
    notices = await admin.command("persistent_notification/get")
    assert "{{ 6 * 7 }}" in [notice["message"] for notice in notices]
    assert "boiler: The boiler failed" in errors
    assert not any("Only a warning" in line for line in errors)
