"""The blueprints and the dashboard, in a real Core."""

import re
import shutil

import pytest
import yaml

from tests.homeassistant.kit import ROOT, Speaker, connected, device_in, events_of, from_the_manual
from tests.kit import eventually

pytestmark = pytest.mark.services
DOOR_OPENS = [{"trigger": "state", "entity_id": "binary_sensor.back_door", "to": "on"}]


@pytest.fixture(autouse=True)
def _blueprints(core):
    folder = core.folder / "blueprints" / "automation" / "jeremy"
    shutil.copytree(ROOT / "addon" / "blueprints", folder, dirs_exist_ok=True)


def using(name, **inputs):
    return {"use_blueprint": {"path": f"jeremy/{name}.yaml", "input": inputs}}


def reporting(**data):
    return [{"event": "reported", "event_data": data}]


async def test_announce(tmp_path, core, admin, broker):
    async with connected(tmp_path, core, mqtt_url=broker.url) as house:
        house.parts.announcer.add(said := Speaker())
        await device_in(admin, broker)
        await admin.automate(using("announce", when=DOOR_OPENS, message="后门开了{{ 1 + 1 }}次"))
        await admin.set_state("binary_sensor.back_door", "on")
        await eventually(lambda: said)
    assert [(each.text, each.language) for each in said] == [("后门开了2次", "zh")]


async def test_ask(tmp_path, core, admin):
    following = await events_of(admin, "reported")
    async with connected(tmp_path, core) as house:
        await admin.add_wyoming(house.parts.wyoming_port)
        question, then = "what is the outdoor temperature?", reporting(answer="{{ answer }}")
        await admin.automate(using("ask", when=DOOR_OPENS, question=question, then=then))
        await admin.set_state("binary_sensor.back_door", "on")
        assert "6.5" in (await following())["answer"]


async def test_act_on_an_intent_of_the_manual(tmp_path, core, admin):
    (tmp_path / "intents.yaml").write_text(from_the_manual("- name: FeedPet"))
    following = await events_of(admin, "reported")
    then = reporting(pet="{{ slots.pet }}", room="{{ area }}")
    await admin.automate(using("intent", intent="FeedPet", then=then))
    async with connected(tmp_path, core, files=tmp_path) as house:
        await house.ask("turn on the heater")
        await house.ask("喂猫", area="kitchen")
        assert await following() == {"pet": "cat", "room": "Kitchen"}


async def test_the_dashboard_names_entities_that_exist(tmp_path, core, admin, broker):
    text = (ROOT / "addon" / "dashboard.yaml").read_text()
    async with connected(tmp_path, core, mqtt_url=broker.url):
        await device_in(admin, broker)
        named = set(re.findall(r"\w+\.jeremy_\w+", text))
        assert len(named) == 7
        assert named <= (await admin.states()).keys()
        template = yaml.safe_load(text)["views"][0]["cards"][1]["card"]["content"]
        assert (await admin.http.post("/api/template", json={"template": template})).status == 200
