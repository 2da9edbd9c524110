from dataclasses import dataclass

import pytest

from jeremy.core.intent import Intent, Reading
from jeremy.core.plan import Apply, Change, Plan, Result
from jeremy.core.request import Action
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.understanding.exact import Precedence


@dataclass(frozen=True)
class Proposal(Intent):
    topic = "control"
    text: str = ""


class Reckless(Skill):
    """Proposes whatever it is told to, as a faulty tier would."""

    intents = (Proposal,)
    precedence = Precedence.TEMPLATES

    def __init__(self, house):
        self.house, self.plans = house, {}
        house.parts.agent.add(self)
        house.parts.agent.add_parser(self)

    def on(self, text, *calls, **plan):
        """A call may be written as "lock.front_door unlock"."""
        changes = [self.change(call) for call in calls if isinstance(call, str)]
        others = [call for call in calls if not isinstance(call, str)]
        applied = [Apply(changes=changes)] if changes else []
        self.plans[text] = Plan((*applied, *others), **plan)

    @staticmethod
    def change(words, **data):
        entity_id, service = words.split()
        service = service if "." in service else f"{entity_id.partition('.')[0]}.{service}"
        return Change(entity_id=entity_id, service=service, data=data)

    def tools(self):
        return [Tool("apply", Apply, self.apply, Effect.HOME)]

    async def read(self, utterance, turn):
        return [Reading(Proposal(utterance.text))]

    async def plan(self, intent, turn):
        return self.plans.get(intent.text)

    def describe(self, intent, plan, turn):
        return intent.text

    async def apply(self, call, turn):
        undo = [
            self.change(f"{c.entity_id} turn_{self.house.state(c.entity_id)}") for c in call.changes
        ]
        for change in call.changes:
            await self.house.home.apply(change)
        actions = tuple(Action(c.entity_id, c.service, c.data, True) for c in call.changes)
        return Result("Done.", actions=actions, undo=tuple(undo))


@pytest.fixture
def reckless():
    return Reckless
