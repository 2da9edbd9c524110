"""`/api/sensors`."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from aiohttp import web
from pydantic import BaseModel, Field

from jeremy.core.clock import Clock
from jeremy.doors.http.bodies import read_query
from jeremy.home.local.readings import WIRING, Readings
from jeremy.home.model import Entity, Home


class _Period(BaseModel):
    hours: float = Field(default=24, ge=0, le=31 * 24)


def routes(readings: Readings, local: Home, clock: Clock) -> list[web.RouteDef]:
    async def described(entity: Entity, hours: float) -> dict[str, Any]:
        now = clock.now()
        samples = await local.history(entity.id, now - timedelta(hours=hours), now) if hours else []
        return {
            "entity_id": entity.id,
            "name": entity.name,
            "state": entity.state,
            "unit": entity.attributes.get("unit_of_measurement"),
            "history": [[round(sample.at.timestamp()), sample.state] for sample in samples],
        }

    async def sensors(request: web.Request) -> web.Response:
        hours = read_query(request, _Period).hours
        return web.json_response(
            {
                "sensors": [asdict(summary) for summary in readings.summaries()],
                "entities": [await described(e, hours) for e in list(local.entities.values())],
                "temperature_unit": local.layout.temperature_unit,
                "wiring": WIRING,
            }
        )

    return [web.get("/api/sensors", sensors)]
