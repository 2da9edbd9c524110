"""What code can tell about a request before the model sees it: its parts, and what each asks."""

import re
from dataclasses import dataclass
from functools import cache

from jeremy.agent.model.cues import BOOK, cues
from jeremy.core.plan import Qualifier
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.text import HAN, tidy
from jeremy.memory.words import terms

_SENTENCE = re.compile(r"(?<=[.!?;])\s+|(?<=[。!?;])(?=[^\x00-\x7f])")


@dataclass(frozen=True)
class Part:
    """A clause, or one of the things that "and" joins."""

    text: str
    cues: frozenset[str]
    asks: bool  # It is in a question.
    supposes: bool  # It is the "if".


@dataclass(frozen=True)
class Reading:
    parts: tuple[Part, ...]
    cues: frozenset[str]
    terms: frozenset[str]
    wording: str  # All but the questions: the words that could ask for a change.
    commands: bool
    qualifiers: frozenset[Qualifier]

    @property
    def asks(self) -> bool:
        return any(part.asks for part in self.parts)

    @property
    def forbids(self) -> bool:
        return "negation" in self.cues


def read_request(turn: Turn) -> Reading:
    parts: list[Part] = []
    for sentence in _SENTENCE.split(tidy(turn.text)):
        question = asks = supposes = False
        for text in filter(None, map(str.strip, _joints().split(sentence))):
            found = frozenset(cues(text, "moods") | cues(text, "topics"))
            # "Should I close it and lock it?" is a question to its end, but in "check the door and
            # lock it" a new verb is an order.
            question |= "question" in found and not mood.is_command(text, turn.language)
            asks = question or "talk" in found or (asks and "verb" not in found)
            supposes = not asks and ("if" in found or (supposes and "verb" not in found))
            parts.append(Part(text, found, asks, supposes))
    asking = any(part.asks for part in parts)
    wording = ", ".join(part.text for part in parts if not part.asks) if asking else turn.text
    every = frozenset[str]().union(*(part.cues for part in parts))
    return Reading(
        tuple(parts),
        every,
        frozenset(terms(turn.text)),
        wording,
        bool(wording) and mood.is_command(wording, turn.language),
        mood.qualifiers(wording, turn.language),
    )


@cache
def _joints() -> re.Pattern[str]:
    def listed(key: str) -> str:
        words = [word for language in LANGUAGES for word in BOOK.data(language)[key]]
        return "|".join(word if HAN.match(word) else rf"\b{word}\b" for word in words)

    return re.compile(rf",(?!\d)|、|{listed('joints')}|(?={listed('ifs')})", re.IGNORECASE)
