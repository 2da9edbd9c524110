"""The conditions of "if…" commands, watches and routines."""

from dataclasses import replace

import pytest

from jeremy.core.request import Request
from jeremy.home.conditions import Condition
from jeremy.home.describing import describe, describe_now
from jeremy.understanding.conditions import read_condition


def _read(house, text):
    return read_condition(text, house.parts.agent.open_turn(Request(text)), house.parts.names)


@pytest.mark.parametrize(
    ("text", "described", "holds"),
    [
        ("if it's below 10 degrees outside", "Outdoor Temperature is below 10 °C", True),
        ("the kitchen is warmer than twenty five", "Kitchen Temperature is above 25 °C", False),
        ("when the garage door opens", "Garage Door is open", False),
        ("the front door isn't locked", "Front Door is unlocked", False),
        ("a window is open", "one of Kitchen Window and Office Window is open", True),
        ("the windows are closed", "Kitchen Window and Office Window are closed", False),
        ("the humidity outside is over 80%", "the humidity of Weather is above 80%", False),
        ("nobody is home", "Alex is away", False),
        ("when I get home", "Alex is at home", True),
        ("it's raining", "Weather is rainy", False),
        ("如果外面低于十度", "室外温度低于10 °C", True),
        ("车库门打开的时候", "车库门开着", False),
    ],
)
async def test_a_clause_is_read_kept_and_tested(demo, text, described, holds):
    condition = Condition.model_validate_json(_read(demo, text).model_dump_json())
    language = "en" if text.isascii() else "zh"
    assert describe(condition, demo.home, language) == described
    assert condition.holds(demo.home) is holds


@pytest.mark.parametrize(
    "text",
    [
        "if I am tired",
        "the attic window opens",
        "the TV is on and the garage door is open",
        "the TV",
        "the garage door is",
        "the garage door is blue",
        "the garage door has been open for ten minutes",
        "",
    ],
)
async def test_what_is_not_one_test_of_the_home_is_no_condition(demo, text):
    assert _read(demo, text) is None


async def test_an_unavailable_sensor_decides_nothing(demo):
    condition = _read(demo, "the office is below 25 degrees")
    demo.home.set_state("sensor.office_temperature", "unavailable")
    assert condition.holds(demo.home) is None
    assert describe_now(condition, demo.home, "en") == "Office Temperature is unavailable."


async def test_a_bound_stays_put_when_the_households_unit_changes(demo):
    condition = _read(demo, "the office is below 25 degrees")
    demo.home.layout = replace(demo.home.layout, temperature_unit="°F")
    assert condition.holds(demo.home) is True
