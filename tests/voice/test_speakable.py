import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy_voice.language import words
from jeremy_voice.speakable import pieces, speakable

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
    "March 4, 2026.": "March four, twenty twenty-six.",
    "Call 555-0123.": "Call five five five, zero one two three.",
    "The code is 0417.": "The code is zero four one seven.",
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
CHINESE = {
    "-7.5 °C": "零下七点五度",
    "45%": "百分之四十五",
    "2%": "百分之二",
    "2:05": "两点零五分",
    "12:00": "十二点",
    "还有2分钟，共22个": "还有两分钟,共二十二个",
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


def test_another_language_loses_only_its_markup():
    assert speakable("**Es sind** 20 Grad 🌞", "de") == "Es sind 20 Grad"


@given(
    st.text() | st.text("0123456789-.,:/%°C$ \n年stm"),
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


@pytest.mark.parametrize("text", ["word " * 400, "字" * 900])
def test_no_piece_is_endless(text):
    assert max(map(len, pieces(text))) <= 200
