"""Words that are known to be about time. It is Wednesday 4 March 2026, 10 AM."""

import sys
from datetime import timedelta

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from jeremy.language.times import (
    APART,
    INSTEAD,
    Grain,
    Prefer,
    find_times,
    find_timing,
    read_span,
    read_timing,
    say_repeat,
)
from tests.language.test_times import EN, NOW, ZH, locale_of


def read(words, **how):
    return read_timing(words, locale_of(words.replace(INSTEAD, "")), NOW, **how)


def shown(timing):
    assert timing.is_whole
    return ", ".join(
        say_repeat(each.repeat, EN) if each.repeat else f"{each.start:%d %H:%M}"
        for each in timing.mentions
    )


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("tomorrow about half nine", "05 09:30"),
        ("for 930 on Friday", "06 09:30"),
        ("for 15 minutes", "04 10:15"),
        ("for 3 hours from now", "04 13:00"),
        ("on the 1st and 15th", "01 00:00, 15 00:00"),
        ("Monday and Tuesday at 7 and 8", "09 07:00, 09 08:00, 10 07:00, 10 08:00"),
        ("Monday at 7 and Tuesday at 6 pm", "09 07:00, 10 18:00"),
        ("一个星期二下午四点", "10 16:00"),
        ("晚上七点和八点", "04 19:00, 04 20:00"),
        ("at 10:30 am, no wait, at 11 am", "04 11:00"),
        ("daily at 6 am Monday through Friday", "every weekday at 6 AM"),
        ("周末七点", "every Saturday and Sunday at 7 AM"),
        ("每月最后一天早上九点", "every month on day 31 at 9 AM"),
        (f"next week at six{INSTEAD}Tuesday", "10 18:00"),
        (f"tomorrow after dinner{INSTEAD}at 7", "05 19:00"),
        (f"tomorrow at 7{INSTEAD}pm", "05 19:00"),
        (f"tomorrow{INSTEAD}ten minutes", "04 10:10"),
        (f"twice a day{INSTEAD}8 am and 8 pm", "every day at 8 AM, every day at 8 PM"),
    ],
)
def test_each_time_is_read(words, expected):
    assert shown(read(words)) == expected


@pytest.mark.parametrize(
    "words",
    [
        "tomorrow before 4",
        "at 8 am Pacific time",
        "twice a week",
        "at 7 except Sunday",
        "on February 30",
        "农历八月",
        f"at 5{APART}at 8",
        "at 7 " * 100,
    ],
)
def test_what_is_not_wholly_understood_says_so(words):
    assert not read(words).is_whole


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("at 6 every morning next week", "09 00:00", "15 23:59"),
        ("this weekend at 9", "07 00:00", "08 23:59"),
        ("every hour from 1 pm until 5", "04 13:00", "04 17:00"),
        ("从下周一开始每天早上八点，到十二号为止", "09 00:00", "12 23:59"),
    ],
)
def test_a_repeat_has_its_bounds(words, start, end):
    bounds = read(words).bounds
    assert (f"{bounds.start:%d %H:%M}", f"{bounds.end:%d %H:%M}") == (start, end)


def test_a_length_bounds_a_repeat_only_if_it_is_long_enough():
    assert read("every day at 7 for a week").bounds.length == timedelta(weeks=1)
    assert read("every day at 7 for an hour").hold == timedelta(hours=1)


def test_the_first_hour_of_a_period_may_be_bare():
    (found,) = find_times("明天下午7到8点", ZH, NOW)
    assert (found.grain, found.start.hour, found.end.hour) == (Grain.PERIOD, 19, 20)


@pytest.mark.parametrize(("about", "hour"), [("parents' evening", 19), ("the dentist", 7)])
def test_what_happens_tells_the_half_of_the_day(about, hour):
    (found,) = find_times("on Friday at half seven", EN, NOW, Prefer.FUTURE, about=about)
    assert (found.start.hour, found.start.minute) == (hour, 30)


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("for 1 hour 30", 5400),
        ("one minute and thirty", 90),
        ("1:30", None),
        ("45 minutes at 3", None),
        ("45 minutes 3 pm", None),
        ("for five minutes now", 300),
        ("2 or 3 hours", None),
    ],
)
def test_a_length_takes_the_number_after_it(words, seconds):
    assert read_span(words, "en") == (seconds and timedelta(seconds=seconds))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("heat it daily at 7 and 9 except Sunday please", ["daily at 7 and 9 except Sunday"]),
        ("set the light at 7 to 20%", ["at 7"]),
        ("on at 7 and off at 9", ["at 7", "at 9"]),
        ("从周一开始每天八点开灯，到周五为止", ["从周一开始每天八点", "到周五为止"]),
    ],
)
def test_the_words_about_time_are_found_in_a_sentence(text, found):
    assert [text[slice(*span)] for span in find_timing(text, locale_of(text), NOW)] == found


WORDS = """every day hour 0 7 31 930 pm and until from between except Monday weekends for a week
    next tomorrow night no the 1st of month before in 3 minutes twice last May now 每天 从 到 开始
    为止 和 七点 周五 下周 除了 提前 五分钟 晚上 31号 二月 ↺ , -"""


@seed(1)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=9), st.sampled_from([EN, ZH]))
def test_any_words_give_a_timing(words, locale):
    timing = read_timing(" ".join(words), locale, NOW)
    assert all(each.start <= each.end for each in timing.mentions)


@pytest.mark.parametrize("unit", ["March 5 2026, ", "at 7 and ", "三月五日", "周一", "1 + "])
def test_the_work_grows_no_faster_than_the_text(unit):
    def calls(repeats):
        count = 0

        def tally(*_):
            nonlocal count
            count += 1

        sys.setprofile(tally)
        try:
            find_timing(unit * repeats, locale_of(unit), NOW)
        finally:
            sys.setprofile(None)
        return count

    find_timing(unit, locale_of(unit), NOW)
    assert calls(80) < 4.5 * calls(20)
