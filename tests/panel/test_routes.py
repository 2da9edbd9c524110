"""The panel's words and routes, with no browser."""

import json
import re
from pathlib import Path

import pytest

from jeremy.doors.http import panel
from jeremy.memory.model import Draft
from tests.kit import eventually, household

STATIC = Path(panel.__file__).with_name("static")
PART = re.compile(
    r'(?:\.report\(|\.spawn\(|\bReport\(|keep_mended\(parts,|^_?PART =)\s*"(\w[^"]+)"', re.M
)


def test_both_languages_have_every_word_and_part():
    english, chinese = (json.loads((STATIC / f"{name}.json").read_text()) for name in ("en", "zh"))
    scripts = "".join(path.read_text() for path in STATIC.glob("*.js"))
    source = "".join(path.read_text() for path in STATIC.parents[2].rglob("*.py"))
    wanted = {*re.findall(r'\bt\("([^"]+)"', scripts), *(f"part.{p}" for p in PART.findall(source))}
    assert english.keys() == chinese.keys()
    assert wanted - english.keys() == set()


@pytest.mark.parametrize(
    ("header", "error"),
    [
        ("zh-CN,en;q=0.8", "记忆里没有叫 'Zed' 的。"),
        ("de, zh", "Nothing in memory is called 'Zed'."),
    ],
)
async def test_an_error_is_in_the_callers_language(tmp_path, header, error):
    async with household(tmp_path, ["memory"], embedder="off") as house:
        options = {"json": {"keep": "Zed", "other": "Zo"}, "headers": {"Accept-Language": header}}
        assert await (await house.http.post("/api/memory/merge", **options)).json() == {
            "error": error
        }


async def test_another_name_for_a_private_node_is_private(house):
    memory = house.parts.memory
    await memory.encode(Draft(content="the ring is in the boot", speaker="Sam", private=True))
    await house.http.post("/api/memory/nodes/ring/names", json={"name": "it2", "speaker": "Sam"})
    assert (await memory.node("it2", viewer="Sam")).name == "ring"
    assert (await memory.count(), await memory.node("it2")) == (0, None)


async def test_what_was_missed_is_no_longer_unsaid_once_it_is_told(house):
    async def nobody_hears(_):
        return False

    house.announce = nobody_hears
    await house.ask("set a pasta timer for one minute")
    await house.clock.advance(minutes=1)
    assert "pasta" in (await house.ask("did I miss anything")).reply
    assert await (await house.http.get("/api/notices")).json() == {"notices": []}


@pytest.mark.services
async def test_a_search_finds_by_meaning_and_nothing_for_nonsense(tmp_path):
    async with household(tmp_path, ["memory"]) as house:
        await eventually(lambda: house.parts.status.overall == "ok", 280)
        for content in ("the dog eats at seven", "Tom likes jazz", "the wifi password is xk42qz"):
            await house.parts.memory.encode(Draft(content=content))

        async def found(text):
            listed = await (await house.http.get("/api/memory/memories", params={"q": text})).json()
            return [each["content"] for each in listed["memories"]]

        assert await found("feeding the puppy") == ["the dog eats at seven"]
        for nonsense in ("qwzxv", "asdfgh jkl", "blorptang"):
            assert await found(nonsense) == []
