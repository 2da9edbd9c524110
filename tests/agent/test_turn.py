import asyncio
from dataclasses import replace

import pytest

from jeremy.agent.skimming import is_plain
from jeremy.core.errors import BadInputError, StorageError, TooLargeError
from jeremy.core.plan import Authority, Call, Outcome, Result
from jeremy.core.ports import Forgotten, Readiness
from jeremy.core.request import Request, Route
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.understanding.utterance import read_utterance
from tests.kit import VirtualClock, eventually, household


class Work(Call):
    pass


class Worker(Skill):
    def __init__(self, run, **tool):
        self.tool = Tool("work", Work, run, **tool)

    def tools(self):
        return [self.tool]


class Parrot:
    async def respond(self, turn, say):
        say("Thought.")
        return Outcome("Thought.")


@pytest.mark.parametrize(
    ("text", "error"),
    [("", BadInputError), (" \u200b\n", BadInputError), ("a" * 2001, TooLargeError)],
)
async def test_empty_or_overlong_text_is_refused(tmp_path, text, error):
    async with household(tmp_path, attach=()) as house:
        with pytest.raises(error, match="text"):
            await house.ask(text)


@pytest.mark.parametrize(
    ("household_tag", "tag", "text", "reply"),
    [
        ("en", None, "呜哩哇啦", "抱歉，我没听懂。"),
        ("zh", None, "blah blah", "Sorry, I didn't understand that."),
        ("en", "zh_TW", "嗚哩哇啦", "抱歉，我沒聽懂。"),
        ("zh-TW", "zh", "嗚哩哇啦", "抱歉，我沒聽懂。"),
        ("zh-TW", "zh-Hans", "呜哩哇啦", "抱歉，我没听懂。"),
    ],
)
async def test_the_reply_is_in_the_askers_script(tmp_path, household_tag, tag, text, reply):
    async with household(tmp_path, attach=(), language=household_tag) as house:
        assert (await house.ask(text, language=tag)).reply == reply


async def test_an_offer_waits_for_a_yes(tmp_path, reckless):
    async with household(tmp_path, attach=()) as house:
        reckless(house).on("I'm cold", "switch.heater turn_on", offer="The heater?")
        assert (await house.ask("I'm cold")).reply == "The heater?"
        assert house.state("switch.heater") == "off"
        await house.ask("sure")
        assert house.state("switch.heater") == "on"


async def test_only_small_changes_are_early(tmp_path, reckless):
    async with household(tmp_path, attach=()) as house:
        skill = reckless(house)
        skill.on("light", "light.porch_light turn_on", authority=Authority.ROUTINE)
        skill.on("door", "lock.front_door lock", authority=Authority.ROUTINE)
        skill.on("party", "script.party_time turn_on", authority=Authority.ROUTINE)
        found = [await house.parts.agent.readiness(Request(t)) for t in (*skill.plans, "hm")]
        assert found == [Readiness.EARLY, Readiness.WHOLE, Readiness.WHOLE, Readiness.UNKNOWN]
        assert house.state("light.porch_light") == "off"


@pytest.mark.parametrize(
    ("text", "is_early"),
    [
        ("turn on the porch light", True),
        ("make the bed light green", True),
        ("is the back door open", True),
        ("set the bed light to fifty percent", False),
        ("set the bed light to half", False),
        ("set a timer for an hour", False),
        ("what is 12 times 7", False),
        ("isn't the porch light on", False),
        ("turn off the lights upstairs except the bed light", False),
        ("turn on the porch light and is the back door open", False),
        ("把床头灯调到百分之五十", False),
    ],
)
async def test_only_a_plain_request_is_early_on_a_skim(tmp_path, text, is_early):
    async with household(tmp_path, attach=["control", "questions", "schedule"]) as house:
        agent = house.parts.agent
        assert await agent.readiness(Request(text)) is Readiness.EARLY
        on_a_skim = await agent.readiness(Request(text), skimmed=True)
        assert on_a_skim is (Readiness.EARLY if is_early else Readiness.WHOLE)


async def test_a_doubtful_reading_is_not_early_on_a_skim(tmp_path):
    async with household(tmp_path, attach=["control"]) as house:
        agent = house.parts.agent
        turn = agent.open_turn(Request("turn on the porch light"))
        plan, utterance = await agent.plan(turn), read_utterance(turn.text, "en")
        assert is_plain(plan, utterance)
        assert not is_plain(replace(plan, reading=replace(plan.reading, confidence=0.7)), utterance)


async def test_an_amended_sentence_takes_back_its_own_early_change_only(tmp_path, reckless):
    async with household(tmp_path, attach=()) as house:
        skill = reckless(house)
        skill.on("turn on the heater", "switch.heater turn_on")
        skill.on("turn on the porch light", "light.porch_light turn_on")
        await house.ask("turn on the heater")
        await house.ask("turn on the porch light")
        await house.ask("turn on the porch light at eleven", amends=True)
        await house.ask("turn on the porch light at eleven tonight", amends=True)
        assert (house.state("light.porch_light"), house.state("switch.heater")) == ("off", "on")


async def test_a_timer_that_was_started_early_gives_way_to_the_whole_sentence(tmp_path):
    async with household(tmp_path, attach=["schedule"]) as house:
        first = "set a timer for one hour"
        assert await house.parts.agent.readiness(Request(first)) is Readiness.EARLY
        await house.ask(first)
        await house.ask(f"{first} and eight minutes", amends=True)
        entries = (await (await house.http.get("/api/schedule")).json())["entries"]
        assert [entry["due"][11:16] for entry in entries] == ["11:08"]


async def test_overheard_talk_gets_no_reply_and_no_record(tmp_path):
    async with household(tmp_path, attach=()) as house:
        house.parts.agent.thinker = Parrot()
        assert (await house.ask("and then she left", overheard=True)).reply == ""
        assert await house.parts.records.latest(5) == []
        assert (await house.ask("why is that?", overheard=True)).route is Route.MODEL


@pytest.mark.parametrize(
    ("fault", "said"),
    [(None, "too long"), (ValueError("x"), "went wrong"), (StorageError("It is full."), "is full")],
)
async def test_a_tool_that_hangs_or_fails_claims_nothing(tmp_path, reckless, fault, said):
    async def run(call, turn):
        if fault:
            raise fault
        await asyncio.Event().wait()

    async with household(tmp_path, attach=()) as house:
        house.parts.agent.add(Worker(run, timeout_s=0.01))
        reckless(house).on("work", Work())
        assert said in (await house.ask("work")).reply


async def test_an_interrupted_plan_still_finishes(tmp_path, reckless):
    started, release, done = asyncio.Event(), asyncio.Event(), []

    async def run(call, turn):
        started.set()
        await release.wait()
        done.append(call)
        return Result("Done.")

    async with household(tmp_path, attach=()) as house:
        house.parts.agent.add(Worker(run, effect=Effect.WRITE))
        reckless(house).on("work", Work(), Work())
        turn = asyncio.create_task(house.ask("work"))
        await started.wait()
        turn.cancel()
        release.set()
        await eventually(lambda: len(done) == 2)
        assert turn.cancelled()


async def test_why_is_answered_from_the_record_after_a_restart(tmp_path, reckless):
    async with household(tmp_path, attach=()) as house:
        reckless(house).on("turn on the porch light", "light.porch_light turn_on")
        await house.ask("turn on the porch light")
    async with household(tmp_path, attach=()) as house:
        assert (await house.ask("Why did you do that?")).reply == (
            'At 10:00 I heard "turn on the porch light". It matched a sentence that I know.'
            " So I changed Porch Light."
        )
        assert "Porch Light" in (await house.ask("你刚才为什么这么做？")).reply


async def test_records_are_kept_for_the_set_time(tmp_path):
    clock = VirtualClock()
    async with household(tmp_path, attach=(), clock=clock, keep_turns_days=2) as house:
        for text in ("first thing", "second thing"):
            await house.ask(text)
            clock.jump(hours=25)
        await clock.advance(minutes=2)
        assert [r.heard for r in await house.parts.records.latest(5)] == ["second thing"]


async def test_forgetting_erases_the_words_from_the_records_on_disk(tmp_path, reckless):
    async with household(tmp_path, attach=()) as house:

        async def forget(call, turn):
            await house.parts.forgotten.deliver(Forgotten(texts=("The zebra is blue.",)))
            return Result("I've forgotten the zebra.")

        house.parts.agent.add(Worker(forget))
        reckless(house).on("forget the zebra", Work())
        for text in ("the horse is brown", "note that the zebra is blue", "forget the zebra"):
            await house.ask(text)
        await house.parts.records.latest(1)
        on_disk = b"".join(path.read_bytes() for path in (tmp_path / "data").glob("turns.db*"))
        assert b"horse" in on_disk
        assert b"zebra" not in on_disk


async def test_damaged_records_are_kept_and_cost_nothing_else(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/turns.db").write_bytes(b"not a database" * 100)
    async with household(tmp_path, attach=()) as house:
        assert (await house.ask("blah blah")).reply
        assert house.parts.status.overall == "degraded"
    assert (tmp_path / "data/turns.db").read_bytes() == b"not a database" * 100


async def test_a_silent_conversation_ends(tmp_path):
    async with household(tmp_path, attach=()) as house:
        ended = []
        house.parts.agent.conversation_ended.listen(ended.append)
        await house.ask("blah blah")
        await house.clock.advance(minutes=9)
        assert not ended
        await house.clock.advance(minutes=2)
        assert [conversation.id for conversation in ended] == ["test"]
