"""The language model."""

from pydantic import Field

from jeremy.settings.base import Section, Token


class LlmSettings(Section):
    llm: str = "auto"
    """The local language model: auto, none, a hub name, or a GGUF file or checkpoint folder."""
    llm_threads: int | None = Field(default=None, ge=1, le=256)
    """The threads that the local language model uses. Default: all cores but one."""
    llm_url: str | None = Field(default=None, pattern=r"^(?i:https?)://[^\s/]+\S*$")
    """The base URL of an OpenAI-compatible server, as http://host:8080/v1."""
    llm_url_model: str | None = None
    """The model to ask that server for. Default: the first that it lists."""
    llm_url_key: Token | None = None
    """That server's API key, if it needs one."""
    no_llm: bool = False
    """Use no language model."""
