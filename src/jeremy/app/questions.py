"""Adds the skills that read the home: its states and history, weather, calendars and lists."""

import asyncio

from jeremy.app.parts import Parts
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.tokens import vocabulary
from jeremy.skills.calendar.editing import CalendarEditor
from jeremy.skills.calendar.skill import Calendar
from jeremy.skills.lists.editing import ListEditor
from jeremy.skills.lists.reading import ListReader
from jeremy.skills.questions.skill import Questions
from jeremy.skills.weather.skill import Weather


async def attach(parts: Parts) -> None:
    home, agent = parts.home, parts.agent
    agent.add(Weather(parts.names))
    agent.add(Questions(parts.names))
    agent.add(ListReader(home))
    agent.add(ListEditor(home, agent))
    agent.add(Calendar(home))
    agent.add(CalendarEditor(home, agent))
    parts.spawn("questions", asyncio.to_thread(_load_words))


def _load_words() -> None:
    """So that the first question doesn't wait for it."""
    for language in LANGUAGES:
        vocabulary("questions", language)
