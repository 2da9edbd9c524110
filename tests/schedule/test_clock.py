"""Daylight saving, clocks that are put right, restarts, and faults."""

import sqlite3

import pytest

from jeremy.core.errors import StorageError
from jeremy.skills.schedule.store import ScheduleFile
from tests.kit import household
from tests.schedule.kit import PARTS, heard_after, london, reply, scheduled


def ring_times(house):
    times, announce = [], house.announce

    async def noting(announcement):
        times.append(house.clock.now().strftime("%d %H:%M %Z"))
        return await announce(announcement)

    house.announce = noting
    return times


async def test_when_the_clocks_go_forward(tmp_path):
    async with household(tmp_path, PARTS, london(3, 28, 23)) as house:
        times = ring_times(house)
        await house.ask("set an alarm for 1:30 am every day")  # There is no 1:30 on the 29th.
        await house.ask("set a timer for 4 hours")
        await house.ask("wake me at 7")
        await house.clock.advance(hours=26)
    assert times == ["29 02:30 BST", "29 04:00 BST", "29 07:00 BST", "30 01:30 BST"]


async def test_when_the_clocks_go_back(tmp_path):
    async with household(tmp_path, PARTS, london(10, 24, 23)) as house:
        times = ring_times(house)
        await house.ask("set an alarm for 1:30 am every day")  # 1:30 comes twice on the 25th.
        await house.ask("set a timer for 3 hours")
        await house.ask("wake me at 7")
        await house.clock.advance(hours=28)
    assert times == ["25 01:30 BST", "25 01:00 GMT", "25 07:00 GMT", "26 01:30 GMT"]


async def test_putting_the_clock_right_moves_alarms_but_not_timers(house):
    await house.ask("set a timer for 10 minutes")
    await house.ask("set an alarm for 11:05 am")
    await house.clock.advance(minutes=1)
    house.clock.jump(hours=1)
    assert await heard_after(house, minutes=4) == ["This is your 11:05 AM alarm."]
    assert "5 minutes left" in await reply(house, "how much time is left")
    house.clock.jump(hours=-3)
    assert await heard_after(house, minutes=5) == ["Your timer for 10 minutes is done."]


async def test_a_small_step_back_does_not_repeat_an_alarm(house):
    await house.ask("set an alarm for 10:05 am every day")
    assert len(await heard_after(house, minutes=6)) == 1
    house.clock.jump(minutes=-5)
    assert await heard_after(house, minutes=10) == []


async def test_a_clock_that_was_years_ahead_does_not_silence_an_alarm(house):
    await house.ask("set an alarm for 10:30 am every day")
    house.clock.jump(days=900)
    await house.clock.advance(minutes=1)
    house.clock.jump(days=-900)
    assert await heard_after(house, minutes=30) == ["This is your 10:30 AM alarm."]


async def test_everything_survives_a_restart(tmp_path):
    async with household(tmp_path, PARTS) as house:
        await house.ask("set a timer for 20 minutes", device_id="satellite")
        await house.ask("set a tea timer for 3 minutes")
        await house.ask("pause the tea timer")
        await house.ask("turn on the heater at 10:20")
        await house.ask("tell me when the garage door opens")
    async with household(tmp_path, PARTS, london(3, 4, 10, 10)) as house:
        assert await heard_after(house, minutes=10) == ["Your timer for 20 minutes is done."]
        assert house.announced[0].device_id == "satellite"
        assert house.state("switch.heater") == "on"
        assert "paused, with 3 minutes left" in await reply(house, "check the tea timer")
        house.home.set_state("cover.garage_door", "open")
        assert await heard_after(house, seconds=1) == ["Garage Door is open."]


async def test_after_a_power_cut_reminders_are_late_and_commands_are_stale(tmp_path):
    async with household(tmp_path, PARTS) as house:
        await house.ask("set an alarm for 11 am every day")
        await house.ask("remind me at noon to call Bob")
        await house.ask("turn on the heater at 11 am")
        await house.ask("turn on the porch light on Friday at 2:58 pm")
    async with household(tmp_path, PARTS, london(3, 6, 15)) as house:
        await house.clock.advance(minutes=1)
        assert sorted(each.text for each in house.announced) == [
            "This was due on Wednesday at 11 AM. "
            "It's too late now to turn on the Heater, so I haven't.",
            "This was due on Wednesday at 11 AM. This is your 11 AM alarm.",
            "This was due on Wednesday at 12 PM. Reminder: call Bob.",
        ]
        assert not any(each.alarm for each in house.announced)
        assert (house.state("switch.heater"), house.state("light.porch_light")) == ("off", "on")
        assert [entry["due"] for entry in await scheduled(house)] == ["2026-03-07T11:00:00+00:00"]


async def no_speaker(announcement):
    return False


async def test_what_was_missed_and_then_asked_for_is_not_said_again(tmp_path):
    async with household(tmp_path, PARTS) as house:
        house.announce = no_speaker
        await house.ask("remind me in 5 minutes to call Bob")
        await house.clock.advance(minutes=10)
        assert await reply(house, "did I miss anything") == "At 10:05 AM: Reminder: call Bob."
    async with household(tmp_path, PARTS, london(3, 4, 11)) as house:
        assert await heard_after(house, minutes=5) == []


@pytest.mark.parametrize(("day", "when"), [(4, "at"), (6, "on Wednesday at")])
async def test_what_no_speaker_could_say_is_kept_and_said_later(tmp_path, day, when):
    async with household(tmp_path, PARTS) as house:
        house.announce = no_speaker
        await house.ask("remind me in 5 minutes to call Bob")
        await house.clock.advance(minutes=10)
    async with household(tmp_path, PARTS, london(3, day, 11)) as house:
        assert await heard_after(house, minutes=5) == [
            f"This was due {when} 10:05 AM. Reminder: call Bob."
        ]
        assert await scheduled(house) == []


async def test_a_command_waits_a_little_for_home_assistant(house):
    await house.ask("turn on the heater in a minute")
    await house.ask("turn on the humidifier in 5 minutes")
    house.home.problem = lambda entity_id=None: "down"
    (said,) = await heard_after(house, minutes=7)
    assert "Heater" in said
    del house.home.problem
    await house.clock.advance(seconds=10)
    assert (house.state("switch.heater"), house.state("switch.humidifier")) == ("off", "on")


async def test_a_full_disk_refuses_new_entries_and_rings_old_ones_once(house, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full.")

    await house.ask("set an alarm for 10:05 am every day")
    monkeypatch.setattr(ScheduleFile, "mend", full)
    assert await reply(house, "set a timer for a minute") == "The disk is full."
    assert await heard_after(house, minutes=10) == ["This is your 10:05 AM alarm."]


async def test_a_damaged_file_is_kept_and_timers_still_work(tmp_path):
    path = tmp_path / "data" / "schedule.db"
    path.parent.mkdir()
    path.write_bytes(b"not a database" * 100)
    async with household(tmp_path, PARTS) as house:
        assert "damaged" in house.parts.status.reports["schedule"].detail
        await house.ask("set a timer for a minute")
        assert len(await heard_after(house, minutes=1)) == 1
    assert path.read_bytes() == b"not a database" * 100


async def test_a_newer_format_is_left_alone(tmp_path):
    (tmp_path / "data").mkdir()
    sqlite3.connect(tmp_path / "data" / "schedule.db").executescript(
        "PRAGMA user_version = 99"
    ).connection.close()
    async with household(tmp_path, PARTS) as house:
        assert "newer Jeremy" in house.parts.status.reports["schedule"].detail
