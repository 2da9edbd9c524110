"""Adds the schedule and routines."""

import asyncio
from functools import partial

from jeremy.app.parts import Parts
from jeremy.app.state import keep_mended
from jeremy.core.locale import Locale
from jeremy.core.ports import Forgotten
from jeremy.core.status import State
from jeremy.doors.http.schedule import routes
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.text import read_tag
from jeremy.language.times import find_times
from jeremy.skills.routines.library import Library
from jeremy.skills.routines.planning import StepPlanner
from jeremy.skills.routines.reports import Reports
from jeremy.skills.routines.routine import Routine
from jeremy.skills.routines.skill import Routines
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.due import Due
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.skill import Schedule
from jeremy.skills.schedule.store import SavedItems, ScheduleFile
from jeremy.skills.schedule.timetable import RoutineTimes
from jeremy.understanding.conditions import read_condition
from jeremy.understanding.exact.routines import RoutinePhrases, steps_of

_READ_FOLDER_EVERY_S = 30


async def attach(parts: Parts) -> None:
    agent, home = parts.agent, parts.home
    file = ScheduleFile(parts.settings.data / "schedule.db")
    parts.stack.callback(file.close)
    keep_mended(parts, "schedule", file.path, file.mend)
    agenda = Agenda(SavedItems(file, "entries", Entry), parts.clock, home)
    folder = parts.settings.files_folder / "routines"
    parts.agenda = agenda
    times, read = RoutineTimes(agenda, home), partial(read_condition, names=parts.names)
    library = Library(
        folder, SavedItems(file, "routines", Routine), times, parts.clock, parts.status
    )
    _report(parts, file)
    reports = Reports(lambda: parts.memory, parts.hub, parts.notes)
    steps = StepPlanner(agent, parts.names, read)
    routines = Routines(library, agent, steps, times, reports, steps_of)
    schedule = Schedule(agenda, home, lambda: parts.room and parts.room.stop(), read)
    agent.add_parser(RoutinePhrases(library))
    for skill in (routines, schedule):
        agent.add(skill)
    parts.routes += routes(agenda, library, home)

    agenda.start(Due(agenda, home, agent, parts.announcer, parts.hub, routines.run_scheduled))
    parts.stack.push_async_callback(agenda.stop)
    library.refresh()

    def drop_notices(forgotten: Forgotten) -> None:
        for entry in list(agenda.entries.values()):
            if not entry.memories.isdisjoint(forgotten.memory_ids):
                agenda.remove(entry.id)
        file.scrub()

    parts.forgotten.listen(drop_notices)

    async def follow_the_folder() -> None:
        while True:
            await parts.clock.sleep(_READ_FOLDER_EVERY_S)
            library.refresh()

    parts.spawn("routines", follow_the_folder())
    parts.spawn("schedule", _warm_up(parts))


def _report(parts: Parts, file: ScheduleFile) -> None:
    if file.fault:
        anew = "set things again" if file.saves else "move it away, since nothing new is saved"
        remedy = f"Stop Jeremy and put back a copy from a backup of the data folder, or {anew}."
        parts.status.report("schedule", State.FAILED, str(file.fault), remedy=remedy)


async def _warm_up(parts: Parts) -> None:
    """Compile the household's language now, which the first turn would otherwise wait for."""
    language = read_tag(parts.settings.language)[0]
    if language in LANGUAGES:
        await asyncio.to_thread(
            find_times, "", Locale(language, parts.clock.region), parts.clock.now()
        )
