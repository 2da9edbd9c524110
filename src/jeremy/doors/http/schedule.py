"""`/api/schedule` and `/api/routines`: listing and cancelling."""

from typing import Any

from aiohttp import web

from jeremy.core.locale import Locale
from jeremy.home.model import Home
from jeremy.skills.routines.library import Library
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.wording import Wording


def routes(agenda: Agenda, library: Library, home: Home) -> list[web.RouteDef]:
    def shown(entry: Entry) -> dict[str, Any]:
        now = agenda.clock.now()
        return {
            "id": entry.id,
            "kind": entry.kind,
            "text": Wording(home, now, Locale(entry.language, agenda.clock.region)).status(entry),
            "due": entry.due.astimezone(now.tzinfo).isoformat(timespec="seconds")
            if entry.due
            else None,
            "repeats": entry.repeat is not None or entry.standing,
        }

    async def list_entries(_: web.Request) -> web.Response:
        now = agenda.clock.now()
        entries = sorted(agenda.of_kind(*Kind), key=lambda e: (e.due is None, e.seconds_left(now)))
        return web.json_response({"entries": [shown(entry) for entry in entries]})

    async def cancel_entry(request: web.Request) -> web.Response:
        entry = agenda.entries.get(request.match_info["id"])
        if entry is None or entry.from_file:
            raise web.HTTPNotFound(reason="Nothing with that id is scheduled.")
        agenda.remove(entry.id)
        return web.json_response({"cancelled": entry.id})

    async def list_routines(_: web.Request) -> web.Response:
        library.refresh()
        routines = [
            {"source": library.source(routine)} | routine.model_dump(exclude_defaults=True)
            for routine in library.all()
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
        web.get("/api/routines", list_routines),
        web.delete("/api/routines/{name}", delete_routine),
    ]
