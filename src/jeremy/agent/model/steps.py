"""The model picks one call for each part of a request, and code checks it and carries it out."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from jeremy.agent.model import forms
from jeremy.agent.model.case import Case
from jeremy.agent.model.devices import Devices
from jeremy.agent.model.moves import NO_MOVE, Move, grammar, read_move
from jeremy.agent.model.own_tools import MOST_TOOLS, own_move, relevant
from jeremy.agent.model.prompts import Prompts, instruction, labelled, message
from jeremy.agent.model.speaker import BOOK, Speaker
from jeremy.core.intent import Stakes
from jeremy.core.plan import Authority, Plan
from jeremy.core.ports import Runner
from jeremy.core.skill import Tool
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.models.llm import LanguageModel, complete

MAX_STEPS = 5
ATTEMPTS = 2
_LOGGER = logging.getLogger(__name__)


@dataclass
class Steps:
    """Nothing that the model writes here is spoken. The reply is made of the tools' results."""

    model: LanguageModel
    runner: Runner
    names: Names
    prompts: Prompts
    speaker: Speaker
    had_a_choice: bool = False  # Some call could have fitted.

    async def run(self, case: Case) -> bool:
        """Whether the model found anything to do. Nothing runs until every part is planned."""
        turn, texts = case.turn, [] if case.is_talk else list(case.parts())
        if len(texts) <= 1:
            plan = await self._plan(case)
        else:
            plan = await self._plan_parts(texts, turn)
        if plan is None:
            return False
        turn.conversation.last_intent = plan.reading.intent if plan.reading else None
        self.speaker.report(await self.runner.carry_out(plan, turn))
        return True

    async def _plan_parts(self, texts: Sequence[str], turn: Turn) -> Plan | None:
        """One plan, so that one question covers it. A part that is in doubt is left out."""
        plans: list[Plan] = []
        follows_a_command = True
        for text in texts[:MAX_STEPS]:
            part = turn.about(text, plans[-1].entity_ids if plans else ())
            case = Case.read(part, self.names)
            plan = await self._plan(case)
            # "Should I shut the window and turn on the heater" is a question to its end.
            is_asked = plan and (follows_a_command or _only_reads(plan))
            if plan and plan.calls and is_asked and not (plan.offer or mood.objection(plan, part)):
                plans.append(plan)
            follows_a_command &= case.commands
        if not plans:
            return None
        return replace(
            plans[-1],
            calls=tuple(call for plan in plans for call in plan.calls),
            reply=BOOK.say(turn.language, "not_all") if len(plans) < len(texts) else "",
            authority=Authority.TEMPLATE,  # Each part's words have passed the gate's test.
        )

    async def _plan(self, case: Case) -> Plan | None:
        """The user's own tools come first, as they do among the sentences."""
        own = [tool for tool in self.runner.tools() if tool.for_model]
        if tools := relevant(own, case.turn):
            # The same prompt every time, unless there are too many tools to list.
            listed = own if len(own) <= MOST_TOOLS else tools
            moves = [own_move(tool, case) for tool in tools]
            if plan := await self._choose("own", listed, moves, case.turn):
                return plan
        if case.is_talk:
            return None
        home = await Devices(self.names, self.runner, case).moves()
        home += self._forms(forms.HOME, case)
        schedule = self._forms(forms.SCHEDULE, case)
        if schedule and (not home or any(case.is_likeliest(f.kind) for f in forms.SCHEDULE)):
            return await self._choose("schedule", (), schedule, case.turn)
        return await self._choose("home", (), home, case.turn) if home else None

    def _forms(self, among: Sequence[forms.Form], case: Case) -> list[Move]:
        return [
            forms.form_move(form, case, self.runner)
            for form in among
            if case.may_be(form.kind)
            if form.kind.stakes is Stakes.READS or not case.turn.request.overheard
        ]

    async def _choose(
        self, specialist: str, tools: Sequence[Tool[Any]], moves: Sequence[Move], turn: Turn
    ) -> Plan | None:
        self.had_a_choice |= specialist != "own"
        allowed, fixed = [*moves, NO_MOVE], self.prompts.fixed(specialist, tools)
        devices = dict.fromkeys(filter(None, (move.device for move in moves)))
        request = message(labelled("devices", *devices), self.prompts.request(turn))
        for _ in range(ATTEMPTS):
            prompt = self.prompts.build(fixed, (), [request], schema=grammar(allowed))
            self.speaker.expect(self.model.wait_s(prompt))
            output = await complete(self.model, prompt)
            try:
                move, arguments = read_move(output, allowed)
                return await move.take(arguments)
            except ValueError:
                _LOGGER.info("The language model wrote something that is no valid call")
                request = message(request.content, instruction("retry"))
        return None


def _only_reads(plan: Plan) -> bool:
    return plan.reading is not None and plan.reading.intent.stakes is Stakes.READS
