"""The loop: the model picks a call, code checks it and runs it, and the model sees the result."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from jeremy.agent.model.desk import Desk
from jeremy.agent.model.history import clip
from jeremy.agent.model.moves import NO_MOVE, Move, grammar, read_move
from jeremy.agent.model.prompts import Prompts, instruction, labelled, message
from jeremy.agent.model.reading import Reading
from jeremy.agent.model.speaker import Speaker
from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.turn import Turn
from jeremy.models.llm import LanguageModel, Message, complete

MAX_STEPS = 5
ATTEMPTS = 2
_RESULT_CHARS = 160
_LEFT_CHARS = 160
_LOGGER = logging.getLogger(__name__)


@dataclass
class Steps:
    """Nothing that the model writes here is spoken. The reply is made of the tools' results."""

    model: LanguageModel
    runner: Runner
    prompts: Prompts
    speaker: Speaker
    turn: Turn
    reading: Reading
    desk: Desk
    tool_moves: Sequence[Move]
    _made: list[str] = field(default_factory=list)
    _tools_run: int = 0

    async def run(self, fixed: tuple[Message, ...], request: Message) -> bool:
        """Whether the model found anything to do."""
        now = [request]
        while len(self._made) < MAX_STEPS and (moves := self._moves()):
            call, plan = await self._choose(fixed, now, moves)
            if not call:
                break
            self._made.append(call)
            result = ""
            if plan:
                outcome = await self.runner.carry_out(plan, self.turn)
                self.speaker.report(outcome)
                if outcome.expects_answer or outcome.declined:
                    return True
                result = labelled("result", clip(outcome.reply, _RESULT_CHARS))
            now += [Message("assistant", call), self._what_is_left(result)]
        await self._finish()
        return bool(self._made)

    def _what_is_left(self, result: str) -> Message:
        """A small model stops after one call unless the rest is put to it as a new request."""
        parts = [part.text for part in self.reading.parts if part not in self.desk.settled]
        left = ", ".join(parts[self._tools_run :])
        return message(result, labelled("devices", *self.desk.labels), clip(left, _LEFT_CHARS))

    def _moves(self) -> list[Move]:
        """Each part of the request earns one call of a tool, so a plain request takes one step."""
        wanted = len(self.reading.parts) - len(self.desk.settled) - self._tools_run
        return [*self.desk.moves(), *(self.tool_moves if wanted > 0 else ())]

    async def _choose(
        self, fixed: tuple[Message, ...], now: list[Message], moves: list[Move]
    ) -> tuple[str, Plan | None]:
        """The next call and its plan. There is none if it stops, repeats or can't comply."""
        allowed = [*moves, NO_MOVE]
        for _ in range(ATTEMPTS):
            prompt = self.prompts.build(fixed, (), now, schema=grammar(allowed))
            self.speaker.expect(self.model.wait_s(prompt))
            output = await complete(self.model, prompt)
            try:
                move, arguments = read_move(output, allowed)
                call = json.dumps({"tool": move.tool, **arguments}, ensure_ascii=False)
                if move is NO_MOVE or call in self._made:
                    break
                plan = move.take(arguments)
            except ValueError:
                _LOGGER.info("The language model wrote something that is no valid call")
                now = [*now[:-1], message(now[-1].content, instruction("retry"))]
                continue
            self._tools_run += move in self.tool_moves
            return call, plan
        return "", None

    async def _finish(self) -> None:
        """Make the changes, after owning up to any order that is being left out."""
        if self.desk.holds is False:
            self.speaker.tell("unmet")
            return
        parts = self.reading.parts
        orders = {part for part in parts if "verb" in part.cues} | self.desk.wanted
        if self._made and len(orders - self.desk.settled) > self._tools_run:
            self.speaker.tell("not_all")
        if plan := self.desk.change():
            self.speaker.report(await self.runner.carry_out(plan, self.turn))
