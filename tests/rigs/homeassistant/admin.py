"""What a test does to Core from outside. It shares no code with Jeremy's client."""

import asyncio
import json
from collections import defaultdict
from itertools import count

from jeremy.home.fixture import read_state
from jeremy.home.simulation import Device

_FLOWS = "/api/config/config_entries/flow"


class CoreError(Exception):
    """Core refused a command."""


class Admin:
    def __init__(self, core, http, socket):
        self.core, self.http, self.socket = core, http, socket
        self._ids = count(1)
        self._messages = defaultdict(asyncio.Queue)

    async def __aenter__(self):
        await self.socket.receive_json()
        await self.socket.send_json({"type": "auth", "access_token": self.core.token})
        await self.socket.receive_json()
        self._reader = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *_):
        self._reader.cancel()
        await asyncio.wait([self._reader])

    async def command(self, kind, /, **fields):
        """The result of a websocket command."""
        number, result = await self._send(kind, fields)
        del self._messages[number]
        return result

    async def subscribe(self, kind, /, **fields):
        """A queue of the events that a command goes on to send."""
        number, _ = await self._send(kind, fields)
        return self._messages[number]

    async def call(self, service, /, *, response=False, **data):
        domain, name = service.split(".")
        result = await self.command(
            "call_service", domain=domain, service=name, service_data=data, return_response=response
        )
        return result.get("response")

    async def states(self):
        """Every state object, by entity id."""
        return {state["entity_id"]: state for state in await self.command("get_states")}

    async def state(self, entity_id):
        return (await self.states()).get(entity_id, {}).get("state")

    async def load(self, fixture, *, time_zone="UTC", temperature_unit="°C"):
        """Replace the whole home, with every entity exposed. Ids of areas are the fixture's.

        Core makes its own device ids: the result maps the fixture's to those.
        """
        home = fixture.model_dump(mode="json")
        for entity in home["entities"]:
            domain = entity["id"].partition(".")[0]
            device = Device.start(domain, entity["state"], entity["attributes"])
            entity.update(state=device.state, attributes=device.attributes)
        units = "metric" if temperature_unit == "°C" else "us_customary"
        await self.command(
            "config/core/update",
            time_zone=time_zone,
            unit_system=units,
            internal_url=self.core.url,  # With only loopback, it finds none to give a satellite.
        )
        return await self.command("fixture_home/load", home=home)

    async def reset(self):
        """Put every entity back as it was loaded."""
        await self.command("fixture_home/reset")

    async def set_state(self, entity_id, state=None, attributes=None):
        """Change an entity from outside, in the words of a fixture.

        The attribute `fault`, as `error` or `hang`, makes its services do that.
        """
        state, attributes = read_state(entity_id, state, attributes or {})
        attributes = json.loads(json.dumps(attributes, default=str))
        await self.command("fixture_home/set", entity_id=entity_id, state=state, given=attributes)

    async def calls(self, entity_id):
        """The data of each service call that has reached an entity since the last reset."""
        return await self.command("fixture_home/calls", entity_id=entity_id)

    async def automate(self, *automations):
        """Replace the automations."""
        (self.core.folder / "automations.yaml").write_text(json.dumps(automations))
        await self.call("automation.reload")

    async def add_wyoming(self, port):
        """The id of the new entry."""
        self.core.reach(port)
        return await self._add_integration("wyoming", {"host": "127.0.0.1", "port": port})

    async def add_mqtt(self, port):
        self.core.reach(port)
        other = {"set_client_cert": False, "set_ca_cert": "off", "transport": "tcp"}
        form = {"broker": "127.0.0.1", "port": port, "protocol": "5", "other_settings": other}
        return await self._add_integration("mqtt", form)

    async def confirm_discovered(self, name):
        """Add what this integration has discovered, and tell whether there was anything."""
        for flow in await self.command("config_entries/flow/progress"):
            if flow["handler"] == name:
                await self._finish_flow(flow, {})
                return True
        return False

    async def remove_integration(self, entry_id):
        async with self.http.delete(f"/api/config/config_entries/entry/{entry_id}") as response:
            response.raise_for_status()

    async def _add_integration(self, name, form):
        async with self.http.post(_FLOWS, json={"handler": name}) as response:
            return await self._finish_flow(await response.json(), form)

    async def _finish_flow(self, flow, form):
        async with self.http.post(f"{_FLOWS}/{flow['flow_id']}", json=form) as response:
            flow = await response.json()
        if flow.get("type") != "create_entry":
            raise CoreError(flow)
        return flow["result"]["entry_id"]

    async def _send(self, kind, fields):
        number = next(self._ids)
        await self.socket.send_json({"id": number, "type": kind, **fields})
        async with asyncio.timeout(120):
            answer = await self._messages[number].get()
        if not answer["success"]:
            raise CoreError(answer["error"])
        return number, answer["result"]

    async def _read(self):
        async for frame in self.socket:
            message = frame.json()
            self._messages[message["id"]].put_nowait(message.get("event", message))
