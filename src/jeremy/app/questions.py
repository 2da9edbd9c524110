"""Adds the skills that read the home."""

from jeremy.app.parts import Parts
from jeremy.skills.questions.skill import Questions


async def attach(parts: Parts) -> None:
    parts.agent.add(Questions(parts.names))
