"""Adds the skills that read the home: its states and history, weather, calendars and lists."""

from jeremy.app.parts import Parts
from jeremy.skills.calendar.skill import Calendar
from jeremy.skills.lists.skill import Lists
from jeremy.skills.questions.skill import Questions
from jeremy.skills.weather.skill import Weather


async def attach(parts: Parts) -> None:
    parts.agent.add(Lists(parts.home, parts.agent))
    parts.agent.add(Weather(parts.home))
    parts.agent.add(Questions(parts.names))
    parts.agent.add(Calendar(parts.home))
