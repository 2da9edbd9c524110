from datetime import datetime
from zoneinfo import ZoneInfo

from tests.kit import VirtualClock

PARTS = ("control", "questions", "schedule")


def london(month, day, hour, minute=0):
    return VirtualClock(datetime(2026, month, day, hour, minute, tzinfo=ZoneInfo("Europe/London")))


async def reply(house, text, **fields):
    return (await house.ask(text, **fields)).reply


async def heard_after(house, **time):
    """What is announced while this much time passes."""
    before = len(house.announced)
    await house.clock.advance(**time)
    return [announcement.text for announcement in house.announced[before:]]


async def scheduled(house):
    return (await (await house.http.get("/api/schedule")).json())["entries"]
