"""`/api/sensors`."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from aiohttp import web
from pydantic import BaseModel, Field

from jeremy.core.clock import Clock
from jeremy.doors.http.bodies import read_query, wanted_language
from jeremy.home.local.readings import WIRING, Readings
from jeremy.home.model import Entity, Home
from jeremy.language.messages import translate
from jeremy.language.phrasebook import Phrasebook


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
        hours, language = read_query(request, _Period).hours, wanted_language(request)
        found = [
            asdict(each) | {"problem": each.problem and translate(each.problem, language)}
            for each in readings.summaries()
        ]
        return web.json_response(
            {
                "sensors": found,
                "entities": [await described(e, hours) for e in list(local.entities.values())],
                "temperature_unit": local.layout.temperature_unit,
                "wiring": Phrasebook("messages").data(language).get("wiring", WIRING),
            }
        )

    return [web.get("/api/sensors", sensors)]
