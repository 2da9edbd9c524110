import logging
from contextlib import asynccontextmanager

import pytest

from jeremy.core.ports import Readiness
from jeremy.core.request import Request
from tests.kit import VirtualClock, household

UNLOCK = "unlock the front door"


@pytest.fixture
def at_the_door(tmp_path, reckless):
    @asynccontextmanager
    async def start(**settings):
        async with household(tmp_path, attach=(), **settings) as house:
            reckless(house).on(UNLOCK, "lock.front_door unlock", intent="Unlock")
            yield house

    return start


@pytest.mark.parametrize(
    "answer", ["yes", "Yes, please.", "OK!", "yeah, go ahead", "确定", "是的。"]
)
async def test_a_yes_unlocks_once(at_the_door, answer):
    async with at_the_door() as house:
        asked = await house.ask(UNLOCK, area="hall")
        assert asked.reply == "Are you sure you want me to unlock the Front Door?"
        assert (asked.expects_answer, asked.intent) == (True, "")
        assert (await house.ask(answer, area="hall")).intent == "Unlock"
        assert house.state("lock.front_door") == "unlocked"
        assert not (await house.ask("yes", area="hall")).actions


@pytest.mark.parametrize(
    "answer", ["no", "yes, no wait", "yesterday", "not sure", "不确定", "yes?? no"]
)
async def test_anything_else_uses_the_question_up(at_the_door, answer):
    async with at_the_door() as house:
        await house.ask(UNLOCK)
        await house.ask(answer)
        await house.ask("yes")
        assert house.state("lock.front_door") == "locked"


@pytest.mark.parametrize(
    "elsewhere",
    [{"area": "kitchen"}, {"area": "attic"}, {"conversation_id": "other"}, {"device_id": "x"}],
)
async def test_a_yes_from_elsewhere_is_not_taken(at_the_door, elsewhere):
    async with at_the_door() as house:
        await house.ask(UNLOCK, area="hall")
        assert not (await house.ask("yes", **elsewhere)).expects_answer
        assert house.state("lock.front_door") == "locked"


async def test_two_rooms_that_the_home_does_not_know_are_still_two(at_the_door):
    async with at_the_door() as house:
        await house.ask(UNLOCK, area="attic")
        await house.ask("yes", area="cellar")
        assert house.state("lock.front_door") == "locked"


@pytest.mark.parametrize("minutes", [1, -60])
async def test_a_late_yes_is_not_taken_even_if_the_clock_goes_back(at_the_door, minutes):
    async with at_the_door() as house:
        await house.ask(UNLOCK)
        house.clock.jump(minutes=minutes)
        assert "done nothing" in (await house.ask("yes")).reply
        assert house.state("lock.front_door") == "locked"


async def test_confirmation_can_be_switched_off(at_the_door):
    async with at_the_door(confirm="off") as house:
        await house.ask(UNLOCK)
        assert house.state("lock.front_door") == "unlocked"


@pytest.mark.parametrize("pin", ["7391", "7, 3, 9, 1.", "it's seven three nine one", "七三九幺"])
async def test_the_pin_unlocks_and_is_kept_nowhere(at_the_door, tmp_path, caplog, pin):
    caplog.set_level(logging.DEBUG, "jeremy")
    async with at_the_door(confirm="pin", pin="7391") as house:
        await house.ask(UNLOCK)
        await house.ask("yes")
        assert house.state("lock.front_door") == "locked"
        await house.ask(UNLOCK)
        responses = [await house.ask(text) for text in (pin, pin, f"open up, {pin}")]
        assert house.state("lock.front_door") == "unlocked"
        responses.append(await house.ask("why did you do that"))
        records = await house.parts.records.latest(10)
    words = [(kept.heard, kept.reply) for kept in (*responses, *records)]
    assert len(records) == 7
    assert pin not in f"{words} {caplog.text}"


async def test_guessing_the_pin_locks_it_for_longer_each_time_across_restarts(at_the_door):
    clock = VirtualClock()
    async with at_the_door(confirm="pin", pin="7391", clock=clock) as house:
        await house.ask(UNLOCK, conversation_id="asked early")
        for guess in ("1111", "2222", "3333"):
            await house.ask(UNLOCK, conversation_id=guess)
            assert "isn't the PIN" in (await house.ask(guess, conversation_id=guess)).reply
        assert not (await house.ask("7391", conversation_id="asked early")).actions
    async with at_the_door(confirm="pin", pin="7391", clock=clock) as house:
        assert "5 minutes" in (await house.ask(UNLOCK)).reply
        clock.jump(minutes=5)
        await house.ask(UNLOCK)
        await house.ask("4444")
        assert "10 minutes" in (await house.ask(UNLOCK)).reply
        assert house.state("lock.front_door") == "locked"


async def test_half_heard_speech_does_not_try_the_pin(at_the_door):
    async with at_the_door(confirm="pin", pin="739155") as house:
        await house.ask(UNLOCK)
        for heard in ("739", "7391", "73915"):
            request = Request(heard, conversation_id="test")
            assert await house.parts.agent.readiness(request) is Readiness.UNKNOWN
        assert (await house.ask("739155")).actions


async def test_with_no_pin_set_nothing_unlocks(at_the_door):
    async with at_the_door(confirm="pin") as house:
        assert "none is set" in (await house.ask(UNLOCK)).reply
