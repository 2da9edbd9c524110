"""What Home Assistant offers beside its entities."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from http import HTTPMethod
from typing import Any

from jeremy.core.errors import SlowError, UnavailableError
from jeremy.home.client.link import Link
from jeremy.home.client.sentences import CoreSentences
from jeremy.home.client.socket import LIMIT_S

_STARTS_WITHIN_S = 1.5


class RealHub:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.sentences = CoreSentences(link)

    async def refresh(self) -> None:
        """Return once the copy holds everything that had happened before this call."""
        await self.link.refresh()

    async def fire_event(self, event_type: str, data: Mapping[str, Any]) -> None:
        await self.link.command("fire_event", event_type=event_type, event_data=dict(data))

    async def notify(self, title: str, message: str) -> None:
        await self._call("persistent_notification", "create", {"title": title, "message": message})

    async def announce(self, device_id: str, message: str) -> None:
        found = await self.link.command("extract_from_target", target={"device_id": [device_id]})
        for entity_id in sorted(found["referenced_entities"]):
            if entity_id.startswith("assist_satellite.") and await self._is_available(entity_id):
                # The service answers only when the satellite has finished speaking.
                with suppress(SlowError):
                    data = {"entity_id": entity_id, "message": message}
                    await self._call("assist_satellite", "announce", data, _STARTS_WITHIN_S)
                return
        raise UnavailableError("That device has no satellite that can speak now.")

    async def speak(self, player_id: str, message: str) -> None:
        """On a media player, with Jeremy's voice alone: another might send the words to a cloud."""
        voices = [
            entry["entity_id"]
            for entry in await self.link.command("config/entity_registry/list")
            if (entry["platform"], entry["original_name"]) == ("wyoming", "Jeremy")
            and entry["entity_id"].startswith("tts.")
        ]
        if not voices:
            raise UnavailableError("Add Jeremy's Wyoming integration to Home Assistant.")
        for entity_id in (voices[0], player_id):
            if not await self._is_available(entity_id):
                raise UnavailableError(f"{entity_id} is missing or unavailable.")
        data = {"entity_id": voices[0], "media_player_entity_id": player_id, "message": message}
        with suppress(SlowError):  # Some players answer only when they have finished.
            await self._call("tts", "speak", data | {"cache": False}, _STARTS_WITHIN_S)

    async def errors(self) -> Sequence[str]:
        return [
            f"{entry['name']}: {' '.join(entry['message'][-1].split())}"
            for entry in await self.link.command("system_log/list")
            if entry["level"] in ("ERROR", "CRITICAL")
        ]

    async def registered(self) -> Mapping[str, str]:
        """The ids of the entities that came through MQTT, by unique id."""
        entries = await self.link.command("config/entity_registry/list")
        return {e["unique_id"]: e["entity_id"] for e in entries if e["platform"] == "mqtt"}

    async def enabled(self) -> frozenset[str]:
        """The unique ids of the entities that came through MQTT and aren't disabled."""
        entries = await self.link.command("config/entity_registry/list")
        return frozenset(
            e["unique_id"] for e in entries if e["platform"] == "mqtt" and not e["disabled_by"]
        )

    async def marks(self, attribute: str) -> Mapping[str, object]:
        """Every entity that has a state, with its value of this attribute, or None."""
        states = await self.link.command("get_states")
        return {state["entity_id"]: state["attributes"].get(attribute) for state in states}

    async def set_state(self, entity_id: str, state: str, attributes: Mapping[str, Any]) -> None:
        body = {"state": state, "attributes": dict(attributes)}
        await self.link.request(HTTPMethod.POST, f"states/{entity_id}", json=body)

    async def remove_state(self, entity_id: str) -> None:
        await self.link.request(HTTPMethod.DELETE, f"states/{entity_id}")

    async def _is_available(self, entity_id: str) -> bool:
        state = await self.link.request(HTTPMethod.GET, f"states/{entity_id}")
        return state is not None and state["state"] != "unavailable"

    async def _call(
        self, domain: str, service: str, data: Mapping[str, Any], limit_s: float = LIMIT_S
    ) -> None:
        await self.link.command(
            "call_service", limit_s, domain=domain, service=service, service_data=data
        )
