"""Hands a turn to one specialist. It is code, since asking the model would double the wait."""

from collections.abc import Sequence
from typing import Any

from jeremy.agent.model.reading import Reading
from jeremy.agent.model.sources import Sources
from jeremy.agent.model.targets import Target
from jeremy.agent.model.tool_moves import is_named
from jeremy.core.skill import Specialist, Tool
from jeremy.memory.words import terms

_COVERED = 0.5


def route(
    reading: Reading, targets: Sequence[Target], tools: Sequence[Tool[Any]], sources: Sources
) -> Specialist:
    """`tools` are those that are relevant to the request."""
    only_asks = reading.asks and not reading.commands
    if only_asks and "state" not in reading.cues and _is_known(reading, sources):
        return Specialist.KNOWLEDGE
    if "general" in reading.cues and "verb" not in reading.cues:
        return Specialist.CHAT
    named = [tool for tool in tools if is_named(tool, reading)]
    about_home = _is_about_home(reading, targets)
    on_a_list = any(target.entities[0].domain == "todo" for target in targets)
    # The user's own tools come first, as they do among the sentences.
    for specialist in (Specialist.CHAT, Specialist.SCHEDULE, Specialist.HOME, Specialist.KNOWLEDGE):
        if any(tool.specialist is specialist for tool in named):
            return Specialist.HOME if on_a_list and not only_asks else specialist
    if about_home:
        return Specialist.HOME
    if tools and tools[0].specialist:
        return tools[0].specialist
    return Specialist.KNOWLEDGE if is_personal(reading) else Specialist.CHAT


def is_personal(reading: Reading) -> bool:
    """A question about the household, which only its own words can answer."""
    return reading.asks and "personal" in reading.cues and not reading.cues & {"general", "advice"}


def _is_known(reading: Reading, sources: Sources) -> bool:
    if "advice" in reading.cues:
        return bool(sources.notes)
    shared = [len(reading.terms.intersection(terms(line))) for line in sources.memories]
    return bool(sources.notes) or max(shared, default=0) > _COVERED * len(reading.terms)


def _is_about_home(reading: Reading, targets: Sequence[Target]) -> bool:
    """A guess needs an order or a word such as "in here": "how hot is the sun" has neither."""
    if any(target.named for target in targets):
        return True
    if any(target.said for target in targets) and reading.cues & {"verb", "state", "here"}:
        return True
    hinted = any(target.quantity for target in targets)
    return bool(targets) and (
        bool(reading.cues & {"verb", "here"})
        or (hinted and (not reading.asks or any(target.said for target in targets)))
    )
