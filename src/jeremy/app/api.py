"""Adds the routes for asking, and the panel."""

from jeremy.app.parts import Parts
from jeremy.doors.http import ask


async def attach(parts: Parts) -> None:
    parts.routes += ask.routes(parts.agent, getattr(parts, "speech", None), parts.settings.language)
