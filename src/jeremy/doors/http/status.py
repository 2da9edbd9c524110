"""`/api/status`, `/api/controls`, `/api/room`, and the routes that show past turns."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from importlib.metadata import version
from typing import Any

from aiohttp import web
from pydantic import BaseModel, Field

from jeremy.agent.audience import Audience
from jeremy.agent.journal import Journal
from jeremy.agent.records import TurnRecord
from jeremy.core.controls import Controls, ControlValues
from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.core.status import Report, Status
from jeremy.doors.http.bodies import read_json, read_query, wanted_language
from jeremy.doors.room import Room
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.names import Names
from jeremy.language.messages import translate
from jeremy.settings import Settings


class _Page(BaseModel):
    limit: int = Field(default=50, ge=1, le=500)
    speaker: str | None = None


class _Talk(BaseModel):
    id: str


class _Switching(ControlValues, extra="forbid", frozen=True):
    pass


def _report(report: Report, language: str) -> dict[str, Any]:
    return asdict(report) | {
        "detail": translate(report.detail, language),
        "remedy": translate(report.remedy, language),
    }


def _turn(record: TurnRecord, wording: ChangeWording) -> dict[str, Any]:
    def deeds(ok: bool) -> str:
        return wording.deed(
            Change(entity_id=action.entity_id, service=action.service, data=dict(action.data))
            for action in record.actions
            if action.ok is ok
        )

    return record.model_dump(mode="json") | {"done": deeds(True), "failed": deeds(False)}


def status_routes(
    settings: Settings, status: Status, controls: Controls, checks: Callable[[], Iterable[Report]]
) -> list[web.RouteDef]:
    async def show(request: web.Request) -> web.Response:
        reports = (*status.reports.values(), *checks())
        return web.json_response(
            {
                "status": status.overall,
                "version": version("jeremy-assistant"),
                "language": settings.language,
                "parts": [_report(report, wanted_language(request)) for report in reports],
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


def turn_routes(journal: Journal, names: Names) -> list[web.RouteDef]:
    async def show(request: web.Request) -> web.Response:
        page = read_query(request, _Page)
        turns = await journal.latest(page.limit, Audience(page.speaker))
        wording = ChangeWording(names, wanted_language(request))
        return web.json_response({"turns": [_turn(turn, wording) for turn in turns]})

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
