"""A Home Assistant integration, for tests, that makes the rooms and devices of a fixture.

It runs in Core's Python, and is driven by the websocket commands `fixture_home/*`.
"""

import logging
import os
from datetime import timedelta
from pathlib import Path

import probatio

from homeassistant.components import websocket_api
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.http import HomeAssistantView
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry
from homeassistant.helpers.entity_component import DATA_INSTANCES, EntityComponent
from homeassistant.helpers.storage import Store
from homeassistant.setup import async_setup_component

from .entities import KINDS, Plain

DOMAIN = "fixture_home"


class FixtureHome:
    def __init__(self, hass, entry):
        self.hass, self.entry = hass, entry
        self.saved = Store(hass, 1, DOMAIN)
        self.entities = {}

    async def load(self, home):
        await self._clear()
        await self.saved.async_save(home)
        self._add_areas(home["areas"])
        await self.hass.async_add_executor_job(self._add_media, home["media"])
        devices = {device["id"]: self._add_device(device) for device in home["devices"]}
        for given in home["entities"]:
            await self._add_entity(given, devices.get(given["device"]))
        return devices

    async def reset(self):
        for entity in self.entities.values():
            entity.reset()

    async def set(self, entity_id, state, given):
        self.entities[entity_id].set(state, **given)

    async def calls(self, entity_id):
        return self.entities[entity_id].calls

    async def set_up(self, domain, config):
        return await async_setup_component(self.hass, domain, {domain: config})

    async def _clear(self):
        entities, devices = (
            entity_registry.async_get(self.hass),
            device_registry.async_get(self.hass),
        )
        for entity in self.entities.values():
            await entity.async_remove(force_remove=True)
            entities.async_remove(entity.entity_id)
        self.entities.clear()
        for device in device_registry.async_entries_for_config_entry(devices, self.entry.entry_id):
            devices.async_remove_device(device.id)
        areas, floors = area_registry.async_get(self.hass), floor_registry.async_get(self.hass)
        for area_id in list(areas.areas):
            areas.async_delete(area_id)
        for floor_id in list(floors.floors):
            floors.async_delete(floor_id)

    def _add_areas(self, given):
        areas, floors = area_registry.async_get(self.hass), floor_registry.async_get(self.hass)
        for area in given:
            floor = area["floor"] and (
                floors.async_get_floor_by_name(area["floor"]) or floors.async_create(area["floor"])
            )
            # An area's id is made from its first name.
            areas.async_update(
                areas.async_create(area["id"]).id,
                name=area["name"],
                aliases=set(area["aliases"]),
                floor_id=floor and floor.floor_id,
            )

    def _add_media(self, names):
        """The files are empty."""
        for path in (Path(self.hass.config.media_dirs["local"], name) for name in names):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()

    def _add_device(self, given):
        devices = device_registry.async_get(self.hass)
        device = devices.async_get_or_create(
            config_entry_id=self.entry.entry_id,
            identifiers={(DOMAIN, given["id"])},
            name=given["name"],
        )
        devices.async_update_device(device.id, area_id=given["area"])
        return device.id

    async def _add_entity(self, given, device_id):
        domain = given["id"].partition(".")[0]
        components = self.hass.data[DATA_INSTANCES]
        if domain in KINDS:
            await async_setup_component(self.hass, domain, {})
        component = components.get(domain) or EntityComponent(
            logging.getLogger(__name__), domain, self.hass
        )
        entity = self.entities[given["id"]] = KINDS.get(domain, Plain)(self.hass, given)
        await component.async_add_entities([entity])
        area_id = given["area"]
        device = device_id and device_registry.async_get(self.hass).async_get(device_id)
        if device and area_id in (None, device.area_id):
            area_id = None
        elif device and device.name.lower() == given["name"].lower():
            device_id = None  # Core won't put an entity that is its device in another room.
        entity_registry.async_get(self.hass).async_update_entity(
            entity.entity_id,
            aliases=[given["name"], *given["aliases"]],
            area_id=area_id,
            device_id=device_id,
        )
        async_expose_entity(self.hass, "conversation", entity.entity_id, True)


class TokenView(HomeAssistantView):
    url = "/api/fixture_home/token"
    name = "api:fixture_home:token"

    async def post(self, request):
        auth = request.app["hass"].auth
        user = request["hass_user"]
        if "ordinary" in request.query:
            user = await auth.async_create_user("Lodger", group_ids=["system-users"])
        refresh = await auth.async_create_refresh_token(
            user,
            client_name="Jeremy",
            token_type="long_lived_access_token",
            access_token_expiration=timedelta(days=1),
        )
        return self.json(auth.async_create_access_token(refresh))


async def async_setup(hass, _):
    # Standard input closes when the test run dies, however it dies.
    hass.loop.add_reader(0, os._exit, 1)
    hass.http.register_view(TokenView)
    hass.config.media_dirs["local"] = hass.config.path("media")  # In a container, it is /media.
    if not hass.config_entries.async_entries(DOMAIN):
        flow = hass.config_entries.flow.async_init(DOMAIN, context={"source": "import"}, data={})
        hass.async_create_task(flow)
    return True


async def async_setup_entry(hass, entry):
    home = FixtureHome(hass, entry)
    if saved := await home.saved.async_load():
        await home.load(saved)

    @websocket_api.async_response
    async def serve(_, connection, message):
        fields = dict(message)
        number, method = fields.pop("id"), fields.pop("type").partition("/")[2]
        connection.send_result(number, await getattr(home, method)(**fields))

    for method in ("load", "reset", "set", "calls", "set_up"):
        anything = probatio.Schema({}, extra=probatio.ALLOW_EXTRA)
        websocket_api.async_register_command(hass, f"{DOMAIN}/{method}", serve, anything)
    return True
