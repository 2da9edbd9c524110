"""What Jeremy keeps from conversation, and how sure it must be to answer from it."""

from typing import Literal

from jeremy.settings.base import Section


class RememberSettings(Section):
    auto_remember: bool = True
    """Keep facts, preferences and plans that are said without "remember that"."""
    recall_strictness: Literal["strict", "balanced", "loose"] = "balanced"
    """How closely a memory must fit a question. Looser finds more paraphrases and near misses."""
