"""The reply says what did and didn't happen."""

import asyncio

import pytest

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Apply, Change
from jeremy.core.request import Request
from jeremy.skills.control.apply import Applier


def make_faulty(house, entity_id, fault):
    """The calls that reach the faulty entity."""
    apply, tried = house.home.apply, []

    async def faulty(change):
        if change.entity_id != entity_id:
            return await apply(change)
        tried.append(change)
        return await fault()

    house.home.apply = faulty
    return tried


async def refuse():
    raise UnavailableError("No.")


async def test_it_says_which_closed_and_which_didnt_and_tries_once(house):
    house.home.set_state("cover.office_window", "open")
    tried = make_faulty(house, "cover.office_window", refuse)
    response = await house.ask("close the kitchen window and the office window")
    assert response.reply == "Closed the Kitchen Window. I couldn't close the Office Window."
    assert [action.ok for action in response.actions] == [True, False]
    assert len(tried) == 1
    assert [a.entity_id for a in (await house.ask("undo")).actions] == ["cover.kitchen_window"]


async def test_a_device_that_hangs_holds_up_no_other(house):
    make_faulty(house, "switch.heater", asyncio.Event().wait)
    ids = ("switch.heater", "switch.humidifier")
    call = Apply(changes=tuple(Change(entity_id=each, service="switch.turn_on") for each in ids))
    turn = house.parts.agent.open_turn(Request("turn them on"))
    result = await Applier(house.parts.names, patience_s=0.05).run(call, turn)
    assert result.text == (
        "Turned on the Humidifier. I tried to turn on the Heater, but got no answer in time."
    )
    assert not result.ok


async def test_an_unavailable_device_is_said_to_be(house):
    house.home.set_state("light.porch_light", "unavailable")
    response = await house.ask("turn on the porch light")
    assert response.reply == "I couldn't turn on the Porch Light, as it's unavailable."


@pytest.mark.parametrize(("problem", "words"), [("down", "can't reach"), ("token", "access token")])
async def test_the_cause_is_named_when_home_assistant_is_out_of_reach(house, problem, words):
    house.home.problem = lambda entity_id=None: problem
    response = await house.ask("turn off all the lights")
    assert words in response.reply
    assert not any(action.ok for action in response.actions)
