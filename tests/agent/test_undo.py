""" "Undo that" means the last thing that was altered, and never something older."""

import pytest

from tests.kit import SKILLS, household


@pytest.fixture
async def house(tmp_path):
    """The heater has just been turned on."""
    quiet = {"offline": True, "models": tmp_path / "models", "embedder": "off"}
    async with household(tmp_path, (*SKILLS, "voice"), **quiet) as house:
        await ask(house, "turn on the heater")
        yield house


async def ask(house, text):
    body = {"text": text, "conversation_id": "one"}
    return (await (await house.http.post("/api/ask", json=body)).json())["reply"]


async def test_the_volume_goes_back(house):
    await ask(house, "set your volume to 20%")
    assert house.parts.controls.values.volume == 20
    await ask(house, "undo that")
    assert (house.parts.controls.values.volume, house.state("switch.heater")) == (80, "on")


@pytest.mark.parametrize(
    "text",
    [
        "when I say movie time, turn off the kitchen light",
        "call the desk lamp the big lamp",
        "remember that Tom is vegan",
    ],
)
async def test_what_cannot_be_undone_is_said_to_be(house, text):
    await ask(house, text)
    assert await ask(house, "undo that") == "I can't undo that."
    assert house.state("switch.heater") == "on"


async def test_a_question_in_between_is_passed_over(house):
    await ask(house, "what time is it")
    await ask(house, "undo that")
    assert house.state("switch.heater") == "off"
