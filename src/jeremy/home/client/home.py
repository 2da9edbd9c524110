"""Home Assistant, as a `Home`."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.home.client.link import Link
from jeremy.home.model import Entity, Layout, Sample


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
        data = self._link.mirror.thermostats.sent(change.entity_id, change.data)
        await self._call(change.entity_id, change.service, data, response=False)

    async def fetch(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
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

    async def _call(
        self, entity_id: str, service: str, data: Mapping[str, Any], *, response: bool
    ) -> Any:
        socket = self._link.check()
        # Home Assistant ignores exposure here, and reports success for a device that is away.
        entity = self.entities.get(entity_id)
        if entity is None or not entity.available:
            raise UnavailableError(f"{entity.name if entity else entity_id} is unavailable.")
        domain, _, name = service.partition(".")
        return await socket.command(
            "call_service",
            domain=domain,
            service=name,
            target={"entity_id": entity_id},
            service_data={
                key: value.isoformat() if isinstance(value, datetime) else value
                for key, value in data.items()
            },
            return_response=response,
        )
