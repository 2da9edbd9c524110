"""The language model."""

from jeremy.settings.base import Section


class LlmSettings(Section):
    llm: str = "auto"
    """The local language model: auto, a hub name, or a GGUF file or checkpoint folder."""
    llm_url: str | None = None
    """The base URL of an OpenAI-compatible server, as http://host:8080/v1."""
    no_llm: bool = False
    """Use no language model."""
