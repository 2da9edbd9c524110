"""Reads `language/*/examples/*.txt`. docs/training.md describes the format."""

import pkgutil
import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import jeremy.skills
from jeremy.core.intent import Intent
from jeremy.language.patterns import Span
from jeremy.understanding.slots import chosen_slots, tagged_slots
from jeremy.understanding.trained.parser import weights_folder

_PIECE = re.compile(r"\]\((\w+)\)|[\[\]{}]|[^\[\]{}]+")
_FOLLOW_UP = "follow-up"


class Example(NamedTuple):
    text: str
    intent: str
    slots: tuple[tuple[str, Span], ...] | None = ()  # None if they aren't known.
    choices: tuple[tuple[str, str], ...] = ()
    names: tuple[Span, ...] = ()  # Of devices and rooms that the home would know.
    follow_up: bool = False


@cache
def intent_classes() -> dict[str, type[Intent]]:
    for module in pkgutil.walk_packages(jeremy.skills.__path__, "jeremy.skills."):
        import_module(module.name)
    import_module("jeremy.agent.agent")
    import_module("jeremy.agent.why")
    classes: dict[str, type[Intent]] = {}
    waiting = Intent.__subclasses__()
    while waiting:
        kind = waiting.pop()
        waiting += kind.__subclasses__()
        if not kind.__module__.startswith("jeremy."):
            continue
        if classes.setdefault(kind.__name__, kind) is not kind:
            raise ValueError(f"Two intents are called {kind.__name__}.")
    return classes


def example_files(language: str) -> list[Path]:
    return sorted((weights_folder(language).parent / "examples").glob("*.txt"))


def read_examples(path: Path) -> Iterator[Example]:
    """Every faulty line is named in one error."""
    heading: list[str] = []
    faults = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        line = line.strip()
        if line.startswith("=="):
            heading = line.removeprefix("==").split()
        elif line and not line.startswith("#"):
            try:
                yield _example(line, heading)
            except ValueError as error:
                faults.append(f"{path}:{number}: {error}")
    if faults:
        raise ValueError("\n".join(faults))


def check(example: Example) -> Example:
    kind = intent_classes().get(example.intent)
    if kind is None:
        raise ValueError(f"no intent is called {example.intent!r}")
    for slot, _ in example.slots or ():
        if slot not in tagged_slots(kind):
            raise ValueError(f"{example.intent} has no slot {slot!r}")
    for slot, value in example.choices:
        if value not in chosen_slots(kind).get(slot, ()):
            raise ValueError(f"{example.intent} has no choice {slot}={value}")
    return example


def _example(line: str, heading: list[str]) -> Example:
    if not heading:
        raise ValueError("it comes before any heading")
    marked, _, own = line.partition("|")
    settings = (word for word in (*heading[1:], *own.split()) if word != _FOLLOW_UP)
    choices = {slot: value for slot, _, value in (word.partition("=") for word in settings)}
    text, slots, names = _unmarked(marked.strip())
    follow_up = _FOLLOW_UP in heading
    return check(Example(text, heading[0], slots, tuple(choices.items()), names, follow_up))


def _unmarked(marked: str) -> tuple[str, tuple[tuple[str, Span], ...], tuple[Span, ...]]:
    text, slots, names = "", [], []
    opened: dict[str, int] = {}
    for piece in _PIECE.finditer(marked):
        if piece[0] in ("[", "{") and piece[0] not in opened:
            opened[piece[0]] = len(text)
        elif piece[1] and "[" in opened:
            slots.append((piece[1], (opened.pop("["), len(text))))
        elif piece[0] == "}" and "{" in opened:
            names.append((opened.pop("{"), len(text)))
        elif piece[0][0] in "[]{}":
            raise ValueError("its brackets don't pair up")
        else:
            text += piece[0]
    if opened:
        raise ValueError("its brackets don't pair up")
    return text, tuple(slots), tuple(names)
