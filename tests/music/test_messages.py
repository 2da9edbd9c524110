import pytest

from jeremy.core.request import Route
from tests.kit import household

OFFICE, BEDROOM, PHONE = "assist_satellite.office", "assist_satellite.bedroom", "notify.alex_phone"


def passed_on(response):
    return {action.entity_id: action.data.get("message") for action in response.actions}


@pytest.mark.parametrize(
    ("said", "to", "message"),
    [
        ("Tell everyone dinner's ready.", [OFFICE, BEDROOM], "dinner's ready"),
        ("tell the office the post is here", [OFFICE], "the post is here"),
        ("叫大家下来吃饭", [OFFICE, BEDROOM], "下来吃饭"),
        ("send Alex a message saying I'm not coming", [PHONE], "I'm not coming"),
        ("给小明发消息说我晚点到", [PHONE], "我晚点到"),
        ("tell upstairs to turn off the lights", [OFFICE, BEDROOM], "turn off the lights"),
        ("announce open the kitchen window", [OFFICE, BEDROOM], "open the kitchen window"),
        ("send Alex a message saying unlock the front door", [PHONE], "unlock the front door"),
        ("告诉大家把台灯关了", [OFFICE, BEDROOM], "把台灯关了"),
        ("text Alex that we eat and turn off the TV", [PHONE], "we eat and turn off the TV"),
        ("tell everyone it is {{ 6 * 7 }} now", [OFFICE, BEDROOM], "it is {{ 6 * 7 }} now"),
    ],
)
async def test_a_message_arrives_whole_and_is_never_run(house, said, to, message):
    assert passed_on(await house.ask(said)) == dict.fromkeys(to, message)
    assert not house.parts.agenda.entries


async def test_a_message_in_doubt_may_be_asked_about_but_is_never_run(house):
    message = "we eat at 7 and turn off the TV"
    response = await house.ask(f"text Alex {message}")
    if response.expects_answer:
        assert (message in response.reply, response.actions) == (True, ())
        response = await house.ask("yes")
    assert passed_on(response) == {PHONE: message}
    assert not house.parts.agenda.entries


async def test_it_says_where_and_leaves_out_the_room_that_asked(house):
    response = await house.ask("tell everyone the taxi is here", area="Office")
    assert (response.reply, [*passed_on(response)]) == ("Announced in the Bedroom.", [BEDROOM])


async def test_a_satellite_that_is_away_is_named(house):
    house.home.set_state(OFFICE, "unavailable")
    response = await house.ask("tell everyone the taxi is here")
    assert response.reply == "Announced in the Bedroom. I couldn't reach the Office."


async def test_a_message_that_was_asked_for_is_text_too(house):
    assert (await house.ask("make an announcement")).expects_answer
    assert set(passed_on(await house.ask("open the garage door")).values()) == {
        "open the garage door"
    }


@pytest.mark.parametrize(
    "said",
    [
        "drop in on the office",
        "don't tell everyone dinner's ready",
        "she told everyone dinner's ready",
        "别告诉大家饭好了",
        "send Al a message saying hello",
        "tell the garage lunch is ready",
        "tell Zebedee I'm late",
    ],
)
async def test_nothing_is_said_or_changed(house, said):
    assert (await house.ask(said)).actions == ()


async def test_a_device_can_still_be_told_what_to_do(house):
    await house.ask("tell the vacuum to start")
    assert house.state("vacuum.robot_vacuum") == "cleaning"


async def test_quiet_hours_ask_first_and_guests_reach_no_phone(tmp_path):
    async with household(tmp_path, ("control",), quiet_hours="09:00-11:00") as house:
        assert (await house.ask("tell everyone the film is starting")).actions == ()
        assert [*passed_on(await house.ask("yes"))] == [OFFICE, BEDROOM]
        house.parts.controls.set(guest=True)
        for said in ("tell everyone the film is starting", "send Alex a message saying hello"):
            response = await house.ask(said)
            assert (response.route, response.actions) == (Route.DECLINED, ())


async def test_a_call_for_help_fires_its_event_once_and_offers_an_alert(house):
    response = await house.ask("call an ambulance")
    assert (response.intent, response.actions) == ("JeremyCallForHelp", ())
    response = await house.ask("yes")
    assert response.intent != "JeremyCallForHelp"
    alert = "Someone at home is calling for help, from the Kitchen."
    assert passed_on(response) == dict.fromkeys([OFFICE, BEDROOM, PHONE], alert)


async def test_an_alert_can_go_at_once_for_a_guest_in_quiet_hours(tmp_path):
    settings = {"alert_at_once": True, "quiet_hours": "09:00-11:00"}
    async with household(tmp_path, ("control",), **settings) as house:
        house.parts.controls.set(guest=True)
        response = await house.ask("着火了")
    assert [*passed_on(response)] == [OFFICE, BEDROOM, PHONE]
