import re
from unittest.mock import AsyncMock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.activity import Activity
from jeremy.doors.speech import Speech
from jeremy.doors.speech.voices import Voices
from jeremy.language.phrasebook import Phrasebook
from jeremy.models.hub import ModelHub
from jeremy.settings import Settings
from jeremy_voice.audio import Audio
from jeremy_voice.language import words
from jeremy_voice.speakable import openings, pieces, speakable

ENGLISH = {
    "-7.5 °C": "minus seven point five degrees",
    "−1°C": "minus one degree",
    "-0.001 °C": "minus zero point zero zero one degrees",
    "3-5 minutes": "three to five minutes",
    "18–21 ℃": "eighteen to twenty-one degrees",
    "19.46666667 °C": "nineteen point five degrees",
    "20.0 °F": "twenty degrees",
    "6:00": "six o'clock",
    "At 6:05, or 7:00 pm.": "At six oh five, or seven PM.",
    "9:00-10:30": "nine o'clock to ten thirty",
    "45%": "forty-five percent",
    "1,250 kWh and 1 W": "one thousand two hundred fifty kilowatt hours and one watt",
    "12 µg/m³": "twelve micrograms per cubic meter",
    "5 minutes, 3 lights": "five minutes, three lights",
    "$5": "five dollars",
    "3.14159": "three point one four one five nine",
    "the 22nd": "the twenty-second",
    "2026-03-04": "March fourth, twenty twenty-six",
    "March 4, 2026.": "March fourth, twenty twenty-six.",
    "Call 555-0123.": "Call five five five, zero one two three.",
    "The code is 0417.": "The code is zero four one seven.",
    "Call 911 or 112 now.": "Call nine one one or one one two now.",
    "In an emergency, dial 999": "In an emergency, dial nine nine nine",
    "020 7946 0018": "zero two zero, seven nine four six, zero zero one eight",
    "+44 20 7946 0018": "plus four four, two zero, seven nine four six, zero zero one eight",
    "(415) 555-2000": "four one five, five five five, two zero zero zero",
    "Anna: 555 0111 at home": "Anna: five five five, zero one one one at home",
    "The code for the gate is 4711.": "The code for the gate is four seven one one.",
    "Your PIN is 2000#": "Your PIN is two zero zero zero hash",
    "The code is 12*34*56": "The code is one two star three four star five six",
    "The password is fig123x": "The password is fig one two three x",
    "The phone cost 500 dollars": "The phone cost five hundred dollars",
    "Phone battery: 100%": "Phone battery: one hundred percent",
    "Call me. It is 112.": "Call me. It is one hundred twelve.",
    "911, not 911 people": "nine one one, not nine hundred eleven people",
    "999 is the emergency number": "nine nine nine is the emergency number",
    "The code 4711 opens it": "The code four seven one one opens it",
    "The phone is at 100.": "The phone is at one hundred.",
    "555.123.4567": "five five five, one two three, four five six seven",
    "10-20-30": "one zero, two zero, three zero",
    "$5-$10, $4.5": "five to ten dollars, four dollars and fifty cents",
    "1990-1995": "nineteen ninety to nineteen ninety-five",
    "100-2000 W": "one hundred to two thousand watts",
    "$4.50": "four dollars and fifty cents",
    "£1.01, €0.99, $3.00": "one pound and one penny, ninety-nine cents, three dollars",
    "$1.5 million, £20k": "one point five million dollars, twenty thousand pounds",
    "the 1990s, the '80s, the 2000s": "the nineteen nineties, the eighties, the two thousands",
    "1/2 cup, 1/2 inch": "half a cup, half an inch",
    "¾ cup": "three quarters of a cup",
    "1½ cups, 2 1/8 miles": "one and a half cups, two and an eighth miles",
    "2/3 of them": "two thirds of them",
    "120/80, 24/7": "one hundred twenty over eighty, twenty-four seven",
    "on 5 December 2027 at 9 AM": "on the fifth of December twenty twenty-seven at nine AM",
    "on 5/12": "on May twelfth",
    "CO2": "CO two",
    "6 * 7 = 42": "six times seven equals forty-two",
    "**Done** 🎉, see [the docs](http://x.org/a).": "Done, see the docs.",
    "# List\n- eggs\n- `milk`": "List. eggs. milk",
    "light.kitchen_light is unavailable.": "kitchen light is not available.",
    "See https://www.example.com/a?b=1.": "See example.com.",
    "[[ hɛlˈoʊ ]]": "hɛlˈoʊ",
    "Turned on 客厅灯.": "Turned on ke ting deng.",
    "👍🏽": "",
    "❤️ ...": "",
}
_BITS = [*"01259 /-.,()+*#$¥½s", "code ", "密码", "on ", "May ", "1990", " cup", "万", "k"]
CHINESE = {
    "-7.5 °C": "零下七点五度",
    "45%": "百分之四十五",
    "2%": "百分之二",
    "2:05": "两点零五分",
    "12:00": "十二点",
    "还有2分钟，共22个": "还有两分钟,共二十二个",
    "请拨打120或110": "请拨打幺二零或幺幺零",
    "13800138000": "幺三八零零幺三八零零零",
    "010-12345678": "零幺零,幺二三四五六七八",
    "门锁密码是8848": "门锁密码是八八四八",
    "手机花了1200元": "手机花了一千二百元",
    "电话：120，110": "电话:幺二零, 幺幺零",
    "验证码是203456，5分钟内有效": "验证码是二零三四五六, 五分钟内有效",
    "119是火警电话": "幺幺九是火警电话",
    "手机电量是100": "手机电量是一百",
    "一共120": "一共一百二十",
    "¥4.50": "四点五元",
    "$1.5万": "一点五万美元",
    "1990年代": "一九九零年代",
    "1/2杯，3/4杯，1 1/2杯": "半杯,四分之三杯,一又二分之一杯",
    "第2个": "第二个",
    "105": "一百零五",
    "等于-3": "等于负三",
    "3-5分钟": "三到五分钟",
    "2026年3月2日": "二零二六年三月二日",
    "状态是 unavailable": "状态是不可用",
    "好的😊": "好的",
}


@pytest.mark.parametrize(("written", "said"), ENGLISH.items())
def test_english(written, said):
    assert speakable(written, "en") == said


@pytest.mark.parametrize(("written", "said"), CHINESE.items())
def test_chinese(written, said):
    assert speakable(written, "zh") == said


@pytest.mark.parametrize("key", ["poisoning", "fire", "emergency"])
def test_the_numbers_of_its_own_emergency_advice_are_said_digit_by_digit(key):
    said = speakable(Phrasebook("safety").say("zh", key), "zh")
    assert re.search("幺二零|幺幺九", said)
    assert "一百" not in said


@pytest.mark.parametrize(
    ("tag", "home", "said"),
    [
        ("en", None, "May twelfth, twenty twenty-seven"),
        ("en", "GB", "the fifth of December, twenty twenty-seven"),
        ("en-US", "GB", "May twelfth, twenty twenty-seven"),
    ],
)
async def test_the_voice_is_given_a_date_as_its_region_reads_it(
    tmp_path, monkeypatch, tag, home, said
):
    class Transcriber:
        name = "transcriber"

        def say(self, text):
            return Audio(text.encode(), 16_000)

    monkeypatch.setattr(Voices, "get", AsyncMock(return_value=Transcriber()))
    speech = Speech(Settings(), ModelHub(tmp_path), Activity(), home_region=lambda: home)
    assert [audio.pcm.decode() async for audio in speech.synthesize("5/12/2027", tag)] == [said]
    await speech.close()


def test_another_language_loses_only_its_markup():
    assert speakable("**Es sind** 20 Grad 🌞", "de") == "Es sind 20 Grad"


@given(
    st.text()
    | st.text("0123456789-.,:/%°C$ \n年stm")
    | st.lists(st.sampled_from(_BITS)).map("".join),
    st.sampled_from(["en", "zh"]),
)
def test_no_digit_is_left_and_no_word_is_lost(text, language):
    said = speakable(text, language)
    assert not re.search(r"[0-9\[\]*]", said)
    assert words(" ".join(pieces(said))) == words(said)


def test_a_long_first_sentence_starts_with_its_first_clause():
    text = "In the kitchen it is warm, and in the office it is rather cold. Dr. Lee is here."
    assert pieces(text) == [
        "In the kitchen it is warm,",
        "and in the office it is rather cold.",
        "Dr. Lee is here.",
    ]


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Turned on the lamp.", "en", ["Turned on", "the lamp."]),
        ("Turned one page.", "en", ["Turned one page."]),
        ("Timer set.", "en", ["Timer set."]),
        ("No. It is locked.", "en", ["No.", "It is locked."]),
        ("Yes. Turned on the lamp.", "en", ["Yes.", "Turned on the lamp."]),
        ("Turned on, as you asked.", "en", ["Turned on, as you asked."]),
        ("已打开客厅灯。", "zh", ["已打开客厅灯。"]),
    ],
)
def test_a_common_opening_is_a_piece_of_its_own(text, language, expected):
    assert pieces(speakable(text, language), openings(language)) == expected


@pytest.mark.parametrize("text", ["word " * 400, "字" * 900])
def test_no_piece_is_endless(text):
    assert max(map(len, pieces(text))) <= 200
