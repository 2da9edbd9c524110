"""Adds the routes for asking and for the status, and the panel."""

from functools import partial

from jeremy.app.checkup import check_machine
from jeremy.app.parts import Parts
from jeremy.doors.http import ask, panel
from jeremy.doors.http.status import room_routes, status_routes, turn_routes


async def attach(parts: Parts) -> None:
    settings = parts.settings
    parts.routes += [
        *ask.routes(parts.agent, parts.speech, settings.language),
        *status_routes(settings, parts.status, parts.controls, partial(check_machine, settings)),
        *room_routes(parts.room),
        *turn_routes(parts.journal),
        *panel.routes(),
    ]
