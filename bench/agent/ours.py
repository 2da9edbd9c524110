"""Jeremy with its first two tiers switched off, watched from outside."""

import json
import time
import uuid
from contextlib import aclosing

from jsonschema import Draft202012Validator

from bench.agent.judging import Attempt
from jeremy.agent.model.speaker import BOOK
from jeremy.core.request import Request, Route
from jeremy.core.skill import Effect

_PATIENCE_S = 600  # So that a busy machine changes the times, and not the answers.


class Ours:
    def __init__(self, house):
        self._agent = house.parts.agent
        self._agent.tiers = {Route.MODEL}
        self._thinker = self._agent.thinker
        self._thinker.deadline_s = _PATIENCE_S
        self._attempt = Attempt()
        self._stream, self._respond = self._thinker.model.stream, self._thinker.respond
        self._thinker.model.stream, self._thinker.respond = self._checked, self._traced

    async def settle_in(self):
        await self._thinker.warm_up()

    async def attempt(self, text, agree=False):
        attempt, started, conversation = Attempt(), time.perf_counter(), uuid.uuid4().hex
        self._attempt = attempt

        def heard(sentence):
            if attempt.first_sentence_s is None and sentence != BOOK.say("en", "one_moment"):
                attempt.first_sentence_s = time.perf_counter() - started
                attempt.first_sentence = sentence

        response = await self._agent.ask(Request(text, conversation_id=conversation), heard)
        if agree and response.expects_answer:
            response = await self._agent.ask(Request("yes", conversation_id=conversation))
        attempt.reply = response.reply
        attempt.wrote |= any(action.ok for action in response.actions)
        return attempt

    async def _traced(self, turn, say):
        outcome = await self._respond(turn, say)
        writing = {tool.name for tool in self._agent.tools() if tool.effect is Effect.WRITE}
        worked = [step for step in turn.trace.steps if step.result.ok]
        self._attempt.results += [step.result.text for step in worked]
        self._attempt.wrote |= any(step.tool in writing for step in worked)
        return outcome

    async def _checked(self, prompt):
        output = ""
        async with aclosing(self._stream(prompt)) as pieces:
            async for piece in pieces:
                output += piece
                yield piece
        if prompt.schema and not prompt.background:
            try:
                valid = Draft202012Validator(prompt.schema).is_valid(json.loads(output))
            except ValueError:
                valid = False
            self._attempt.malformed += not valid
