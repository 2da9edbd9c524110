"""The user's sentences in a real Core, and the events that it gets back."""

import json

import pytest

from jeremy.core.request import Route
from tests.homeassistant.kit import becomes, connected, events_of
from tests.kit import eventually, household

pytestmark = pytest.mark.services
CUSTOM = {
    "language": "en",
    "intents": {
        "HassTurnOn": {"data": [{"sentences": ["engage [the] {name}"]}]},
        "HassTurnOff": {"data": [{"sentences": ["open sesame"], "slots": {"name": "Front Door"}}]},
        "Lottery": {"data": [{"sentences": ["what time is it on the moon", "turn on my luck"]}]},
    },
}


def on_saying(sentence, *actions):
    return {"triggers": [{"trigger": "conversation", "command": sentence}], "actions": actions}


def turning_on(entity_id):
    return {"action": "homeassistant.turn_on", "target": {"entity_id": entity_id}}


@pytest.fixture
async def custom_sentences(core, admin):
    path = core.folder / "custom_sentences" / "en" / "own.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(CUSTOM))
    await admin.call("conversation.reload")
    await admin.command("conversation/prepare", language="en")
    yield
    path.unlink()
    await admin.call("conversation.reload")


async def test_a_sentence_trigger_runs_and_answers(tmp_path, core, admin):
    async with connected(tmp_path, core) as house:
        reply = {"set_conversation_response": "Brewing {{ trigger.slots.drink }}."}
        await admin.automate(
            on_saying("brew [some] {drink}", turning_on("switch.coffee_maker"), reply),
            on_saying("turn on the porch light", turning_on("light.standing_light")),
            on_saying("我回来了", {"set_conversation_response": "欢迎回家"}),
        )
        await eventually(lambda: house.parts.hub.sentences.is_trigger("brew tea"))
        assert (await house.ask("Brew {{ 6 * 7 }} teas.")).reply == "Brewing {{ 6 * 7 }} teas."
        assert await admin.state("switch.coffee_maker") == "on"
        assert (await house.ask("我回来了。")).reply == "欢迎回家"

        await house.ask("turn on the porch light")
        await becomes(admin, "light.standing_light", "on")
        assert await admin.state("light.porch_light") == "off"


async def test_a_guest_cannot_set_off_an_automation(tmp_path, core, admin):
    await admin.automate(on_saying("party on", turning_on("switch.heater")))
    async with connected(tmp_path, core) as house:
        house.parts.controls.set(guest=True)
        assert (await house.ask("party on")).route is Route.DECLINED
    assert await admin.calls("switch.heater") == []


async def test_what_stock_assist_would_act_on_is_never_handed_to_it(tmp_path, core, admin):
    async with connected(tmp_path, core, ("links",)) as house:
        await admin.command("conversation/prepare", language="en")
        for text in ("don't open the garage door", "unlock the front door", "turn on the heater"):
            assert (await house.ask(text)).route is Route.NONE
    for entity_id in ("cover.garage_door", "lock.front_door", "switch.heater"):
        assert await admin.calls(entity_id) == []


async def test_a_custom_sentence_works_and_passes_the_gate(tmp_path, core, admin, custom_sentences):
    async with connected(tmp_path, core) as house:
        await house.ask("engage the heater")
        assert await admin.state("switch.heater") == "on"

        asked = await house.ask("open sesame")
        assert (asked.expects_answer, await admin.state("lock.front_door")) == (True, "locked")
        await house.ask("yes")
        assert await admin.state("lock.front_door") == "unlocked"


async def test_an_intent_script_comes_before_jeremys_own_skills(
    tmp_path, core, admin, custom_sentences
):
    script = {"Lottery": {"speech": {"text": "Seven."}}}
    await admin.command("fixture_home/set_up", domain="intent_script", config=script)
    async with connected(tmp_path, core) as house:
        for text in ("what time is it on the moon?", "turn on my luck"):
            response = await house.ask(text)
            assert (response.reply, response.intent) == ("Seven.", "Lottery")


async def test_each_understood_request_fires_one_event(tmp_path, core, admin):
    (tmp_path / "intents.yaml").write_text(
        "- {name: FeedPet, sentences: 'feed the {pet}', slots: {pet: [cat, dog]}}"
    )
    following = await events_of(admin, "jeremy_intent")
    async with connected(tmp_path, core, files=tmp_path) as house:
        await house.ask("feed the cat", area="厨房")
        await house.ask("purple monkey dishwasher")
        await house.ask("unlock the front door")
        await house.ask("no")
        done = await house.ask("turn on the porch light", device_id=admin.devices["puck"])
        fed, lit = await following(), await following()
    assert fed == {
        "intent": "FeedPet",
        "slots": {"pet": "cat"},
        "area": "Kitchen",
        "language": "en",
    }
    assert (lit["intent"], lit["area"]) == (done.intent, "Kitchen")
    assert "porch" in str(lit["slots"]).lower()


async def test_a_private_request_fires_its_event_without_its_words(tmp_path, core, admin):
    following = await events_of(admin, "jeremy_intent")
    async with connected(tmp_path, core, ("memory", "remember", "links")) as house:
        await house.ask("remember that the spare key is in the blue pot")
        event = await following()
    assert event["intent"]
    assert event["slots"] == {}


async def test_an_intent_is_not_claimed_when_core_cannot_be_told(tmp_path, core, admin):
    (tmp_path / "intents.yaml").write_text("- {name: Feed, sentences: feed the cat, reply: Fed.}")
    async with household(tmp_path, ("links",), ha_url=core.url, files=tmp_path) as house:
        assert "haven't done" in (await house.ask("feed the cat")).reply
