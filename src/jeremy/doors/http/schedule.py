"""`/api/schedule`, `/api/notices` and `/api/routines`: listing and cancelling."""

from typing import Any

from aiohttp import web

from jeremy.core.locale import Locale
from jeremy.doors.http.bodies import wanted_language
from jeremy.home.model import Home
from jeremy.language.text import detect
from jeremy.skills.routines.library import Library
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.wording import Wording


def routes(agenda: Agenda, library: Library, home: Home) -> list[web.RouteDef]:
    def shown(entry: Entry, language: str) -> dict[str, Any]:
        now = agenda.clock.now()
        return {
            "id": entry.id,
            "kind": entry.kind,
            "text": Wording(home, now, Locale(language, agenda.clock.region)).status(entry),
            "due": entry.due.astimezone(now.tzinfo).isoformat(timespec="seconds")
            if entry.due
            else None,
            "repeats": entry.repeat is not None or entry.standing,
        }

    async def list_entries(request: web.Request) -> web.Response:
        now = agenda.clock.now()
        entries = sorted(agenda.of_kind(*Kind), key=lambda e: (e.due is None, e.seconds_left(now)))
        language = wanted_language(request)
        return web.json_response({"entries": [shown(entry, language) for entry in entries]})

    async def list_notices(_: web.Request) -> web.Response:
        """What came due, and no speaker could say."""
        notices = [
            {"id": entry.id, "text": entry.label, "due": (entry.due or entry.set_at).isoformat()}
            for entry in agenda.of_kind(Kind.NOTICE)
        ]
        return web.json_response({"notices": notices})

    async def cancel_entry(request: web.Request) -> web.Response:
        entry = agenda.entries.get(request.match_info["id"])
        if entry is None or entry.from_file:
            raise web.HTTPNotFound(reason="Nothing with that id is scheduled.")
        agenda.remove(entry.id)
        return web.json_response({"cancelled": entry.id})

    async def list_routines(request: web.Request) -> web.Response:
        library.refresh()
        routines = [
            {"source": library.source(routine)} | routine.model_dump(exclude_defaults=True)
            for routine in library.all()
            if library.source(routine) != "example"
            or detect(routine.name, "en") == wanted_language(request)
        ]
        return web.json_response({"routines": routines})

    async def delete_routine(request: web.Request) -> web.Response:
        routine = library.find(request.match_info["name"])
        if routine is None:
            raise web.HTTPNotFound(reason="There is no routine of that name.")
        if library.source(routine) != "voice":
            raise web.HTTPConflict(reason="Only a routine taught by voice can be deleted here.")
        library.delete(routine)
        return web.json_response({"deleted": routine.name})

    return [
        web.get("/api/schedule", list_entries),
        web.delete("/api/schedule/{id}", cancel_entry),
        web.get("/api/notices", list_notices),
        web.get("/api/routines", list_routines),
        web.delete("/api/routines/{name}", delete_routine),
    ]
