"""Routes to look through memory and put it right. `speaker` adds that person's private memories."""

from dataclasses import asdict
from datetime import timedelta
from typing import Annotated, Any, TypeVar

from aiohttp import web
from pydantic import Field

from jeremy.core.errors import BadInputError
from jeremy.doors.http.bodies import read_json, read_query
from jeremy.doors.http.memory import MAX_LIMIT, AnyCase, Body, Moment, brief
from jeremy.memory.browsing import add_name, search
from jeremy.memory.keeper import Keeper
from jeremy.memory.model import Content, Fact, Kind, Label, Node, Period, Record, Shard
from jeremy.memory.query import MAX_QUERY_CHARS
from jeremy.memory.reader import Subgraph

T = TypeVar("T")
_DETAILS = {"event", "private", "for_guests", "conversation_id", "source", "kept", "uses", "faded"}


class _Viewer(Body):
    speaker: Label | None = None


class _List(_Viewer):
    q: str = Field(default="", max_length=MAX_QUERY_CHARS)
    shard: Annotated[Shard | None, AnyCase] = None
    node: Label | None = None
    offset: int = Field(default=0, ge=0, le=10**9)
    limit: int = Field(default=50, ge=1, le=MAX_LIMIT)


class _Graph(_Viewer):
    kind: Kind | None = None
    limit: int = Field(default=40, ge=1, le=MAX_LIMIT)


class _Edit(_Viewer):
    content: Content | None = None
    for_guests: bool | None = None


class _Merge(_Viewer):
    keep: Label
    other: Label


class _Name(_Viewer):
    name: Label


class _Forget(_Viewer):
    ids: tuple[Label, ...] = ()
    since: Moment = None


def _record(record: Record) -> dict[str, Any]:
    period = record.extraction.period
    shown = brief(record) | record.model_dump(mode="json", include=_DETAILS)
    return shown | {"about": period.model_dump(mode="json") if period else None}


def _fact(fact: Fact) -> dict[str, Any]:
    shown = asdict(fact) | {
        "valid_from": fact.valid_from.isoformat(),
        "valid_to": fact.valid_to.isoformat() if fact.valid_to else None,
    }
    shown["private"] = bool(shown.pop("owner"))
    return shown


def _graph(graph: Subgraph) -> dict[str, Any]:
    stated = [
        {"from": f.subject.id, "to": f.object.id, "type": f.relation, "label": f.predicate}
        | {"fact": f.id, "weight": len(f.memory_ids)}
        for f in graph.facts
        if f.object
    ]
    joined = {frozenset((edge["from"], edge["to"])) for edge in stated}
    shared = [
        {"from": first, "to": second, "type": "MENTIONS", "label": "", "fact": None, "weight": n}
        for first, second, n in graph.together
        if frozenset((first, second)) not in joined
    ]
    nodes = [asdict(node) | {"memories": count} for node, count in graph.nodes.items()]
    return {"nodes": nodes, "edges": stated + shared, "total": graph.total}


def _found(value: T | None, what: str) -> T:
    if not value:
        raise web.HTTPNotFound(reason=f"Memory has no such {what}.")
    return value


class _Browser:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def memories(self, request: web.Request) -> web.Response:
        asked, memory = read_query(request, _List), self._keeper.memory
        viewer = asked.speaker
        filters: dict[str, Any] = {"shard": asked.shard}
        if asked.node:
            filters["node_id"] = _found(await memory.node(asked.node, viewer=viewer), "node").id
        named: list[Node] = []
        if asked.q.strip():
            if asked.node:
                raise BadInputError("Give q or node, not both.")
            found, named = await search(memory, asked.q, MAX_LIMIT, self._keeper.clock, viewer)
            found = [record for record in found if asked.shard in (None, record.shard)]
            total, records = len(found), found[asked.offset :][: asked.limit]
        else:
            total = await memory.count(viewer=viewer, **filters)
            records = await memory.page(
                viewer=viewer, offset=asked.offset, limit=asked.limit, **filters
            )
        shown = {"memories": [*map(_record, records)], "named": [*map(asdict, named)]}
        return web.json_response({"total": total} | shown)

    async def memory(self, request: web.Request) -> web.Response:
        memory, viewer = self._keeper.memory, read_query(request, _Viewer).speaker
        (record,) = _found(await memory.records([request.match_info["id"]], viewer=viewer), "id")
        nodes = await memory.nodes_of(record.id, viewer=viewer)
        facts = await memory.facts_of(record.id)
        derived = {"nodes": [*map(asdict, nodes)], "facts": [*map(_fact, facts)]}
        return web.json_response(_record(record) | derived)

    async def edit(self, request: web.Request) -> web.Response:
        memory, body = self._keeper.memory, await read_json(request, _Edit)
        (old,) = _found(await memory.records([request.match_info["id"]], viewer=body.speaker), "id")
        if body.content is None and body.for_guests is None:
            raise BadInputError("Give content, or for_guests.")
        new = await memory.edit(
            old.id, body.content, for_guests=body.for_guests, viewer=body.speaker
        )
        return web.json_response(_record(new))

    async def fact(self, request: web.Request) -> web.Response:
        memory, viewer = self._keeper.memory, read_query(request, _Viewer).speaker
        history = _found(await memory.history(request.match_info["id"], viewer=viewer), "fact")
        ids = [each for fact in history for each in fact.memory_ids][-MAX_LIMIT:]
        records = await memory.records(ids, viewer=viewer)
        return web.json_response(
            {"history": [*map(_fact, history)], "memories": [*map(_record, records)]}
        )

    async def graph(self, request: web.Request) -> web.Response:
        asked = read_query(request, _Graph)
        top = await self._keeper.memory.subgraph(
            asked.limit, kind=asked.kind, viewer=asked.speaker, history=False
        )
        return web.json_response(_graph(top))

    async def node(self, request: web.Request) -> web.Response:
        asked, memory = read_query(request, _Graph), self._keeper.memory
        viewer = asked.speaker
        node = _found(await memory.node(request.match_info["id"], viewer=viewer), "node")
        around = await memory.subgraph(asked.limit, around=node.id, kind=asked.kind, viewer=viewer)
        facts = await memory.facts(node.id, viewer=viewer, history=True)
        own = {"node": asdict(node), "facts": [*map(_fact, facts)]}
        return web.json_response(own | _graph(around))

    async def merge(self, request: web.Request) -> web.Response:
        body = await read_json(request, _Merge)
        node = await self._keeper.memory.merge(body.keep, body.other, viewer=body.speaker)
        return web.json_response(asdict(node))

    async def name(self, request: web.Request) -> web.Response:
        memory, body = self._keeper.memory, await read_json(request, _Name)
        node = _found(await memory.node(request.match_info["id"], viewer=body.speaker), "node")
        return web.json_response(asdict(await add_name(memory, node, body.name, body.speaker)))

    async def forget(self, request: web.Request) -> web.Response:
        body, period = await read_json(request, _Forget), None
        if body.since:
            if body.since.tzinfo is None:
                raise BadInputError("since: add the offset, as 2026-03-04T10:00:00+01:00")
            period = Period(start=body.since, end=self._keeper.clock.now() + timedelta(seconds=1))
        elif not body.ids:
            raise BadInputError("Give ids, or since.")
        count = await self._keeper.memory.forget(body.ids, period=period, viewer=body.speaker)
        return web.json_response({"forgotten": count})


def browsing_routes(keeper: Keeper) -> list[web.RouteDef]:
    browser = _Browser(keeper)
    return [
        web.get("/api/memory/memories", browser.memories),
        web.get("/api/memory/memories/{id}", browser.memory),
        web.put("/api/memory/memories/{id}", browser.edit),
        web.get("/api/memory/facts/{id}", browser.fact),
        web.get("/api/memory/graph", browser.graph),
        web.get("/api/memory/nodes/{id}", browser.node),
        web.post("/api/memory/nodes/{id}/names", browser.name),
        web.post("/api/memory/merge", browser.merge),
        web.post("/api/memory/forget", browser.forget),
    ]
