"""The options that one OpenAI-compatible server takes, learnt from what it refuses."""

from collections.abc import Collection
from typing import Any

from jeremy.models.llm import Prompt

THINKING_TOKENS = 2000
NO_THINKING = ("chat_template_kwargs", "reasoning_effort")


class Dialect:
    def __init__(self) -> None:
        # The values still to try for each option. With none left, it isn't sent.
        self._values: dict[str, list[Any]] = {
            "chat_template_kwargs": [{"enable_thinking": False}],  # llama.cpp and vLLM.
            "reasoning_effort": ["none", "minimal", "low"],  # Ollama and OpenAI.
            "temperature": [0],
        }
        self._limit = "max_tokens"  # Ollama ignores its newer name.
        self._thinking_tokens = 0

    def options(self, prompt: Prompt) -> dict[str, Any]:
        options = {name: values[0] for name, values in self._values.items() if values}
        options[self._limit] = prompt.max_tokens + self._thinking_tokens
        if prompt.schema:
            schema = {"name": "call", "schema": prompt.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        return options

    def adapt(self, complaint: str, sent: Collection[str]) -> bool:
        """Change the option that a refusal names. False if there is nothing to change."""
        if "max_tokens" in sent and "max_completion_tokens" in complaint:
            self._limit = "max_completion_tokens"
            return True
        for name, values in self._values.items():
            if values and name in sent and name in complaint:
                del values[0]
                return True
        return False

    def allow_thinking(self) -> bool:
        """Thinking counts against the limit, and some models can't stop. False if it has room."""
        had_room, self._thinking_tokens = self._thinking_tokens, THINKING_TOKENS
        return not had_room
