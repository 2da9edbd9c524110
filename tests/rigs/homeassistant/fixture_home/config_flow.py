"""Devices have to belong to a config entry."""

from homeassistant.config_entries import ConfigFlow


class Flow(ConfigFlow, domain="fixture_home"):
    async def async_step_import(self, _):
        return self.async_create_entry(title="Fixture home", data={})
