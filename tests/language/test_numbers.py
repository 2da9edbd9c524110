import pytest
from hypothesis import given
from hypothesis import strategies as st
from unicode_rbnf import RbnfEngine

from jeremy.language.numbers import (
    find_numbers,
    parse_number,
    parse_ordinal,
    to_digits,
    write_number,
)

SPELLERS = {language: RbnfEngine.for_language(language) for language in ("en", "zh")}


@pytest.mark.parametrize(
    ("language", "text", "value"),
    [
        ("en", "Forty-Two", 42),
        ("en", "a hundred and five", 105),
        ("en", "twelve hundred", 1200),
        ("en", "minus seven point five", -7.5),
        ("en", "4 and a half", 4.5),
        ("en", "1,250.5", 1250.5),
        ("en", "2.5 million", 2_500_000),
        ("en", "one two", None),
        ("en", "someone", None),
        ("en", "", None),
        ("zh", "三十五", 35),
        ("zh", "一百五", 150),
        ("zh", "一百零五", 105),
        ("zh", "兩萬三", 23_000),
        ("zh", "零下七点五", -7.5),
        ("zh", "二零二六", 2026),
        ("zh", "３５", 35),
        ("zh", "三四", None),
    ],
)
def test_a_whole_text_is_one_number_or_none(language, text, value):
    assert parse_number(text, language) == value


@pytest.mark.parametrize("language", SPELLERS)
@given(st.integers(0, 999_999_999) | st.integers(0, 20_000))
def test_any_number_that_is_spelled_out_reads_back(language, number):
    assert parse_number(SPELLERS[language].format_number(number).text, language) == number


def test_ordinals():
    assert [parse_ordinal(text, "en") for text in ("twenty-first", "3rd", "three")] == [21, 3, None]
    assert parse_ordinal("第十二个", "zh") == 12


def test_figures_replace_words_and_leave_the_rest():
    assert to_digits("Dim Lamp to forty percent", "en") == "Dim Lamp to 40 percent"
    assert to_digits("調到百分之三十五", "zh") == "調到百分之35"
    assert to_digits("3-5 minutes", "en") == "3-5 minutes"


def test_written_numbers_have_no_exponent_and_no_negative_zero():
    assert [write_number(v) for v in (1e16, 100.0, -0.001, 2.499)] == [
        str(10**16),
        "100",
        "0",
        "2.5",
    ]


@pytest.mark.parametrize("language", SPELLERS)
@given(st.text("0123456789٣²½.,- aonehudrİ零一两十百千万亿点负"))
def test_any_text_gives_spans_within_it(language, text):
    assert all(0 <= n.span[0] < n.span[1] <= len(text) for n in find_numbers(text, language))
