"""Who gets which words, and what forgetting leaves of them."""

import json

import pytest

from tests.memory.kit import files_holding
from tests.privacy.doors import opened

pytestmark = pytest.mark.services
WHY, AGAIN = "why did you do that", "say that again"


@pytest.fixture
async def doors(tmp_path):
    async with opened(tmp_path) as doors:
        yield doors


async def test_a_secret_told_aloud_is_explained_to_no_room(doors):
    await doors.wyoming("my name is Sam")
    told = await doors.wyoming("remember privately that the ring is in the boot")
    assert "Memory page" in told
    for reply in (await doors.wyoming(WHY, "two"), await doors.mqtt(WHY), await doors.wyoming(WHY)):
        assert reply == "That was a private matter, so I won't say it here."
    assert "in the boot" in await doors.http(WHY, speaker="sam")


async def test_a_secret_with_no_owner_is_kept_nowhere(doors, tmp_path):
    assert "your name" in await doors.mqtt("remember privately that the ring is in the marmoset")
    assert "marmoset" not in await doors.http(WHY, speaker="Sam") + str(doors.published)
    assert files_holding(tmp_path, "marmoset") == []


async def test_a_private_answer_is_repeated_to_its_owner_alone(doors):
    await doors.http("remember privately that the ring is in the boot", speaker="Sam")
    assert "boot" in await doors.http("where is the ring", speaker="Sam")
    assert "boot" in await doors.http(AGAIN, speaker="Sam")
    assert "private" in await doors.http(AGAIN, speaker="Bob")
    for text, speaker in [(AGAIN, None), (f"turn on the heater and {AGAIN}", "Bob")]:
        assert "boot" in await doors.http("where is the ring", speaker="Sam")
        assert "boot" not in await doors.http(text, speaker=speaker)


async def test_private_turns_are_shown_under_their_owners_name(doors):
    await doors.http("turn on the heater", speaker="Sam")
    await doors.http("remember privately that the ring is in the boot", speaker="Sam")
    for text in ("where is the ring", AGAIN, WHY):
        await doors.http(text, speaker="Sam")
    for speaker in ("", "Bob"):
        shown = json.loads(await doors.turns(speaker))["turns"]
        assert [turn["heard"] for turn in shown] == ["turn on the heater"]
    assert len(json.loads(await doors.turns("Sam"))["turns"]) == 5


async def test_forgetting_follows_repeats_and_explanations(doors, tmp_path):
    await doors.http("turn on the heater")
    await doors.http("remember that my safe code is marmoset")
    for text in ("what is my safe code", AGAIN, AGAIN, WHY, AGAIN):
        assert "marmoset" in await doors.http(text)
    assert "marmoset" in await doors.wyoming(WHY)
    (record,) = await doors.house.parts.memory.page()
    await doors.house.http.post("/api/memory/forget", json={"ids": [record.id]})

    assert files_holding(tmp_path, "marmoset") == []
    assert "marmoset" not in await doors.wyoming(AGAIN)
    assert "Heater" in await doors.http(AGAIN)
    assert "marmoset" not in await doors.http(WHY)


async def test_no_words_reach_the_broker_unasked(doors):
    for text in (
        "remind me to collect the marmoset at 5 pm",
        "how much marmoset can I take",
        "add marmoset to my shopping list",
        "remember that my safe code is marmoset",
        "turn on the heater",
    ):
        await doors.http(text)
    await doors.mqtt("what time is it")
    published = str(doors.published)
    assert "list_add_item" in published
    assert "switch.heater" in published
    assert "marmoset" not in published
    assert "turn on the heater" not in published
