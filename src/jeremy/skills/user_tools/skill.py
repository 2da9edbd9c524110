"""Runs the user's own tools, by their sentences or for the language model."""

import asyncio
import inspect
import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from hassil import RecognizeResult, recognize_best
from pydantic import ValidationError

from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Rank, Skill, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.numbers import parse_number
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import tidy
from jeremy.skills.user_tools.loading import ToolError, UserTool, apart, locate

MAX_REPLY_CHARS = 1000
_BOOK = Phrasebook("user_tools")
_LOGGER = logging.getLogger(__name__)


class UserToolsSkill(Skill):
    rank = Rank.CUSTOM
    languages = None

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
                specialist=Specialist.CHAT,
                timeout_s=each.options.timeout_s,
            )
            for each in self._tools
        ]

    async def match(self, turn: Turn) -> Plan | None:
        text, polite = tidy(turn.text), _BOOK.data(turn.language)["polite"]
        for tool in self._tools:
            for template in tool.sentences:
                found = recognize_best(text, template)
                found = found or recognize_best(text, template, skip_words=polite)
                if found and (call := _call(tool, found, turn)):
                    return Plan((call,), intent=tool.name, slots=call.model_dump(by_alias=True))
        return None


def _call(tool: UserTool, found: RecognizeResult, turn: Turn) -> Call | None:
    """None if the words in a slot aren't of its type, or take the command back or put it off."""
    values: dict[str, Any] = {}
    for name, slot in found.entities.items():
        values[name] = slot.value
        if not slot.is_wildcard:
            continue
        values[name] = words = str(slot.value).strip()
        kind = tool.call.model_fields[f"given_{name}"].annotation
        if kind in (int, float, int | None, float | None):
            values[name] = parse_number(words, turn.language)
            if values[name] is None:
                return None
    if not tool.options.read_only and _reads_differently(found, turn):
        return None
    try:
        return tool.call.model_validate(values)
    except ValidationError:
        return None


def _reads_differently(found: RecognizeResult, turn: Turn) -> bool:
    """Whether a wildcard swallowed a "don't" before the command, or an "at 11" after it."""
    free = [str(s.value).strip() for s in found.entities.values() if s.is_wildcard]
    bare = tidy(turn.text)
    if any(bare.startswith(words) for words in free) and not mood.is_command(bare, turn.language):
        return True
    for words in free:
        bare = bare.replace(words, "1", 1)
    return bool(mood.qualifiers(turn.text, turn.language) - mood.qualifiers(bare, turn.language))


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
