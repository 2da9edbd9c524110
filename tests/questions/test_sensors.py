"""Finding a sensor by what it is about, and saying its value as it was asked for."""

from dataclasses import replace
from pathlib import Path

import pytest

from jeremy.core.request import Route
from tests.kit import eventually, household

HOME = Path(__file__).with_name("integrations.yaml")
ANSWERS = {
    "how long's left on the washing": "Front Load Remaining time is 1 hour and 15 minutes.",
    "is the washing done": "No. Front Load Run state is running.",
    "which bin is it this week": "Garbage pickup is on Friday.",
    "how much charge has the car got": "Niro Battery Level is 74%.",
    "how far can the car go": "Niro Total Driving Range is 310 km.",
    "how much battery has my phone got": "Pixel 9 Battery level is 15%.",
    "any batteries running low": "Yes. Pixel 9 Battery level is 15%.",
    "how much solar did we make today": "Envoy 1221 Energy production today is 6.2 kWh.",
    "how much power are we using": "Electricity Meter Power is 530 W.",
    "what's the radon level": "Airthings Wave Radon is 48 Bq/m³.",
    "what time does it get dark": "The next sunset is at 5:47 PM.",
    "when is sunrise": "The next sunrise is tomorrow at 6:38 AM.",
    "what is the den thermostat set to": (
        "The target temperature of Den Thermostat is 19 °C to 24 °C."
    ),
    "what's the temperature in Fahrenheit": "It's 68 °F in the Hall.",
    "is the house locked up": "No. Back Door Contact is open.",
    "is the front door locked": "Yes. Front Door is locked.",
    "how many lights are on in the kitchen": "2: Sink Spot and Island Pendant.",
    "how many lights are on": "2: Sink Spot and Island Pendant.",
    "洗衣机还剩多少时间": "Front Load Remaining time是1小时15分钟。",
    "车还有多少电": "Niro Battery Level的电量是74%。",
    "洗衣机洗完了吗": "不是。Front Load Run state在运行。",
    "前门锁了吗": "是的。前门锁着。",
    "小兰在哪": "小兰在公司。",
}


@pytest.fixture
async def house(tmp_path):
    async with household(tmp_path, ["questions"], home=HOME, area="Hall") as house:
        yield house


@pytest.mark.parametrize("question", ANSWERS)
async def test_answers(house, question):
    assert (await house.ask(question)).reply == ANSWERS[question]


@pytest.mark.parametrize(
    "question",
    [
        "how much charge has the scooter got",
        "how long's left on the dishwasher",
        "how warm is the hot tub",
        "where is the car",
        "烘干机还剩多少时间",
    ],
)
async def test_no_other_sensor_answers_for_what_the_home_lacks(house, question):
    assert (await house.ask(question)).route in (Route.NONE, Route.DECLINED)


async def test_freezing_is_told_in_the_households_unit(house):
    house.home.layout = replace(house.home.layout, temperature_unit="°F")
    assert (await house.ask("is it below freezing outside")).reply == "Yes. It's 28.4 °F outside."


async def test_the_house_is_locked_up_once_the_door_is_shut(house):
    house.home.set_state("binary_sensor.back", "off")
    assert (await house.ask("is the house locked up")).reply == "Yes. Front Door is locked."


async def test_the_embedder_finds_a_sensor_that_shares_no_word(tmp_path):
    async with household(tmp_path, ["memory", "questions"], home=HOME) as house:
        await eventually(lambda: house.parts.memory.embedder, 120)
        assert "25.5" in (await house.ask("how warm is the fish tank")).reply
        assert "90%" in (await house.ask("how much battery has my toothbrush got")).reply
        assert "%" not in (await house.ask("how much charge has the scooter got")).reply
