"""Changes and questions that are worded unlike the memory, and words that only look like facts."""

import pytest

from jeremy.core.request import Route
from tests.kit import household


@pytest.mark.parametrize(
    "story",
    [
        "I work at Siemens|I've left Siemens, I'm with Bosch now|who do I work for?|Bosch|Siemens",
        "my yoga class is on Tuesdays|yoga has been switched to Fridays|when is yoga?|Fri|Tue",
        "our rent is 950|they put the rent up to 1020|how much rent do we pay?|1020|950",
        "the key is in the pot|I found the key and put it in the safe|where's the key?|safe|pot",
        "the exam is on May 5|the exam got pushed back to May 9|when is the exam?|May 9|2025",
        "our plumber is Dave|we've got a new plumber, Sam|who's our plumber?|Sam|Dave",
        "Ivy's driving test is on May 6|Ivy's test is now on May 9|when's the driving test?|9|6",
        "I lent my drill to Marcus|Marcus gave the drill back, it's in the garage now|"
        "where's my drill?|garage|lent",
        "I like oat milk|I've switched to almond milk|what milk do I like?|almond|oat",
        "the winter tyres are in the loft|I carried the winter tyres down to the shed|"
        "where are the winter tyres?|shed|loft",
        "the tuner is coming on May 6|the tuner rescheduled, he's coming on May 9|"
        "when is the tuner coming?|May 9|May 6",
        "我下周二看牙|看牙改到3月19号了|我什么时候看牙|19|10",
        "张伟开的是比亚迪|张伟换了辆蔚来|张伟开什么车|蔚来|比亚迪",
        "房租每个月4500|房租涨到4800了|房租多少钱|4800|4500",
        "家里宽带是电信的|宽带换成联通了|我们用的哪家宽带|联通|电信",
    ],
)
async def test_a_change_in_other_words_replaces_the_fact(say, story):
    *said, new, old = story.split("|")
    reply = await say(*said)
    assert new in reply
    assert old not in reply or old in said[1]


@pytest.mark.parametrize(
    "story",
    [
        "the spare key is in the pot|the car key is in the hall now|where is the spare key?|pot",
        "the gate code is 4471|how do I open the gate?|4471",
        "Helen can't stand mushrooms|does Helen like mushrooms?|can't stand",
        "Uncle Frank snores|does Frank snore?|snores",
        "our window cleaner is Stan|who cleans our windows?|Stan",
        "the tax return is due on April 15|what's the deadline for the tax return?|April 15",
        "燃气卡在鞋柜里|燃气卡放哪儿了|鞋柜",
        "记住爸爸生日想要一根鱼竿|爸爸想要什么生日礼物|鱼竿",
        "陈刚的老婆叫刘敏|陈刚的妻子是谁|刘敏",
        "WiFi密码是bluefish42|无线网密码是多少|bluefish42",
        "我们是2015年结婚的|我们哪年结的婚|2015",
    ],
)
async def test_the_answer_is_found(say, story):
    *said, expected = story.split("|")
    assert expected in await say(*said)


@pytest.mark.parametrize(
    "story",
    [
        "我最喜欢的作家是余华|我最喜欢的电影是什么|余华",
        "my train leaves at 8:12|when does my train arrive?|8:12",
        "Mum's flight lands on Friday|when does Mum's flight leave?|Friday",
        "Dara's husband is called Niall|Niall was born in Cork|where was Dara born?|Cork",
        "李娜的儿子叫豆豆|豆豆怕狗|李娜怕什么|狗",
        "我们5月22号飞曼谷|我们什么时候飞首尔|曼谷",
    ],
)
async def test_a_near_miss_is_not_told(say, story):
    *said, question, near = story.split("|")
    await say(*said)
    assert len(await say.kept()) == len(said)
    assert near not in await say(question) or say.last.route is Route.DECLINED


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("remember that no alarm is fitted upstairs", "that no alarm is fitted upstairs."),
        ("remember that no one here eats nuts", "that no one here eats nuts."),
        ("note down that the code is 4471", "remember that the code is 4471."),
        ("remember that the ferry is tomorrow at six", "at 6."),
        ("记住我明天六点要起床", "）6点要起床。"),
    ],
)
async def test_what_is_told_back_means_what_was_said(say, words, told):
    assert (await say(words)).endswith(told)


async def test_passing_remarks_and_reported_or_vague_orders_are_not_kept(say):
    await say("yesterday I said, turn on the heater", "my wife asked to dim the lights")
    await say("the baby is crying again", "that film was rubbish", "I can't find my glasses")
    await say("my phone is about to die", "the dog wants to go out", "I'm off to the shops")
    await say("等会儿打开加湿器", "昨天我说，打开暖气", "我刚打了个喷嚏", "今天累死我了")
    assert await say.kept() == []


async def test_facts_and_orders_reach_their_own_skills(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        await house.ask("单元门密码是4471")
        await house.ask("remember to take the bins out at 7 pm")
        assert "bins" in (await house.ask("what are my reminders?")).reply
        await house.ask("别忘了下午五点提醒我接孩子")
        assert "接孩子" in (await house.ask("what are my reminders?")).reply
        await house.ask("forget the reminder about the bins")
        assert "bins" not in (await house.ask("what are my reminders?")).reply
        assert [r.content for r in await house.parts.memory.page()] == ["单元门密码是4471"]


async def test_a_changed_date_is_found_when_the_calendar_lacks_it(whole):
    reply = await whole("我3月25号去体检", "体检改期到3月30号了", "体检是哪天")
    assert "30" in reply
    assert "25" not in reply
