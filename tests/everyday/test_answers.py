import re
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.request import Route
from jeremy.language import measures
from jeremy.language.sums import is_sum, work_out
from jeremy.understanding import reader
from tests.everyday.kit import misses, reply

ANSWERS = {
    "What time is it?": "It's 10 AM.",
    "what time is it in Tokyo": "It's 7 PM in Tokyo.",
    "what time will it be in 90 minutes": "That's 11:30 AM.",
    "is it Friday today": "It's Wednesday, March 4, 2026.",
    "what's a 20 percent tip on 45 dollars": "That's 9.",
    "半小时以后是几点": "是上午10点30分。",
    "what day is it today": "It's Wednesday, March 4, 2026.",
    "what's the date next Friday": "That's Friday, March 13, 2026.",
    "how many days until Christmas": "296 days to go.",
    "what's two plus three times four": "That's 14.",
    "twenty-one minus thirty": "That's -9.",
    "what is 15% of 80": "That's 12.",
    "what's 0.1 + 0.2": "That's 0.3.",
    "what's 1,000 divided by 3": "That's about 333.33.",
    "what is 5 divided by 0": "Nothing can be divided by zero.",
    "9 to the power of 9 to the power of 9": "That number is too big for me.",
    "what's the square root of minus four": "That has no real answer.",
    "convert 5 miles to km": "5 miles is about 8.05 kilometres.",
    "what's minus 40 degrees in Celsius": "-40 degrees Fahrenheit is -40 degrees Celsius.",
    "how many ounces in half a cup": "0.5 US cups is 4 US fluid ounces.",
    "how many grams in a mile": (
        "I can't convert miles to grams, because they measure different things."
    ),
    "現在幾點了？": "现在是上午10点。",
    "后天是星期几": "是2026年3月6日，星期五。",
    "一百二十除以四是多少": "答案是30。",
    "八十的百分之十五是多少": "答案是12。",
    "两斤是多少克": "2斤等于1000克。",
    "212华氏度是多少摄氏度": "212华氏度等于100摄氏度。",
    "um, have you got the time": "It's 10 AM.",
    "what's the time in Switzerland": "It's 11 AM in Switzerland.",
    "what time is it in Perth, Australia": "It's 6 PM in Perth, Australia.",
    "what is 9 am London time in Tokyo": "That's 6 PM in Tokyo.",
    "how many hours ahead is Tokyo": "Tokyo is 9 hours ahead of this time zone. It's 7 PM there.",
    "what time is it in Narnia": (
        "I don't know which time zone Narnia is in. Try a large city near it."
    ),
    "巴黎现在几点": "巴黎现在是上午11点。",
    "how many weeks until Christmas": "42 weeks and 2 days to go.",
    "what's the date of the last Friday in March": "That's Friday, March 27, 2026.",
    "下个月的第二个星期一是几号": "是2026年4月13日，星期一。",
    "what year is it": "It's 2026.",
    "how many days are there in April": "It has 30 days.",
    "my son wants to know what 14 times 6 is": "That's 84.",
    "what's gas mark 4": "Gas mark 4 is 180 degrees Celsius.",
    "what is gas mark 6 in Fahrenheit": "Gas mark 6 is 400 degrees Fahrenheit.",
    "what gas mark is 220 degrees": "220 degrees Celsius is about gas mark 7.",
    "what's 11 stone 7 in kilos": "11 stone 7 pounds is about 73.03 kilograms.",
    "what is 70kg in stone": "70 kilograms is about 11 stone.",
    "what's 75 kilos in stones": "75 kilograms is about 11 stone 11 pounds.",
    "I'm 6 foot 2, what's that in centimetres": "6 feet 2 inches is 187.96 centimetres.",
    "how many ml is 1 1/2 cups": "1.5 US cups is about 354.88 millilitres.",
    "一斤是几两": "1斤等于10两。",
    "华氏五十度是摄氏多少度": "50华氏度等于10摄氏度。",
    "how do you spell island": "Island is spelled I, S, L, A, N, D.",
    "banana怎么拼": "Banana的拼法是B, A, N, A, N, A。",
    "今天农历几号": "3月4日是农历马年正月十六。",
    "还有几天过年": "还有339天。",
    "中秋节是哪天": "是2026年9月25日，星期五。",
    "清明是几号": "是2026年4月5日，星期日。",
    "明年是什么生肖": "是羊年。",
    "when is Chinese New Year": "That's Saturday, February 6, 2027.",
    "thanks": "You're welcome.",
    "good morning": "Good morning.",
    "never mind": "Okay.",
    "你是谁": "我是 Jeremy，这个家的语音助手。",
}


async def test_answers(house):
    assert await misses(house, ANSWERS) == {}


async def test_a_country_with_several_zones_is_asked_about(house):
    assert (await house.ask("what time is it in Canada")).expects_answer
    assert await reply(house, "Vancouver") == "It's 2 AM in Vancouver."
    assert await reply(house, "and in Berlin") == "It's 11 AM in Berlin."


async def test_a_day_that_it_cannot_work_out_is_not_answered_with_today(house):
    asked = ("what day is the school play", "what time is the match", "离我生日还有几天")
    for text in (*asked, "how many days until my birthday next month"):
        assert not re.search("2026|10 AM|to go|还有", await reply(house, text)), text


async def test_chance_stays_within_what_was_asked(house):
    assert {await reply(house, "toss a coin") for _ in range(30)} == {"Heads.", "Tails."}
    *rolls, total = map(int, re.findall(r"\d+", await reply(house, "roll three dice")))
    assert (len(rolls), sum(rolls)) == (3, total) and set(rolls) <= {1, 2, 3, 4, 5, 6}
    assert await reply(house, "pick a number between 7 and 8") in ("I pick 7.", "I pick 8.")
    assert (await house.ask("roll 500 dice")).route is Route.DECLINED


async def test_a_page_of_sums_is_read_off_the_event_loop(house, monkeypatch):
    threads, read = [], reader.read_utterance

    def watched(*given):
        threads.append(threading.current_thread())
        return read(*given)

    monkeypatch.setattr(reader, "read_utterance", watched)
    assert "That's" not in await reply(house, "1 + " * 499 + "1")
    assert threads and threading.main_thread() not in threads


async def test_a_joke_is_not_told_twice_running(house):
    assert len({await reply(house, "tell me a joke") for _ in range(8)}) == 8


PIECES = "1 007 2.5 . + - * ** / // ( ) % @ of plus squared x mod ..."


@given(st.lists(st.sampled_from(PIECES.split())).map(" ".join))
def test_any_sum_has_a_value_a_named_fault_or_none(words):
    try:
        value = work_out(words, "en")
    except (ZeroDivisionError, OverflowError, ValueError):
        assert is_sum(words, "en")
    else:
        assert value is None or abs(value) < 1e15


def test_a_percentage_alone_is_no_sum_and_a_page_of_sums_is_not_read():
    asked = [
        ("50%", "en"),
        ("minus ten percent", "en"),
        ("百分之五十", "zh"),
        ("1+" * 999 + "1", "en"),
    ]
    assert [work_out(*each) for each in asked] == [None] * 4


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_unit_is_found_by_the_name_that_is_spoken(language):
    for unit, *_, name in measures.BOOK.data(language)["words"]["measure"].values():
        text = f"3 {name} in {name}" if language == "en" else f"3{name}是多少{name}"
        (source,), target = measures.find_conversion(text, language)
        assert (source.amount, source.unit, target.unit) == (3, unit, unit)


async def test_say_that_again_but_not_to_a_guest(house):
    assert await reply(house, "say that again") == "I haven't said anything yet."
    await house.ask("remind me at 5 pm to see the doctor")
    told = await reply(house, "what are my reminders")
    assert await reply(house, "say that again") == told
    house.parts.controls.set(guest=True)
    assert "doctor" not in await reply(house, "what did you say?")
