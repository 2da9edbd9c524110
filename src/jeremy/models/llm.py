"""The language model, as the rest of Jeremy sees it."""

import re
from collections.abc import AsyncGenerator, Iterable, Mapping
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Literal, Protocol

MAX_REPLY_TOKENS = 200
_TOKENS_PER_MESSAGE = 6
_TOKEN = re.compile(r"[A-Za-z]{1,5}|\S")
# How chat templates mark a change of speaker: <|im_start|>, </s>, <start_of_turn>, [INST].
_MARKER = re.compile(r"<(?=[|｜/A-Za-z])|\[(?=/?[A-Z_]{4,}\])")


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str

    def wire(self) -> dict[str, str]:
        """As a chat template takes it. Only the system's text can hold the template's markers."""
        text = self.content if self.role == "system" else _MARKER.sub(r"\g<0> ", self.content)
        return {"role": self.role, "content": text}


@dataclass(frozen=True)
class Prompt:
    messages: tuple[Message, ...]
    max_tokens: int = MAX_REPLY_TOKENS  # 0 only reads the prompt, to be ready for a longer one.
    schema: Mapping[str, Any] | None = None  # The output is JSON of this shape. Still check it.
    # The first `fixed` messages are the same in every prompt of this kind, so the model keeps
    # what it computed for them.
    fixed: int = 0
    background: bool = False  # Upkeep: it gives way to any turn, with `UnavailableError`.


class LanguageModel(Protocol):
    @property
    def ready(self) -> bool:
        """False while it is downloading, loading or down."""

    @property
    def window_tokens(self) -> int:
        """The room for a prompt and its reply."""

    def knows(self, language: str) -> bool: ...

    def wait_s(self, prompt: Prompt) -> float:
        """A guess at the time until the first word."""

    def stream(self, prompt: Prompt) -> AsyncGenerator[str, None]:
        """The reply, in pieces. Closing it stops generation. Raises `UnavailableError`."""


async def complete(model: LanguageModel, prompt: Prompt) -> str:
    """The whole reply."""
    async with aclosing(model.stream(prompt)) as pieces:
        return "".join([piece async for piece in pieces])


def estimate_tokens(messages: Iterable[Message]) -> int:
    """A little more than the usual tokenizers count."""
    return sum(
        _TOKENS_PER_MESSAGE + sum(1 if t.isascii() else 2 for t in _TOKEN.findall(message.content))
        for message in messages
    )
