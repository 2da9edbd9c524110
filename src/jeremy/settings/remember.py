"""What Jeremy keeps from conversation, and how sure it must be to answer from it."""

from typing import Annotated, Literal

from jeremy.settings.base import AnyCase, Section


class RememberSettings(Section):
    auto_remember: bool = True
    """Keep facts, preferences and plans that are said without "remember that"."""
    recall_strictness: Annotated[Literal["strict", "balanced", "loose"], AnyCase] = "balanced"
    """How closely a memory must fit a question. Looser finds more paraphrases and near misses."""
