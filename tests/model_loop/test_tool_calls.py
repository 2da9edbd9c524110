"""What the model's calls may and may not do."""

import pytest

from jeremy.agent.model.steps import ATTEMPTS
from jeremy.core.request import Route
from tests.schedule.kit import scheduled

NONE = {"tool": "none"}


def call(tool, device, **more):
    return {"tool": tool, "device": device, **more}


def changed(response):
    return [(action.entity_id, action.service) for action in response.actions]


@pytest.mark.parametrize(
    ("text", "made", "change"),
    [
        ("kill the desk lamp for the night", call("turn_off", "Desk Lamp"), "light.turn_off"),
        ("lock the front door please", call("lock", "Front Door"), "lock.lock"),
        (
            "bring the TV volume to 15 percent",
            call("set", "TV", value=15),
            "media_player.volume_set",
        ),
        ("把客厅灯弄亮一点", call("increase", "客厅灯"), "light.turn_on"),
    ],
)
async def test_a_named_change_is_made_in_one_step(home, model, text, made, change):
    model.says(made)
    response = await home.ask(text)
    assert [action.service for action in response.actions] == [change]
    assert (response.route, len(model.requests)) == (Route.MODEL, 1)
    assert made["device"] in response.reply


async def test_a_second_device_takes_the_verb_of_the_first(home, model):
    model.says(model.picking(0))
    response = await home.ask("fire up the heater and the humidifier")
    assert [entity_id for entity_id, _ in changed(response)] == [
        "switch.heater",
        "switch.humidifier",
    ]


async def test_an_exception_and_a_correction_are_kept(home, model):
    model.says(model.picking(0))
    corrected = await home.ask("turn on the heater, no wait, the humidifier")
    assert changed(corrected) == [("switch.humidifier", "switch.turn_on")]
    await home.ask("turn on the bed light")
    await home.ask("turn off all the lights except the bed light")
    assert (home.state("light.bed_light"), home.state("light.desk_lamp")) == ("on", "off")


async def test_a_change_in_words_that_name_no_device_is_offered(home, model):
    model.says({"tool": "complaint"})
    offer = await home.ask("the office is so cold")
    assert (offer.reply, offer.expects_answer) == ("Shall I turn on the Heater?", True)
    assert home.state("switch.heater") == "off"
    await home.ask("yes")
    assert home.state("switch.heater") == "on"


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ("descale the coffee maker", call("turn_on", "Coffee Maker")),
        ("lock the front door behind me", call("lock", "Front Door")),
    ],
)
async def test_a_deed_that_the_words_do_not_wholly_bear_out_is_offered(home, model, text, made):
    model.says(made)
    response = await home.ask(text)
    assert (response.actions, response.expects_answer) == ((), True)


@pytest.mark.parametrize(
    "text",
    [
        "don't open the garage door",
        "should I open the garage door",
        "she said open the garage door",
        "the porch light is on",
        "should I shut the window and turn on the heater",
        "turn on the heater at 11 pm",
        "turn on the heater when it gets cold",
        "turn on the heater if the office is cold",
        "if the desk lamp is on and the office window is open, turn on the heater",
        "if the desk lamp is on or the office window is open, turn on the heater",
        "turn on the attic lights",
        "turn on the kitchen fan",
        "turn on the disco fan",
        "turn on the fan in the treehouse",
        "turn off the gadget behind the TV",
        "turn off the lamp near the TV",
        "turn off the TV subtitles",
        "turn off the news and leave the TV",
        "别打开电暖器",
        "把电视旁边的那个关掉",
    ],
)
async def test_whichever_call_the_model_picks_nothing_unasked_changes(home, model, text):
    for choice in range(4):
        model.says(model.picking(choice))
        assert (await home.ask(text, conversation_id=str(choice))).actions == ()


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ("turn on the porch light", call("turn_on", "Heater")),
        ("turn on the porch light", call("turn_off", "Porch Light")),
        ("turn on the porch light", call("turn_on", "Porch Light", entity_id="all")),
        ("set the thermostat to 19 degrees", call("set", "Thermostat", value=30)),
    ],
)
async def test_a_call_outside_the_grammar_is_not_made(home, model, text, made):
    model.says(made)
    response = await home.ask(text)
    assert (response.actions, response.expects_answer) == ((), False)


async def test_a_plain_order_that_the_classifier_missed_is_carried_out(home, model):
    model.says(call("open", "Garage Door"))
    await home.ask("open the garage door for the plumber")
    await home.ask("yes")
    assert home.state("cover.garage_door") == "open"


async def test_unlocking_needs_its_confirmation_too(home, model):
    model.says(call("unlock", "Front Door"), call("turn_on", "Porch Light"))
    asked = await home.ask("unlock the front door and get the porch light on")
    assert (asked.expects_answer, asked.actions) == (True, ())
    assert len((await home.ask("yes")).actions) == 2


async def test_each_part_of_a_request_gets_a_call(home, model):
    model.says(call("start", "Coffee Maker"), model.picking(0))
    response = await home.ask("start the coffee maker and tell me the phone battery")
    assert response.reply == "Turned on the Coffee Maker. Phone Battery is 64%."


async def test_a_question_does_not_hide_the_order_that_follows_it(home, model):
    model.says(model.picking(0))
    text = "check the phone battery and start the coffee maker"
    assert "couldn't work out all" in (await home.ask(text)).reply
    home.parts.agent.tiers |= {Route.SENTENCES, Route.EXAMPLES}
    assert (await home.ask(text)).reply == "Phone Battery is 64%. Turned on the Coffee Maker."


async def test_a_condition_that_cannot_be_read_gets_no_guess(home, model):
    model.says(model.picking(0))
    text = "which is colder, the office or the kitchen? turn the heater on if it's the office"
    response = await home.ask(text)
    assert (response.route, response.actions) == (Route.DECLINED, ())


async def test_it_owns_up_to_the_part_that_it_leaves_out(home, model):
    model.says(call("turn_on", "Porch Light"), NONE)
    response = await home.ask("turn on the porch light and play some jazz")
    assert changed(response) == [("light.porch_light", "light.turn_on")]
    assert "couldn't work out all" in response.reply


async def test_a_failed_change_is_not_reported_as_done(home, model):
    home.home.set_state("light.porch_light", "unavailable", {})
    model.says(call("turn_on", "Porch Light"))
    response = await home.ask("get the porch light on")
    assert [action.ok for action in response.actions] == [False]
    assert "Turned on" not in response.reply


@pytest.mark.parametrize(
    "output",
    [
        "All closed!",
        'Sure, closing it now. {"tool": "close", "device": "Kitch',
        '{"tool": "launch", "device": "Kitchen Window"}',
        '{"a":' * 600,
    ],
)
async def test_output_that_is_no_call_claims_nothing_and_is_retried_once(home, model, output):
    model.says(output)
    response = await home.ask("close the kitchen window")
    assert (response.reply, response.route) == ("Sorry, I can't do that.", Route.DECLINED)
    assert (home.state("cover.kitchen_window"), len(model.requests)) == ("open", ATTEMPTS)


async def test_a_retry_can_succeed_and_the_prose_around_a_call_is_not_spoken(home, model):
    model.says("Hmm", 'I unlocked it! {"tool": "close", "device": "Kitchen Window"} Enjoy.')
    assert (await home.ask("close the kitchen window")).reply == "Closed the Kitchen Window."


async def test_the_step_limit_ends_a_long_request(home, model, monkeypatch):
    monkeypatch.setattr("jeremy.agent.model.steps.MAX_STEPS", 2)
    model.says(model.picking(0))
    response = await home.ask("pause the TV, then start the heater, then start the coffee maker")
    assert len(model.requests) == 2
    assert "couldn't work out all" in response.reply


def added(response):
    return [action.data["item"] for action in response.actions]


async def test_items_are_added_in_the_users_words_and_invented_ones_never(home, model):
    model.says({"tool": "add_to_list", "items": ["eggs", "bread"]})
    assert added(await home.ask("put eggs and bread on the shopping list")) == ["eggs", "bread"]
    assert added(await home.ask("put rice on the shopping list")) == ["rice"]


async def test_what_only_the_model_reads_in_the_words_is_offered(home, model):
    model.says({"tool": "add_to_list", "items": ["oil"]})
    offer = await home.ask("put olive oil on the shopping list")
    assert (offer.reply, offer.actions) == ("Shall I add to a list: oil, shopping list?", ())
    assert added(await home.ask("yes")) == ["oil"]


async def test_a_timer_is_set_only_with_the_length_that_was_said(home, model):
    model.says({"tool": "set_timer", "when": "8 minutes", "name": "pasta"})
    assert "8 minutes" in (await home.ask("count down eight minutes for the pasta")).reply
    assert "5 minutes" in (await home.ask("count down 5 minutes for the rice")).reply
    await home.ask("don't set a timer for 8 minutes")
    await home.ask("should I set a timer for 8 minutes?")
    assert len(await scheduled(home)) == 2


async def test_a_follow_up_to_the_models_call_goes_to_the_skill(home, model):
    model.says({"tool": "get_weather"})
    await home.ask("how is it outside")
    home.parts.agent.tiers.add(Route.EXAMPLES)
    assert (await home.ask("and tomorrow?")).intent == "HassGetWeather"


async def test_the_users_own_tool_runs_when_told_and_is_offered_when_asked_about(
    tmp_path, with_model, model
):
    (tmp_path / "data/tools").mkdir(parents=True)
    source = 'def feed_fish(grams: int) -> str:\n    "Feed the fish."\n    return f"Fed {grams} g."'
    (tmp_path / "data/tools/fish.py").write_text(source)
    model.says({"tool": "feed_fish", "grams": 5})
    async with with_model() as house:
        assert (await house.ask("feed the fish 5 grams")).reply == "Fed 5 g."
        assert (await house.ask("did you feed the fish?")).reply == "Shall I feed fish: 5?"
        assert "Fed" not in (await house.ask("don't feed the fish 5 grams")).reply
        assert "Fed" not in (await house.ask("feed the fish 5 grams at 11 pm")).reply
        assert "Fed" not in (await house.ask("photograph the fish 5 times")).reply
