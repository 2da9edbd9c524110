"""Signs of a near miss: a text has another thing just where the question has its own."""

import re
from collections.abc import Sequence

from jeremy.language.patterns import fold_in_place
from jeremy.memory.tagging import Span
from jeremy.memory.words import terms

_UNIT = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+|[,.;:?!、。]")
_JOINT = re.compile(r"'s\b|的")  # "Ann's key" is as much one phrase as "car key".
_NOUNS = ("person", "role", "place", "thing", "event", "attribute")


def neighbours(question: str, text: str) -> dict[str, float]:
    """Beside a word that they share: "credit card" and "library card", or "car" and "car key"."""
    asked, said = _units(question), _units(text)
    found: dict[str, float] = {}
    for side, step in (("before", -1), ("after", 1)):
        pairs = [
            (asked[at + step], said[other + step])
            for at, unit in enumerate(asked)
            if unit
            for other, same in enumerate(said)
            if same == unit
        ]
        odd = [(bool(a) and a not in said, bool(b) and b not in asked, a) for a, b in pairs]
        found |= {
            f"swapped_{side}": any(own and other for own, other, _ in odd),
            f"dropped_{side}": any(own and not other for own, other, _ in odd),
            f"added_{side}": any(other and not word for _, other, word in odd),
            f"same_{side}": any(a and a == b for a, b in pairs),
        }
    return found


def rivals(
    asked: Sequence[Span], said: Sequence[Span], question: str, text: str
) -> dict[str, float]:
    """For each kind of noun: how much of the question's is missing, and if another is there."""
    found: dict[str, float] = {}
    in_question, in_text = set(terms(question)), set(terms(text))
    for label in _NOUNS:
        missing, other = (
            max((_lacking(each.text, having) for each in spans if each.label == label), default=0)
            for spans, having in ((asked, in_text), (said, in_question))
        )
        found |= {f"missing_{label}": missing, f"rival_{label}": missing * other}
    return found


def _lacking(words: str, having: set[str]) -> float:
    own = set(terms(words))
    return len(own - having) / (len(own) or 1)


def _units(text: str) -> list[str]:
    """The term of each word or character, or "" where it has none and at both ends."""
    units = _UNIT.findall(_JOINT.sub("", fold_in_place(text)))
    return ["", *("".join(terms(each)) for each in units), ""]
