"""Whether a statement has all of a question's words, and how they stand in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from jeremy.language.patterns import cut
from jeremy.language.text import HAN
from jeremy.memory.answering.model import Statement
from jeremy.memory.answering.pronouns import find
from jeremy.memory.answering.signals import Probe
from jeremy.memory.words import terms


@dataclass(frozen=True)
class Repetition:
    words: float = 0  # How many the question has, or 0 if any of them is missing.
    together: bool = False  # No other word stands between them.
    other_thing: bool = False  # They only begin its name, as "car" does "car key".


def repetition(probe: Probe, statements: Sequence[Statement]) -> Repetition:
    asking = [each.span() for each in find("only_asks", probe.text, probe.language)]
    asked = set(_words(cut(probe.text, asking)))
    if len(statements) > 1 or not asked or not asked <= statements[0].terms:
        return Repetition()
    said = _words(statements[0].text)
    things = [_words(each.text) for each in statements[0].spans if each.label == "thing"]
    return Repetition(
        sum(0.5 if HAN.match(each) else 1 for each in asked),  # A word is about two characters.
        together=any(set(said[at : at + len(asked)]) == asked for at in range(len(said))),
        other_thing=any(asked < set(name) and name[-1] not in asked for name in things),
    )


def _words(text: str) -> list[str]:
    """Its terms, without the pairs of characters."""
    return [term for term in terms(text) if len(term) == 1 or not HAN.match(term)]
