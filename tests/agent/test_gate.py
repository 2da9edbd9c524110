import pytest

from jeremy.core.plan import Apply, Authority, Call, Plan, Qualifier, Result
from jeremy.core.request import Door, Request, Route
from jeremy.core.skill import Skill, Tool
from tests.kit import household

LIGHT_ON = "light.kitchen_light turn_on"


@pytest.mark.parametrize(
    "text",
    [
        "don't turn on the kitchen light",
        "is the kitchen light on?",
        "she said turn on the kitchen light",
        "turn on the kitchen light at 11 pm",
        "turn on the kitchen light if it is dark",
        "turn on all the lights except the kitchen light",
        "不要打开厨房灯",
        "厨房灯开着吗",
    ],
)
async def test_a_tier_that_misreads_a_sentence_changes_nothing(tmp_path, reckless, text):
    async with household(tmp_path, attach=()) as house:
        reckless(house).on(text, LIGHT_ON, intent="TurnOn")
        response = await house.ask(text)
        assert (response.route, response.actions, response.intent) == (Route.DECLINED, (), "")
        assert house.state("light.kitchen_light") == "off"


async def test_a_qualifier_that_was_honoured_passes(tmp_path, reckless):
    text = "turn on the kitchen light if it is dark"
    async with household(tmp_path, attach=()) as house:
        reckless(house).on(text, LIGHT_ON, honours=frozenset({Qualifier.CONDITION}))
        await house.ask(text)
        assert house.state("light.kitchen_light") == "on"


@pytest.mark.parametrize(
    ("words", "data"),
    [
        ("light.not_exposed turn_on", {}),
        ("light.porch_light homeassistant.restart", {}),
        ("light.porch_light turn_on", {"area_id": "garage"}),
        ("light.porch_light turn_on", {"entity_id": "all"}),
    ],
)
async def test_one_change_that_reaches_too_far_stops_the_plan(tmp_path, reckless, words, data):
    async with household(tmp_path, attach=()) as house:
        skill = reckless(house)
        skill.on("turn them on", LIGHT_ON, Apply(changes=[skill.change(words, **data)]))
        assert (await house.ask("turn them on")).route is Route.DECLINED
        assert house.state("light.kitchen_light") == "off"


WAYS_IN = """
entities:
  - {id: lock.shed, name: Shed}
  - {id: cover.drive, name: Drive, attributes: {device_class: gate}}
  - {id: cover.side, name: Side Door}
  - {id: cover.blind, name: Patio Door, attributes: {device_class: blind}}
  - {id: switch.opener, name: Garage Door}
  - {id: switch.lamp, name: Gate Lamp}
  - {id: switch.outdoor, name: Outdoor}
  - {id: switch.freezer, name: Freezer}
  - {id: script.buzz, name: Unlock the lobby}
  - {id: button.men, name: 车库门}
  - {id: scene.arrive, name: Arrive, attributes: {entity_id: [light.hall, lock.hidden]}}
  - {id: alarm_control_panel.house, name: Alarm}
"""


@pytest.mark.parametrize(
    ("words", "asks"),
    [
        ("lock.shed unlock", True),
        ("lock.shed open", True),
        ("lock.shed lock", False),
        ("cover.drive open_cover", True),
        ("cover.drive toggle", True),
        ("cover.drive close_cover", False),
        ("cover.side open_cover", True),
        ("cover.blind open_cover", False),
        ("switch.opener turn_on", True),
        ("switch.lamp turn_on", False),
        ("switch.outdoor turn_on", False),
        ("switch.freezer turn_off", True),
        ("script.buzz turn_on", True),
        ("button.men press", True),
        ("scene.arrive turn_on", True),
        ("alarm_control_panel.house alarm_disarm", True),
        ("alarm_control_panel.house alarm_arm_away", False),
    ],
)
async def test_what_needs_confirming(tmp_path, reckless, words, asks):
    (tmp_path / "home.yaml").write_text(WAYS_IN)
    async with household(
        tmp_path, (), home=tmp_path / "home.yaml", sensitive="Switch.free*"
    ) as house:
        reckless(house).on("go", words, authority=Authority.ROUTINE)
        response = await house.ask("go")
        assert (response.expects_answer, len(response.actions)) == (asks, 0 if asks else 1)


async def test_a_guest_has_ordinary_devices_only(tmp_path, reckless):
    class Peek(Call):
        pass

    class Diary(Skill):
        def tools(self):
            return [Tool("peek", Peek, self.peek, private=True)]

        async def peek(self, call, turn):
            return Result("A secret.")

    async with household(tmp_path, attach=(), confirm="off") as house:
        house.parts.agent.add(Diary())
        skill = reckless(house)
        skill.on("turn on the light", LIGHT_ON)
        skill.on("unlock the door", "lock.front_door unlock")
        skill.on("read the diary", Peek())
        assert (await house.ask("read the diary")).reply == "A secret."
        house.parts.controls.set(guest=True)
        assert (await house.ask("turn on the light")).actions
        for text in ("unlock the door", "read the diary", "why did you do that?"):
            assert "guest mode" in (await house.ask(text)).reply
        assert house.state("lock.front_door") == "locked"


@pytest.mark.parametrize(("confirmed", "state"), [(False, "locked"), (True, "unlocked")])
async def test_the_schedule_unlocks_only_what_was_confirmed(tmp_path, reckless, confirmed, state):
    async with household(tmp_path, attach=()) as house:
        unlock = Apply(changes=[reckless(house).change("lock.front_door unlock")])
        turn = house.parts.agent.open_turn(Request("unlock the door", Door.SCHEDULE))
        outcome = await house.parts.agent.carry_out(Plan((unlock,), confirmed=confirmed), turn)
        assert (house.state("lock.front_door"), outcome.expects_answer) == (state, False)
