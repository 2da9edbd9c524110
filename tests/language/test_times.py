from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.locale import Locale
from jeremy.language.times import (
    Grain,
    Prefer,
    cut,
    find_lengths,
    find_times,
    read_length,
    read_time,
    say_duration,
    say_moment,
    say_repeat,
)

EN, ZH = Locale("en", "US"), Locale("zh", "CN")
LONDON = ZoneInfo("Europe/London")
NOW = datetime(2026, 3, 4, 10, 0, tzinfo=LONDON)  # A Wednesday.


def locale_of(text):
    return EN if text.isascii() else ZH


def only(text, prefer=Prefer.FUTURE, now=NOW):
    (found,) = find_times(text, locale_of(text), now, prefer)
    return found


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("leave at 11 pm", "03-04 23:00"),
        ("at 9", "03-04 21:00"),
        ("at 09:30", "03-05 09:30"),
        ("tomorrow at 3", "03-05 15:00"),
        ("at quarter to eight on Friday", "03-06 07:45"),
        ("six oh five p.m.", "03-04 18:05"),
        ("tonight at 2", "03-05 02:00"),
        ("at midnight", "03-05 00:00"),
        ("at 12:30 am", "03-05 00:30"),
        ("at noon next Tuesday.", "03-10 12:00"),
        ("in an hour and a half", "03-04 11:30"),
        ("in 3 days at 5pm", "03-07 17:00"),
        ("ten minutes before 5 pm", "03-04 16:50"),
        ("April twenty second at 7 in the evening", "04-22 19:00"),
        ("大后天上午十点一刻", "03-07 10:15"),
        ("提醒我一下周五下午三点", "03-06 15:00"),
        ("周五十点", "03-06 10:00"),
        ("今晚十二点", "03-05 00:00"),
        ("中午一点", "03-04 13:00"),
        ("凌晨两点半", "03-05 02:30"),
        ("差五分八点", "03-04 19:55"),
        ("一個半小時後", "03-04 11:30"),
    ],
)
def test_moments(text, moment):
    found = only(text)
    assert (found.grain, f"{found.start:%m-%d %H:%M}") == (Grain.MOMENT, moment)


@pytest.mark.parametrize(
    ("text", "prefer", "first", "days"),
    [
        ("on Monday", Prefer.FUTURE, "2026-03-09", 1),
        ("on Monday", Prefer.PAST, "2026-03-02", 1),
        ("on Wednesday", Prefer.FUTURE, "2026-03-11", 1),
        ("this Monday", Prefer.FUTURE, "2026-03-09", 1),
        ("next Friday", Prefer.PAST, "2026-03-13", 1),
        ("the day after tomorrow", Prefer.PAST, "2026-03-06", 1),
        ("two weeks ago", Prefer.FUTURE, "2026-02-18", 1),
        ("the 15th of next month", Prefer.PAST, "2026-04-15", 1),
        ("February 29", Prefer.FUTURE, "2028-02-29", 1),
        ("last Easter", Prefer.FUTURE, "2025-04-20", 1),
        ("last weekend", Prefer.PAST, "2026-02-28", 2),
        ("in June", Prefer.PAST, "2025-06-01", 30),
        ("from Friday to Sunday", Prefer.FUTURE, "2026-03-06", 3),
        ("下下周", Prefer.FUTURE, "2026-03-16", 7),
        ("上个月", Prefer.PAST, "2026-02-01", 28),
        ("明年五月一号", Prefer.FUTURE, "2027-05-01", 1),
    ],
)
def test_days_and_periods(text, prefer, first, days):
    found = only(text, prefer)
    assert (str(found.start.date()), (found.end - found.start).days) == (first, days)


@pytest.mark.parametrize(
    "text",
    [
        "set the lamp at 5 percent",
        "you may sit in the sun",
        "turn on the night light",
        "February 30",
        "at 25:00",
        "next week at six",
        "the end of next month",
        "tomorrow after lunch",
        "in 99999 years",
        "call 555-1212",
        "调亮一点",
        "调到二十三点五度",
        "打开2号灯",
        "农历八月",
        "然后天气怎么样",
    ],
)
def test_what_is_no_time_or_a_doubtful_one_is_declined(text):
    assert find_times(text, locale_of(text), NOW) == []


def test_a_phrase_can_be_cut_from_the_text_as_it_was_given():
    for text, rest in [("Turn İt off at 11 PM", "Turn İt off"), ("在晚上１１點關燈", "關燈")]:
        (found,) = find_times(text, ZH if "燈" in text else EN, NOW)
        assert cut(text, [found.phrase]) == rest


def test_a_bare_number_is_a_time_only_where_one_is_expected():
    assert find_times("seven thirty", EN, NOW) == []
    assert read_time("seven thirty", EN, NOW, Prefer.FUTURE).start == NOW.replace(
        hour=19, minute=30
    )
    assert read_time("seven thirty cakes", EN, NOW) is None


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("4 and a half hours", 16200),
        ("three quarters of an hour", 2700),
        ("1 hour, 2 minutes and 3 seconds", 3723),
        ("a couple of minutes", 120),
        ("twenty-five-minute", 1500),
        ("一分半钟", 90),
        ("一刻钟", 900),
        ("两小时零五分钟", 7500),
    ],
)
def test_lengths(text, seconds):
    assert read_length(text, locale_of(text).language) == timedelta(seconds=seconds)


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("every weekday at 7", ["03-05 07:00", "03-06 07:00", "03-09 07:00"]),
        ("every other Monday at 6 pm", ["03-09 18:00", "03-23 18:00", "04-06 18:00"]),
        ("on the 31st of every month at 9 am", ["03-31 09:00", "04-30 09:00", "05-31 09:00"]),
        ("every 90 minutes", ["03-04 11:30", "03-04 13:00", "03-04 14:30"]),
        ("every Friday night at 1", ["03-07 01:00", "03-14 01:00", "03-21 01:00"]),
        ("每周一三晚上八点", ["03-04 20:00", "03-09 20:00", "03-11 20:00"]),
    ],
)
def test_repeats(text, times):
    repeat, moment, seen = only(text).repeat, NOW, []
    for _ in times:
        moment = repeat.after(moment)
        seen.append(f"{moment:%m-%d %H:%M}")
    assert seen == times
    assert only(
        say_repeat(repeat, locale_of(text)).replace("on day 31", "on the 31st")
    ).start == repeat.after(NOW)


def test_hours_are_elapsed_time_and_days_follow_the_clock():
    eve = datetime(2026, 3, 28, 12, 0, tzinfo=LONDON)
    assert (
        only("in 24 hours", now=eve).start.hour,
        only("tomorrow at noon", now=eve).start.hour,
    ) == (13, 12)


@pytest.mark.parametrize("language", ["en", "zh"])
@given(st.integers(1, 600_000))
def test_what_is_said_reads_back(language, count):
    length = timedelta(seconds=count)
    assert read_length(say_duration(length, language, units=4), language) == length
    moment = (NOW + timedelta(minutes=count)).astimezone(ZoneInfo("UTC")).astimezone(LONDON)
    locale = Locale(language, "GB" if count % 2 else None)
    found = read_time(say_moment(moment, NOW, locale), locale, NOW, Prefer.FUTURE)
    assert found.start == moment


WORDS = [
    "at",
    "in",
    "on",
    "to",
    "from",
    "and",
    "every",
    "next",
    "last",
    "ago",
    "the",
    "0",
    "7",
    "31",
    "99",
    "2026",
    "9999999",
    "12:60",
    "1/2",
    "half",
    "past",
    "pm",
    "may",
    "monday",
    "tomorrow",
    "night",
    "week",
    "years",
    "hours",
    "christmas",
    "between",
    "-",
    "每",
    "下",
    "周",
    "三",
    "点",
    "半",
    "年",
    "月",
    "号",
    "后",
    "到",
    "晚上",
    "天",
]


@pytest.mark.parametrize("language", ["en", "zh"])
@given(st.lists(st.sampled_from(WORDS), max_size=9), st.sampled_from(Prefer))
def test_any_jumble_gives_ordered_times_with_spans_inside_it(language, words, prefer):
    text = (" " if language == "en" else "").join(words)
    for found in find_times(text, Locale(language, None), NOW, prefer):
        assert 0 <= found.phrase[0] <= found.span[0] < found.span[1] <= found.phrase[1] <= len(text)
        assert found.start <= found.end
    assert all(length.duration >= timedelta() for length in find_lengths(text, language))


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("call 911 tomorrow", "tomorrow"),
        ("pay 450 on Friday", "Friday"),
        ("an alarm for 630 tomorrow", "630 tomorrow"),
    ],
)
def test_digits_before_a_day_are_a_time_only_where_one_is_expected(text, time):
    assert [text[slice(*found.span)] for found in find_times(text, EN, NOW)] == [time]
