"""Jeremy's place in Assist: making its pipeline, and telling what is amiss there."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from http import HTTPMethod
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.status import State, Status
from jeremy.home.client.link import Link
from jeremy.home.client.registry import READ_LIMIT_S, read_exposed
from jeremy.language.text import read_tag

_NAME = "Jeremy"  # As its Wyoming port calls itself.
_FLOWS = "config/config_entries/flow"
_CHECK_EVERY_S = 60
_SETTLE_S = 2  # The registries change in bursts while Home Assistant starts.
# Home Assistant doesn't expose these by itself, and Jeremy then seems not to know of them.
_UNEXPOSED = {
    "weather": "No weather is exposed, though Home Assistant has it.",
    "calendar": "No calendar is exposed, though Home Assistant has one.",
    "todo": "No list is exposed, though Home Assistant has one.",
}
Pipeline = Mapping[str, Any]


class Setup(StrEnum):
    UNKNOWN = "unknown"  # Home Assistant is down, or has no Assist.
    MISSING = "missing"
    BYPASSED = "bypassed"
    NOT_PREFERRED = "not_preferred"
    READY = "ready"


class Assist:
    """`address` is the host and port at which Home Assistant can reach Jeremy's Wyoming server."""

    def __init__(self, link: Link, status: Status, address: tuple[str, int], tag: str) -> None:
        self._link = link
        self._status = status
        self._address = address
        self._tag = tag
        self._engines: dict[str, str] | None = None  # Jeremy's entity ids there, by domain.
        self._setting_up = asyncio.Lock()

    async def keep_checking(self) -> None:
        changed = asyncio.Event()
        changed.set()
        self._link.configured.listen(lambda _: changed.set())
        while True:
            if changed.is_set():
                changed.clear()
                self._engines = None
                with suppress(UnavailableError):
                    await self._check_exposure()
            await self.check()
            await asyncio.sleep(_SETTLE_S)
            with suppress(TimeoutError):
                async with asyncio.timeout(_CHECK_EVERY_S):
                    await changed.wait()

    async def check(self) -> Setup:
        """It also brings the status up to date."""
        try:
            pipelines, preferred = await self._pipelines()
        except UnavailableError:
            return Setup.UNKNOWN
        if names := ", ".join(each["name"] for each in pipelines if each["prefer_local_intents"]):
            self._status.report(
                "assist",
                State.FAILED,
                f"The pipeline {names} handles commands locally, past Jeremy's confirmations.",
                remedy='Press Set up Assist, or switch off "Prefer handling commands locally".',
            )
            return Setup.BYPASSED
        if any(each["id"] == preferred for each in pipelines):
            self._status.report("assist", State.OK, "The preferred pipeline uses Jeremy.")
            return Setup.READY
        self._status.report(
            "assist",
            State.OFF,
            "The preferred pipeline doesn't use Jeremy, nor its confirmations.",
            remedy="Press Set up Assist, in the panel's Status.",
        )
        return Setup.NOT_PREFERRED if pipelines else Setup.MISSING

    async def set_up(self) -> None:
        """Do whichever steps are still to do, so that asking twice makes nothing twice."""
        async with self._setting_up:
            self._engines = None
            if not await self._own_engines():
                await self._add_integration()
                self._engines = None
            pipelines, preferred = await self._pipelines()
            for pipeline in pipelines:
                if pipeline["prefer_local_intents"]:
                    fields = {**pipeline, "prefer_local_intents": False}
                    await self._pipeline("update", pipeline_id=fields.pop("id"), **fields)
            ids = [each["id"] for each in pipelines] or [await self._create()]
            if preferred not in ids:
                await self._pipeline("set_preferred", pipeline_id=ids[0])

    async def _check_exposure(self) -> None:
        states = await self._link.command("get_states", READ_LIMIT_S)
        exposed = await read_exposed(self._link.check())
        hidden = {state["entity_id"].partition(".")[0] for state in states}
        hidden -= {entity_id.partition(".")[0] for entity_id in exposed}
        if detail := " ".join(text for domain, text in _UNEXPOSED.items() if domain in hidden):
            remedy = "Choose them under Settings → Voice assistants → Expose."
            # Not a failure: the household may want it so.
            self._status.report("exposure", State.OFF, detail, remedy=remedy)
        else:
            self._status.report("exposure", State.OK)

    async def _own_engines(self) -> dict[str, str]:
        if self._engines is None:
            entries = await self._link.command("config/entity_registry/list", READ_LIMIT_S)
            self._engines = {
                entry["entity_id"].partition(".")[0]: entry["entity_id"]
                for entry in entries
                if entry["platform"] == "wyoming" and entry["original_name"] == _NAME
            }
        return self._engines

    async def _pipelines(self) -> tuple[list[Pipeline], str]:
        """Those whose conversation agent is Jeremy, and the id of the preferred one of all."""
        listed = await self._pipeline("list")
        agent = (await self._own_engines()).get("conversation")
        own = [each for each in listed["pipelines"] if each["conversation_engine"] == agent]
        return own, listed["preferred_pipeline"]

    async def _add_integration(self) -> None:
        host, port = self._address
        flow, form = await self._discovered(), {}
        if flow is None:
            flow = await self._link.request(HTTPMethod.POST, _FLOWS, json={"handler": "wyoming"})
            form = {"host": host, "port": port}
        if flow:
            path = f"{_FLOWS}/{flow['flow_id']}"
            # Core tries for several seconds before it says that it can't connect.
            done = await self._link.request(HTTPMethod.POST, path, READ_LIMIT_S, json=form)
            if done["type"] == "create_entry" and done["title"] == _NAME:
                return
            if done["type"] == "create_entry":  # Something else answers there, on Core's machine.
                entry = f"config/config_entries/entry/{done['result']['entry_id']}"
                await self._link.request(HTTPMethod.DELETE, entry)
            elif form:
                await self._link.request(HTTPMethod.DELETE, path)
        raise UnavailableError(
            f"Home Assistant can't reach Jeremy at {host}, port {port}. Set wyoming_host to an"
            " address that it can reach, or add the Wyoming Protocol integration there by hand."
        )

    async def _discovered(self) -> Mapping[str, Any] | None:
        """The add-on's discovery, which would be offered still if Jeremy were added beside it."""
        flows: list[dict[str, Any]] = await self._link.command("config_entries/flow/progress")
        for flow in flows:
            name = flow["context"].get("title_placeholders", {}).get("name")
            if flow["handler"] == "wyoming" and name == _NAME:
                return flow
        return None

    async def _create(self) -> str:
        engines, language = await self._own_engines(), read_tag(self._tag)[0]
        listed = await self._link.command("conversation/agent/list", language=self._tag)
        agent = next((a for a in listed["agents"] if a["id"] == engines.get("conversation")), None)
        if agent is None:
            raise UnavailableError("Jeremy's Wyoming integration hasn't loaded. Try again.")
        hears, speaks = (language if engine in engines else None for engine in ("stt", "tts"))
        created = await self._pipeline(
            "create",
            name=_NAME,
            language=language,
            conversation_engine=agent["id"],
            conversation_language=next(iter(agent["supported_languages"]), language),
            stt_engine=engines.get("stt"),
            stt_language=hears,
            tts_engine=engines.get("tts"),
            tts_language=speaks,
            tts_voice=speaks,  # Each voice is named after its language.
            wake_word_entity=None,
            wake_word_id=None,
            prefer_local_intents=False,
        )
        return str(created["id"])

    async def _pipeline(self, command: str, /, **fields: Any) -> Any:
        return await self._link.command(f"assist_pipeline/pipeline/{command}", **fields)
