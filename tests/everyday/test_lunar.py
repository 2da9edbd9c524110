from datetime import date

import pytest

from jeremy.core.locale import Locale
from jeremy.language.times import Prefer, read_time, say_repeat
from tests.kit import WEDNESDAY_MORNING

CHINA = Locale("zh", "CN")


def read(text):
    return read_time(text, CHINA, WEDNESDAY_MORNING, Prefer.FUTURE)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("农历八月十五", date(2026, 9, 25)),
        ("五月初五", date(2026, 6, 19)),
        ("腊月廿三", date(2027, 1, 30)),
        ("除夕", date(2027, 2, 5)),
        ("大年初二", date(2027, 2, 7)),
        ("农历2025年闰六月初一", date(2025, 7, 25)),
        ("农历2025年腊月初八", date(2026, 1, 26)),
        ("冬至", date(2026, 12, 22)),
    ],
)
def test_a_lunar_date_is_a_real_day(text, day):
    assert read(text).start.date() == day


@pytest.mark.parametrize("text", ["农历十三月初一", "农历三月三十一", "农历五月", "每月农历初一"])
def test_what_names_no_one_day_is_not_guessed(text):
    assert read(text) is None


def test_a_lunar_birthday_moves_with_the_calendar():
    found = read("每年农历八月十五早上九点")
    assert say_repeat(found.repeat, CHINA) == "每年农历八月十五上午9点"
    assert found.start.date() == date(2026, 9, 25)
    assert f"{found.repeat.after(found.start):%F %R}" == "2027-09-15 09:00"


async def test_a_lunar_birthday_can_be_a_reminder(house):
    response = await house.ask("每年农历五月初五早上九点提醒我给奶奶过生日")
    assert "每年农历五月初五" in response.reply
    (entry,) = (await (await house.http.get("/api/schedule")).json())["entries"]
    assert entry["due"].startswith("2026-06-19T09:00") and entry["repeats"]
