"""Home Assistant, as a `Home`."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from http import HTTPMethod
from typing import Any

from jeremy.core.errors import SlowError, UnavailableError
from jeremy.core.plan import Change
from jeremy.home.client.link import Link
from jeremy.home.client.socket import LIMIT_S, RefusedError, Socket
from jeremy.home.media import BROWSE_SOURCES, LOCAL_MEDIA, SEARCH_SOURCES
from jeremy.home.model import Entity, Layout, Sample

# Core has no services for these, only commands of the websocket.
_COMMANDS = {
    "calendar.delete_event": "calendar/event/delete",
    "calendar.update_event": "calendar/event/update",
}
_ENDS = ("start", "end")
_ANNOUNCING_WITHIN_S = 1.5
_REMOTE_SEARCH_S = 1.2


class RealHome:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.state_changed = link.mirror.state_changed

    @property
    def entities(self) -> Mapping[str, Entity]:
        return self._link.mirror.entities

    @property
    def layout(self) -> Layout:
        return self._link.mirror.layout

    def problem(self, entity_id: str | None = None) -> str | None:
        return self._link.problem

    async def apply(self, change: Change) -> None:
        if command := _COMMANDS.get(change.service):
            fields: dict[str, Any] = {**change.data, "entity_id": change.entity_id}
            await self._reach(change.entity_id).command(command, **fields)
            return
        if change.service == "assist_satellite.announce":
            # The service answers only when the satellite has finished speaking.
            with suppress(SlowError):
                await self._call(
                    change.entity_id, change.service, change.data, limit_s=_ANNOUNCING_WITHIN_S
                )
            return
        data = self._link.mirror.thermostats.sent(change.entity_id, change.data)
        await self._call(change.entity_id, change.service, data)

    async def fetch(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
        if service == "calendar.list_events":
            return {"events": await self._list_events(entity_id, data)}
        if service == SEARCH_SOURCES:
            return {"result": await self._search_sources(data["search_query"])}
        if service == BROWSE_SOURCES:
            return await self._link.command("media_source/browse_media", **data)
        result = await self._call(entity_id, service, data, response=True)
        return result["response"][entity_id]

    async def history(self, entity_id: str, start: datetime, end: datetime) -> Sequence[Sample]:
        if entity_id not in self.entities:
            self._link.check()
            return []
        histories = await self._link.command(
            "history/history_during_period",
            start_time=start.isoformat(),
            end_time=end.isoformat(),
            entity_ids=[entity_id],
            minimal_response=True,
            no_attributes=True,
        )
        samples: list[Sample] = []
        for row in histories.get(entity_id, ()):
            # A thermostat has a row for each change of an attribute too.
            if not samples or samples[-1].state != row["s"]:
                at = datetime.fromtimestamp(row.get("lc", row["lu"]), UTC)
                samples.append(Sample(max(at, start).astimezone(start.tzinfo), row["s"]))
        return samples

    async def _list_events(self, entity_id: str, data: Mapping[str, Any]) -> list[Any]:
        self._reach(entity_id)
        period = {end: data[f"{end}_date_time"] for end in _ENDS}
        events = await self._link.request(HTTPMethod.GET, f"calendars/{entity_id}", params=period)
        return [
            event | {end: event[end].get("dateTime") or event[end]["date"] for end in _ENDS}
            for event in events or ()
        ]

    async def _search_sources(self, query: str) -> list[Any]:
        """Core searches one source at a time. Most have no search, and some are far away."""

        async def search(source: Mapping[str, Any]) -> list[Any]:
            try:
                found = await self._link.command(
                    "media_source/search_media",
                    LIMIT_S if source["media_content_id"] == LOCAL_MEDIA else _REMOTE_SEARCH_S,
                    media_content_id=source["media_content_id"],
                    search_query=query,
                )
            except (RefusedError, SlowError):
                return []
            return list(found["result"])

        root = await self._link.command("media_source/browse_media")
        results = await asyncio.gather(*map(search, root["children"]))
        return [item for items in results for item in items]

    def _reach(self, entity_id: str) -> Socket:
        socket = self._link.check()
        # Home Assistant ignores exposure here, and reports success for a device that is away.
        entity = self.entities.get(entity_id)
        if entity is None or not entity.available:
            raise UnavailableError(f"{entity.name if entity else entity_id} is unavailable.")
        return socket

    async def _call(
        self,
        entity_id: str,
        service: str,
        data: Mapping[str, Any],
        *,
        response: bool = False,
        limit_s: float = LIMIT_S,
    ) -> Any:
        domain, _, name = service.partition(".")
        return await self._reach(entity_id).command(
            "call_service",
            limit_s,
            domain=domain,
            service=name,
            target={"entity_id": entity_id},
            service_data={
                key: value.isoformat() if isinstance(value, datetime) else value
                for key, value in data.items()
            },
            return_response=response,
        )
