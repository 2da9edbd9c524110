"""Runs the user's own tools, by their sentences or for the language model."""

import asyncio
import inspect
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jeremy.core.intent import Intent, Stakes
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook
from jeremy.skills.user_tools.loading import ToolError, UserTool, apart, locate

MAX_REPLY_CHARS = 1000
_BOOK = Phrasebook("user_tools")
_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class UseOwnTool(Intent):
    topic = "user_tools"
    stakes = Stakes.CHANGES
    name: str = ""
    call: Call | None = None


class UserToolsSkill(Skill):
    intents = (UseOwnTool,)

    def __init__(self, tools: Sequence[UserTool]) -> None:
        self._tools = tools

    def tools(self) -> Sequence[Tool[Any]]:
        return [
            Tool(
                each.name,
                each.call,
                partial(_run, each),
                Effect.READ if each.options.read_only else Effect.WRITE,
                private=not each.options.guests,
                confirm=each.options.confirm,
                for_model=True,
                timeout_s=each.options.timeout_s,
            )
            for each in self._tools
        ]

    async def plan(self, intent: UseOwnTool, turn: Turn) -> Plan | None:
        if (call := intent.call) is None:
            return None
        return Plan((call,), intent=intent.name, slots=call.model_dump(by_alias=True))


async def _run(tool: UserTool, call: Call, turn: Turn) -> Result:
    def work() -> str:
        value = tool.function(**call.model_dump(by_alias=True))
        value = asyncio.run(value) if inspect.iscoroutine(value) else value
        return "" if value is None else str(value).strip()

    name = tool.name.replace("_", " ")
    try:
        text = await apart(work)
    except ToolError as error:
        # Its message may repeat the arguments, which are what somebody said.
        cause = error.__cause__ or error
        place = locate(cause, Path(inspect.unwrap(tool.function).__code__.co_filename))
        _LOGGER.warning("%s: %s raised %s.", place, tool.name, type(cause).__name__)
        return Result(_BOOK.say(turn.language, "failed", name=name), ok=False)
    return Result(text[:MAX_REPLY_CHARS] or _BOOK.say(turn.language, "ran", name=name))
