"""Teaching Jeremy what a sentence should have meant."""

import pytest

from jeremy.core.status import State
from tests.kit import household

PORCH = "light.porch_light"


async def teach(house, said, means):
    response = await house.http.post("/api/taught", json={"said": said, "means": means})
    return response.status, await response.json()


async def listed(house):
    return (await (await house.http.get("/api/taught")).json())["taught"]


async def changed(house, text):
    return [(a.entity_id, a.service) for a in (await house.ask(text)).actions]


async def test_a_taught_sentence_works_after_a_restart_until_it_is_removed(tmp_path):
    async with household(tmp_path, ["control"], files=tmp_path) as house:
        _, lesson = await teach(house, "Is anybody #out: there?", "turn on the porch light")
        await teach(house, "芝麻芝麻", "turn off the porch light")
    async with household(tmp_path, ["control"], files=tmp_path) as house:
        assert (await listed(house))[0] == lesson
        assert await changed(house, "um, is anybody #out there") == [(PORCH, "light.turn_on")]
        assert await changed(house, "别芝麻芝麻") == []
        assert await changed(house, "芝麻芝麻吧。") == [(PORCH, "light.turn_off")]
        assert (await house.http.delete(f"/api/taught/{lesson['id']}")).status == 200
        assert (await house.http.delete(f"/api/taught/{lesson['id']}")).status == 404
        assert await changed(house, "is anybody #out there") == []


async def test_teaching_does_nothing_and_again_replaces_the_meaning(house):
    before = house.state(PORCH)
    for means in ("toggle the porch light", "what time is it"):
        assert (await teach(house, "hocus pocus", means))[0] == 200
    assert house.state(PORCH) == before
    assert len(await listed(house)) == 1
    assert (await house.ask("hocus pocus")).reply == "It's 10 AM."


async def test_what_needs_confirming_still_does(house):
    await teach(house, "open sesame", "unlock the front door")
    asked = await house.ask("open sesame")
    assert asked.expects_answer and not asked.actions


async def test_what_cannot_work_is_refused_with_the_reason(house):
    for said, means, reason in [
        ("zap", "frobnicate the wibble", "don't understand those words either"),
        ("zap", "book me a ticket to Paris", "can't do what they ask"),
        ("zap", "咕噜咕噜", "听不懂"),
        ("zap", "Zap!", "same words"),
        ("call an ambulance", "what time is it", "call for help"),
        ("...", "what time is it", "no words"),
        ("a" * 301, "what time is it", "300"),
    ]:
        status, body = await teach(house, said, means)
        assert status == 400 and reason in body["error"], (means, body)
    assert await listed(house) == []


async def test_lessons_that_lead_to_each_other_end(house, tmp_path):
    (tmp_path / "taught.yaml").write_text("- {said: zip, means: zap}\n- {said: zap, means: zip}")
    assert not (await house.ask("zip")).actions
    assert len(await listed(house)) == 2


@pytest.mark.parametrize(
    "text", ["- said: zip", "- said: [zip", "- {said: zip, means: a}\n- {said: Zip!, means: b}"]
)
async def test_a_file_with_a_mistake_is_reported_and_not_written_over(house, tmp_path, text):
    (tmp_path / "taught.yaml").write_text(text)
    status, body = await teach(house, "zap", "what time is it")
    assert status == 400 and "taught.yaml, line 1" in body["error"]
    assert house.parts.status.reports["taught sentences"].state is State.FAILED
    assert (tmp_path / "taught.yaml").read_text() == text


async def test_a_lesson_can_be_typed_into_the_file_that_jeremy_emptied(house, tmp_path):
    _, lesson = await teach(house, "zap", "what time is it")
    await house.http.delete(f"/api/taught/{lesson['id']}")
    with (tmp_path / "taught.yaml").open("a", newline="\r\n") as file:
        file.write("- Said: “it’s\u00a0dark”\n  means: “turn on the porch light”\n")
    assert await changed(house, "It's dark.") == [(PORCH, "light.turn_on")]
