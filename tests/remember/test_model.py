"""What goes to the language model, and what is accepted from it."""

import json

import pytest

from jeremy.core.request import Request
from jeremy.memory.model import Draft, Record, Source, new_id
from jeremy.skills.memory.context import MAX_TOKENS, USUAL_TOKENS, most_tokens
from jeremy.skills.memory.upkeep import enrich, summarise
from tests.kit import eventually


class Scripted:
    ready = True

    def __init__(self, reply):
        self.reply = reply

    def knows(self, language):
        return True

    async def stream(self, prompt):
        yield self.reply


async def context(say, text, **fields):
    parts = say.house.parts
    return await parts.recollection.context_for(parts.agent.open_turn(Request(text, **fields)))


@pytest.mark.services
async def test_the_context_is_dated_current_and_relevant(judged):
    await judged("I live in York", "I moved to Hull", "Tom is vegan", speaker="Ann")
    found = await context(judged, "where do I live?", speaker="Ann")
    assert found.text == "2026-03-04: Ann moved to Hull."
    assert len(found.origin.memories) == 1
    assert (await context(judged, "why is the sky blue?")).text == ""


async def test_the_context_keeps_to_its_budget(say):
    for number in range(30):
        await say.memory.encode(Draft(content=f"Tom planted apple tree number {number}"))
    await say.memory.encode(Draft(content="Mia grows " + "very tall " * 350 + "pears"))
    assert 0 < most_tokens((await context(say, "Tom apple tree")).text) <= USUAL_TOKENS
    assert most_tokens((await context(say, "Mia pears")).text) <= MAX_TOKENS


async def test_the_context_holds_nothing_private_and_nothing_for_guests(say):
    await say.memory.encode(Draft(content="Tom is ill", speaker="Ann", private=True))
    assert (await context(say, "Tom ill", speaker="Ann")).text == ""
    assert "ill" in (await context(say, "Tom ill", speaker="Ann", trusted=True)).text
    say.house.parts.controls.set(guest=True)
    assert (await context(say, "Tom ill", speaker="Ann", trusted=True)).text == ""


async def summaries(say):
    return [r.content for r in await say.memory.page() if r.source is Source.SUMMARY]


async def test_a_finished_conversation_is_summed_up_and_forgotten_with_its_words(say):
    await say("Tom plays chess", "the drill is in the attic")
    say.clock.jump(minutes=11)
    await say("hello", conversation_id="later")
    assert await eventually(lambda: summaries(say)) == [
        "We talked about Tom, chess, drill and attic."
    ]
    await say("forget about the drill", "yes", conversation_id="later")
    assert await say.kept() == ["Tom plays chess"]


@pytest.mark.parametrize(
    ("written", "kept"),
    [("Tom plays chess and is vegan.", True), ("Tom is a vegan chess champion.", False)],
)
async def test_the_models_summary_must_keep_to_the_users_words(say, written, kept):
    await say("Tom plays chess", "Tom is vegan")
    await summarise(say.memory, "test", Scripted(written))
    [summary] = await summaries(say)
    assert (summary == written) is kept


async def test_only_proposals_found_in_the_words_are_accepted(say):
    words, now = "apparently zuzu adores quinces", say.clock.now()
    record = Record(id=new_id(), content=words, shard="semantic", said_at=now)  # Not tagged.
    await say.memory.take([record])
    proposal = {
        "entities": [{"name": "zuzu", "kind": "Person"}, {"name": "Paris", "kind": "Place"}],
        "facts": [
            {"subject": "zuzu", "predicate": "adores", "object": "quinces"},
            {"subject": "zuzu", "predicate": "grows", "object": "quinces"},
            {"subject": "quinces", "predicate": "adores", "object": "zuzu"},
        ],
    }
    await enrich(say.memory, record, Scripted(json.dumps(proposal)))
    [after] = await say.memory.records([record.id])
    added = set(after.extraction.claims) - set(record.extraction.claims)
    assert [(c.subject.name, c.predicate, c.single) for c in added] == [("zuzu", "adores", False)]
    assert await say.memory.node("Paris") is None


async def test_a_garbled_proposal_adds_nothing_and_is_not_retried(say):
    record = await say.memory.encode(Draft(content="Tom plays chess"))
    await enrich(say.memory, record, Scripted('Sure! {"entities": ['))
    assert (await say.memory.records([record.id]))[0].extraction == record.extraction
    assert await say.memory.unenriched(5) == []
