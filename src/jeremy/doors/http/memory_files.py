"""Routes that move memory in bulk: export, import, backups and Neo4j."""

import asyncio
import json
from dataclasses import asdict, replace

from aiohttp import web
from pydantic import Field

from jeremy.core.errors import BadInputError, JeremyError
from jeremy.doors.http.bodies import read_body, read_json, read_query, wanted_language
from jeremy.doors.http.memory import Body
from jeremy.language.messages import translate
from jeremy.memory.importing import MAX_EXPORT_BYTES, import_items, read_file
from jeremy.memory.keeper import Keeper
from jeremy.memory.model import Label

LINES = "application/x-ndjson"


class _Import(Body):
    name: str = Field(default="notes.md", max_length=255)
    speaker: Label | None = None
    dry_run: bool = False


class _Restore(Body):
    name: Label | None = None


class _Files:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def export(self, _: web.Request) -> web.Response:
        headers = {"Content-Disposition": 'attachment; filename="jeremy-memory.jsonl"'}
        content = await self._keeper.memory.export()
        return web.Response(body=content, content_type=LINES, headers=headers)

    async def take(self, request: web.Request) -> web.StreamResponse:
        asked, memory = read_query(request, _Import), self._keeper.memory
        items = await read_file(
            await read_body(request, MAX_EXPORT_BYTES), asked.name, asked.speaker
        )
        tallies = import_items(memory, items, dry_run=asked.dry_run)
        if request.headers.get("Accept") != LINES:
            return web.json_response(asdict([tally async for tally in tallies][-1]))
        response = web.StreamResponse(headers={"Content-Type": LINES})
        await response.prepare(request)
        try:
            async for tally in tallies:
                shown = asdict(tally if tally.done == tally.total else replace(tally, sample=[]))
                await response.write(f"{json.dumps(shown)}\n".encode())
        except JeremyError as error:
            cause = translate(str(error), wanted_language(request))
            await response.write(f"{json.dumps({'error': cause})}\n".encode())
        return response

    async def backups(self, _: web.Request) -> web.Response:
        backups, now = self._keeper.backups, self._keeper.clock.now()
        found = await asyncio.to_thread(backups.described)
        details = [
            asdict(each)
            | {
                "taken_at": each.taken_at.astimezone(now.tzinfo).isoformat(),
                "age_s": max(round((now - each.taken_at).total_seconds()), 0),
            }
            for each in found
        ]
        names = [each.name for each in reversed(found)]
        return web.json_response(
            {"folder": str(backups.folder), "backups": names, "details": details}
        )

    async def back_up(self, _: web.Request) -> web.Response:
        path = await self._keeper.memory.back_up()
        return web.json_response({"path": str(path), "name": path.name})

    async def restore(self, request: web.Request) -> web.Response:
        body = await read_json(request, _Restore)
        return web.json_response(asdict(await self._keeper.restore(body.name)))

    async def sync(self, _: web.Request) -> web.Response:
        memory = self._keeper.memory
        if not memory.sharing:
            raise BadInputError("This Jeremy was started without neo4j_url. Set it, and restart.")
        await memory.sharing.sync()
        return web.json_response(await memory.stats())


def file_routes(keeper: Keeper) -> list[web.RouteDef]:
    files = _Files(keeper)
    return [
        web.get("/api/memory/export", files.export),
        web.post("/api/memory/import", files.take),
        web.get("/api/memory/backups", files.backups),
        web.post("/api/memory/backups", files.back_up),
        web.post("/api/memory/restore", files.restore),
        web.post("/api/memory/sync", files.sync),
    ]
