"""What every fixture entity shares."""

import asyncio
from copy import deepcopy
from typing import ClassVar

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity import Entity


class FixtureEntity(Entity):
    """`now` and `given` are its state and attributes, which `show` hands to Core's own class."""

    _attr_should_poll = False
    features = None  # The class of this domain's feature flags.
    fields: ClassVar = {}  # An attribute's name in Core's class, where that isn't the API's.

    def __init__(self, hass, start):
        self.hass = hass
        self.entity_id = self._attr_unique_id = start["id"]
        self._attr_name = start["name"]
        self._start, self._added = start, False
        self.reset()

    async def async_added_to_hass(self):
        await super().async_added_to_hass()
        self._added = True

    def reset(self):
        for key in getattr(self, "given", {}).keys() - self._start["attributes"].keys():
            setattr(self, f"_attr_{self.fields.get(key, key)}", None)
        self.now, self.given = self._start["state"], deepcopy(self._start["attributes"])
        self.calls = []
        self.set()

    def set(self, state=None, /, **given):
        self.now = state or self.now
        self.given |= given
        self._attr_available = self.now != "unavailable"
        for key, value in self.given.items():
            setattr(self, f"_attr_{self.fields.get(key, key)}", value)
        if self.features:
            self._attr_supported_features = self.features(self.given.get("supported_features", 0))
        if self._attr_available:
            self.show()
        if self._added:
            self.async_write_ha_state()

    def show(self):
        raise NotImplementedError

    async def act(self, state=None, /, **given):
        """What a service does."""
        self.calls.append({"state": state, **given})
        if self.given.get("fault") == "error":
            raise HomeAssistantError("The device didn't answer.")
        if self.given.get("fault") == "hang":
            await asyncio.sleep(8)
        else:
            self.set(state, **given)


def becomes(state):
    """A service method that only changes the state."""

    async def method(self, *_, **__):
        await self.act(state)

    return method


def sets(attribute):
    """A service method that stores its one argument."""

    async def method(self, *values, **named):
        await self.act(**{attribute: [*values, *named.values()][0]})

    return method
