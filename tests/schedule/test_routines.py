from datetime import timedelta

import pytest

from jeremy.core.request import Request
from jeremy.memory.model import Draft
from jeremy.skills.routines.reports import ReportErrors, Reports
from tests.kit import household
from tests.schedule.kit import PARTS, heard_after, london, reply, scheduled

EVENING = """\
name: Evening
phrases: [I'm home]
steps:
  - turn on the porch light
  - do: turn on the heater
    if: it's below 10 degrees outside
  - do: turn on the humidifier
    if: the garage door is open
  - say: Welcome back.
"""


def write(folder, name, text):
    path = folder / "data" / "routines" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def changed(response):
    return sorted(action.entity_id for action in response.actions)


@pytest.mark.parametrize(
    ("lesson", "phrase"),
    [
        ('When I say "good night", turn off all the lights and lock the front door.', "Goodnight!"),
        (
            "when I say time to turn in turn off all lights then lock the front door",
            "time to turn in",
        ),
        ("当我说晚安的时候，关闭所有灯并锁上前门", "晚安"),
    ],
)
async def test_a_taught_routine_waits_for_its_phrase_and_survives_a_restart(
    tmp_path, lesson, phrase
):
    async with household(tmp_path, PARTS) as house:
        assert (await house.ask(lesson)).actions == ()
    async with household(tmp_path, PARTS) as house:
        assert changed(await house.ask(phrase)) == [
            "light.bed_light",
            "light.desk_lamp",
            "lock.front_door",
        ]


@pytest.mark.parametrize(
    "lesson",
    [
        "when I say boo, feed the cat",
        "when I say boo, don't turn on the heater",
        "when I say boo don't turn on the heater",
        "when I say boo, turn on the heater and open the moon roof",
        "when I say boo, boo",
        "when I say yes, turn on the heater",
        "当我说你好的时候不要打开电暖器",
    ],
)
async def test_a_lesson_is_saved_whole_or_not_at_all(house, lesson):
    assert (await house.ask(lesson)).actions == ()
    routines = (await (await house.http.get("/api/routines")).json())["routines"]
    assert {routine["source"] for routine in routines} == {"example"}


async def test_a_sensitive_step_is_confirmed_at_every_run(house):
    await house.ask("when I say open sesame, turn on the porch light and unlock the front door")
    for answer, state in (("no", "locked"), ("yes", "unlocked")):
        asked = await house.ask("open sesame")
        assert (asked.expects_answer, asked.actions) == (True, ())
        await house.ask(answer)
        assert house.state("lock.front_door") == state


async def test_a_guest_can_run_one_but_not_teach_delete_or_schedule(house):
    await house.ask("when I say showtime, turn on the standing light")
    house.parts.controls.set(guest=True)
    for text in (
        "when I say showtime, turn on the heater",
        "delete the showtime routine",
        "run showtime at 5 pm",
    ):
        assert await reply(house, text) == "I can't do that while guest mode is on."
    assert changed(await house.ask("showtime")) == ["light.standing_light"]


async def test_deleting_takes_its_schedule_too(house):
    await house.ask("when I say good night, turn off the desk lamp")
    await house.ask("run good night every day at 11 pm")
    assert len(await scheduled(house)) == 1
    assert (await house.http.delete("/api/routines/Good Night")).status == 200
    assert (await house.http.delete("/api/routines/daily digest")).status == 409
    assert await scheduled(house) == []
    assert (await house.ask("good night")).actions == ()


@pytest.mark.parametrize(
    "text", [EVENING, "\ufeff" + EVENING.replace("\n", "\r\n\r\n").replace("steps:", "Steps:")]
)
async def test_a_file_is_picked_up_while_running(house, tmp_path, text):
    write(tmp_path, "Evening.YML", text)
    await house.clock.advance(seconds=30)
    response = await house.ask("I’m home")
    assert changed(response) == ["light.porch_light", "switch.heater"]
    assert response.reply.endswith("Welcome back.")
    assert "file" in await reply(house, "delete the evening routine")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("name: A\nsteps:\n  - do: x\n    say: y\n", "line 3"),
        ("name: A\nstep: x\nsteps: [x]\n", "line 2: step: no such key"),
        ("name: A\nwhen: now and then\nsteps: [x]\n", "isn't a repeating time"),
        ("name: evening\nsteps: [x]\n", "another file"),
    ],
)
async def test_a_broken_file_is_named_and_the_rest_work(tmp_path, text, fault):
    write(tmp_path, "evening.yaml", EVENING)
    path = write(tmp_path, "other.yaml", text)
    async with household(tmp_path, PARTS) as house:
        detail = house.parts.status.reports["routines"].detail
        assert str(path) in detail
        assert fault in detail
        assert (await house.ask("run evening")).actions
        path.unlink()
        await house.clock.advance(seconds=30)
        assert house.parts.status.overall == "ok"


async def test_routines_that_run_each_other_come_to_an_end(tmp_path):
    write(tmp_path, "a.yaml", "name: ping\nsteps: [turn on the heater, pong]")
    write(
        tmp_path,
        "b.yaml",
        "name: pong\nsteps: [turn on the humidifier, ping, run ping in a minute]",
    )
    for level in range(6):
        write(
            tmp_path, f"{level}.yaml", f"name: level {level}\nsteps: {[f'level {level + 1}'] * 30}"
        )
    write(tmp_path, "6.yaml", "name: level 6\nsteps: [{say: Deep.}]")
    async with household(tmp_path, PARTS) as house:
        assert changed(await house.ask("ping")) == ["switch.heater", "switch.humidifier"]
        assert await scheduled(house) == []
        assert "I stopped after 100 steps." in await reply(house, "level 0")


async def test_a_step_that_is_no_command_or_cannot_be_checked_is_skipped_aloud(tmp_path):
    steps = "[don't turn on the heater, {do: lock up, if: pigs fly}, turn on the porch light]"
    write(tmp_path, "a.yaml", f"name: mixed\nsteps: {steps}")
    async with household(tmp_path, PARTS) as house:
        response = await house.ask("mixed")
    assert changed(response) == ["light.porch_light"]
    assert "I skipped" in response.reply
    assert "pigs fly" in response.reply


async def test_on_a_schedule_it_never_unlocks_and_is_not_run_stale(tmp_path):
    steps = "[unlock the front door, turn on the heater, {say: Up you get.}]"
    write(tmp_path, "a.yaml", f"name: Rise\nwhen: every day at 7\nsteps: {steps}")
    async with household(tmp_path, PARTS, london(3, 29, 0)) as house:
        (said,) = await heard_after(house, hours=6)  # The clocks go forward.
        assert said == "I didn't unlock the Front Door, because that needs confirming. Up you get."
        assert (house.state("lock.front_door"), house.state("switch.heater")) == ("locked", "on")
    async with household(tmp_path, PARTS, london(3, 30, 12)) as house:
        await house.clock.advance(minutes=1)
        assert "too late" in house.announced[0].text
        assert house.state("switch.heater") == "off"


async def test_the_briefing_tells_the_day_and_keeps_it_from_guests(tmp_path):
    models = tmp_path / "models"
    async with household(tmp_path, ("memory", *PARTS), offline=True, models=models) as house:
        monday = house.clock.now() - timedelta(days=2)
        await house.parts.memory.encode(
            Draft(content="The plumber comes on Wednesday", said_at=monday)
        )
        await house.parts.memory.encode(Draft(content="The vet comes on Friday", said_at=monday))
        await house.ask("remind me at 5 pm to call Bob")
        briefing = await reply(house, "give me my morning briefing")
        assert all(part in briefing for part in ("March 4", "forecast", "call Bob", "plumber"))
        assert "vet" not in briefing
        house.parts.controls.set(guest=True)
        briefing = await reply(house, "morning briefing")
        assert "forecast" in briefing
        assert not any(part in briefing for part in ("Bob", "plumber"))


class Hub:
    def __init__(self, errors):
        self.logged, self.notified = errors, []

    async def errors(self):
        return self.logged

    async def notify(self, title, message):
        self.notified.append(message)


async def test_the_digest_looks_each_error_up_in_the_notes(house):
    notes = house.parts.notes
    await notes.write(
        "zigbee.md", "When the Zigbee coordinator stops responding, replug the stick."
    )
    hub = Hub(
        ["[zha] Zigbee coordinator not responding"] * 2 + ["[cast] <b>Chromecast</b>\ntimed out"]
    )
    reports = Reports(lambda: None, hub, notes)
    (tool,) = (each for each in reports.tools() if each.call is ReportErrors)
    for _ in range(2):  # Its own report is no note on an error.
        await tool.run(ReportErrors(), house.parts.agent.open_turn(Request("daily digest")))
    report = (notes.folder / "reports" / "2026-03-04.md").read_text()
    assert "not responding (×2)\n\nFrom zigbee.md: When the Zigbee" in report
    assert "    [cast] <b>Chromecast</b> timed out\n\nThe notes say nothing" in report
    assert "log: 2. Found in the notes: 1." in hub.notified[-1]


@pytest.mark.parametrize(
    "text", ["what is the evening routine", "don't run evening", "should I run evening", "attic"]
)
async def test_a_question_a_negation_or_an_unknown_room_runs_nothing(tmp_path, text):
    write(tmp_path, "evening.yaml", EVENING)
    write(tmp_path, "attic.yaml", "name: Attic\narea: Attic\nsteps: turn on the lights")
    async with household(tmp_path, PARTS, area="Kitchen") as house:
        assert (await house.ask(text)).actions == ()
