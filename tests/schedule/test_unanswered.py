"""A new request after a question is not taken for its answer."""

import pytest

from tests.schedule.kit import reply


@pytest.mark.parametrize(
    ("before", "text", "expected"),
    [
        (["remind me to water the fern twice a day"], "remind me to call Bob at 5",
         "I'll remind you at 5 PM: call Bob."),
        (["set alarms for 7 am and 8 am", "cancel my alarm"], "snooze",
         "No alarm or timer has just gone off."),
        (["五点提醒我买菜", "七点提醒我吃药", "把提醒改到六点"], "后门关上的时候提醒我锁门",
         "好的，后门关着时我会提醒你：锁门。"),
    ],
)  # fmt: skip
async def test_a_new_request_is_read_afresh(house, before, text, expected):
    asked = [await reply(house, each) for each in before][-1]
    assert {"?", "？"} & set(asked)
    assert (await reply(house, text)).startswith(expected)
