"""Adds the skills that read the home: its states and history, weather, calendars and lists."""

import asyncio

from jeremy.app.parts import Parts
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.tokens import vocabulary
from jeremy.skills.calendar.adding import AddEvents
from jeremy.skills.calendar.skill import Calendar, NoSuchEvent
from jeremy.skills.lists.skill import Lists
from jeremy.skills.questions.skill import Questions
from jeremy.skills.weather.skill import Weather


async def attach(parts: Parts) -> None:
    home, agent, calendar = parts.home, parts.agent, Calendar(parts.home)
    agent.add(Lists(home, agent))
    agent.add(Weather(parts.names))
    agent.add(Questions(parts.names))
    agent.add(calendar)
    agent.add(NoSuchEvent(calendar))
    agent.add(AddEvents(home, agent))
    parts.spawn("questions", asyncio.to_thread(_load_words))


def _load_words() -> None:
    """So that the first question doesn't wait for it."""
    for language in LANGUAGES:
        for topic in ("questions", "lists", "calendar"):
            vocabulary(topic, language)
