"""The language model, as the rest of Jeremy sees it."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Literal, Protocol

MAX_REPLY_TOKENS = 200


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    messages: tuple[Message, ...]
    max_tokens: int = MAX_REPLY_TOKENS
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
