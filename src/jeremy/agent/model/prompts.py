"""Each specialist's prompt: a fixed start that stays cached, then as little as will do."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jeremy.agent.model import history
from jeremy.agent.model.history import clip
from jeremy.core.skill import Tool
from jeremy.core.turn import Exchange, Turn
from jeremy.language.phrasebook import Phrasebook
from jeremy.models.llm import MAX_REPLY_TOKENS, Message, Prompt, estimate_tokens

_TEXT = Phrasebook("prompts").data("en")  # Small models follow English best, in any language.
_HEARD_CHARS = 200
_REPLY_CHARS = 240
_DESCRIPTION_CHARS = 120


@dataclass(frozen=True)
class Prompts:
    persona: str
    window_tokens: int

    def fixed(self, specialist: str, tools: Sequence[Tool[Any]] = ()) -> tuple[Message, ...]:
        own = _TEXT[specialist]
        lines = [own["instructions"].strip(), *map(signature, tools)]
        if self.persona:
            lines.append(f"{_TEXT['persona']}\n{self.persona}")
        examples = [
            each
            for example in own.get("examples", ())
            for each in (message(example["user"].strip()), Message("assistant", example["model"]))
        ]
        return (Message("system", "\n".join(lines)), *examples)

    def build(
        self,
        fixed: tuple[Message, ...],
        earlier: Sequence[Exchange],
        now: Sequence[Message],
        **options: Any,
    ) -> Prompt:
        """The oldest of the earlier turns make way, when the window is too small for all."""
        past = list(exchanges(earlier))
        room = self.window_tokens - MAX_REPLY_TOKENS - estimate_tokens((*fixed, *now))
        while past and estimate_tokens(past) > room:
            del past[:2]
        return Prompt((*fixed, *past, *now), fixed=len(fixed), **options)

    def request(self, turn: Turn) -> str:
        """What was said, cut to the third of the window that a request may take."""
        text = " ".join(turn.text.split())
        while estimate_tokens([Message("user", text)]) > self.window_tokens // 3:
            text = clip(text, len(text) * 9 // 10)
        return text


def exchanges(earlier: Sequence[Exchange]) -> tuple[Message, ...]:
    return tuple(
        message
        for each in earlier
        for message in (
            Message("user", clip(each.heard, _HEARD_CHARS)),
            Message("assistant", clip(each.reply.text, _REPLY_CHARS)),
        )
    )


def signature(tool: Tool[Any]) -> str:
    names = [field.alias or name for name, field in tool.call.model_fields.items()]
    description = (tool.call.__doc__ or "").strip().partition("\n")[0]
    return f"{tool.name}({', '.join(names)}): {clip(description, _DESCRIPTION_CHARS)}"


def labelled(label: str, *values: str) -> str:
    """A line of data. Each value is quoted, so that whatever it says, it stays a value."""
    quoted = ", ".join(json.dumps(value, ensure_ascii=False) for value in values)
    return f"{_TEXT['labels'][label]}: {quoted}" if values else ""


def earlier_words(turn: Turn) -> str:
    return labelled("earlier", *map(history.gist, history.summary(turn)))


def instruction(key: str) -> str:
    return str(_TEXT["asides"].get(key, ""))


def message(*lines: str) -> Message:
    return Message("user", "\n".join(filter(None, lines)))
