"""Reads the sentences of the user's own tools."""

from collections.abc import Sequence
from typing import Any

from hassil import RecognizeResult
from pydantic import ValidationError

from jeremy.core.intent import Reading
from jeremy.core.plan import Call
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.numbers import parse_number
from jeremy.language.text import tidy
from jeremy.skills.user_tools.loading import UserTool
from jeremy.skills.user_tools.skill import UseOwnTool
from jeremy.understanding.exact import Precedence
from jeremy.understanding.exact.own_templates import OwnTemplates
from jeremy.understanding.utterance import Utterance


class OwnTools:
    precedence = Precedence.USERS

    def __init__(self, tools: Sequence[UserTool]) -> None:
        self._templates = OwnTemplates((tool, each) for tool in tools for each in tool.sentences)

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        return [
            Reading(UseOwnTool(tool.name, call))
            for tool, found in await self._templates.match(utterance)
            if (call := _call(tool, found, utterance))
        ]


def _call(tool: UserTool, found: RecognizeResult, utterance: Utterance) -> Call | None:
    """None if the words in a slot aren't of its type, or take the command back or put it off."""
    values: dict[str, Any] = {}
    for name, slot in found.entities.items():
        values[name] = slot.value
        if not slot.is_wildcard:
            continue
        values[name] = words = str(slot.value).strip()
        kind = tool.call.model_fields[f"given_{name}"].annotation
        if kind in (int, float, int | None, float | None):
            values[name] = parse_number(words, utterance.language)
            if values[name] is None:
                return None
    if not tool.options.read_only and _reads_differently(found, utterance):
        return None
    try:
        return tool.call.model_validate(values)
    except ValidationError:
        return None


def _reads_differently(found: RecognizeResult, utterance: Utterance) -> bool:
    """Whether a wildcard swallowed a "don't" before the command, or an "at 11" after it."""
    free = [str(s.value).strip() for s in found.entities.values() if s.is_wildcard]
    text, language = utterance.text, utterance.language
    bare = tidy(text)
    if any(bare.startswith(words) for words in free) and not mood.is_command(bare, language):
        return True
    for words in free:
        bare = bare.replace(words, "1", 1)
    return bool(mood.qualifiers(text, language) - mood.qualifiers(bare, language))
