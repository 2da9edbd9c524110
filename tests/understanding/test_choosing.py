"""How confidence decides between doing, asking and passing on, with the readings scripted."""

from dataclasses import dataclass, replace
from datetime import timedelta

import pytest

from jeremy.core.intent import AskFor, Intent, Reading, Stakes
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.request import Route
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.language.slots import When
from jeremy.understanding.reader import Reader
from tests.kit import household


@dataclass(frozen=True)
class Look(Intent):
    topic = "unsupported"
    usable: bool = True


@dataclass(frozen=True)
class Brew(Intent):
    topic = "unsupported"
    stakes = Stakes.CHANGES
    ask: object = None
    length: timedelta | None = None
    when: When = When()
    tea: str = ""


@dataclass(frozen=True)
class Smash(Intent):
    topic = "unsupported"
    stakes = Stakes.DESTROYS


class Do(Call):
    what: str


class Kettle(Skill):
    intents = (Look, Brew, Smash)

    def tools(self):
        async def do(call, turn):
            return Result(call.what)

        return [Tool("do", Do, do, Effect.WRITE)]

    async def plan(self, intent, turn):
        if isinstance(intent, Brew) and intent.ask:
            value = getattr(intent, intent.ask)
            said = str(getattr(value, "words", value))
            return Plan((Do(what=said),)) if value else AskFor("Well?", intent, intent.ask)
        usable = getattr(intent, "usable", True)
        return Plan((Do(what=type(intent).__name__),)) if usable else None

    def describe(self, intent, plan, turn):
        return type(intent).__name__.lower()


@pytest.fixture
async def ask(tmp_path, monkeypatch):
    async with household(tmp_path, attach=("questions",)) as house:
        house.parts.agent.add(Kettle())

        async def ask(text, *readings, **fields):
            with monkeypatch.context() as patch:
                if readings:
                    patch.setattr(Reader, "trained", lambda *_: readings)
                return await house.ask(text, **fields)

        yield ask


@pytest.mark.parametrize(
    ("intent", "confidence", "reply"),
    [
        (Look(), 0.35, "Look"),
        (Look(), 0.25, "Sorry, I didn't understand that."),
        (Brew(), 0.7, "Brew"),
        (Brew(), 0.35, "Do you want me to brew?"),
        (Brew(), 0.25, "Sorry, I didn't understand that."),
        (Smash(), 0.9, "Smash"),
        (Smash(), 0.7, "Do you want me to smash?"),
    ],
)
async def test_the_more_it_could_cost_the_surer_it_must_be(ask, intent, confidence, reply):
    assert (await ask("wibble", Reading(intent, confidence))).reply == reply


async def test_a_doubtful_reading_is_done_on_a_yes(ask):
    asked = await ask("wibble", Reading(Brew(), 0.4))
    assert (asked.route, asked.meaning, asked.confidence) == (Route.EXAMPLES, "brew", 0.4)
    assert (await ask("yes please")).reply == "Brew"


async def test_a_negation_outside_the_slots_makes_it_ask(ask):
    reading = Reading(Brew(), 0.8)
    assert (await ask("don't wibble", reading)).expects_answer
    quoting = replace(reading, quoted=("not to wobble",))
    assert (await ask("wibble not to wobble", quoting, conversation_id="other")).reply == "Brew"


async def test_what_is_overheard_is_done_only_when_sure_and_never_asked_about(ask):
    assert (await ask("wibble", Reading(Brew(), 0.8), overheard=True)).reply == ""
    assert (await ask("wibble", Reading(Brew(), 0.95), overheard=True)).reply == "Brew"


async def test_an_unusable_reading_helps_a_question_and_not_a_change(ask):
    unusable = Reading(Look(usable=False), 0.7)
    assert (await ask("wibble", unusable, Reading(Look(), 0.2))).reply == "Look"
    assert (await ask("wibble", unusable, Reading(Brew(), 0.2))).route is Route.NONE


@pytest.mark.parametrize(
    ("slot", "answer", "reply"),
    [
        ("length", "um about four minutes please", "0:04:00"),
        ("when", "er, tomorrow at nine", "tomorrow at nine"),
        ("tea", "oh, Earl Grey please", "Earl Grey"),
        ("tea", "never mind", "Okay, I've left it."),
        ("when", "is it going to be sunny on Friday", "Yes. The forecast on Friday"),
    ],
)
async def test_a_missing_slot_is_asked_for(ask, slot, answer, reply):
    assert (await ask("wibble", Reading(Brew(ask=slot), 0.9))).reply == "Well?"
    assert (await ask(answer)).reply.startswith(reply)
