"""Adds the routes for asking and for the status, and the panel."""

import socket
from functools import partial
from typing import TYPE_CHECKING

from jeremy.app.checkup import check_machine
from jeremy.app.parts import Parts
from jeremy.doors.http import ask, assist, panel
from jeremy.doors.http.status import room_routes, status_routes, turn_routes

if TYPE_CHECKING:
    from jeremy.home.client.assist import Assist


async def attach(parts: Parts) -> None:
    settings = parts.settings
    parts.routes += [
        *ask.routes(parts.agent, parts.speech, settings.language),
        *status_routes(settings, parts.status, parts.controls, partial(check_machine, settings)),
        *room_routes(parts.room),
        *turn_routes(parts.journal, parts.names),
        *panel.routes(settings.language, parts.clock, parts.access),
        *assist.routes(_assist(parts)),
    ]


def _assist(parts: Parts) -> "Assist | None":
    if not (parts.hub and parts.wyoming_port):
        return None
    from jeremy.home.client.assist import Assist  # It brings the client's HTTP stack.

    host = parts.settings.wyoming_host
    address = (socket.gethostname() if host in ("0.0.0.0", "::") else host), parts.wyoming_port
    found = Assist(parts.hub.link, parts.status, address, parts.settings.language)
    parts.spawn("assist", found.keep_checking())
    return found
