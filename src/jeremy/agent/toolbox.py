"""Runs a plan: through the gate, then call by call, each within its time limit."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jeremy.agent.dialogue import Dialogue
from jeremy.agent.gate import Gate, Verdict
from jeremy.agent.words import WORDS
from jeremy.core.errors import JeremyError
from jeremy.core.plan import Call, Outcome, Plan, Result
from jeremy.core.reply import HOUSEHOLD
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Step, Turn
from jeremy.language.text import join_sentences

_LOGGER = logging.getLogger(__name__)


class Toolbox:
    def __init__(self, gate: Gate, dialogue: Dialogue) -> None:
        self._gate = gate
        self._dialogue = dialogue
        self._by_call: dict[type[Call], Tool[Any]] = {}
        self._running: set[asyncio.Task[tuple[Result, ...]]] = set()

    def add(self, tools: Sequence[Tool[Any]]) -> None:
        self._by_call |= {tool.call: tool for tool in tools}

    def all(self) -> Sequence[Tool[Any]]:
        return tuple(self._by_call.values())

    def used_by(self, plan: Plan) -> list[Tool[Any]]:
        return [self._by_call[type(call)] for call in plan.calls]

    def judge(self, plan: Plan, turn: Turn) -> Verdict:
        return self._gate.judge(plan, self.used_by(plan), turn)

    async def carry_out(self, plan: Plan, turn: Turn) -> Outcome:
        turn.trace.add_origins(plan)
        verdict = self.judge(plan, turn)
        if verdict.refusal:
            turn.trace.refusal = verdict.refusal
            return Outcome(verdict.reply, declined=True)
        results: tuple[Result, ...] = ()
        asked = None
        if plan.offer:
            asked = self._dialogue.offer(plan, turn)
        elif verdict.sensitive and self._dialogue.confirms and not plan.confirmed:
            return self._dialogue.confirm(plan, verdict.sensitive, turn)
        else:
            turn.trace.confirmed = plan.confirmed
            results = await self._run(plan, turn)
            if plan.question:
                asked = self._dialogue.ask(plan.question, turn)
        said = [plan.reply, *(result.text for result in results), asked.reply if asked else ""]
        reply = join_sentences(dict.fromkeys(said), turn.language)
        return Outcome(reply, results, expects_answer=asked is not None, declined=plan.declined)

    async def finish(self) -> None:
        """Wait for the tools that outlived their turns."""
        if self._running:
            await asyncio.wait(self._running)

    async def _run(self, plan: Plan, turn: Turn) -> tuple[Result, ...]:
        """An interruption drops the reply, never half of a plan."""

        async def in_order() -> tuple[Result, ...]:
            return tuple([await self._call(call, turn) for call in plan.calls])

        task = asyncio.create_task(in_order())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return await asyncio.shield(task)

    async def _call(self, call: Call, turn: Turn) -> Result:
        tool = self._by_call[type(call)]
        try:
            async with asyncio.timeout(tool.timeout_s):
                result = await tool.run(call, turn)
        except TimeoutError:
            result = Result(WORDS.say(turn.language, "tool_slow"), ok=False)
        except JeremyError as error:
            _LOGGER.warning("%s: %s", tool.name, error)
            failed = WORDS.say(turn.language, "tool_failed") if turn.language == "zh" else ""
            result = Result(f"{failed}{error}", ok=False)
        except Exception:
            _LOGGER.exception("The tool %s failed", tool.name)
            result = Result(WORDS.say(turn.language, "tool_failed"), ok=False)
        if tool.private:
            result = replace(result, origin=result.origin | HOUSEHOLD)
        turn.trace.steps.append(Step(tool.name, call, result))
        turn.trace.told |= result.origin
        turn.trace.heard |= result.heard
        if result.actions:
            turn.conversation.entities = tuple({a.entity_id: None for a in turn.trace.actions})
        altered = result.ok and tool.effect is not Effect.READ and call.is_lasting()
        if altered or any(action.ok for action in result.actions):
            turn.conversation.undo = turn.trace.undo
            turn.conversation.take_back = turn.trace.take_back
        return result
