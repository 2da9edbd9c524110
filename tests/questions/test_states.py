"""Questions about how things are now."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jeremy.core.request import Request, Route
from jeremy.language.tokens import bare_words, scan, vocabulary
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
    assert (await house.ask(sentence)).route is Route.NONE


async def test_the_speakers_room_settles_a_shared_name(house):
    assert (await house.ask("is the reading lamp on", area="Nursery")).reply.startswith("No.")
    both = (await house.ask("is the reading lamp on", conversation_id="other")).reply
    assert "Master Bedroom is on" in both
    assert "Nursery is off" in both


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


@given(st.text(max_size=80))
def test_scanning_keeps_every_word_in_order(text):
    assert scan(text, vocabulary("questions", "en")).words == bare_words(text)


def _phrases(language):
    topics = ("questions", "weather")
    known = {scan(" ".join(w)).text for t in topics for w in vocabulary(t, language)}
    return sorted(known)


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_no_row_of_known_words_breaks_a_skill(house, language, caplog):
    names = ["pendant", "kitchen", "Tom", "lights", "Nest", "20", "yesterday", "and", "or", "than"]
    rows = []

    @settings(max_examples=150)
    @given(
        st.lists(
            st.sampled_from(_phrases(language)) | st.sampled_from(names), min_size=1, max_size=5
        )
    )
    def collect(row):
        rows.append(" ".join(row))

    collect()
    for row in rows:
        text = f"is {row}?" if language == "en" else f"{row}吗"
        response = await house.parts.agent.ask(Request(text, conversation_id="fuzz"))
        assert not response.actions, text
        assert not [record for record in caplog.records if record.exc_info], text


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
