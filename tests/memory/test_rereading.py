"""Memories that an earlier tagger read get the present graph, on each store."""

from jeremy.memory.model import Extraction, Mention, Record, new_id
from jeremy.memory.tagging import extract
from tests.memory.kit import person, place, says


async def earlier(jeremy, content, *mentions, claims=(), **fields):
    jeremy.clock.jump(minutes=1)
    record = Record(
        id=new_id(),
        content=content,
        shard="semantic",
        said_at=jeremy.clock.now(),
        extraction=Extraction(mentions=mentions, claims=claims),
        **fields,
    )
    await jeremy.memory.take([record])
    return record


async def reread(jeremy):
    jeremy.memory.extract = extract
    while await jeremy.memory.reread_some():
        pass
    await jeremy.restart()


async def test_fragments_go_and_words_merges_privacy_and_tombstones_stay(either):
    school = await earlier(
        either, "Ida goes to Hillside Primary School", person("Primary"), person("School")
    )
    await earlier(either, "My sister Anna lives in Leeds", Mention(name="sister"), person("Anna"))
    await earlier(either, "Marco likes figs", person("Marco"))
    await earlier(either, "the marc thing is sorted", person("marc thing"))
    await earlier(either, "The ring is in the loft", place("loft"), speaker="Sam", private=True)
    gone = await earlier(either, "Zelda lives in Hull", person("Zelda"))
    await either.memory.merge("Marco", "marc thing")
    await either.memory.forget([gone.id])
    kept = {"id", "content", "speaker", "private", "said_at", "shard"}
    before = [each.model_dump(include=kept) for each in await either.memory.page(viewer="Sam")]

    await reread(either)

    memory = either.memory
    assert [each.model_dump(include=kept) for each in await memory.page(viewer="Sam")] == before
    assert [node.name for node in await memory.nodes_of(school.id)] in (
        ["Ida", "Hillside Primary School"],
        ["Hillside Primary School", "Ida"],
    )
    assert (await memory.node("sister")).name == "Anna"
    assert (await memory.node("marc thing")).name == "Marco"
    assert await either.holds("ring", viewer="Sam") == ["loft"]
    assert [await memory.node(name) for name in ("Primary", "ring", "Zelda")] == [None] * 3
    assert await memory.take([gone]) == ["forgotten"]


async def test_whom_an_older_pronoun_stood_for_becomes_its_antecedent(either):
    claims = (says("Nora", "allergic", "sesame"),)
    old = await earlier(either, "she is allergic to sesame", claims=claims)
    await reread(either)
    (new,) = await either.memory.records([old.id])
    assert (new.content, new.antecedent) == (old.content, "Nora")
    assert await either.holds("Nora") == ["sesame"]


async def test_it_carries_on_after_a_restart(jeremy):
    for number in range(30):
        await earlier(jeremy, f"Ida likes figs {number}", person("likes"))
    jeremy.memory.extract = extract
    await jeremy.memory.reread_some()
    await jeremy.restart()
    assert await jeremy.memory.node("likes")
    await reread(jeremy)
    assert await jeremy.memory.node("likes") is None
