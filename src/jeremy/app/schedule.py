"""Adds the schedule, routines, the fixed safe replies and everyday questions."""

import asyncio
from typing import TypeVar

from pydantic import BaseModel

from jeremy.app.parts import Parts
from jeremy.core.database import IN_MEMORY
from jeremy.core.errors import StorageError
from jeremy.core.status import State
from jeremy.doors.http.schedule import routes
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.text import read_tag
from jeremy.language.times import find_times
from jeremy.skills import safety
from jeremy.skills.everyday import words as everyday
from jeremy.skills.everyday.skill import Reckoning, SmallTalk
from jeremy.skills.routines import planning
from jeremy.skills.routines.library import Library
from jeremy.skills.routines.reports import Reports
from jeremy.skills.routines.routine import Routine
from jeremy.skills.routines.skill import Routines
from jeremy.skills.schedule import wording
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.due import Due
from jeremy.skills.schedule.entries import Entry
from jeremy.skills.schedule.skill import Schedule
from jeremy.skills.schedule.store import Shelf

ModelT = TypeVar("ModelT", bound=BaseModel)
_READ_FOLDER_EVERY_S = 30


async def attach(parts: Parts) -> None:
    agent, home = parts.agent, parts.home
    agenda = Agenda(_shelf(parts, "entries", Entry), parts.clock, home)
    folder = parts.settings.files_folder / "routines"
    library = Library(folder, _shelf(parts, "routines", Routine), agenda, parts.status)
    routines = Routines(library, agent, parts.names, Reports(parts.memory, parts.hub, parts.notes))
    schedule = Schedule(agenda, agent, parts.names, lambda: parts.room and parts.room.stop())
    for skill in (safety.Safety(), routines, schedule, Reckoning(), SmallTalk()):
        agent.add(skill)
    parts.routes += routes(agenda, library, home)

    agenda.start(Due(agenda, home, agent, parts.announcer, parts.hub, routines.run_scheduled))
    parts.stack.push_async_callback(agenda.stop)
    library.refresh()

    async def follow_the_folder() -> None:
        while True:
            await parts.clock.sleep(_READ_FOLDER_EVERY_S)
            library.refresh()

    parts.spawn("routines", follow_the_folder())
    parts.spawn("schedule", _warm_up(parts))


def _shelf(parts: Parts, name: str, shape: type[ModelT]) -> Shelf[ModelT]:
    """With a damaged file, timers still work until the next restart."""
    try:
        shelf = Shelf(parts.settings.data / "schedule.db", name, shape)
    except StorageError as error:
        remedy = "Nothing scheduled will survive a restart until it is mended or moved away."
        parts.status.report("schedule", State.FAILED, str(error), remedy=remedy)
        shelf = Shelf(IN_MEMORY, name, shape)
    parts.stack.callback(shelf.close)
    return shelf


async def _warm_up(parts: Parts) -> None:
    """Compile the household's language now, which the first turn would otherwise wait for."""
    language = read_tag(parts.settings.language)[0]
    if language in LANGUAGES:
        await asyncio.to_thread(find_times, "", language, parts.clock.now())
        for book in (safety.BOOK, planning.BOOK, wording.BOOK, everyday.BOOK):
            await asyncio.to_thread(book.warm, language)
