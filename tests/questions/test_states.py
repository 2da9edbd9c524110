"""Questions about how things are now."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.home import SETS
from jeremy.core.request import Request, Route
from jeremy.language.slots import When
from jeremy.skills.questions.intents import AskHome
from jeremy.skills.questions.likeness import Likeness
from jeremy.skills.questions.skill import Questions
from jeremy.understanding.slots import chosen_slots
from tests.kit import household

ANSWERS = {
    "is the pendant on": "Yes. Pendant is on.",
    'Is the pendant off? Answer with "yes" or "no".': "No. Pendant is on.",
    "is the pendant on or off": "Pendant is on.",
    "is the power strip on": "No. Power Strip is off.",
    "is the front door locked": "Yes. Smart Lock is locked.",
    "is the back door open": "No. Back Door is closed.",
    "did I lock the back door": "No. Back Door is unlocked.",
    "are the doors locked": "No. Back Door is unlocked.",
    "is the smart lock open": "Smart Lock is locked.",
    "should I open the garage door": "Garage Door Opener is closed.",
    "are any windows open upstairs": "Yes. Nursery Window is open.",
    "is the fan on upstairs": "Yes. Nursery Fan is on.",
    "are the kitchen lights on": "Pendant is on. Counter is off.",
    "are the pendant and the counter on": "No. Counter is off.",
    "how many lights are on in the kitchen": "1: Pendant.",
    "which rooms have lights on": "The Lounge, Kitchen and Master Bedroom.",
    "what's on in the nursery": "Nursery Fan is on.",
    "is the heat on": "No. Nest is set to cool.",
    "what mode is the thermostat in": "Nest is set to cool, with a target of 22 °C.",
    "what colour is the lounge light": "Lounge Light is set to blue.",
    "what song is playing": "Sonos is playing Blue in Green by Miles Davis.",
    "what's playing": "Sonos is playing Blue in Green by Miles Davis.",
    "is someone in the kitchen": "Yes. Kitchen Motion is triggered.",
    "is there a leak": "No. Leak Sensor is dry.",
    "is the washer done": "No. Washer Status is running.",
    "when is the next bin collection": "Next Bin Collection is on Friday.",
    "who is home": "Maya is at home.",
    "where's Tom": "Tom is at Work.",
    "is everyone home": "No. Tom is at Work.",
    "which batteries are low": "Smart Lock Battery is 12%. Remote Battery is low.",
    "is the remote battery low": "Yes. Remote Battery is low.",
    "what's the battery on the smart lock": "Smart Lock Battery is 12%.",
    "how much power is the desk plug using": "Desk Plug Power is 42.5 W.",
    "how far open are the blinds": "The position of Blinds is 40%.",
    "I'm leaving, is the garage closed?": "Yes. Garage Door Opener is closed.",
}
CHINESE_ANSWERS = {
    "加湿器开着吗": "不是。加湿器关着。",
    "車庫門關了沒": "是的。车库门关着。",
    "哪些灯开着": "台灯和床头灯开着。",
    "窗户都关好了吗": "不是。厨房窗户开着。",
    "客厅灯是开着还是关着": "客厅灯关着。",
    "家里有人吗": "是的。小明在家。",
    "手机还有多少电": "手机电量是64%。",
    "我的 porch light 开着吗": "不是。门廊灯关着。",
}
NOT_ABOUT_THE_HOME = [
    "where is the spare key?",
    "why is the sky blue?",
    "what is love",
    "what is a thermostat",
    "what is the speed of light",
    "what's the temperature of the sun",
    "what is the temperature in Paris",
    "who is Tom",
    "when is Maya's birthday",
    "who is Priya",
    "where is Priya",
    "what's up",
    "how is it going",
    "is the supermarket open",
    "when does Aldi close",
    "who wrote Schindler's List",
    "what events led to the war",
    "the pendant is on",
    "备用钥匙在哪",
    "天为什么是蓝的",
]


@pytest.mark.parametrize("question", ANSWERS)
async def test_a_question_gets_the_real_state_and_changes_nothing(house, question):
    response = await house.ask(question)
    assert (response.reply, response.actions) == (ANSWERS[question], ())


@pytest.mark.parametrize("question", CHINESE_ANSWERS)
async def test_a_question_in_chinese(demo, question):
    response = await demo.ask(question, language="zh-CN")
    assert (response.reply, response.actions) == (CHINESE_ANSWERS[question], ())


@pytest.mark.parametrize("sentence", NOT_ABOUT_THE_HOME)
async def test_other_questions_are_left_to_memory_and_the_model(house, sentence):
    assert (await house.ask(sentence)).intent != "HassGetState"


async def test_the_speakers_room_settles_a_shared_name(house):
    assert (await house.ask("is the reading lamp on", area="Nursery")).reply.startswith("No.")
    both = (await house.ask("is the reading lamp on", conversation_id="other")).reply
    assert "Master Bedroom is on" in both
    assert "Nursery is off" in both


async def test_a_name_needs_no_model_number(tmp_path):
    async with household(tmp_path, home=SETS / "mixed/farmhouse/_fixtures.yaml") as house:
        reply = (await house.ask("where is the Sonos")).reply
    assert reply == "Sonos One is in the Kitchen."


async def test_follow_ups_build_on_the_question_before(demo):
    await demo.ask("is the kitchen light on")
    follow_up = await demo.ask("and the bedroom?")
    assert (follow_up.reply, follow_up.actions) == ("Yes. Bed Light is on.", ())
    await demo.ask("turn it off")
    assert demo.state("light.bed_light") == "off"


async def test_them_means_those_that_were_named(demo):
    await demo.ask("which lights are on")
    response = await demo.ask("turn them off")
    assert {action.entity_id for action in response.actions} == {
        "light.desk_lamp",
        "light.bed_light",
    }


async def test_an_unknown_device_is_said_to_be_unknown(house):
    response = await house.ask("is the attic light on")
    assert (response.reply, response.route) == ("I don't know of any attic light.", Route.DECLINED)


async def test_there_is_no_all_clear_while_one_lock_is_out_of_reach(house):
    house.home.set_state("lock.back_door", "unavailable")
    reply = (await house.ask("are all the doors locked")).reply
    assert reply == "Smart Lock is locked. Back Door is unavailable."


@pytest.mark.parametrize(
    "question",
    [
        "is the pendant on",
        "how warm is the nursery",
        "what's on my grocery list",
        "what's on my calendar",
    ],
)
async def test_no_old_value_is_given_while_home_assistant_is_down(house, monkeypatch, question):
    monkeypatch.setattr(house.home, "problem", lambda entity_id=None: "down")
    reply = (await house.ask(question)).reply
    assert reply == "I can't reach Home Assistant, so I can't tell right now."


_NAMED = [
    "pendant",
    "kitchen",
    "Tom",
    "lights",
    "Nest",
    "outside",
    "I",
    "doors",
    "washing",
    "车",
    "",
]
_INTENTS = st.builds(
    AskHome,
    about=st.lists(st.sampled_from(_NAMED), max_size=3).map(tuple),
    number=st.sampled_from([None, None, 0, 20, -1e9]),
    when=st.sampled_from(["", "", "yesterday", "today", "at 5 am", "tomorrow", "soon"]).map(When),
    **{
        slot: st.just(getattr(AskHome(), slot)) | st.sampled_from(list(options.values()))
        for slot, options in chosen_slots(AskHome).items()
    },
)


async def test_no_mix_of_slots_breaks_the_skill(house):
    intents = []
    settings(max_examples=400, derandomize=True)(given(_INTENTS)(lambda i: intents.append(i)))()
    skill, turn = (
        Questions(house.parts.names, Likeness(lambda: None)),
        house.parts.agent.open_turn(Request("anything")),
    )
    answered = 0
    for intent in intents:
        plan = await skill.plan(intent, turn)
        for query in plan.calls if plan else ():
            assert (await skill.answer(query, turn)).text, intent
            answered += 1
    assert answered > 20


@pytest.mark.parametrize("words", ["加湿器运行吗", "客厅灯 运行吗", "晚安场景执行吗"])
async def test_a_verb_that_ends_like_a_polite_request_still_asks(tmp_path, words):
    async with household(tmp_path, language="zh", embedder="off") as house:
        assert not (await house.ask(words)).actions


@pytest.mark.parametrize(
    "words",
    [
        "which is colder, the kitchen or outside? turn the fan on if it's the kitchen",
        "where do I turn off the pendant",
    ],
)
async def test_another_question_is_not_answered_in_its_place(house, words):
    assert (await house.ask(words)).route is Route.NONE
