"""Chooses the home: a simulated one, Home Assistant, or none."""

import asyncio
from contextlib import suppress
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from jeremy.app.parts import Parts
from jeremy.core.status import State
from jeremy.home.ducking import DuckingHome
from jeremy.home.fixture import DEMO_HOME, read_fixture
from jeremy.home.identity import Identity
from jeremy.home.simulated import SimulatedHome
from jeremy.language.text import region_of

_FIRST_ANSWER_S = 3.0
_TEMPERATURE_UNITS = {"metric": "°C", "imperial": "°F", None: None}


async def attach(parts: Parts) -> None:
    await _choose(parts)
    if parts.settings.area and not parts.settings.no_room:
        parts.home = parts.ducking = DuckingHome(parts.home)


async def _choose(parts: Parts) -> None:
    settings = parts.settings
    path = settings.home or (DEMO_HOME if settings.demo else None)
    if settings.ha_url and not path:
        await _connect(parts, settings.ha_url)
        return
    parts.home = SimulatedHome(read_fixture(path) if path else None, parts.clock)
    if path:
        parts.status.report("home_assistant", State.OFF, "The home is simulated.")
    else:
        remedy = "Set ha_url and ha_token to control a home."
        parts.status.report("home_assistant", State.OFF, "Not connected.", remedy=remedy)


async def _connect(parts: Parts, url: str) -> None:
    # The client's HTTP stack is slow to import and large, so only those who use it pay.
    from jeremy.home.client.home import RealHome
    from jeremy.home.client.hub import RealHub
    from jeremy.home.client.link import CoreConfig, Link

    def follow_time_zone(config: CoreConfig) -> None:
        with suppress(ZoneInfoNotFoundError):
            parts.clock.zone = ZoneInfo(config.time_zone)

    def follow_country(config: CoreConfig) -> None:
        parts.clock.region = config.country

    settings = parts.settings
    token = settings.ha_token.get_secret_value() if settings.ha_token else ""
    unit = _TEMPERATURE_UNITS[settings.units]
    link = Link(url, token, parts.status, Identity.load(settings.data).owns, unit)
    if settings.time_zone is None:
        link.configured.listen(follow_time_zone)
    if region_of(settings.language) is None:
        link.configured.listen(follow_country)
    parts.home, parts.hub = RealHome(link), RealHub(link)
    parts.spawn("home_assistant", link.run())
    # The later parts want the rooms and the time zone, but can start without them.
    with suppress(TimeoutError):
        async with asyncio.timeout(_FIRST_ANSWER_S):
            await link.tried.wait()
