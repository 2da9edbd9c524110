"""Memory."""

from jeremy.settings.base import Section


class MemorySettings(Section):
    embedder: str = "auto"
    """The sentence embedder: auto, a hub name or a folder."""
