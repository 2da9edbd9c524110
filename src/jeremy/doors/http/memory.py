"""The `/memory/*` routes, through which other programs use the household's memory."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any

from aiohttp import web
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, ValidationError

from jeremy.core.errors import BadInputError, explain
from jeremy.doors.http.bodies import read_json
from jeremy.memory.keeper import Keeper
from jeremy.memory.model import Content, Draft, Label, Record, Shard, Source
from jeremy.memory.query import MAX_QUERY_CHARS
from jeremy.models.judge import Judge

MAX_LIMIT = 200
_USED = 3  # A caller is taken to have used this many of the best results.
_MAX_FADED_SHOWN = 1000


def _iso(value: object) -> object:
    """Pydantic would take "2026" as a count of seconds."""
    try:
        return datetime.fromisoformat(str(value).strip()) if value not in (None, "") else None
    except ValueError:
        raise ValueError("write it in ISO 8601, as 2026-03-04T10:00:00") from None


Moment = Annotated[datetime | None, BeforeValidator(_iso)]
AnyCase = BeforeValidator(
    lambda value: value.strip().lower() or None if isinstance(value, str) else value
)


class Body(BaseModel):
    """A misspelt `private` must be refused, not ignored."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class _Encode(Body):
    content: Content
    event: Label | None = None
    shard: Annotated[Shard | None, AnyCase] = None
    speaker: Label | None = None
    private: bool | None = False
    for_guests: bool | None = False
    said_at: Moment = None
    conversation_id: Label | None = None
    ref: str | None = None


class _Recall(Body):
    query: str = Field(max_length=MAX_QUERY_CHARS)
    limit: Annotated[StrictInt, Field(ge=1, le=MAX_LIMIT)] | None = None
    speaker: Label | None = None


def brief(record: Record) -> dict[str, Any]:
    shown = record.model_dump(mode="json", include={"id", "content", "shard", "speaker", "ref"})
    return shown | {"said_at": record.said_at.isoformat()}


def memory_routes(keeper: Keeper, find_judge: Callable[[], Judge | None]) -> list[web.RouteDef]:
    async def encode(request: web.Request) -> web.Response:
        given = (await read_json(request, _Encode)).model_dump(exclude_none=True)
        try:
            draft = Draft(**given, kept=True, source=Source.API)
        except ValidationError as error:
            raise BadInputError(explain(error)) from None
        return web.json_response({"id": (await keeper.memory.encode(draft)).id})

    async def recall(request: web.Request) -> web.Response:
        body = await read_json(request, _Recall)
        if not body.query.strip():
            raise BadInputError("query: it is empty")
        hits = await keeper.memory.recall(
            body.query,
            body.limit or 10,
            speaker=body.speaker,
            viewer=body.speaker,
            judge=find_judge(),
        )
        keeper.memory.use(hit.record.id for hit in hits[:_USED] if hit.score > hits[0].score * 0.7)
        return web.json_response({"memories": [brief(h.record) | {"score": h.score} for h in hits]})

    async def stats(_: web.Request) -> web.Response:
        return web.json_response(await keeper.memory.stats())

    async def decay(_: web.Request) -> web.Response:
        faded = [record.id for record in await keeper.memory.decay()]
        return web.json_response({"faded": len(faded), "ids": faded[:_MAX_FADED_SHOWN]})

    return [
        web.post("/memory/encode", encode),
        web.post("/memory/recall", recall),
        web.get("/memory/stats", stats),
        web.post("/memory/decay", decay),
    ]
