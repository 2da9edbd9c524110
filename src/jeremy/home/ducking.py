"""Turns the room's other players down while Jeremy listens and speaks."""

import asyncio
from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, cast

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.home.features import MediaFeature
from jeremy.home.model import Entity, Home, Layout, Sample, StateChange, of_domain

_DUCKED_SHARE = 0.3
_COARSEST_STEP = 0.07  # Some players round a volume to one of fifteen steps.
_RETRY_S = 5.0
_SET_VOLUME = "media_player.volume_set"
_STEP_VOLUME = ("media_player.volume_up", "media_player.volume_down")


@dataclass
class _Duck:
    usual: float
    restored: bool = False  # The player may not have reported it yet.

    @property
    def low(self) -> float:
        return round(self.usual * _DUCKED_SHARE, 2)

    def shows_in(self, entity: Entity) -> bool:
        level = entity.attributes.get("volume_level")
        leeway = min(_COARSEST_STEP, (self.usual - self.low) / 2)
        return level is not None and abs(level - self.low) <= leeway


class DuckingHome:
    """A `Home` whose ducked players show their usual volume, which "louder" has to start from."""

    def __init__(self, outer: Home) -> None:
        self.outer = outer
        self.state_changed = outer.state_changed
        self._ducks: dict[str, _Duck] = {}
        self._wanted = False
        self._changed = asyncio.Event()
        self._setting = asyncio.Lock()
        outer.state_changed.listen(self._reported)

    @property
    def entities(self) -> Mapping[str, Entity]:
        entities = self.outer.entities
        as_usual = {
            id_: replace(entity, attributes={**entity.attributes, "volume_level": duck.usual})
            for id_, duck in self._ducks.items()
            if (entity := entities.get(id_)) and duck.shows_in(entity)
        }
        if not as_usual:
            return entities
        return ChainMap(as_usual, cast(MutableMapping[str, Entity], entities))

    @property
    def layout(self) -> Layout:
        return self.outer.layout

    def problem(self, entity_id: str | None = None) -> str | None:
        return self.outer.problem(entity_id)

    async def apply(self, change: Change) -> None:
        """A volume that is asked for takes effect at once, and stays."""
        if change.service not in (_SET_VOLUME, *_STEP_VOLUME):
            await self.outer.apply(change)
            return
        async with self._setting:
            duck = self._ducks.get(change.entity_id)
            if duck and not duck.restored and change.service in _STEP_VOLUME:
                await self._set(change.entity_id, duck.usual)
            await self.outer.apply(change)
            self._ducks.pop(change.entity_id, None)

    async def fetch(self, entity_id: str, service: str, data: Mapping[str, Any]) -> Any:
        return await self.outer.fetch(entity_id, service, data)

    async def history(self, entity_id: str, start: datetime, end: datetime) -> Sequence[Sample]:
        return await self.outer.history(entity_id, start, end)

    def duck(self, ducked: bool) -> None:
        """It is done in the background, so that no turn waits for a player."""
        self._wanted = ducked
        self._changed.set()

    async def run(self, is_in_the_room: Callable[[Entity], bool]) -> None:
        try:
            while True:
                owed = not self._wanted and any(not d.restored for d in self._ducks.values())
                with suppress(TimeoutError):
                    async with asyncio.timeout(_RETRY_S if owed else None):
                        await self._changed.wait()
                self._changed.clear()
                async with self._setting:
                    await (self._lower(is_in_the_room) if self._wanted else self._restore())
        finally:
            await self._restore()

    async def _lower(self, is_in_the_room: Callable[[Entity], bool]) -> None:
        for player in of_domain(self, "media_player"):
            level = player.attributes.get("volume_level")
            can_duck = player.state == "playing" and player.supports(MediaFeature.VOLUME_SET)
            if level and can_duck and is_in_the_room(player):
                duck = self._ducks[player.id] = _Duck(level)
                with suppress(UnavailableError):
                    await self._set(player.id, duck.low)

    async def _restore(self) -> None:
        for entity_id, duck in tuple(self._ducks.items()):
            if not duck.restored:
                with suppress(UnavailableError):
                    await self._set(entity_id, duck.usual)
                    duck.restored = True

    def _reported(self, change: StateChange) -> None:
        """A player that leaves its ducked volume is back, or somebody has set another."""
        duck = self._ducks.get(change.new.id)
        level = change.new.attributes.get("volume_level")
        if duck is None or level is None or duck.shows_in(change.new):
            return
        if duck.restored or level != duck.usual:
            del self._ducks[change.new.id]

    async def _set(self, entity_id: str, level: float) -> None:
        data = {"volume_level": level}
        await self.outer.apply(Change(entity_id=entity_id, service=_SET_VOLUME, data=data))
