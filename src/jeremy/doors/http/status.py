"""`/api/status`, `/api/controls`, `/api/room`, and the routes that show past turns."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from importlib.metadata import version

from aiohttp import web
from pydantic import BaseModel, Field

from jeremy.agent.audience import Audience
from jeremy.agent.journal import Journal
from jeremy.core.controls import Controls, ControlValues
from jeremy.core.errors import UnavailableError
from jeremy.core.status import Report, Status
from jeremy.doors.http.bodies import read_json, read_query
from jeremy.doors.room import Room
from jeremy.settings import Settings


class _Page(BaseModel):
    limit: int = Field(default=50, ge=1, le=500)
    speaker: str | None = None


class _Talk(BaseModel):
    id: str


class _Switching(ControlValues, extra="forbid", frozen=True):
    pass


def status_routes(
    settings: Settings, status: Status, controls: Controls, checks: Callable[[], Iterable[Report]]
) -> list[web.RouteDef]:
    async def show(_: web.Request) -> web.Response:
        return web.json_response(
            {
                "status": status.overall,
                "version": version("jeremy-assistant"),
                "language": settings.language,
                "parts": [asdict(report) for report in (*status.reports.values(), *checks())],
                "controls": controls.values.model_dump(),
            }
        )

    async def switch(request: web.Request) -> web.Response:
        controls.set(**(await read_json(request, _Switching)).model_dump(exclude_unset=True))
        return web.json_response(controls.values.model_dump())

    return [web.get("/api/status", show), web.post("/api/controls", switch)]


def room_routes(room: Room | None) -> list[web.RouteDef]:
    async def show(_: web.Request) -> web.Response:
        if room is None:
            return web.json_response({"state": "off", "level": 0, "wake_word": None})
        return web.json_response(
            {"state": room.state, "level": room.level, "wake_word": room.wake_word}
        )

    async def test_speaker(_: web.Request) -> web.Response:
        if room is None:
            raise UnavailableError("The room's speaker is switched off by no_room.")
        await room.test_speaker()
        return web.json_response({})

    return [web.get("/api/room", show), web.post("/api/room/test", test_speaker)]


def turn_routes(journal: Journal) -> list[web.RouteDef]:
    async def show(request: web.Request) -> web.Response:
        page = read_query(request, _Page)
        turns = await journal.latest(page.limit, Audience(page.speaker))
        return web.json_response({"turns": [turn.model_dump(mode="json") for turn in turns]})

    async def conversation(request: web.Request) -> web.Response:
        exchanges = journal.exchanges(read_query(request, _Talk).id, Audience())
        said = [{"heard": each.heard, "reply": each.reply.text} for each in exchanges]
        return web.json_response({"exchanges": said})

    async def edition(_: web.Request) -> web.Response:
        """An open panel draws its words again when this changes."""
        return web.json_response({"edition": journal.edition})

    return [
        web.get("/api/turns", show),
        web.get("/api/conversation", conversation),
        web.get("/api/edition", edition),
    ]
