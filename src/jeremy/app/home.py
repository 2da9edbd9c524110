"""Chooses the home."""

from jeremy.app.parts import Parts
from jeremy.home.fixture import DEMO_HOME, read_fixture
from jeremy.home.simulated import SimulatedHome


async def attach(parts: Parts) -> None:
    path = parts.settings.home or (DEMO_HOME if parts.settings.demo else None)
    parts.home = SimulatedHome(read_fixture(path) if path else None, parts.clock)
