"""Adds the skills that read the home: its states and history, weather, calendars and lists."""

from jeremy.app.parts import Parts
from jeremy.core.plan import Call, Plan
from jeremy.core.turn import Turn
from jeremy.home.model import Period
from jeremy.language.slots import When
from jeremy.skills.calendar.editing import CalendarEditor
from jeremy.skills.calendar.skill import Calendar
from jeremy.skills.lists.editing import ListEditor
from jeremy.skills.lists.reading import ListReader
from jeremy.skills.questions.likeness import Likeness
from jeremy.skills.questions.skill import Questions
from jeremy.skills.schedule.intents import SetReminder
from jeremy.skills.schedule.setting import plan_reminder
from jeremy.skills.weather.skill import Weather


async def attach(parts: Parts) -> None:
    home, agent = parts.home, parts.agent

    async def remembered(period: Period, turn: Turn) -> Call | None:
        return await parts.recollection.plans_during(period, turn) if parts.recollection else None

    def remind(task: str, when: When, turn: Turn) -> Plan | None:
        plan = plan_reminder(SetReminder(when, task=task), turn) if parts.agenda else None
        return plan if isinstance(plan, Plan) and plan.calls else None

    likeness = Likeness(lambda: parts.memory.embedder if parts.memory else None)
    agent.add(Weather(parts.names))
    agent.add(Questions(parts.names, likeness))
    agent.add(ListReader(home))
    agent.add(ListEditor(home, agent))
    agent.add(Calendar(home, remembered))
    agent.add(CalendarEditor(home, agent, remind))
